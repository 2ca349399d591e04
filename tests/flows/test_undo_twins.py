"""An undo leaves the game as if played without the entry, and those named as depending on it.

For a long run: METTLE_TWINS=200 pytest tests/flows/test_undo_twins.py
"""

import os
import re
from dataclasses import replace
from random import Random

import pytest

from bot.client import create_bot
from bot.config import Settings
from bot.table.simulator import open_table
from rules.campaign import Campaign
from rules.league.rounds import Round
from rules.undo.endings import ResultRejudged
from tests.flows.stored import last_entry, stored
from tests.flows.undoing import latest, state, undo
from tests.tabletop import import_roster

TWINS = int(os.environ.get("METTLE_TWINS", "5"))
MOVES = 14
TWIN = {"server": "Twin"}

ROSTER = "name,role,xp,gear,group\n" + "".join(
    f"{{0}}{n},{role},{xp},{gear},{'{0}s' * (n > 2)}\n"
    for n, (role, xp, gear) in enumerate(
        [("leader", 5, "axe"), ("soldier", 6, "rope|shield"), *[("soldier", 1, "pike")] * 4]
    )
)
CLUB = """
after_battle = ["gap", "search", "size"]
roles.soldier = { upkeep = 1, advances = "together" }
money.income_win = 3
holdings.Ferry.income = 2
prices.amber.sells = 4
tables.gap = { by = "rating_gap", 0-2 = {}, 3-up = { xp = 1 } }
tables.size = { by = "size", 0-5 = {}, 6-up = { coins = 1 } }
tables.search = { pool.each = "leader", 0-1 = {}, 2-up = { gain = "amber" } }
"""
HOUSES = ("", "roles.soldier.upkeep = 1\nmoney.income_win = 3", CLUB)


def skirmish(random):
    side, other = random.sample("AB", 2)
    man, foe = f"{side}{random.randrange(6)}", f"{other}{random.randrange(6)}"
    row = random.choice((1, 1, 3, 5, 7, 10, 11, 11, 12, 13, 14, 15, 18, 19))
    line = random.choice(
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
            f"/warband sell who:{side} item:amber",
            f"/warband award who:{side} item:Ferry",
            "/battle start warband:A against:B stake:Ferry",
        ]
    )
    return [line]


def campaigning(random):
    """Rout tests, reports, rounds, turns and fines, each with what leads up to it."""
    side, other = random.sample("AB", 2)
    men = [f"{side}{n}" for n in random.sample(range(6), random.randint(3, 4))]
    falls = [f"/injury who:{man} row:13" for man in men]
    test = f"/rout who:{side} result:{random.choice(('passed', 'passed', 'failed'))}"
    result = random.choice((f"{side} won", f"{other} won", "draw"))
    hurt = f"{men[0]} by {other}0 row {random.choice((1, 5, 7, 10, 14))}"
    report = f"/battle report warband:{side} against:{other}\n{hurt}\n{result}"
    return random.choice(
        [
            [*falls, test],
            [*falls[:3], test, *falls[3:]],
            [report],
            [report, "/league round"],
            [f"/battle end warband:{side} winner:{side}", "/campaign turn"],
            ["/league round"],
            ["/campaign turn"],
            [f"/warband award who:{side} coins:{random.choice((-5, 7))}", report],
        ]
    )


async def muster(table, house, **where):
    if house:
        file = "rules.toml", f'base = "standard"\n{house}'.encode()
        await table.press("confirm", on=await table.slash("rulebook import", file=file, **where))
    for name in "AB":
        await import_roster(table, name, text=ROSTER.format(name), **where)
        await table.run(f"/warband edit who:{name} coins:8", **where)
    await table.run("/warband create name:C", **where)
    await table.run("/warband troop warband:C name:Host kind:soldiers size:200", **where)
    await table.run("/battle start warband:C", **where)
    await table.run("/battle start warband:A against:B", **where)


async def play(table, line, **where):
    """The number of the entry that it made, if it made one."""
    before = (await last_entry(table, **where)).number
    command, _, form = line.partition("\n")
    seen = await table.run(command, **where)
    if seen.form:
        seen = await table.submit(seen, form)
    if line.startswith(("/campaign turn", "/league", "/battle report")):
        for answer in [each for each in ("another", "confirm") if each in seen.answers][:1]:
            await table.press(answer, on=seen)
    number = (await last_entry(table, **where)).number
    return number if number > before else None


def ids_aside(campaign: Campaign):
    def plain(band):
        battle = band.battle and replace(band.battle, id=1, place=None, began=None)
        return replace(
            band,
            battle=battle,
            troops=[replace(t, faced=[(f.event, f.die) for f in t.faced]) for t in band.troops],
            record=[game.participant(band.id) for game in campaign.games_of(band.id)],
            decisions=sorted((d.matter, d.soldier, str(d.question)) for d in band.decisions),
        )

    # Pairings that have been published stay, so only the rounds are counted.
    return [*map(plain, campaign.warbands.values()), len(campaign.all(Round))]


@pytest.mark.parametrize("seed", range(TWINS))
async def test_the_game_is_as_if_played_without_the_entry(seed, database_url, record_property):
    random = Random(seed)
    # Every die of a kind shows the same, so both games have the same dice in whatever order.
    faces = {3: random.randint(1, 3), 6: random.choice((2, 5)), 20: random.choice((3, 9))}
    settings = Settings.model_construct(database_url=database_url)
    async with open_table(lambda: create_bot(settings, dice=faces.get)) as table:
        await muster(table, HOUSES[seed % 3])
        moves, repeated = {}, []
        while len(moves) < MOVES:
            for line in random.choice((skirmish, skirmish, campaigning))(random):
                moves[number := await play(table, line)] = line
                # An event that was faced already rolls nothing, and leaves nothing to do again.
                if "event:" in line and not (await last_entry(table)).dice:
                    repeated.append(number)
            moves.pop(None, None)
        played = await state(table)
        for number in random.sample(sorted(moves), len(moves)):
            preview = await table.run(f"/undo entry:{number}")
            if "it changed no warband" not in preview.text:
                break
        print(*moves.items(), preview.text, sep="\n")
        assert not (await table.press("confirm", on=preview)).private
        done = await last_entry(table)
        gone = done.undo.entries
        for fact in done.facts:
            # To name the winner whom a rout has made already leaves no trace.
            if isinstance(fact, ResultRejudged) and not (fact.score.winners or fact.score.drawn):
                assert "no result" in preview.text
                moves[fact.game] = re.sub(r" winner:.|\n. won", "", moves[fact.game])
        assert len(gone) == 1 or "cannot be taken back alone" in preview.text
        record_property("counts", {"twins": 1, "twins with dependents": int(len(gone) > 1)})

        await muster(table, HOUSES[seed % 3], **TWIN)
        await replay(table, [line for n, line in moves.items() if n not in (*gone, *repeated)])
        assert ids_aside(await stored(table)) == ids_aside(await stored(table, **TWIN))
        await undo(table, await latest(table))
        assert await state(table) == played


async def replay(table, lines):
    early = []
    for line in lines:
        if not await play(table, line, **TWIN):
            if line.endswith("result:passed"):
                early.append(line)  # It stands if a later loss owes it.
            elif line != "/campaign turn":  # That is refused if it has nothing to do.
                # An end stands even if the entry that opened its battle goes.
                assert line.startswith("/battle end"), line
                name = line.split()[2].removeprefix("warband:")
                await play(table, f"/rout who:{name} result:flee", **TWIN)
                await play(table, f"/warband edit who:{name} routed:false", **TWIN)
                assert await play(table, line, **TWIN), line
        early = [test for test in early if not await play(table, test, **TWIN)]
    assert not early
