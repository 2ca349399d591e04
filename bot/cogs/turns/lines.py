"""Reads the lines of a turn's form, in English, German and Italian.

A line names who acts, each with a square if he moves, and then perhaps a verb and its target.
"""

import re
from collections.abc import Iterator, Sequence
from enum import StrEnum

from bot.core import lookup
from bot.core.view import View
from bot.store.directory import Directory, listings
from bot.text import terms
from bot.text.glossary import Glossary, excerpt, fold
from rules import board, typed
from rules.errors import LineFaults, Refusal
from rules.facts import Who
from rules.play import moves
from rules.play.fights import Assault
from rules.play.turn_lines import TurnLine
from rules.skirmish.soldier import Soldier
from rules.skirmish.weapons import Weapon
from rules.warband import Warband


class TurnWord(StrEnum):
    ATTACKS = "attacks"
    SHOOTS = "shoots"
    AWAY = "away"
    WITH = "with"
    COVER = "cover"
    FILLER = "filler"


WORDS = Glossary.load("turn_keywords", TurnWord)

_NO_ORDER = re.compile(r"^(?:[-*•·‣▪◦]+ |[0-9]{1,3}[.)] |#.*)")
"""A bullet or a comment."""
_ARROW = re.compile(r"[-=]*>|[→➜➡⇒]")
_TOKEN = re.compile(r"[,;&+]|[^\s,;&+]+")
_LONGEST_NAME = 30
"""In words, with its warband's."""
_LONGEST_PHRASE = 4


class UnreadableTurnLine(Refusal):
    typed: str


class NotOnThisSide(Refusal):
    name: str
    own: bool
    near: tuple[str, ...]


class NoTargetNamed(Refusal):
    pass


class OneTargetALine(Refusal):
    pass


class UnknownWeapon(Refusal):
    name: str


class TroopsDoNotFight(Refusal):
    troop: Who


def read(view: View, band: Warband, text: str, faults: LineFaults) -> list[TurnLine]:
    """Returns the lines that do something, and adds those that cannot be read to `faults`."""
    reader, lines = _Reader(view, band), []
    for number, line in enumerate(map(typed.with_minus, text.splitlines()), start=1):
        with faults.on(number):
            lines.append(reader.line(number, line))
    return [line for line in lines if line.named]


class _Names:
    """The members of some warbands, as far as the caller may see them."""

    def __init__(self, view: View, warbands: Sequence[int], *, own: bool) -> None:
        self._directory = Directory({each.id: each for each in view.names if each.id in warbands})
        self._own = own
        listed = (each for each in listings(self._directory) if each.who.member)
        self.exact = {
            fold(" ".join(_words(typed.with_minus(name)))): name
            for each in listed
            for name in (lookup.label(each), lookup.full_name(each), each.who.name)
        }

    def find(self, name: str) -> Who:
        try:
            return lookup.find(self._directory, name, lookup.MEMBER)
        except lookup.UnknownName as unknown:
            near = tuple(each.rpartition("/")[2] for each in unknown.near)
            raise NotOnThisSide(excerpt(name), self._own, near) from None
        except lookup.NoWarbands:
            raise NotOnThisSide(excerpt(name), self._own, ()) from None


Part = Who | TurnWord | Weapon | str
"""A plain text is a square."""


class _Reader:
    def __init__(self, view: View, band: Warband) -> None:
        self._view, self._band = view, band
        self._own = _Names(view, [band.id], own=True)
        self._enemies = _Names(view, band.fighting.enemies_of(band.id), own=False)

    def line(self, number: int, text: str) -> TurnLine:
        words = _words(text)
        # A name may look like a bullet or a comment, as `1. Company` and `#7` do.
        if words and not isinstance(self._next_part(words, self._own, None)[1], Who):
            words = _words(_NO_ORDER.sub("", text))
        parts = list(self._parts(words))
        verb = next((n for n, part in enumerate(parts) if _is_verb(part)), len(parts))
        actors = tuple(dict.fromkeys(part for part in parts[:verb] if isinstance(part, Who)))
        if parts and not isinstance(parts[0], Who):
            raise UnreadableTurnLine(excerpt(text))
        assault = self._assault(actors, parts[verb:], text) if parts[verb:] else None
        return TurnLine(number, tuple(_moves(parts[:verb], text)), assault)

    def _assault(self, by: tuple[Who, ...], parts: Sequence[Part], text: str) -> Assault:
        verb, *rest = parts
        targets = [part for part in rest if isinstance(part, Who)]
        weapons = [part for part in rest if isinstance(part, Weapon)]
        others = {part for part in rest if not isinstance(part, Who | Weapon)}
        if others - {TurnWord.WITH, TurnWord.COVER} or len(weapons) != (TurnWord.WITH in others):
            raise UnreadableTurnLine(excerpt(text))
        if len(targets) != 1:
            raise OneTargetALine if targets else NoTargetNamed
        for who in (*by, *targets):
            if not isinstance(self._view.warband(who.warband).member(who.member), Soldier):
                raise TroopsDoNotFight(who)
        weapon, shoots = next(iter(weapons), None), verb is TurnWord.SHOOTS
        return Assault(by, targets[0], weapon, shoots, TurnWord.COVER in others)

    def _parts(self, words: list[str]) -> Iterator[Part]:
        """Yields what the words mean. Those that mean nothing are taken for a name."""
        names, unknown = self._own, list[str]()
        last: Part | None = None
        while words:
            length, part = self._next_part(words, names, last)
            if unknown and part is not None:
                yield (last := self._unknown(" ".join(unknown), names, last))
                unknown.clear()
            if part is None:
                unknown.append(words[0])
            elif part is not TurnWord.FILLER:
                yield (last := part)
                names = self._enemies if _is_verb(part) else names
            del words[:length]
        if unknown:
            yield self._unknown(" ".join(unknown), names, last)

    def _next_part(
        self, words: Sequence[str], names: _Names, last: Part | None
    ) -> tuple[int, Part | None]:
        """Returns how many words the next part has, and that part. The longest reading wins."""
        for length in range(min(len(words), _LONGEST_NAME), 0, -1):
            phrase = " ".join(words[:length])
            # After a name, `R2` is a square even if somebody is called that.
            square = board.square_in(phrase.strip(".:()")) if length <= 2 else ""
            if square and length == 1 and isinstance(last, Who) and names is self._own:
                return 1, square
            if (
                last is not TurnWord.WITH
                and fold(words[length - 1])
                and fold(phrase) in names.exact
            ):
                return length, names.find(names.exact[fold(phrase)])
            if length <= _LONGEST_PHRASE and (word := WORDS.get(phrase.strip("()!"))):
                return length, word
            if square and len(words[0]) <= 1 + 4 * (length == 1):
                return length, square
        if isinstance(last, Who | str) and (verb := WORDS.guess(words[0])) and _is_verb(verb):
            return 1, verb if names is self._own else None
        return 1, None if fold(words[0]).strip(",;&+!") else TurnWord.FILLER

    def _unknown(self, text: str, names: _Names, last: Part | None) -> Who | Weapon:
        text = text.strip(".:!")
        if last is not TurnWord.WITH:
            return names.find(text)
        arms = (terms.GEAR.get(text), *self._view.campaign.rulebook.arms([text]))
        if weapon := next((Weapon(each) for each in arms if each in tuple(Weapon)), None):
            return weapon
        if fold(text) not in map(fold, self._band.things):
            raise UnknownWeapon(excerpt(text))
        return Weapon.OTHER


def _words(text: str) -> list[str]:
    return _TOKEN.findall(_ARROW.sub(" ", text))


def _is_verb(part: Part) -> bool:
    return part is TurnWord.ATTACKS or part is TurnWord.SHOOTS


def _moves(parts: Sequence[Part], text: str) -> Iterator[tuple[Who, str]]:
    """Yields each member with his square, which serves all who are named since the last one."""
    waiting: list[Who] = []
    for part in parts:
        if isinstance(part, Who):
            waiting.append(part)
        elif waiting and (part is TurnWord.AWAY or not isinstance(part, StrEnum)):
            yield from ((who, moves.AWAY if part is TurnWord.AWAY else part) for who in waiting)
            waiting.clear()
        else:
            raise UnreadableTurnLine(excerpt(text))
