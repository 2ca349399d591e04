"""An entry that nothing built on leaves no trace: the game is as if played without it.

For a long run: METTLE_TWINS=200 pytest tests/flows/test_undo_twins.py
"""

import os
from dataclasses import replace
from random import Random

import pytest

from bot.client import create_bot
from bot.config import Settings
from bot.simulator.table import open_table
from rules.campaign import Campaign
from tests.flows.stored import last_entry, stored
from tests.tabletop import import_roster

TWINS = int(os.environ.get("METTLE_TWINS", "5"))
MOVES = 14
TWIN = {"server": "Twin"}

ROSTER = "name,role,xp,gear\n" + "".join(
    f"{{0}}{n},{role},{xp},{gear}\n"
    for n, (role, xp, gear) in enumerate(
        [("leader", 5, "axe"), ("soldier", 6, "rope|shield"), *[("soldier", 1, "pike")] * 4]
    )
)


def move(random):
    side, other = random.sample("AB", 2)
    man, foe = f"{side}{random.randrange(6)}", f"{other}{random.randrange(6)}"
    row = random.choice((1, 1, 3, 5, 7, 10, 11, 11, 12, 13, 14, 15, 18, 19))
    return random.choice(
        [
            *[f"/injury who:{man} by:{foe} row:{row}"] * 6,
            *["/battle start warband:A against:B", f"/battle end warband:{side}"] * 2,
            f"/campaign turn warband:{side}",
            f"/warband edit who:{side} coins:+{random.randint(1, 9)}",
            f"/warband edit who:{man} gear:+torch",
            f"/warband edit who:{man} xp:+1",
            f"/morale who:Host lost:{random.randint(1, 6)}",
            f"/morale who:Host event:{random.choice(('demons', 'cavalry'))}",
            "/battle end warband:C",
        ]
    )


async def muster(table, **where):
    for name in "AB":
        await import_roster(table, name, text=ROSTER.format(name), **where)
    await table.run("/warband create name:C", **where)
    await table.run("/warband troop warband:C name:Host kind:soldiers size:200", **where)
    await table.run("/battle start warband:C", **where)
    await table.run("/battle start warband:A against:B", **where)


async def play(table, line, **where):
    """The number of the entry that it made, if it made one."""
    before = (await last_entry(table, **where)).number
    seen = await table.run(line, **where)
    if line.startswith("/campaign turn") and "confirm" in seen.answers:
        await table.press("confirm", on=seen)
    number = (await last_entry(table, **where)).number
    return number if number > before else None


def ids_aside(campaign: Campaign):
    def plain(band):
        battle = band.battle and replace(band.battle, id=1, place=None, began=None)
        return replace(
            band,
            battle=battle,
            troops=[replace(t, faced=[(f.event, f.die) for f in t.faced]) for t in band.troops],
            record=[game.ending for game in band.record],
            decisions=sorted((d.matter, d.soldier, str(d.question)) for d in band.decisions),
        )

    return [plain(band) for band in campaign.warbands.values()]


@pytest.mark.parametrize("seed", range(TWINS))
async def test_the_game_is_as_if_played_without_the_entry(seed, database_url):
    random = Random(seed)
    # Every die of a kind shows the same, so both games have the same dice in whatever order.
    faces = {3: random.randint(1, 3), 6: random.choice((2, 5)), 20: random.choice((3, 9))}
    settings = Settings.model_construct(database_url=database_url)
    async with open_table(lambda: create_bot(settings, dice=faces.get)) as table:
        await muster(table)
        moves = {}
        while len(moves) < MOVES:
            line = move(random)
            moves[await play(table, line)] = line
            moves.pop(None, None)
        for number in random.sample(sorted(moves), MOVES):
            preview = await table.run(f"/undo entry:{number}")
            if not preview.text.startswith("Nothing has changed"):
                break
        print(*moves.items(), f"without {number}", sep="\n")
        assert not (await table.press("confirm", on=preview)).private
        await muster(table, **TWIN)
        for line in (line for each, line in moves.items() if each != number):
            if not await play(table, line, **TWIN):
                # An end stands even if the entry that opened its battle goes.
                assert await play(table, line.replace("/battle end", "/battle start"), **TWIN), line
                assert await play(table, line, **TWIN), line
        assert ids_aside(await stored(table)) == ids_aside(await stored(table, **TWIN))
