"""How a soldier ends after each row of the injury table, row 2's endless tree included."""

from collections import Counter
from enum import IntEnum
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from rules.odds.tree import Chances, T, chances_of, grouped, mix
from rules.skirmish.injuries import FURTHER_ROLLS, Blow, apply_row, inflict
from rules.skirmish.profile import Profile, improvement
from rules.skirmish.soldier import AT_ZERO, Fate, Soldier
from rules.skirmish.wounds import TABLE, Injury, Wound

TOLERANCE = Fraction(1, 10_000)
WAYS = 20 * 6 * 6
"""A row and its own dice can fall in so many ways. Counting them is faster than fractions."""


class End(IntEnum):
    """From best to worst. Of several, the worst counts."""

    UNHARMED = 0
    """Or better off."""
    MISSES_GAMES = 1
    LASTING_HARM = 2
    """A worse profile, a lost arm, an old wound, or the loss of his gear."""
    CAPTIVE = 3
    RETIRED = 4
    DEAD = 5


ENDS = {Fate.CAPTIVE: End.CAPTIVE, Fate.RETIRED: End.RETIRED, Fate.DEAD: End.DEAD}


class _Parts(NamedTuple):
    vitals: tuple[int, ...]
    """By their places in a body."""
    arm: bool


class _Body(NamedTuple):
    """All about a soldier that decides what another row does to him."""

    vitals: tuple[int, ...]
    lost_arm: str

    @classmethod
    def of(cls, soldier: Soldier) -> "_Body":
        return cls(tuple(soldier.profile[stat] for stat in AT_ZERO), soldier.lost_arm)

    def soldier(self) -> Soldier:
        profile = Profile(**dict(zip(AT_ZERO, self.vitals, strict=True)))
        wounds = (Wound(Injury.ARM, self.lost_arm),) if self.lost_arm else ()
        return Soldier("", profile=profile, wounds=wounds)

    def with_parts(self, parts: _Parts, of: "_Body") -> "_Body":
        vitals = list(self.vitals)
        for index in parts.vitals:
            vitals[index] = of.vitals[index]
        return _Body(tuple(vitals), of.lost_arm if parts.arm else self.lost_arm)


_ANYBODY = _Body.of(Soldier(""))


class _State(NamedTuple):
    body: _Body
    end: End
    rolls_left: int


class Outlook(NamedTuple):
    ends: Chances[End]
    bound: Fraction
    """The chance of the branches that were not followed. They count as they stood."""


def outlook(soldier: Soldier, row: int) -> Outlook:
    """Row 2 is followed one row a step, with equal states merged, until little is left open."""
    body, plain_roll = _Body.of(soldier), _PlainRoll()
    marks = _marks(TABLE[row], body.lost_arm)
    states = _ways(grouped(marks, lambda mark: _after(body, *mark)))
    ends: Counter[End] = Counter()
    total = WAYS
    while True:
        for state in [s for s in states if not s.rolls_left or s.end is End.DEAD]:
            ends[state.end] += states.pop(state)
        if states.total() <= TOLERANCE * total:
            break
        states = plain_roll.advance(states)
        ends = Counter({end: ways * WAYS for end, ways in ends.items()})
        total *= WAYS
    for state, ways in states.items():
        ends[state.end] += ways
    chances = {end: Fraction(ways, total) for end, ways in ends.items()}
    return Outlook(chances, Fraction(states.total(), total))


class _PlainRoll:
    """One more roll on the table, with all that it has worked out so far remembered."""

    def __init__(self) -> None:
        self._marks = cache(_marks_of_any_row)
        self._parts = cache(_parts_touched)
        self._after = cache(_after)
        self._results = cache(self._roll)

    def advance(self, states: Counter[_State]) -> Counter[_State]:
        """The likelier states roll. The others wait, and most of them are never needed."""
        average, advanced = states.total() // len(states), Counter[_State]()
        for state, ways in states.items():
            if ways < average:
                advanced[state] += ways * WAYS
                continue
            for (body, end, more), by in self._results(state.body).items():
                advanced[_State(body, max(state.end, end), state.rolls_left - 1 + more)] += (
                    ways * by
                )
        return advanced

    def _roll(self, body: _Body) -> Counter[_State]:
        results: Counter[_State] = Counter()
        for (wound, games), ways in self._marks(body.lost_arm).items():
            results[self._hurt(body, wound, games)] += ways
        return results

    def _hurt(self, body: _Body, wound: Wound, games: int) -> _State:
        """A wound is tried on only those parts of him that it touches, which many bodies share."""
        parts = self._parts(wound)
        if not any(parts):
            return _State(body, *self._after(_ANYBODY, wound, games)[1:])
        hurt, end, more = self._after(_ANYBODY.with_parts(parts, of=body), wound, games)
        return _State(body.with_parts(parts, of=hurt), end, more)


def _ways(chances: Chances[T]) -> Counter[T]:
    return Counter({result: int(chance * WAYS) for result, chance in chances.items()})


def _marks(injury: Injury, lost_arm: str) -> Chances[tuple[Wound, int]]:
    """What a row's own dice can give: a wound, and the games that he misses."""
    soldier = _ANYBODY._replace(lost_arm=lost_arm).soldier()
    marks = chances_of(lambda script: apply_row(script, soldier, injury, Blow())[1])
    return grouped(marks, lambda mark: (mark.wound, mark.games))


def _marks_of_any_row(lost_arm: str) -> Counter[tuple[Wound, int]]:
    return _ways(mix((_marks(injury, lost_arm), Fraction(1, len(TABLE))) for injury in Injury))


def _parts_touched(wound: Wound) -> _Parts:
    vitals = (index for index, stat in enumerate(AT_ZERO) if stat in wound.profile_changes)
    return _Parts(tuple(vitals), wound.is_amputation)


def _after(body: _Body, wound: Wound, games: int) -> _State:
    marked = inflict(body.soldier(), wound, games)
    return _State(_Body.of(marked), _end(marked), FURTHER_ROLLS.get(wound.injury, 0))


def _end(soldier: Soldier) -> End:
    """What his latest wound has made of him."""
    if soldier.fate in ENDS:
        return ENDS[soldier.fate]
    wound = soldier.wounds[-1]
    worse = any(by * improvement(stat) < 0 for stat, by in wound.profile_changes.items())
    if worse or wound.is_amputation or wound.injury in (Injury.OLD_WOUND, Injury.ROBBED):
        return End.LASTING_HARM
    return End.MISSES_GAMES if soldier.misses else End.UNHARMED
