"""A turn by post, in which every soldier moves and fights, with its map drawn over terrain."""

import io
from collections.abc import AsyncIterator
from itertools import count

from PIL import Image

from benchmarks import orders
from benchmarks.host import Answer, Host, hosting
from benchmarks.orders import Order, Upload
from benchmarks.plan import Plan
from benchmarks.report import Invalid, Row, at_most, span
from benchmarks.stock import seeded_dice
from benchmarks.timing import Step, race
from rules.board import square_at

FIGHTS = 6
RANK = 10
"""So many stand in one column."""
STORY = "They came down to the ford at dawn."


async def measure(plan: Plan) -> AsyncIterator[Row]:
    size, servers, terrain = plan.size, count(1), _terrain()
    pictures: list[int] = []
    turns = 1 + size.rounds * 2  # `race` takes one step to warm up.

    async with hosting(plan.new_sqlite(), seeded_dice()) as host:

        async def first_turns(men: int) -> Step:
            ready = [await _deployed(host, next(servers), men, terrain) for _ in range(turns)]

            async def play() -> None:
                server, form, lines = ready.pop()
                if not (files := (await host.submit(server, form, lines, STORY)).files):
                    raise Invalid("a turn came with no map")
                pictures.append(len(files[0].data))

            return play

        ordinary = [next(servers) for _ in range(2)]
        for server in ordinary:
            for order in orders.feud(server, orders.wolves(server), orders.ravens(server), 0):
                await host.run(order)
        saving = host.playing(orders.traffic(ordinary, orders.morale, orders.takedown))
        sides = saving, await first_turns(FIGHTS), await first_turns(FIGHTS * size.scale)
        saved, usual, large = await race(sides, size.rounds, 2)

    title = "A turn of six fights with its map, against a saved command"
    yield at_most(title, 30, usual / saved, f"{span(usual)} against {span(saved)}")
    title = f"A turn with {size.scale}× the models, against that"
    detail = f"{span(large)}; the largest map has {max(pictures) / 1000:.0f} kB"
    yield at_most(title, size.scale, large / usual, detail)


async def _deployed(host: Host, server: int, men: int, terrain: Upload) -> tuple[int, Answer, str]:
    """Return the server, the open form of its first turn, and the lines to send with it."""
    for name in ("Red", "Blue"):
        await host.run(orders.muster(server, name, men))
    start = {"warband": "Red", "against": "Blue", "by_post": True}
    await host.run(Order(server, "battle start", start))
    size = "16x12" if men <= RANK else "24x18"
    await host.run(Order(server, "battle map", {"size": size, "file": terrain}))
    for name, column in (("Red", 0), ("Blue", 2)):
        form = await host.run(Order(server, "turn", {"warband": name}))
        placed = (f"{name} {n} {_square(n, column)}" for n in range(men))
        await host.submit(server, form, "\n".join(placed), "")
    form = await host.run(Order(server, "turn", {}))
    own, enemy = ("Red", "Blue") if "Red 0" in str(form.messages) else ("Blue", "Red")
    lines = (f"{own} {n} {_square(n, 1)} attacks {enemy} {n}" for n in range(men))
    return server, form, "\n".join(lines)


def _square(soldier: int, column: int) -> str:
    return square_at(4 * (soldier // RANK) + column, soldier % RANK)


def _terrain() -> Upload:
    """Return a picture with as much detail as a photograph."""
    size = 1200, 900
    bands = [Image.effect_noise((200, 150), 60).resize(size) for _ in "RGB"]
    Image.merge("RGB", bands).save(file := io.BytesIO(), "JPEG")
    return Upload("terrain.jpg", file.getvalue())
