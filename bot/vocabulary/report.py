"""Reading a battle report: a line for each thing that happened, in any of the three languages."""

import re
from collections.abc import Container
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import accumulate

from bot.vocabulary import terms, words
from bot.vocabulary.glossary import Glossary, excerpt
from bot.vocabulary.topics import row_of
from rules import typed
from rules.errors import Refusal
from rules.skirmish.weapons import ARMS, Weapon
from rules.skirmish.wounds import Injury


class Keyword(StrEnum):
    FELL = "fell"
    BY = "by"
    WITH = "with"
    OVERKILL = "overkill"
    ROW = "row"
    DICE = "dice"
    LOST = "lost"
    SAT_OUT = "sat_out"
    ROUTED = "routed"
    WITHDREW = "withdrew"
    AND = "and"
    FILLER = "was"


KEYWORDS = Glossary({
    Keyword.FELL: (
        "falls, felled, down, downed, killed, taken out, out of action",
        "fällt, fiel, gefallen, gefällt, ausgeschaltet, außer Gefecht",
        "cade, caduto, caduta, abbattuto, abbattuta, fuori combattimento",
    ),
    Keyword.BY: ("by", "von, durch", "da, dai, dal, dalla, per mano di"),
    Keyword.WITH: ("with, weapon", "mit, Waffe", "con, arma"),
    Keyword.OVERKILL: (
        "overkill, ok", "Überschaden, Überschuss", "scarto, ferite di scarto, ferita di scarto"
    ),
    Keyword.ROW: ("row, result", "Zeile, Ergebnis", "riga, risultato"),
    Keyword.DICE: (
        "dice, roll, rolled", "Würfel, Wurf, gewürfelt", "dadi, dado, tiro, tirato"
    ),
    Keyword.LOST: (
        "lost, loses, lose, losses",
        "verliert, verlieren, verlor, verloren, Verluste",
        "perde, perdono, perso, persi, perdite",
    ),
    Keyword.SAT_OUT: (
        "sat out, sits out, sit out, absent",
        "setzt aus, setzen aus, setzte aus, setzten aus, ausgesetzt, fehlt, fehlen, abwesend",
        "assente, assenti, non partecipa, non partecipano, salta, saltano",
    ),
    Keyword.ROUTED: (
        "routed, routs, rout, fled, flees, flee",
        "geflohen, flieht, fliehen, floh, flohen, Flucht",
        "in rotta, rotta, va in rotta, vanno in rotta, in fuga",
    ),
    Keyword.WITHDREW: (
        "withdrew, withdraws, withdraw, retreated",
        "Rückzug, zieht sich zurück, ziehen sich zurück",
        "rotta volontaria, in rotta volontaria",
    ),
    Keyword.AND: ("and, &", "und", "e, ed"),
    Keyword.FILLER: (
        "was, is, are, were, has, have, the, a, an, his, men",
        "ist, sind, wurde, wird, hat, haben, der, die, das, dem, den, einem, einer, Mann",
        "è stato, è stata, viene, sono, ha, hanno, il, la, l, i, un, una, uomini",
    ),
})  # fmt: skip

Word = Keyword | Weapon | Injury

_TAKE_A_NUMBER = (Keyword.OVERKILL, Keyword.ROW, Keyword.LOST)
_TAKE_A_VALUE = (Keyword.BY, Keyword.WITH, Keyword.DICE, *_TAKE_A_NUMBER)
_TOKEN = re.compile(r"\d+|[^\W\d_]+|\S")
_PUNCTUATION = frozenset(",;:.!()[]\"'’“”„-*+•·‣▪◦>=|")
_LONGEST_NAME = 60
_LONGEST_PHRASE = 6
"""Both in tokens."""


class UnreadableReport(Refusal):
    typed: str


class ReportValueMissing(Refusal):
    after: str
    keyword: str


class SaidTwice(Refusal):
    typed: str


@dataclass(slots=True)
class Statement:
    """What one line says. Names are as typed."""

    names: list[str] = field(default_factory=list)
    said: set[Keyword] = field(default_factory=set)
    by: str | None = None
    weapon: Weapon | None = None
    numbers: dict[Keyword, int] = field(default_factory=dict)
    dice: tuple[int, ...] = ()


def lines(text: str) -> dict[int, str]:
    """By number, without those that say nothing."""
    cleaned = enumerate(map(typed.with_minus, text.splitlines()), start=1)
    return {number: line for number, line in cleaned if not words.means_none(line)}


def read(line: str, names: Container[str]) -> Statement:
    """`names` has the keys of all who could be meant, since a name may look like a keyword."""
    return _Reader(line, names).statement()


class _Reader:
    def __init__(self, line: str, names: Container[str]) -> None:
        self._line = line
        self._names = names
        self._tokens = list(_TOKEN.finditer(line))
        self._keys = [typed.key(token[0]) for token in self._tokens]
        self._at = 0
        self._read = Statement()
        self._names_done = False
        """A later name would be an object, as in `Rocco felled Bruno`, and must not be misread."""

    def statement(self) -> Statement:
        if not self._name_length():  # `1. Kompanie` is no numbered line.
            if self._line.startswith("#"):
                return self._read
            if re.match(r"[0-9]+[.)]", self._line):
                self._at = 2
        while self._more():
            self._clause()
        return self._read

    def _clause(self) -> None:
        start, read = self._at, self._read
        if not self._names_done and self._name_length():
            read.names.append(self._name())
            return
        match self._word():
            case Keyword.AND | Keyword.FILLER:
                pass
            case Keyword() as keyword:
                self._say(keyword, start)
                self._argument(keyword, self._since(start))
            case Weapon() as weapon:
                self._say(Keyword.WITH, start)
                read.weapon = weapon
            case Injury() as injury:
                if read.numbers.get(Keyword.ROW) != row_of(injury):
                    self._say(Keyword.ROW, start)
                read.numbers[Keyword.ROW] = row_of(injury)
            case None:
                self._name_or_losses()

    def _argument(self, keyword: Keyword, said: str) -> None:
        read = self._read
        if keyword not in _TAKE_A_VALUE:
            return
        self._skip_filler()
        if keyword is Keyword.BY and self._more():
            read.by = self._name()
        elif keyword is Keyword.WITH and isinstance(weapon := self._word(), Weapon):
            read.weapon = weapon
        elif keyword is Keyword.DICE and (dice := tuple(iter(self._number, None))):
            read.dice = dice
        elif keyword in _TAKE_A_NUMBER and (number := self._number()) is not None:
            read.numbers[keyword] = number
        else:
            raise ReportValueMissing(said, keyword.value)

    def _name_or_losses(self) -> None:
        """What is left: a name that nobody bears, or `12 lost`."""
        start, read = self._at, self._read
        listed = self._keys[start - 1] == "," or KEYWORDS.get(self._keys[start - 1]) is Keyword.AND
        if read.names and (count := self._number()) is not None:
            self._skip_filler()
            if self._word() is Keyword.LOST:
                self._say(Keyword.LOST, start)
                read.numbers[Keyword.LOST] = count
                return
        elif not read.names or (listed and not self._names_done):
            read.names.append(self._name())
            return
        raise UnreadableReport(excerpt(self._line[self._tokens[start].start() :]))

    def _say(self, keyword: Keyword, start: int) -> None:
        if keyword in self._read.said:
            raise SaidTwice(self._since(start))
        self._read.said.add(keyword)
        self._names_done = bool(self._read.names)

    def _more(self) -> bool:
        """Skips bullets and punctuation, unless a name begins with them."""
        while self._at < len(self._keys):
            if self._keys[self._at] not in _PUNCTUATION or self._name_length():
                return True
            self._at += 1
        return False

    def _skip_filler(self) -> None:
        while self._more() and not self._name_length():
            word, length = self._peek()
            if word is not Keyword.FILLER:
                return
            self._at += length

    def _name_length(self) -> int:
        """In tokens, of the longest name that begins here."""
        keys = accumulate(self._keys[self._at : self._at + _LONGEST_NAME])
        return max((n for n, key in enumerate(keys, start=1) if key in self._names), default=0)

    def _name(self) -> str:
        """One that is not known runs up to the next comma or known word."""
        start, length = self._at, self._name_length()
        self._at += length or 1
        while not length and self._keys[self._at : self._at + 1] not in ([], [","], [":"]):
            if self._peek()[0] not in (None, Keyword.FILLER):
                break
            self._at += 1
        return self._since(start)

    def _word(self) -> Word | None:
        word, length = self._peek()
        self._at += length
        return word

    def _peek(self) -> tuple[Word | None, int]:
        """The longest phrase that begins here and means something, and its length."""
        tokens = self._tokens[self._at : self._at + _LONGEST_PHRASE]
        for length in range(len(tokens), 0, -1):
            last = tokens[length - 1]
            if word := _meaning(self._line[tokens[0].start() : last.end()], last[0]):
                return word, length
        return None, 0

    def _number(self) -> int | None:
        if not self._more() or not re.fullmatch(r"[0-9]{1,9}", self._keys[self._at]):
            return None
        self._at += 1
        return int(self._keys[self._at - 1])

    def _since(self, start: int) -> str:
        return self._line[self._tokens[start].start() : self._tokens[self._at - 1].end()]


def _meaning(phrase: str, last_word: str) -> Word | None:
    if keyword := KEYWORDS.get(phrase):
        return keyword
    if (gear := terms.GEAR.get(phrase)) in ARMS:
        return Weapon(gear)
    # In `captured by Rocco`, the `by` is ours.
    return None if KEYWORDS.get(last_word) is Keyword.BY else terms.INJURIES.get(phrase)
