"""The odds of a 3d20 check, against the icepool package. Neither side remembers a result."""

from collections.abc import AsyncIterator
from fractions import Fraction

import icepool

from benchmarks.plan import Plan
from benchmarks.report import Invalid, Row, reported, span
from benchmarks.timing import race
from rules.odds import check_odds

ATTRIBUTES, SKILL = (14, 12, 13), 8


async def measure(plan: Plan) -> AsyncIterator[Row]:
    if await _ours() != await _theirs():
        raise Invalid("icepool finds other odds")
    time, other = await race([_ours, _theirs], plan.size.rounds, 1)
    detail = f"{span(time)} against {span(other)}"
    yield reported("Odds of a 3d20 check, against icepool", other / time, detail)


async def _ours() -> dict[int, Fraction]:
    return check_odds(ATTRIBUTES, SKILL).points


async def _theirs() -> dict[int, Fraction]:
    def points(*dice: int) -> int:
        left = SKILL - sum(max(0, die - most) for die, most in zip(dice, ATTRIBUTES, strict=True))
        if dice.count(1) >= 2:
            return SKILL
        return 0 if dice.count(20) >= 2 or left < 0 else max(1, left)

    die: icepool.Die[int] = icepool.map(points, icepool.d20, icepool.d20, icepool.d20)
    return {left: Fraction(ways, die.denominator()) for left, ways in die.items()}
