"""Reading a battle report: a line for each thing that happened, in any of the three languages."""

import re
from collections.abc import Container
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from bot.text import terms, words
from bot.text.book_words import Term
from bot.text.glossary import excerpt, fold
from bot.text.report_words import KEYWORDS, Keyword
from rules import typed
from rules.book import Amount, Rulebook
from rules.book.dice import ROLL
from rules.errors import Refusal
from rules.skirmish.weapons import ARMS, Weapon


class _Row(NamedTuple):
    """A row of an injury table, by its name."""

    key: str


Word = Keyword | Weapon | _Row

_TAKE_A_NUMBER = (Keyword.OVERKILL, Keyword.ROW, Keyword.LOST)
_TAKE_DICE = (Keyword.DICE, Keyword.ADVANCE)
_TAKE_A_VALUE = (Keyword.BY, Keyword.WITH, *_TAKE_DICE, *_TAKE_A_NUMBER)
_UNITS = (Keyword.COINS, Keyword.XP)
_SIGNS = {Keyword.GAIN: 1, Keyword.WON: 1, Keyword.FIND: 1, Keyword.PAY: -1, Keyword.LOST: -1}
"""The verbs that can go before an amount."""
_TOKEN = re.compile(r"\d+|[^\W\d_]+|\S")
_NUMBER = re.compile(r"[0-9]{1,9}")
_VERB_LAST = re.compile(
    r"\b(?:hat|haben) (?P<object>.{1,200}) "
    r"(?P<verb>gefunden|erhalten|bekommen|gewonnen|bezahlt)\W?$"
)
"""German puts the verb of `haben 20 Münzen gefunden` where the reader would meet it too late."""
_PUNCTUATION = frozenset(",;:.!()[]\"'’“”„-*+•·‣▪◦>=|")
_LONGEST_NAME = 60
_LONGEST_PHRASE = 6
"""Both lengths count tokens."""


class UnreadableReport(Refusal):
    typed: str


class ReportValueMissing(Refusal):
    after: str
    keyword: str


class SaidTwice(Refusal):
    typed: str


@dataclass(slots=True)
class ParsedLine:
    """What one line says. Names are as typed."""

    names: list[str] = field(default_factory=list)
    said: set[Keyword] = field(default_factory=set)
    by: str | None = None
    beaten: list[str] = field(default_factory=list)
    weapon: Weapon | None = None
    numbers: dict[Keyword, int] = field(default_factory=dict)
    rolls: dict[Keyword, Amount] = field(default_factory=dict)
    """The amounts that are given as dice. Each is in `numbers` too, as 1 or -1."""
    dice: tuple[int, ...] = ()
    injury: str = ""
    text: str = ""
    """A scenario's or a stake's name, or what was found."""


def lines(text: str) -> dict[int, str]:
    """Returns the lines by their numbers, without those that say nothing."""
    cleaned = enumerate(map(typed.with_minus, text.splitlines()), start=1)
    return {number: line for number, line in cleaned if not words.means_none(line)}


def read(line: str, names: Container[str], rulebook: Rulebook) -> ParsedLine:
    """Parses one line.

    `names` has the keys of all who could be meant, since a name may look like a keyword.
    """
    line = _VERB_LAST.sub(r"\g<verb> \g<object>", line)
    return _LineParser(line, names, rulebook).statement()


class _LineParser:
    def __init__(self, line: str, names: Container[str], rulebook: Rulebook) -> None:
        self._rulebook = rulebook
        self._line = line
        self._names = names
        self._tokens = list(_TOKEN.finditer(line))
        self._keys = [typed.key(token[0]) for token in self._tokens]
        self._at = 0
        self._read = ParsedLine()
        self._names_done = False
        """A later name would be an object, as in `Rocco felled Bruno`, and must not be misread."""

    def statement(self) -> ParsedLine:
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
            case Keyword.WITH if self._sees_number():
                pass  # `with 2 overkill`
            case Keyword() as verb if verb in _SIGNS and self._amount(_SIGNS[verb], start):
                pass
            case Keyword.AND if Keyword.COINS in read.said and not self._sees_verb():
                self._find(start)
            case Keyword.AND | Keyword.FILLER | Keyword.NO_CASUALTIES:
                pass
            case Keyword.ROW if not read.names and not self._sees_number():
                pass  # `Result: draw`
            case Keyword.BEAT:
                self._beaten(start)
            case Keyword.FIND | Keyword.GAIN:
                self._find(start)
            case Keyword() as heading if heading in (Keyword.SCENARIO, Keyword.STAKE):
                self._own_words(heading, start, len(self._keys))
            case Keyword.PAY | Keyword.COINS | Keyword.XP:
                raise ReportValueMissing(self._since(start), Keyword.GAIN.value)
            case Keyword() as keyword:
                self._say(keyword, start)
                self._argument(keyword, self._since(start))
            case Weapon() as weapon:
                self._say(Keyword.WITH, start)
                read.weapon = weapon
            case _Row(injury):
                read.injury = injury
                self._say(Keyword.INJURY, start)
            case None:
                self._name_or_count()

    def _argument(self, keyword: Keyword, said: str) -> None:
        read = self._read
        if keyword not in _TAKE_A_VALUE:
            return
        self._skip_filler()
        if keyword is Keyword.ADVANCE and self._peek()[0] is Keyword.DICE:
            self._word()
        if keyword is Keyword.BY and self._more():
            read.by = self._name()
        elif keyword is Keyword.WITH and isinstance(weapon := self._word(), Weapon):
            read.weapon = weapon
        elif keyword in _TAKE_DICE and not read.dice and (dice := tuple(iter(self._number, None))):
            read.dice = dice
        elif keyword in _TAKE_A_NUMBER and (number := self._number()) is not None:
            read.numbers[keyword] = number
        else:
            raise ReportValueMissing(said, keyword.value)

    def _beaten(self, start: int) -> None:
        """Reads the losers in `Wolves beat Ravens and Bears`."""
        self._say(Keyword.WON, start)
        said, beaten = self._since(start), self._read.beaten
        self._skip_filler()
        passive = self._peek()[0] is Keyword.BY and not self._name_length()
        while self._more() and (not beaten or self._name_length()):
            beaten.append(self._name())
            self._at += self._is_listing(self._at)
            self._skip_filler()
        if not beaten or passive:
            raise ReportValueMissing(said, Keyword.BEAT.value)

    def _amount(self, sign: int, start: int) -> bool:
        """Reads `20 coins`, `2d6 coins` or `2 xp`, if that is what follows."""
        before = self._at
        if self._more() and (amount := self._amount_at(self._at)):
            minus = self._line[: self._tokens[self._at].start()].endswith("-")
            count, self._at = amount
            if isinstance(unit := self._word(), Keyword) and unit in _UNITS:
                self._say(unit, start)
                if isinstance(count, Amount):
                    self._read.rolls[unit], count = count, 1
                self._read.numbers[unit] = -count if minus else sign * count
                return True
        self._at = before
        return False

    def _amount_at(self, at: int) -> tuple[Amount | int, int] | None:
        """Returns the number or the dice that begin at this token, and the token after them."""
        match = ROLL.match(self._line, self._tokens[at].start())
        if match and (amount := Amount.parse(match[0])):
            return amount, sum(token.start() < match.end() for token in self._tokens)
        return (int(self._keys[at]), at + 1) if _NUMBER.fullmatch(self._keys[at]) else None

    def _counted_at(self, at: int) -> Word | None:
        """Returns the word after an amount that begins here, unless it has its own number."""
        at += self._keys[at] in ("+", "-")
        if at == len(self._keys) or not (amount := self._amount_at(at)):
            return None
        word, length = self._meaning_at(amount[1])
        following = "".join(self._keys[amount[1] + length :][:1])
        return None if word in _TAKE_A_NUMBER and following.isdecimal() else word

    def _find(self, start: int) -> None:
        """Reads what was found, up to the coins in `a sword and 20 coins`."""
        self._skip_filler()
        sums = (
            at - self._is_listing(at - 1)
            for at in range(self._at + 1, len(self._keys) - 1)
            if (amount := self._amount_at(at)) and self._meaning_at(amount[1])[0] is Keyword.COINS
        )
        end = next(sums, len(self._keys))
        found = "".join(self._keys[self._at : end])
        if not found or found.isdecimal() or ROLL.fullmatch(found):
            raise ReportValueMissing(self._since(start), Keyword.FIND.value)
        self._own_words(Keyword.FIND, start, end)
        self._at += self._is_listing(end)

    def _own_words(self, keyword: Keyword, start: int, end: int) -> None:
        """Reads the tokens up to `end` as free text, such as the name of a scenario."""
        self._say(keyword, start)
        text = self._line[self._tokens[self._at - 1].end() : self._tokens[end - 1].end()]
        if not (text := text.strip(" :=*-.!")):
            raise ReportValueMissing(self._since(start), keyword.value)
        self._read.text, self._at = text, end

    def _is_listing(self, at: int) -> bool:
        key = "".join(self._keys[at : at + 1])
        return key == "," or KEYWORDS.get(key) is Keyword.AND

    def _sees_verb(self) -> bool:
        return self._peek()[0] in _SIGNS

    def _name_or_count(self) -> None:
        """Reads what begins with no keyword: an unknown name, `12 lost` or `+2 xp`."""
        start, read = self._at, self._read
        listed = self._is_listing(start - 1)
        if read.names and self._amount(1, start):
            return
        if read.names and (count := self._number()) is not None:
            self._skip_filler()
            if (counted := self._word()) is Keyword.LOST or counted is Keyword.OVERKILL:
                self._say(counted, start)
                read.numbers[counted] = count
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
        """Skips punctuation that begins no name, and tells whether any token is left."""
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
        """Returns the length in tokens of the longest known name that begins here, or 0."""
        keys = accumulate(self._keys[self._at : self._at + _LONGEST_NAME])
        length = max((n for n, key in enumerate(keys, start=1) if key in self._names), default=0)
        # In `Wolves/Deckard`, the warband's name only begins that of a member.
        return 0 if self._keys[self._at + length :][:1] == ["/"] else length

    def _name(self) -> str:
        """Reads a name. One that is not known runs up to the next comma, count or known word."""
        start, length = self._at, self._name_length()
        self._at += length or 1
        while not length and self._keys[self._at : self._at + 1] not in ([], [","], [":"]):
            is_a_count = self._counted_at(self._at) in (*_UNITS, Keyword.LOST, Keyword.OVERKILL)
            if is_a_count or self._peek()[0] not in (None, Keyword.FILLER):
                break
            self._at += 1
        return self._since(start)

    def _word(self) -> Word | None:
        word, length = self._peek()
        self._at += length
        return word

    def _peek(self) -> tuple[Word | None, int]:
        return self._meaning_at(self._at)

    def _meaning_at(self, at: int) -> tuple[Word | None, int]:
        """Returns the meaning of the longest known phrase that begins there, and its length."""
        tokens = self._tokens[at : at + _LONGEST_PHRASE]
        for length in range(len(tokens), 0, -1):
            last = tokens[length - 1]
            if word := self._meaning(self._line[tokens[0].start() : last.end()], last[0]):
                return word, length
        return None, 0

    def _number(self) -> int | None:
        if not self._sees_number():
            return None
        self._at += 1
        return int(self._keys[self._at - 1])

    def _sees_number(self) -> bool:
        return self._more() and bool(_NUMBER.fullmatch(self._keys[self._at]))

    def _since(self, start: int) -> str:
        return self._line[self._tokens[start].start() : self._tokens[self._at - 1].end()]

    def _meaning(self, phrase: str, last_word: str) -> Word | None:
        book = self._rulebook
        # Without holdings, a stake may be somebody's weapon.
        if (keyword := KEYWORDS.get(phrase)) and (keyword is not Keyword.STAKE or book.holdings):
            return keyword
        if book.money.name and fold(phrase) == fold(book.money.name):
            return Keyword.COINS
        # Any longer phrase with a weapon in it would pass for one, and swallow the words before it.
        named = (
            phrase == last_word or phrase in terms.GEAR or fold(phrase) in map(fold, book.counts_as)
        )
        if named and (gear := book.weapon(terms.GEAR.get(phrase) or phrase)) in ARMS:
            return Weapon(gear)
        if KEYWORDS.get(last_word) is Keyword.BY:
            return None  # In `captured by Rocco`, the `by` is ours.
        injury = Term.INJURY.glossary(book).get(phrase)
        return _Row(injury) if injury else None
