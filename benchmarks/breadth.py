"""What a command costs in the largest league, or under the largest rulebook."""

from collections.abc import AsyncIterator, Iterator
from functools import partial
from itertools import count, cycle

from benchmarks import giants
from benchmarks.host import Host, hosting
from benchmarks.orders import Order
from benchmarks.plan import Plan
from benchmarks.report import Invalid, Row, at_most, reported, span
from benchmarks.stock import seeded_dice
from benchmarks.timing import Step, crowd, race

SOLDIERS = 50
SMALL, LARGE, TOME = 1, 2, 3


async def measure(plan: Plan) -> AsyncIterator[Row]:
    size = plan.size
    soldiers = min(SOLDIERS, size.soldiers)
    async with hosting(plan.new_sqlite(), seeded_dice()) as host:
        for server, warbands in ((SMALL, 2), (LARGE, size.warbands), (TOME, 2)):
            file = await giants.backup(host, 10 + server, warbands, soldiers)
            await host.run(Order(server, "campaign import", {"file": file}))
        preview = await host.run(Order(TOME, "rulebook import", {"file": giants.rulebook()}))
        await host.confirm(TOME, preview)
        table = _Table(host, soldiers)

        among = f"in a campaign of {size.warbands} warbands of {soldiers}, against one of 2"
        for title, step, other, target in (
            (f"A saved command {among}", table.saving, LARGE, 1.5),
            ("The same for `/help`", table.helping, LARGE, 1.5),
            ("The same for an autocomplete", table.typing, LARGE, 1.5),
            ("The same for a mistyped name", table.mistyping, LARGE, None),
            ("A saved command under a rulebook at the limits", table.saving, TOME, 1.2),
            ("The same for recruiting, buying and selling", table.trading, TOME, 1.2),
        ):
            await crowd(step(other), 5, 1)  # The first search of an evening indexes the names.
            await crowd(step(SMALL), 5, 1)
            usual, large = await race([step(SMALL), step(other)], size.rounds, size.batch // 3 + 1)
            result = large / usual, f"{span(large)} against {span(usual)}"
            yield at_most(title, target, *result) if target else reported(title, *result)

        await table.leave_the_field(SMALL, TOME)
        usual, large = await race([table.ending(SMALL), table.ending(TOME)], size.rounds, 1)
        title = "The same for a whole battle, with ten tables after it"
        yield reported(title, large / usual, f"{span(large)} against {span(usual)}")


class _Table:
    """The same two warbands play on every server."""

    def __init__(self, host: Host, soldiers: int) -> None:
        self._host = host
        self._under_way: dict[int, Iterator[Order]] = {}
        self._trades: dict[int, Iterator[Order]] = {}
        (self._home, *self._ours), (self._away, *self._theirs) = (
            giants.names(seed, soldiers) for seed in (0, 1)
        )

    def saving(self, server: int) -> Step:
        return self._host.playing(self._under_way.setdefault(server, self._battles(server)))

    def trading(self, server: int) -> Step:
        return self._host.playing(self._trades.setdefault(server, self._market(server)))

    async def leave_the_field(self, *servers: int) -> None:
        """Plays on to the end of the battles that `saving` has begun."""
        for server in servers:
            for order in self._under_way[server]:
                await self._host.run(order)
                if order.command == "battle end":
                    break

    def ending(self, server: int) -> Step:
        """A battle with no casualties, which is over before the next step."""

        async def step() -> None:
            await self._host.run(self._start(server))
            await self._host.run(Order(server, "battle end", {"warband": self._home}))

        return step

    def helping(self, server: int) -> Step:
        return partial(self._host.run, Order(server, "help", {"topic": "injury"}))

    def typing(self, server: int) -> Step:
        """Each name letter by letter, from none to eight."""
        typed = cycle(name[:length] for name in self._theirs for length in range(9))

        async def step() -> None:
            if not await self._host.suggest(Order(server, "injury", {"who": next(typed)})):
                raise Invalid("nothing was suggested")

        return step

    def mistyping(self, server: int) -> Step:
        typed = cycle(name[:4] + name[5:] for name in self._theirs)
        return lambda: self._host.run(Order(server, "injury", {"who": next(typed)}), refused=True)

    def _start(self, server: int) -> Order:
        return Order(server, "battle start", {"warband": self._home, "against": self._away})

    def _battles(self, server: int) -> Iterator[Order]:
        """Harmless ones, so that they can go on for ever."""
        for turn in count():
            yield self._start(server)
            for man in self._theirs[: len(self._theirs) // 5]:
                yield Order(server, "injury", {"who": man, "row": 13})
                yield Order(server, "warband edit", {"who": self._home, "coins": "+1"})
                threat = {"event": "cavalry", "label": f"{man} {turn}", "modifier": -99}
                yield Order(server, "morale", {"who": self._home, **threat})
            yield Order(server, "battle end", {"warband": self._home, "cancel": True})

    def _market(self, server: int) -> Iterator[Order]:
        """Names every price, since the standard has none."""
        for turn in count():
            name, ware = f"Hireling {turn}", {"item": "2 x ware7", "cost": 0}
            hire = {"name": name, "role": "sergeant", "gear": "sword, ware9", "cost": 0}
            yield Order(server, "warband recruit", {"warband": self._away, **hire})
            yield Order(server, "warband buy", {"who": name, **ware})
            yield Order(server, "warband sell", {"who": name, **ware})
            yield Order(server, "warband remove", {"who": name})
