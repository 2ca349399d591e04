"""One command's own changes, over rows that it shares with others."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, MutableMapping
from itertools import chain
from typing import Any, Generic, Self, TypeVar

from bot.right_of_way import give_way

K = TypeVar("K")
Row = TypeVar("Row")
V = TypeVar("V")


class Overlay(MutableMapping[K, V], Generic[K, Row, V]):
    """Making one costs nothing, and throwing it away leaves no trace."""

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
        give_way()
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
