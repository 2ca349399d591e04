"""No rulebook that passes the checks can hang, crash or strand a decision.

METTLE_RULEBOOKS=500 plays more of them.
"""

import os
from functools import partial
from math import inf
from random import Random

import pytest

from bot.client import create_bot
from bot.config import Settings
from bot.core import workers
from bot.table.simulator import open_table
from bot.ui import responder
from rules.decision import MISFIT
from tests import rulebooks
from tests.flows.stored import stored
from tests.tabletop import import_roster, roster

SEEDS = range(1, int(os.environ.get("METTLE_RULEBOOKS", "2")) + 1)
ROSTER = "name,gear\n{0}1,sword|bow\n{0}2,mace\n{0}3,arquebus\n{0}4,\n"
READING = (
    "/warband status",
    "/warband status who:Ants",
    "/log",
    "/rulebook show",
    "/campaign chronicle",
)
PATIENCE = 25
"""Answers. Where advances earn advances, players can go on choosing for as long as they like."""


@pytest.mark.parametrize("seed", SEEDS)
async def test_two_random_rulebooks_in_turn_play_to_the_end(seed, database_url, monkeypatch):
    # Odds stop after so many steps. These two go by the clock, and a slow machine would meet them.
    monkeypatch.setattr(workers, "CREDIT", inf)
    monkeypatch.setattr(responder, "DEFER_AFTER", 600)
    random, settings = Random(seed), Settings.model_construct(database_url=database_url)
    dice = partial(Random(-seed - 1).randint, 1)
    # The simulator raises at any error in the bot, and at any message past Discord's limits.
    async with open_table(lambda: create_bot(settings, dice=dice)) as table:
        await import_roster(table, "Ants", owner="Anna", text=ROSTER.format("a"))
        await import_roster(table, "Bees", owner="Ben", text=ROSTER.format("b"))
        await table.run("/warband troop warband:Ants name:Mob kind:militia size:40")
        for _ in range(2):  # The second comes while the first one's choices are open.
            await adopt(table, rulebooks.sound(random))
            await settle(table, random)
            await hire(table, random)
            await fight(table, random)
            await trade(table, random)
        await settle(table, random)
        for line in READING:
            assert not (await table.run(line)).private, line
        await assert_exports_import(table)


async def adopt(table, text):
    await confirm(table, await table.slash("rulebook import", file=("rules.toml", text.encode())))
    assert (await stored(table)).rulebook.text == text


async def confirm(table, preview):
    assert "confirm" in preview.answers, preview.text
    assert not (done := await table.press("confirm", on=preview)).private, done.text


async def hire(table, random):
    roles = list((await stored(table)).rulebook.roles)
    for band, group in (("Ants", "Mites"), ("Bees", "Drones")):
        role = random.choice(roles)
        seen = await table.slash(
            "warband recruit", warband=band, name=group, role=role, number=3, cost=0
        )
        if "confirm" in seen.answers:  # Another faction's.
            await table.press("confirm", on=seen)


async def trade(table, random):
    thing = random.choice(rulebooks.THINGS)
    await table.slash("warband award", who="Drones", xp=3, coins=200, item=thing)
    await table.run("/warband recruit warband:Bees name:Drones")
    await table.slash("warband buy", who=random.choice(("b2", "Drones", "Bees")), item=thing)
    await table.slash("warband sell", who="Drones", item=thing)


async def fight(table, random):
    book = (await stored(table)).rulebook
    stake = {"stake": random.choice(list(book.holdings))} if book.holdings else {}
    await table.slash("battle start", warband="Ants", against="Bees", **stake)
    for victim, attacker in (("a1", "b2"), ("b1", "Mites 2"), ("Mites 1", "b4"), ("b3", "a2")):
        overkill = {"overkill": 2} if "overkill" in book.uses else {}
        await table.slash("injury", who=victim, by_=attacker, **overkill)
    await table.run("/odds injury who:a4")
    await table.run("/rout who:Bees")
    await table.run("/morale who:Mob event:Dragon! lost:21")
    await table.run("/battle end warband:Ants")
    for _ in range(2):
        await table.slash("battle amend", warband="Ants", winner=random.choice(("Ants", "Bees")))
    await table.run("/warband advance who:a2")
    await table.run("/warband advance who:Mites")
    await table.slash("rulebook roll", table=random.choice(list(book.tables)), who="b4")
    await table.slash("rulebook roll", table=random.choice(list(book.tables)))


async def settle(table, random):
    """Each open question can be answered from `/todo`, and nothing waits without one."""
    for _ in range(PATIENCE):
        campaign = await stored(table)
        asks = {
            ask.decision.id: ask
            for band in campaign.having("decisions")
            for ask in campaign.asks(band)
        }
        if not asks:
            assert_only_captives_wait(campaign)
            return
        assert MISFIT not in [ask.question.key for ask in asks.values()]
        decider = next(iter(asks.values())).decider
        by = decider.name if decider else "GM"
        [todo] = (await table.run("/todo", by=by)).messages
        control = random.choice([each for each in todo.live if not each.answer.endswith(":open")])
        if control.answer.endswith("pay"):
            for name in ("Ants", "Bees"):
                await table.slash("warband edit", who=name, coins="1000")
        seen = await table.press(control.answer, by=by, on=todo)
        if seen.form:
            seen = await table.submit(seen, "Dodge")
        assert not seen.private, (todo, seen.text)


def assert_only_captives_wait(campaign):
    for band in campaign.warbands.values():
        waiting = {decision.soldier for decision in band.decisions}
        postponed = {each.soldier for each in band.battle.postponed} if band.battle else set()
        assert waiting <= {captive.id for captive in band.captives} | postponed, band.decisions


async def assert_exports_import(table):
    before = await roster(table, "Bees")
    [sheet] = (await table.run("/warband export who:Bees")).files.values()
    if not (await stored(table)).named("Bees").decisions:
        await confirm(
            table, await table.slash("warband import", name="Bees", file=("b.csv", sheet))
        )
        for name, after in (await roster(table, "Bees")).items():
            assert after == before[name]
    [backup] = (await table.run("/campaign export")).files.items()
    await confirm(table, await table.slash("campaign import", file=backup))
