"""The odds of an injury roll: which row it comes to, and how he ends."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache, partial

from rules.book import STANDARD, Amount, Rulebook, Table, Throw
from rules.limits import MISSES
from rules.odds.ends import End, Outlook, outlooks
from rules.odds.tree import (
    CERTAIN,
    NEVER,
    Chances,
    Choice,
    explore,
    grouped,
    listed,
    mean,
    merge,
    mix,
    resolve,
)
from rules.script import KEEP, REROLL, Misfit, Question, Side, Step
from rules.skirmish.injuries import (
    FIRST,
    SHIFTS,
    STANDARD_TABLE,
    Blow,
    is_rerolled,
    rows_within,
    table_for,
    way_to_row,
)
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Soldier

SURVIVES_A_TURN = Fraction(5, 6)
STANDARD_POISON = Amount(count=1, sides=3)


class Policy(StrEnum):
    """What the players are assumed to choose."""

    DEFAULTS = "defaults"
    """Nobody re-rolls and nobody shifts."""
    BEST = "best"
    """The opponent seeks the worst end on average and the owner the best, by `End`'s numbers."""


@dataclass(frozen=True, slots=True)
class InjuryOdds:
    policy: Policy
    rows: Chances[int]
    """After re-rolls and shifts. Exact."""
    ends: Chances[End]
    """Worst first. A later death by blood poisoning or in captivity is not counted."""
    bound: Fraction
    """No end's chance is off by more than this. Under the standard it is at most 0.01 points."""


@dataclass(frozen=True, slots=True)
class RerollOdds:
    """The chance that the opponent can reach a death, before any shift by a die-hard victim."""

    kept: Fraction
    rerolled: Fraction


def injury_odds(
    soldier: Soldier,
    blow: Blow,
    policy: Policy = Policy.DEFAULTS,
    book: Rulebook = STANDARD,
    coins: int = 0,
) -> InjuryOdds:
    table = table_for(soldier, book)
    ahead = outlooks(soldier, [blow.row] if blow.row else table.dice.results, book, coins)
    if blow.row:
        rows = {blow.row: CERTAIN}
    elif policy is Policy.DEFAULTS:
        rows = _chances(table.dice)
    else:
        rows = _BestPlay(soldier, blow.under(book), table, ahead).rows()
    by_row = grouped(rows, lambda row: table[row].results[0] if not blow.row else row)
    ends = mix((ahead[row].ends, chance) for row, chance in by_row.items())
    bound = mean(by_row, lambda row: ahead[row].bound)
    return InjuryOdds(policy, listed(rows, table.dice.results), listed(ends, reversed(End)), bound)


def best_answer(
    soldier: Soldier,
    blow: Blow,
    steps: Sequence[Step],
    question: Question,
    book: Rulebook,
    coins: int,
) -> str:
    """Return the answer of `Policy.BEST` to the re-roll or shift that these steps have come to."""
    table = table_for(soldier, book)
    ahead = outlooks(soldier, table.dice.results, book, coins)
    return _BestPlay(soldier, blow.under(book), table, ahead).answer(steps, question)


def reroll_odds(blow: Blow, steps: Iterable[Step], table: Table = STANDARD_TABLE) -> RerollOdds:
    """Return the odds of keeping and of re-rolling, from the steps stored at that question.

    The question is a sword's or a mace's. A mace still to come is counted.
    """
    steps = tuple(steps)
    if not (way := list(way_to_row(table, steps))):
        raise Misfit(REROLL)
    deadly = _deadly(table.dice, _deaths(table), blow.reach)
    harm = {False: Fraction(way[-1].row in deadly.rows), True: deadly.chance}
    return RerollOdds(*_mean_after_answers(blow, steps, harm))


def blood_poisoning_odds(games: Amount = STANDARD_POISON) -> Fraction:
    """The chance that a fresh blood poisoning kills him before he is well."""
    pips = _chances(Throw(games.count, games.sides)) if games.count else {0: CERTAIN}
    return 1 - mean(pips, lambda total: SURVIVES_A_TURN ** min(games.of(total), MISSES[-1]))


@dataclass(frozen=True, slots=True)
class _Deadly:
    rows: frozenset[int]
    chance: Fraction


def _deaths(table: Table) -> tuple[int, ...]:
    return tuple(result for row in table.rows if row.fate == "dead" for result in row.results)


@lru_cache(maxsize=256)  # It is on every sword's card.
def _deadly(dice: Throw, deaths: tuple[int, ...], reach: int) -> _Deadly:
    """The results from which a shift reaches a death."""
    table = Table("", dice, ())
    rows = frozenset(row for death in deaths for row in rows_within(death, reach, table))
    return _Deadly(rows, mean(_chances(dice), rows.__contains__))


def _chances(dice: Throw) -> Chances[int]:
    total = dice.sides**dice.count
    return {result: Fraction(ways, total) for result, ways in dice.ways.items()}


class _BestPlay:
    """Works `injury_row` backwards under the best choices. As one tree it would be too large."""

    def __init__(
        self, soldier: Soldier, blow: Blow, table: Table, ahead: Mapping[int, Outlook]
    ) -> None:
        self._blow, self._table = blow, table
        self._harm = harm = {row: mean(outlook.ends, int) for row, outlook in ahead.items()}
        rank = {each: place for place, each in enumerate(sorted(set(harm.values())))}
        ranks = {row: rank[each] for row, each in harm.items()}
        die_hard = Skill.DIE_HARD in soldier.skills
        # A row that is no better for the chooser leaves the default, which is listed first.
        self._own_shift = own = {
            row: min(row, *rows_within(row, die_hard, table), key=ranks.__getitem__) for row in harm
        }
        self._enemy_shift = {
            row: max(row, *rows_within(row, blow.reach, table), key=lambda to: ranks[own[to]])
            for row in harm
        }
        self._again = grouped(_chances(table.dice), self._shifted)
        self._harm_again = mean(self._again, harm.__getitem__)

    def rows(self) -> Chances[int]:
        """Return each final row's chance."""
        harm, rerolls = self._harm, explore(partial(is_rerolled, blow=self._blow))
        rerolled = {
            each: resolve(rerolls, {False: each, True: self._harm_again}).get(True, NEVER)
            for each in set(harm.values())
        }
        share = mean(self._again, lambda row: rerolled[harm[row]])
        return merge((row, p * (1 - rerolled[harm[row]] + share)) for row, p in self._again.items())

    def answer(self, steps: Sequence[Step], question: Question) -> str:
        *_, last = way_to_row(self._table, steps)
        if question.key in SHIFTS:
            shifts = self._own_shift if question.side is Side.OWNER else self._enemy_shift
            return str(shifts[last.row])
        harm = {False: self._harm[self._shifted(last.row)], True: self._harm_again}
        kept, rerolled = _mean_after_answers(self._blow, steps, harm)
        is_better = rerolled < kept if question.side is Side.OWNER else rerolled > kept
        return REROLL if is_better else KEEP

    def _shifted(self, row: int) -> int:
        return self._own_shift[self._enemy_shift[row]]


def _mean_after_answers(
    blow: Blow, steps: Sequence[Step], harm: Mapping[bool, Fraction]
) -> tuple[Fraction, Fraction]:
    """Return the mean harm after keeping and after re-rolling. `harm` goes by a re-roll."""
    tree = explore(partial(is_rerolled, blow=blow), tuple(s for s in steps if s.key != FIRST))
    if not isinstance(tree, Choice):
        raise Misfit(REROLL)
    kept, rerolled = (
        mean(resolve(tree.options[answer], harm), harm.__getitem__) for answer in (KEEP, REROLL)
    )
    return kept, rerolled
