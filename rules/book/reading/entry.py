"""One place in a rulebook's file: what the GM wrote there, laid over what his base has."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import islice
from typing import Any, TypeVar

from rules import typed
from rules.book.faults import (
    BookBadName,
    BookLacks,
    BookMisplaced,
    BookTooLong,
    BookTooMany,
    BookTwice,
    BookUnknown,
    BookWrongShape,
    Fault,
    FaultyRulebook,
    Place,
    Shape,
    Thing,
)
from rules.book.reading.document import UNREADABLE, TomlDocument
from rules.errors import Refusal
from rules.limits import NAME_LENGTH

T = TypeVar("T")
Reader = Callable[["TomlEntry"], T]
"""It raises a `Refusal` for a value that it cannot take."""

_TOP_KEYS = ("format", "base", "uses", "after_battle")


@dataclass(frozen=True, slots=True)
class TomlEntry:
    """Faults are noted in the document and reading goes on, so that all are found at once."""

    document: TomlDocument
    place: Place
    own: Any
    base: Any = None
    line: int = 0

    @property
    def value(self) -> Any:
        return self.base if self.own is None else self.own

    @property
    def shown(self) -> str:
        """As much of the value as a message can quote."""
        match self.value:
            case dict():
                return "{ … }"
            case list():
                return "[ … ]"
            case bool():
                return str(self.value).lower()
            case int() if abs(self.value) > 10**12:
                return "…"
        return typed.clean(str(self.value)[:NAME_LENGTH])

    def __bool__(self) -> bool:
        """False if it is left out, or removed with `false`."""
        return self.value is not None and self.value is not False

    def __getitem__(self, key: str) -> "TomlEntry":
        """Return the child with this key in any case, or a false entry if there is none."""
        return self._child(_spelling(self.own, key), _spelling(self.base, key), key)

    def fault(self, cause: Refusal) -> None:
        if isinstance(cause, FaultyRulebook):
            raise cause
        if self.value is not UNREADABLE:
            self.document.report(Fault(self.place, self.line, cause))

    def read(self, reader: Reader[T]) -> T | None:
        if self and self.value is not UNREADABLE:
            try:
                return reader(self)
            except Refusal as cause:
                self.fault(cause)
        return None

    def require(self, *keys: str) -> None:
        if isinstance(self.value, dict):
            for key in keys:
                if not self[key]:
                    self.fault(BookLacks(key))

    def without_base(self) -> "TomlEntry":
        return replace(self, base=None)

    def only_base(self) -> "TomlEntry":
        return replace(self, own=None, line=0)

    def children(self) -> dict[str, "TomlEntry"]:
        """All that a section holds: the base's entries first, under the base's spelling."""
        if not isinstance(self.value, dict):
            if self:
                self.fault(BookWrongShape(Shape.SECTION, self.shown))
            return {}
        inherited = {fold(key): key for key in self.base} if _is_section(self.base) else {}
        found = {key: self._child(None, key, key) for key in inherited.values()}
        seen = set()
        for key in self.own or ():
            child = self._child(key, inherited.get(fold(key)), key)
            if fold(key) in seen:
                child.fault(BookTwice(key))
            else:
                found[inherited.get(fold(key), key)] = child
            seen.add(fold(key))
        return found

    def named(self, most: int) -> dict[str, "TomlEntry"]:
        """The entries of a section whose keys are the GM's own words."""
        found = {}
        for key, child in self.children().items():
            try:
                if child:
                    found[word(key)] = child
                elif child.base is None and _is_section(self.base):
                    raise unknown(Thing.REMOVED, key, self.base)
            except Refusal as cause:
                child.fault(cause)
        if len(found) > most:
            self.fault(BookTooMany(most))
        return dict(islice(found.items(), 2 * most))

    def each(self, reader: Reader[T], most: int) -> dict[str, T]:
        found = {key: child.read(reader) for key, child in self.named(most).items()}
        return {key: value for key, value in found.items() if value is not None}

    def fields(
        self, readers: Mapping[str, Reader[Any] | None], beside: Callable[[str], bool] | None = None
    ) -> dict[str, Any]:
        """The values of a section whose keys are the format's.

        A key whose reader is None is left to the caller, and so is any that `beside` picks.
        """
        values, keys = {}, {fold(key): key for key in readers}
        for spelled, child in self.children().items():
            key = keys.get(fold(spelled))
            if beside and beside(spelled):
                continue
            if key is None:
                stray = spelled in _TOP_KEYS
                child.fault(
                    BookMisplaced(spelled) if stray else unknown(Thing.KEY, spelled, readers)
                )
            elif (reader := readers[key]) and (value := child.read(reader)) is not None:
                values[key] = value
        return values

    def items(self, most: int) -> list["TomlEntry"]:
        """The entries of a list. One value alone is a list of one."""
        if not isinstance(values := self.value, list):
            return [TomlEntry(self.document, self.place, values, None, self.line)]
        if len(values) > most:
            raise BookTooMany(most)
        return [
            TomlEntry(self.document, (*self.place, str(number)), value, None, self.line)
            for number, value in enumerate(values, 1)
        ]

    def _child(self, own: str | None, base: str | None, key: str) -> "TomlEntry":
        place = (*self.place, own or key)
        overridden = self.own is not None and not _is_section(self.own)
        return TomlEntry(
            self.document,
            place,
            None if own is None else self.own[own],
            None if base is None or overridden else self.base[base],
            0 if own is None else self.document.lines.get(place, self.line),
        )


def fold(key: str) -> str:
    """Return the form in which keys are compared, so that `Lose gear` is `lose_gear`."""
    return typed.key(key[: 2 * NAME_LENGTH]).replace("_", "")


def word(text: str) -> str:
    """Clean a key or a name of the GM's own, and refuse one that cannot be used."""
    if len(text := typed.clean(text)) > NAME_LENGTH:
        raise BookTooLong(NAME_LENGTH)
    try:
        typed.name(text)
    except Refusal:
        raise BookBadName(text) from None
    if not fold(text).strip("-.:*'"):
        raise BookBadName(text)
    return text


def unknown(thing: Thing, text: str, known: Iterable[str]) -> BookUnknown:
    """Return the fault for an unknown word. It offers plain strings, as enums get translated."""
    words = {fold(each): str(each) for each in known}
    near = get_close_matches(fold(text), words, n=1)
    return BookUnknown(
        thing, text[:NAME_LENGTH], words[near[0]] if near else "", (*words.values(),)
    )


def _is_section(value: object) -> bool:
    return isinstance(value, dict)


def _spelling(section: Any, key: str) -> str | None:
    if not _is_section(section):
        return None
    if key in section:
        return key
    wanted = fold(key)
    return next((each for each in section if fold(each) == wanted), None)
