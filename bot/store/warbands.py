"""A campaign's warbands and documents as rows, each parsed only when something asks for it."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, MutableMapping
from functools import partial
from itertools import chain
from math import inf
from typing import Any, Generic, Self, TypeVar, get_args

from bot.store import codec
from bot.store.cache import Cache, Contents, WarbandRow
from bot.store.directory import Directory, names_of, sign_of_warband
from rules import typed
from rules.campaign import Campaign, Trait
from rules.decision import Player
from rules.documents import DOCUMENTS, WARBAND, Document, Key
from rules.record import GameRecord
from rules.warband import Warband

DUE_AT_ONCE = 100_000
"""Characters of warbands that one round of reminders parses, since it runs on the event loop."""

K = TypeVar("K")
Row = TypeVar("Row")
V = TypeVar("V")


class Overlay(MutableMapping[K, V], Generic[K, Row, V]):
    """One command's own changes, over rows that it shares with others and never alters."""

    def __init__(self, rows: Mapping[K, Row]) -> None:
        self.rows = rows
        """As they were stored when the transaction began."""
        self.held: dict[K, V] = {}
        """Those read or set so far."""
        self._gone: set[K] = set()

    @abstractmethod
    def _read(self, key: K, row: Row) -> V: ...

    def __copy__(self) -> Self:
        """Changes to either leave the other as it was."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), held=dict(self.held), _gone=set(self._gone))
        return twin

    def __getitem__(self, key: K) -> V:
        if key not in self.held:
            if key in self._gone:
                raise KeyError(key)
            self.held[key] = self._read(key, self.rows[key])
        return self.held[key]

    def get(self, key: K, default: Any = None) -> Any:
        """`Mapping`'s own would raise and catch, and every command asks for what is not there."""
        return self[key] if key in self.held or key in self else default

    def __setitem__(self, key: K, value: V) -> None:
        self.held[key] = value
        self._gone.discard(key)

    def __delitem__(self, key: K) -> None:
        if key not in self:
            raise KeyError(key)
        self.held.pop(key, None)
        self._gone.add(key)

    def __contains__(self, key: object) -> bool:
        return key in self.held or (key in self.rows and key not in self._gone)

    def __iter__(self) -> Iterator[K]:
        new = [key for key in self.held if key not in self.rows]
        old = [key for key in self.rows if key not in self._gone] if self._gone else self.rows
        return chain(old, new)

    def __len__(self) -> int:
        return sum(1 for _ in self)


class Documents(Overlay[Key, str, Document]):
    def __init__(self, rows: Mapping[Key, str], cache: Cache) -> None:
        super().__init__(rows)
        self._cache = cache

    def _read(self, key: Key, row: str) -> Document:
        return self._cache.parsed(key.kind, row, partial(codec.load, DOCUMENTS[key.kind]))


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
        due, room = list[Warband](), DUE_AT_ONCE
        for row in self.rows.values():
            if room > 0 and (row.notify_at or inf) <= now:
                due.append(self[row.id])
                room -= len(row.document)
        return due

    def _read(self, key: int, row: WarbandRow) -> Warband:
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
