"""The odds of a hero's talent check and of a leader's courage test."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from rules.book import STANDARD, Rulebook
from rules.odds.tree import Chances, grouped, listed, mean
from rules.settings import CourageTest, Edition, HeroBonus
from rules.skirmish.rout import Nerve, Pressure
from rules.troops import talent
from rules.troops.rally import rally
from rules.troops.talent import Attributes, Verdict
from rules.troops.troop import Troop


@dataclass(frozen=True, slots=True)
class CheckOdds:
    results: Chances[tuple[Verdict, int]]
    """Each verdict with the points left."""

    @property
    def verdicts(self) -> Chances[Verdict]:
        return listed(grouped(self.results, lambda result: result[0]), Verdict)

    @property
    def points(self) -> Chances[int]:
        """Lowest first. A failure or a botch leaves 0."""
        return dict(sorted(grouped(self.results, lambda result: result[1]).items()))


@dataclass(frozen=True, slots=True)
class RallyOdds:
    check: CheckOdds
    changes: Chances[int]
    """How far the troop's morale moves, lowest first."""

    @property
    def expected_change(self) -> Fraction:
        return mean(self.changes, int)


def check_odds(
    attributes: Attributes, skill: int, modifier: int = 0, edition: Edition = Edition.DSA4
) -> CheckOdds:
    talent.check_may_try(min(attributes), modifier, edition)
    results: Counter[tuple[Verdict, int]] = Counter()
    for dice, ways in _distinct_throws(*talent.stakes(attributes, skill, modifier, edition)):
        results[talent.judge(dice, attributes, skill, modifier, edition)] += ways
    throws = results.total()
    return CheckOdds({result: Fraction(ways, throws) for result, ways in results.items()})


def rally_odds(
    troop: Troop,
    attributes: Attributes,
    skill: int,
    modifier: int = 0,
    hero_bonus: HeroBonus = HeroBonus.STACK,
    edition: Edition = Edition.DSA4,
    book: Rulebook = STANDARD,
) -> RallyOdds:
    """Return the odds of a rally by a hero who has not yet tried with this troop."""

    def change(result: tuple[Verdict, int]) -> int:
        rallied = rally(troop, "", *result, hero_bonus, book=book)
        return (rallied.morale(hero_bonus, book=book) or 0) - (
            troop.morale(hero_bonus, book=book) or 0
        )

    check = check_odds(attributes, skill, modifier, edition)
    return RallyOdds(check, dict(sorted(grouped(check.results, change).items())))


def rout_odds(
    courage: int, pressure: Pressure | None = None, method: CourageTest = CourageTest.TWO_D6
) -> Fraction:
    """The chance that the leader passes."""
    return holding(Nerve(method, courage, pressure or Pressure(), ()))


def holding(nerve: Nerve) -> Fraction:
    """Return the chance of passing a rout test under any rulebook."""
    ways = nerve.terms.dice.ways
    return Fraction(
        sum(n for total, n in ways.items() if nerve.holds_on(total)), sum(ways.values())
    )


def _distinct_throws(attributes: tuple[int, ...], pool: int) -> list[tuple[tuple[int, ...], int]]:
    """One throw for each kind that the check can tell apart, and how many there are like it.

    Only the 1s, the 20s and the total excess matter, which leaves about 100 of the 8,000.
    """
    throws: dict[tuple[int, int, int], tuple[tuple[int, ...], int]] = {(0, 0, 0): ((), 1)}
    for attribute in attributes:
        faces: dict[tuple[int, int, int], list[int]] = {}
        for face in range(1, 20 + 1):
            kind = (face == 1, face == 20, talent.excess(face, attribute, pool))
            faces.setdefault(kind, []).append(face)
        shorter, throws = throws, {}
        for (ones, twenties, total), (dice, ways) in shorter.items():
            for (one, twenty, excess), alike in faces.items():
                longer = (ones + one, twenties + twenty, total + excess)
                example, known = throws.get(longer) or ((*dice, alike[0]), 0)
                throws[longer] = example, known + ways * len(alike)
    return list(throws.values())
