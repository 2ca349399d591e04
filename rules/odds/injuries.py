"""The odds of an injury roll: which row it comes to, and how he ends."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache, partial

from rules.odds.ends import End, outlook
from rules.odds.tree import (
    CERTAIN,
    NEVER,
    Chances,
    Choice,
    chances_of,
    expected_harm,
    explore,
    listed,
    mean,
    mix,
    resolve,
)
from rules.script import KEEP, REROLL, Misfit, Script, Step
from rules.skirmish.injuries import (
    Blow,
    apply_row,
    convalesce,
    injury_row,
    is_rerolled,
    shifted_row,
)
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Fate, Soldier
from rules.skirmish.wounds import ROWS, TABLE, Injury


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
    """After re-rolls and shifts, 1 to 20. Exact."""
    ends: Chances[End]
    """Worst first. A later death by blood poisoning or in captivity is not counted."""
    bound: Fraction
    """No end's chance is off by more than this, which is at most 0.01 percentage points."""


@dataclass(frozen=True, slots=True)
class RerollOdds:
    """The chance that the opponent can reach row 1, before any shift by a die-hard victim."""

    kept: Fraction
    rerolled: Fraction


def injury_odds(soldier: Soldier, blow: Blow, policy: Policy = Policy.DEFAULTS) -> InjuryOdds:
    outlooks = {row: outlook(soldier, row) for row in ROWS}
    if blow.row:
        rows = {blow.row: CERTAIN}
    else:
        harm = {row: mean(outlooks[row].ends, int) for row in ROWS}
        die_hard = Skill.DIE_HARD in soldier.skills
        rows = _final_rows(blow, die_hard, harm if policy is Policy.BEST else None)
    ends = mix((outlooks[row].ends, chance) for row, chance in rows.items())
    bound = mean(rows, lambda row: outlooks[row].bound)
    return InjuryOdds(policy, listed(rows, ROWS), listed(ends, reversed(End)), bound)


def reroll_odds(blow: Blow, steps: Iterable[Step]) -> RerollOdds:
    """From the steps stored at a sword's or a mace's question. A mace still to come is counted."""
    return _reroll_odds(Blow(blow.sword, blow.mace, blow.overkill, blow.aimed_blow), tuple(steps))


@lru_cache(maxsize=1024)  # It is on every sword's card. Without the names, few cases remain.
def _reroll_odds(blow: Blow, steps: tuple[Step, ...]) -> RerollOdds:
    tree = explore(lambda script: TABLE[injury_row(script, blow)] is Injury.DEAD, steps)
    if not isinstance(tree, Choice) or tree.question.options != (KEEP, REROLL):
        raise Misfit(REROLL)
    harm = {False: NEVER, True: CERTAIN}
    kept, rerolled = (resolve(tree.options[answer], harm) for answer in (KEEP, REROLL))
    return RerollOdds(kept.get(True, NEVER), rerolled.get(True, NEVER))


def blood_poisoning_odds() -> Fraction:
    """The chance that a fresh blood poisoning kills him before he is well."""

    def dies(script: Script) -> bool:
        patient, _ = apply_row(script, Soldier(""), Injury.BLOOD_POISONING, Blow())
        while patient.misses:
            patient, _ = convalesce(script, patient)
        return patient.fate is Fate.DEAD

    return chances_of(dies)[True]


def _final_rows(blow: Blow, die_hard: bool, harm: dict[int, Fraction] | None) -> Chances[int]:
    """`injury_row` stage by stage, since as one tree it can have half a million leaves."""
    d20 = Fraction(1, len(ROWS))
    shift = partial(shifted_row, blow=blow, die_hard=die_hard)
    kept = {row: resolve(explore(partial(shift, row=row)), harm) for row in ROWS}
    again = mix((rows, d20) for rows in kept.values())
    harm_again = expected_harm(again, harm) if harm else NEVER
    rerolls = explore(partial(is_rerolled, blow=blow))

    def after_first_die(row: int) -> Chances[int]:
        rows = {False: kept[row], True: again}
        stakes = {False: expected_harm(kept[row], harm), True: harm_again} if harm else None
        return mix((rows[way], chance) for way, chance in resolve(rerolls, stakes).items())

    return mix((after_first_die(row), d20) for row in ROWS)
