"""Odds with nothing remembered: a check against icepool, and the costliest answers of `/odds`."""

from collections.abc import AsyncIterator
from fractions import Fraction
from functools import partial
from itertools import count

import icepool

from benchmarks.host import Host, hosting
from benchmarks.orders import Order, Upload
from benchmarks.plan import Plan
from benchmarks.report import Invalid, Row, at_least, span, within
from benchmarks.timing import race
from rules import limits
from rules.odds import check_odds
from rules.play import forecasts
from rules.skirmish.weapons import Weapon
from rules.troops.troop import Event

ATTRIBUTES, SKILL = (14, 12, 13), 8
SERVER = 1

ROSTERS = {
    "Heroes": "name,melee,strength,defence,courage,gear,skills\nUgo,4,4,4,4,sword,die_hard",
    "Mob": f"name,kind,quality,size\nPeasants,militia,green,{limits.TROOP_SIZE[-1]}",
    "Army": "name,kind,quality,size\n"
    + "\n".join(f"Levy {n},militia,green,{1000 + n}" for n in range(limits.TROOPS)),
}
_HOPELESS = {"event": Event.DEMONS, "modifier": limits.MODIFIER[-1]}
COSTLIEST = {
    "`/odds injury` with sword, mace, Die Hard and the most overkill": Order(
        SERVER,
        "odds injury",
        {"who": "Ugo", "weapon": Weapon.MACE, "overkill": limits.OVERKILL[-1]},
    ),
    "`/odds morale` for the longest chain of panics": Order(
        SERVER, "odds morale", {"who": "Peasants", **_HOPELESS}
    ),
    "`/odds morale` for the largest army": Order(
        SERVER, "odds morale", {"who": "Army", **_HOPELESS}
    ),
    "`/odds rally`": Order(SERVER, "odds rally", {"attributes": "1/2/3", "skill": 60}),
    "`/odds rout`": Order(SERVER, "odds rout", {"who": "Heroes"}),
}

_members = count(1)


async def measure(plan: Plan) -> AsyncIterator[Row]:
    rounds = max(1, plan.size.rounds // 2)
    if await _ours() != await _theirs():
        raise Invalid("icepool finds other odds")
    time, other = await race([_ours, _theirs], rounds, 1)
    detail = f"{span(time)} against {span(other)}"
    yield at_least("Odds of a 3d20 check, against icepool", 5, other / time, detail)

    async with hosting(plan.new_sqlite()) as host:
        for name, text in ROSTERS.items():
            file = Upload("roster.csv", text.encode())
            await host.run(Order(SERVER, "warband import", {"name": name, "file": file}))
        times = await race([partial(_afresh, host, each) for each in COSTLIEST.values()], rounds, 1)
    for title, time in zip(COSTLIEST, times, strict=True):
        yield within(title, 0.2, time, "uncached")


async def _afresh(host: Host, order: Order) -> None:
    """By a new member each time, since one alone would meet the limit for a minute."""
    forecasts.injury.cache_clear()
    await host.run(order, next(_members))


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
