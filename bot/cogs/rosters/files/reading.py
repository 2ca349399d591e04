"""The state of reading one roster: its rulebook, and the notes and questions for the player."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from hashlib import blake2s
from typing import TypeVar

from bot.cogs.rosters.files import grid
from bot.cogs.rosters.files.fields import Column, Field
from bot.text.book_words import Term
from bot.text.glossary import Glossary, excerpt
from rules import things, typed
from rules.book import STANDARD, Rulebook, StatRule
from rules.book.rulebook import RoleRule
from rules.skirmish.soldier import Soldier

Meaning = Field | RoleRule
M = TypeVar("M", bound=Meaning)


class NoteKind(StrEnum):
    ENCODING = "encoding"
    SPACED = "spaced"
    SKIPPED_SHEET = "skipped-sheet"
    SKIPPED_COLUMN = "skipped-column"
    SKIPPED_PART = "skipped-part"
    OTHER_STAT = "other-stat"
    OTHER_FACTION = "other-faction"
    COSTS = "costs"
    STASH = "stash"
    GUESSED_COLUMN = "guessed-column"
    GUESSED_VALUE = "guessed-value"
    GUESSED_CAPTIVE = "guessed-captive"
    GUESSED_MISSES = "guessed-misses"
    NOTES_CUT = "notes-cut"
    NO_VALUE = "no-value"


@dataclass(frozen=True, slots=True)
class Note:
    """Something was guessed or left out, so a person should look before it counts."""

    kind: NoteKind
    row: int = 0
    column: str = ""
    typed: str = ""
    meant: str = ""


class QueryTopic(StrEnum):
    WORD = "word"
    COLUMN = "column"


@dataclass(frozen=True, slots=True)
class Answers:
    """Where the player has overruled the best reading."""

    lines: Mapping[int, bool] = field(default_factory=dict)
    """Whether to keep a line, by its id."""
    meanings: Mapping[str, str] = field(default_factory=dict)
    """The id of a meaning, by the id of the word or column."""
    treasury: int | None = None

    def is_struck(self, line: int) -> bool:
        return self.lines.get(line) is False


@dataclass(frozen=True, slots=True)
class Query:
    """A word or a column whose meaning the player may choose."""

    topic: QueryTopic
    subject: str
    meaning: Meaning
    options: Mapping[str, Meaning]
    """By their ids, the best reading first."""
    answered: bool


@dataclass
class RosterReading:
    book: Rulebook
    warband: str = ""
    present: Mapping[str, Soldier] = field(default_factory=dict)
    """The soldiers whom the warband has already, by the keys of their names."""
    answers: Answers = field(default_factory=Answers)
    notes: list[Note] = field(default_factory=list)
    queries: dict[str, Query] = field(default_factory=dict)
    treasury: int | None = None
    assumed: list[str] = field(default_factory=list)
    """Who got the default profile, or part of it."""
    is_doubtful: bool = False
    """Something was guessed that a preview shows without a note."""
    parts: int = 0
    """How many parts of lines were read so far."""
    known: dict[str, Column | None] = field(default_factory=dict)
    """What each word that was looked up is."""

    def count_parts(self, more: int) -> None:
        self.parts += more
        if self.parts > grid.MAX_PARTS:
            raise grid.TooManyCells

    def words(self, term: Term) -> Glossary[str]:
        """Returns the rulebook's words for a term. Without morale, troops have the standard's."""
        of_troops = term in (Term.KIND, Term.QUALITY)
        return term.glossary(STANDARD if of_troops and not self.book.morale else self.book)

    def stat(self, word: str) -> StatRule | None:
        return self.book.stats.get(self.words(Term.STAT).get(word) or "")

    def role(self, text: str, *, plural: bool = False) -> str | None:
        """Returns the role that the text names. A `plural` may be of any language."""
        return self.words(Term.ROLE).get(text) or things.singular(text, self._roles, surely=plural)

    def note(
        self, kind: NoteKind, row: int = 0, text: str = "", meant: str = "", column: str = ""
    ) -> None:
        self.notes.append(Note(kind, row, column, excerpt(str(text)), meant))

    def ask(self, topic: QueryTopic, subject: str, best: M, options: Sequence[M]) -> M:
        """Returns the meaning that the player chose, or else the best one."""
        offered = {id_of(each): each for each in (best, *options)}
        chosen = offered.get(self.answer(topic, subject) or "")
        query = Query(topic, excerpt(subject), chosen or best, {**offered}, chosen is not None)
        self.queries.setdefault(_short_id(topic + typed.key(query.subject)), query)
        return chosen or best

    def answer(self, topic: QueryTopic, subject: str) -> str | None:
        return self.answers.meanings.get(_short_id(topic + typed.key(excerpt(subject))))

    @cached_property
    def _roles(self) -> dict[str, str]:
        names = self.words(Term.ROLE).words.items()
        return {typed.key(word): key for (key, _), words in names for word in (key, *words)}


def id_of(meaning: Meaning) -> str:
    if isinstance(meaning, Column):
        return meaning.value
    return _short_id(type(meaning).__name__ + meaning.key)


def _short_id(text: str) -> str:
    """Returns an id that fits into a route, and cannot pass for a number."""
    return "x" + blake2s(text.encode(), digest_size=5).hexdigest()
