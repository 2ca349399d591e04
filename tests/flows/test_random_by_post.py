"""Seeded games by post with undos from the middle, checked after every step.

For a long run: METTLE_POSTS=60 pytest tests/flows/test_random_by_post.py
"""

import os
from functools import partial
from random import Random

import pytest

from bot.client import create_bot
from bot.config import Settings
from bot.files import coherence
from bot.table.simulator import GM, open_table
from rules.decision import DecisionKind
from rules.play import deployment, fights, turns
from tests.flows.by_post import plan, play
from tests.flows.meddling import attempt, commands_of
from tests.flows.stored import last_entry, stored
from tests.flows.undoing import state
from tests.tabletop import befriend, import_roster

GAMES = int(os.environ.get("METTLE_POSTS", "2"))
STEPS = 40
OWNERS = {"Wolves": "Anna", "Ravens": "Ben", "Bears": "Cleo"}
BEARS = """name,role,attacks,wounds,gear,skills
Orso,leader,1,3,two-handed weapon|shield,strong_arm|seasoned_fighter|fearsome
Bea,sergeant,1,2,axe|bow,feint|marksman
Bo,soldier,1,1,arquebus|horse,lightning_reflexes|tough
"""
SIDES = "against:Ravens", "against:Ravens, Bears", "against:Ravens allies:Bears"


@pytest.mark.parametrize("seed", range(GAMES))
async def test_a_game_by_post_always_waits_for_the_right_player(seed, database_url):
    settings = Settings.model_construct(database_url=database_url)
    dice = partial(Random(-seed - 1).randint, 1)
    async with open_table(lambda: create_bot(settings, dice=dice)) as table:
        for name, owner in OWNERS.items():
            await import_roster(table, name, owner=owner, text=BEARS * (name == "Bears"))
        await befriend(table, *OWNERS.values())
        await table.run(f"/battle start warband:Wolves {SIDES[seed % 3 - 1]} by_post:true")
        await table.run("/battle map size:7x5")
        game = Game(table, Random(seed), first=(await last_entry(table)).number + 1)
        for _ in range(STEPS):
            await game.step()
        assert game.fights, "nobody fought"
        await table.run("/battle end warband:Wolves")
        assert not any(map(turns.open_turn, (await stored(table)).warbands.values()))


class Game:
    def __init__(self, table, random, first):
        self.table, self.random, self.pick = table, random, random.choice
        self.first, self.fights = first, 0
        self.moves = {
            self.take_turn: 14,
            self.decide: 6,
            self.undo: 4,
            self.meddle: 3,
            self.skip: 1,
            self.give_orders: 2,
            self.wound: 1,
        }

    async def step(self):
        self.campaign = await stored(self.table)
        self.bands = [band for band in self.campaign.warbands.values() if band.battle]
        [move] = self.random.choices(list(self.moves), list(self.moves.values()))
        print(move.__name__)
        await move()
        assert not self.table.take_errors()
        _check(await stored(self.table))

    async def take_turn(self):
        if not (due := [band for band in self.bands if turns.open_turn(band)]):
            return await self.undo()
        if (band := self.pick(due)).pending(DecisionKind.ROUT):
            return await self.table.run(f"/rout who:{band.name}", by=band.owner.name)
        if band.fighting.placing or any(turns.unplaced(each) for each in self.bands):
            lines = [f"{each.name} {self.square()}" for each in turns.unplaced(band)]
        else:
            lines = [
                f"{line.split()[0]} {self.pick(('away', self.square()))}"
                if self.random.random() < 0.15
                else line
                for line in plan(self.campaign, band)
            ]
        seen = await play(self.table, band.owner.name, "\n".join(lines))
        print(lines, seen.text)
        self.fights += seen.text.count("Duel") + seen.text.count("Shot")
        if seen.private:  # After an undo, some may have acted already.
            await play(self.table, band.owner.name, "")
        return seen

    async def decide(self):
        asks = [ask for band in self.bands for ask in self.campaign.asks(band)]
        if asks := [ask for ask in asks if ask.decision.matter is not DecisionKind.TURN]:
            ask = self.pick(asks)
            answer = f"{ask.warband.id}:{ask.decision.id}:{self.pick(ask.question.options)}"
            if any(each.control(answer) for each in self.table.history()):
                await self.table.press(answer, by=ask.decider.name)

    async def undo(self):
        """An undo that is undone leaves all as it was."""
        last, before = (await last_entry(self.table)).number, await state(self.table)
        entry = self.random.randint(max(self.first, last - 12), max(self.first, last))
        if "confirm" not in (seen := await self.table.run(f"/undo entry:{entry}")).answers:
            return
        done = await self.table.press("confirm", on=seen)
        print(done.text)
        assert not done.private, done.text
        if self.random.random() < 0.4:
            again = await self.table.run(f"/undo entry:{last + 1}")
            await self.table.press("confirm", on=again)
            assert await state(self.table) == before

    async def meddle(self):
        """Eve has no warband, and changes nobody's."""
        names = [each.name for band in self.bands for each in (band, *band.members)]
        own = ("turn", "move", "attack", "wound", "battle map", "battle end", "injury", "rout")
        command = self.pick([each for each in commands_of(self.table) if each.name in own])
        name, options = attempt(command, self.random, names, [("x.png", b"x")])
        before = await state(self.table)
        await self.table.slash(
            name, by="Eve", **options | {"to": "A1"} if "to" in options else options
        )
        assert await state(self.table) == before

    async def skip(self):
        await self.table.wait(hours=49)
        for band in filter(turns.open_turn, self.bands[:1]):
            answer = f"{band.id}:{turns.open_turn(band).id}:{turns.END}"
            if any(each.control(answer) for each in self.table.history()):
                await self.table.press(answer, by=GM)

    async def give_orders(self):
        choices = self.pick(("best", "best", "ask"))
        await self.table.run(f"/orders choices:{choices}", by=self.pick(self.bands).owner.name)

    async def wound(self):
        soldier = self.pick(self.pick(self.bands).soldiers)
        await self.table.run(f"/wound who:{soldier.name} wounds:{self.pick((-1, 1, 3))}")

    def square(self):
        return f"{self.pick('ABCDEFG')}{self.pick('12345')}"


def _check(campaign):
    bands = [band for band in campaign.warbands.values() if band.battle]
    asked = {band.id: turn.question for band in bands if (turn := turns.open_turn(band))}
    assert asked == turns.awaited(campaign, bands[0])
    assert asked or deployment.is_decided(campaign, bands[0].battle)
    counts = [band.battle.turns for band in bands if not band.battle.routed]
    assert max(counts, default=0) - min(counts, default=0) <= 1
    for band in bands:
        assert coherence.holds(band)
        assert len(band.pending(DecisionKind.TURN)) <= 1
        for who in map(band.who, band.standing):
            for enemy in fights.contacts(campaign, who):
                assert who in fights.contacts(campaign, enemy)
