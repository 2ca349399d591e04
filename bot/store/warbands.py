"""A campaign's warbands as rows, each read into a `Warband` only when something asks for it."""

from collections.abc import Iterable, Iterator
from math import inf
from typing import Any, get_args

from bot.store import codec, effort
from bot.store.cache import Cache, Contents, WarbandRow
from bot.store.directory import Directory, names_of, sign_of_warband
from bot.store.documents import Documents
from bot.store.overlay import Overlay
from rules import typed
from rules.campaign import Campaign, Trait
from rules.decision import Player
from rules.documents import WARBAND
from rules.record import GameRecord
from rules.warband import Warband


class Warbands(Overlay[int, WarbandRow, Warband]):
    def __init__(self, contents: Contents, cache: Cache) -> None:
        super().__init__(contents.warbands)
        self._contents = contents
        self._cache = cache

    @property
    def indexes(self) -> Directory:
        """The names as they were when the transaction began."""
        return self._contents.directory

    def among(self, stored: Iterable[int]) -> Iterator[Warband]:
        """These, and those already read, which may have changed. In the order of their ids."""
        return (self[each] for each in sorted({*stored, *self.held}) if each in self)

    def due(self, now: float) -> list[Warband]:
        """Those with a reminder or a deadline to announce. Too many are left for the next call."""
        due, room = list[Warband](), effort.ALLOWANCE
        for row in self.rows.values():
            if room > 0 and (row.notify_at or inf) <= now:
                due.append(self[row.id])
                room -= len(row.document)
        return due

    def _read(self, key: int, row: WarbandRow) -> Warband:
        effort.spend(len(row.document))
        return self._cache.parsed(WARBAND, row.document, codec.load_warband)


class StoredCampaign(Campaign):
    """Parses only the warbands and games that could be the answer."""

    warbands: Warbands
    documents: Documents

    def all_named(self, name: str) -> Iterator[Warband]:
        key = typed.key(name)
        sign = sign_of_warband(key)
        rows = self.warbands.rows.values()
        candidates = self.warbands.among(row.id for row in rows if row.names.startswith(sign))
        return (band for band in candidates if typed.key(band.name) == key)

    def having(self, trait: Trait) -> list[Warband]:
        sign, rows = f"[{trait}]", self.warbands.rows.values()
        candidates = self.warbands.among(row.id for row in rows if sign in row.traits)
        return [band for band in candidates if getattr(band, trait)]

    def led_by(self, player: Player) -> list[Warband]:
        rows = self.warbands.rows.values()
        ids = (row.id for row in rows if row.owner_id == player.id or "[commanders]" in row.traits)
        return [band for band in self.warbands.among(ids) if band.obeys(player)]

    def linked_to(self, warband_id: int) -> list[Warband]:
        sign, rows = f"[{warband_id}]", self.warbands.rows.values()
        candidates = self.warbands.among(row.id for row in rows if sign in row.links)
        return [band for band in candidates if warband_id in band.links]

    def games_of(self, warband_id: int) -> Iterator[GameRecord]:
        sign, kind, documents = f'"warband":{warband_id},', GameRecord.__name__, self.documents
        stored = (key for key, body in documents.rows.items() if key.kind == kind and sign in body)
        keys = {*stored, *(key for key in documents.held if key.kind == kind)}
        games = (self.find(GameRecord, key.id) for key in sorted(keys, reverse=True))
        return (game for game in games if game and warband_id in game.results)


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
