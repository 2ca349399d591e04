"""The costliest answers of `/odds`, with nothing remembered."""

from collections.abc import AsyncIterator
from functools import partial
from itertools import count

from benchmarks.host import Host, hosting
from benchmarks.orders import Order, Upload
from benchmarks.plan import Plan
from benchmarks.report import Row, within
from benchmarks.timing import race
from rules import limits
from rules.odds import forecasts
from rules.skirmish.weapons import Weapon
from rules.troops.troop import Event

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
