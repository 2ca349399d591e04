"""What recent commands have fetched and parsed, kept in bounded room. Any thread may use it."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from operator import itemgetter
from threading import Lock
from typing import Any, NamedTuple, TypeVar

from cachetools import LRUCache, TTLCache

from bot.store.directory import Directory
from rules.documents import Key
from rules.settings import Settings

T = TypeVar("T")

FETCHED = 100_000_000
"""Characters of stored text. A campaign of 200 warbands of 200 has a fifth of that."""
CAMPAIGNS = 300
PARSED = 4_000_000
"""Characters whose values are kept too. They take more room, and slow the garbage collector."""
DEMANDING = 500_000
"""Characters. If any command may have to parse more, all of that server's are heavy."""
CHANNELS = 10_000
SETTINGS_KEPT = 60
"""Seconds. A change that another process makes to them goes unnoticed for so long at most."""


class WarbandRow(NamedTuple):
    id: int
    owner_id: int
    battle_channel: int | None
    notified_at: float
    notify_at: float | None
    traits: str
    links: str
    names: str
    document: str


@dataclass(frozen=True)
class Contents:
    """A campaign's rows for as long as it bears this stamp. Nothing here is ever changed."""

    stamp: int = 0
    seq: int = 0
    warbands: Mapping[int, WarbandRow] = field(default_factory=dict)
    """In the order of their ids."""
    documents: Mapping[Key, str] = field(default_factory=dict)
    size: int = 0

    @cached_property
    def directory(self) -> Directory:
        return Directory(self.warbands)

    @cached_property
    def load(self) -> int:
        """The characters that any command may parse: the largest warband, and all with secrets."""
        rows = self.warbands.values()
        secretive = sum(len(row.document) for row in rows if "[secrets]" in row.traits)
        return secretive + max((len(row.document) for row in rows), default=0)

    def growth(
        self, warbands: Mapping[int, WarbandRow | None], documents: Mapping[Key, str | None]
    ) -> int:
        rows = (_size(new) - _size(self.warbands.get(n)) for n, new in warbands.items())
        bodies = (len(new or "") - len(self.documents.get(k, "")) for k, new in documents.items())
        return sum(rows) + sum(bodies)

    def amended(
        self,
        stamp: int,
        seq: int,
        warbands: Mapping[int, WarbandRow | None],
        documents: Mapping[Key, str | None],
    ) -> "Contents":
        """Return the contents after these changes. None stands for a deleted row."""
        rows = _amended(self.warbands, warbands)
        if not warbands.keys() <= self.warbands.keys():
            rows = dict(sorted(rows.items()))
        size = self.size + self.growth(warbands, documents)
        amended = Contents(stamp, seq, rows, _amended(self.documents, documents), size)
        if "directory" in vars(self):
            vars(amended)["directory"] = self.directory.following(rows, warbands)
        return amended


class Cache:
    def __init__(self) -> None:
        self._lock = Lock()
        self._contents = LRUCache[int, Contents](FETCHED, _room_for)
        self._parsed = LRUCache[Hashable, tuple[Any, int]](PARSED, itemgetter(1))
        self._demanding: set[tuple[int, int]] = set()
        """The ids of the server and the campaign, for each campaign above `DEMANDING`."""
        self._settings = TTLCache[tuple[int, int], tuple[int, Settings]](CHANNELS, SETTINGS_KEPT)
        self.settings_version = 0
        """Raised whenever the settings are forgotten."""

    def settings(self, guild_id: int, channel_id: int) -> tuple[int, Settings] | None:
        """Return the id and settings of the channel's campaign, if they were read lately."""
        with self._lock:
            return self._settings.get((guild_id, channel_id))

    def keep_settings(
        self, guild_id: int, channel_id: int, found: tuple[int, Settings], version: int
    ) -> None:
        """`version` is from before they were read, so that a slow reader keeps no old ones."""
        with self._lock:
            if version == self.settings_version:
                self._settings[guild_id, channel_id] = found

    def forget_settings(self) -> None:
        with self._lock:
            self.settings_version += 1
            self._settings.clear()

    def note_load(self, guild_id: int, campaign_id: int, contents: Contents) -> None:
        """Remember whether this campaign is demanding, so that the next command knows ahead."""
        with self._lock:
            if contents.load > DEMANDING:
                self._demanding.add((guild_id, campaign_id))
            else:
                self._demanding.discard((guild_id, campaign_id))

    def is_demanding(self, guild_id: int) -> bool:
        """Whether a campaign of the server was above `DEMANDING` when it was last opened."""
        with self._lock:
            return any(server == guild_id for server, _ in self._demanding)

    def contents(self, campaign_id: int, stamp: int) -> Contents | None:
        with self._lock:
            found = self._contents.get(campaign_id)
        return found if found and found.stamp == stamp else None

    def keep(self, campaign_id: int, contents: Contents) -> None:
        with self._lock:
            known = self._contents.get(campaign_id)
            # A slow reader may come with an older moment than the last writer left.
            if contents.size <= FETCHED and not (known and known.seq > contents.seq):
                self._contents[campaign_id] = contents

    def parsed(self, kind: str, text: str, parse: Callable[[str], T]) -> T:
        """Parse the text, or return its cached value. The text is the key, so none is stale."""
        with self._lock:
            found = self._parsed.get((kind, text))
        value: T = found[0] if found else parse(text)
        if not found:
            self.wrote(kind, text, value)
        return value

    def wrote(self, kind: str, text: str, value: object, instead_of: str = "") -> None:
        with self._lock:
            self._parsed.pop((kind, instead_of), None)
            if len(text) <= PARSED:
                self._parsed[kind, text] = value, len(text)


def _room_for(contents: Contents) -> int:
    return max(contents.size, FETCHED // CAMPAIGNS)


def _size(row: WarbandRow | None) -> int:
    return len(row.document) + len(row.names) if row else 0


def _amended(old: Mapping[Any, T], changes: Mapping[Any, T | None]) -> dict[Any, T]:
    new = dict(old)
    for key, value in changes.items():
        if value is None:
            new.pop(key, None)
        else:
            new[key] = value
    return new
