"""The table in a browser: simcord's Discord-like page, on loopback."""

import asyncio
import webbrowser

from bot.simulator.screen import Screen
from bot.simulator.seat import Seat
from bot.simulator.table import GENERAL, GM

VIEWERS = (GM, "Anna", "Ben")


async def serve(seat: Seat, screen: Screen, port: int | None, *, launch: bool) -> None:
    """Serve until the page ends the session or the task is cancelled."""
    table = seat.table
    viewers = [table.member(name) for name in VIEWERS]
    seat.apply_language()
    async with table.world.page(
        table.channel(GENERAL), viewers, port, seat.language.locale
    ) as page:
        screen.say(f"The table is at {page.url}")
        screen.note("Type / there, pick a command, then pick its options from the list.")
        screen.note("'Viewing as' switches between GM, Anna and Ben. Ctrl-C here closes it.")
        if launch:
            await asyncio.to_thread(webbrowser.open, page.url)
        closed = asyncio.create_task(page.wait_closed())
        while not closed.done():
            await asyncio.wait([closed], timeout=1)
            for error in table.take_errors():
                screen.problem(error)
