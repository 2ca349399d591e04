"""A campaign's warbands as rows, each read into a `Warband` only when something asks for it."""

from collections.abc import Iterable, Iterator, MutableMapping
from typing import Any, get_args

from sqlalchemy import RowMapping

from bot.store import codec
from bot.store.directory import NameIndex, names_of, sign_of_warband
from rules import typed
from rules.campaign import Campaign, Trait
from rules.warband import Warband


class Warbands(MutableMapping[int, Warband]):
    def __init__(self, rows: Iterable[RowMapping] = ()) -> None:
        self.rows = {row["id"]: row for row in rows}
        """As they were stored when the transaction began."""
        self._bands: dict[int, Warband | None] = dict.fromkeys(self.rows)

    def __getitem__(self, warband_id: int) -> Warband:
        band = self._bands[warband_id]
        if band is None:
            band = self._bands[warband_id] = codec.load_warband(self.rows[warband_id]["document"])
        return band

    def __setitem__(self, warband_id: int, band: Warband) -> None:
        self._bands[warband_id] = band

    def __delitem__(self, warband_id: int) -> None:
        del self._bands[warband_id]

    def __iter__(self) -> Iterator[int]:
        return iter(self._bands)

    def __len__(self) -> int:
        return len(self._bands)

    def candidates(self, column: str, text: str) -> Iterator[Warband]:
        """Those whose column holds the text, and those already read, which may have changed."""
        for warband_id, band in self._bands.items():
            if band is not None or text in self.rows[warband_id][column]:
                yield self[warband_id]

    def due(self, now: float) -> list[Warband]:
        """Those with a reminder or a deadline to announce."""
        times = {band: row["notify_at"] for band, row in self.rows.items()}
        return [self[band] for band, time in times.items() if time is not None and time <= now]

    @property
    def indexes(self) -> list[NameIndex]:
        return [NameIndex(*(row[name] for name in NameIndex._fields)) for row in self.rows.values()]


class StoredCampaign(Campaign):
    """Parses only the warbands that could be the answer."""

    warbands: Warbands

    def named(self, name: str) -> Warband | None:
        key = typed.key(name)
        candidates = self.warbands.candidates("names", sign_of_warband(key))
        return next((band for band in candidates if typed.key(band.name) == key), None)

    def having(self, trait: Trait) -> list[Warband]:
        candidates = self.warbands.candidates("traits", f"[{trait}]")
        return [band for band in candidates if getattr(band, trait)]

    def linked_to(self, warband_id: int) -> list[Warband]:
        candidates = self.warbands.candidates("links", f"[{warband_id}]")
        return [band for band in candidates if warband_id in band.links]


def columns(band: Warband, notified_at: float = 0) -> dict[str, Any]:
    """A warband's row, but for its keys."""
    return {
        "owner_id": band.owner.id,
        "battle_channel": band.battle.place.channel if band.battle else None,
        "notified_at": notified_at,
        "notify_at": next_notice(band, notified_at),
        "traits": "".join(f"[{trait}]" for trait in get_args(Trait) if getattr(band, trait)),
        "links": "".join(f"[{link}]" for link in sorted(band.links)),
        "names": names_of(band),
        "document": codec.dump_warband(band),
    }


def next_notice(band: Warband, notified_at: float) -> float | None:
    """The next reminder or deadline that has not been announced."""
    times = (
        moment.timestamp()
        for decision in band.open_decisions
        for moment in (decision.remind_at, decision.due_at)
    )
    return min((time for time in times if time > notified_at), default=None)
