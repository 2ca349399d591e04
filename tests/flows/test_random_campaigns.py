"""Seeded random campaigns through the real commands, checked after every step.

For a long run: METTLE_CAMPAIGNS=40 METTLE_STEPS=300 pytest tests/flows/test_random_campaigns.py
"""

import os
import re
from collections import Counter
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from bot.client import create_bot
from bot.config import Settings
from bot.simulator.table import GM, open_table
from bot.store import codec
from bot.store.campaigns import Address, OpenCampaign
from rules import bounds, limits, typed
from rules.decision import Matter
from rules.erased import ERASED
from rules.journal import Undone
from rules.play.corrections import Corrected, Removed
from rules.play.experience import Advanced, GainedExperience
from rules.play.fights import Attacked
from rules.play.prisoners import captor_of
from rules.play.routing import RoutTested
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Fate, Status
from rules.skirmish.wounds import Injury
from tests.flows.meddling import attempt, commands_of
from tests.tabletop import import_roster

CAMPAIGNS = int(os.environ.get("METTLE_CAMPAIGNS", "2"))
STEPS = int(os.environ.get("METTLE_STEPS", "80"))

EVE = "Eve"
HER = re.compile(rf'"id":\d+,"name":"{EVE}"')
ERASED_JSON = f'"id":{ERASED.id},"name":"{ERASED.name}"'
PLAYERS = ("Anna", "Ben", "Cleo")
# Small warbands, close to an advance and to the ends of their profiles, make rare things common.
ROSTER = """name,role,melee,shooting,strength,defence,attacks,wounds,courage,xp,gear,skills,injuries
{0}1,leader,5,2,5,5,1,5,6,7,sword|shield,tactician|charismatic,
{0}2,sergeant,3,4,3,3,1,1,3,6,mace|shield,aimed_blow|feint,old_wound
{0}3,sergeant,1,6,1,1,1,1,1,7,axe,die_hard|haggler,
{0}4,soldier,3,4,3,2,1,1,2,5,arquebus|sword,,
"""


@pytest.mark.parametrize("seed", range(CAMPAIGNS))
async def test_no_random_campaign_breaks_an_invariant(seed, database_url, record_property):
    settings = Settings.model_construct(database_url=database_url)
    dice = partial(Random(-seed - 1).randint, 1)
    async with open_table(lambda: create_bot(settings, dice=dice)) as table:
        walk = Walk(table, Random(seed))
        await walk.muster()
        for _ in range(STEPS):
            await walk.step()
        while walk.commands and seed % 4 == 0:  # Whatever Eve has not tried yet.
            await walk.meddle(walk.pick(walk.bands))
        await walk.settle_everything()
    record_property("counts", dict(walk.counts))
    assert walk.counts["entries"] > STEPS / 4, "too much was refused to prove anything"


class Walk:
    """Players who mostly do what makes sense, and now and then what does not."""

    def __init__(self, table, random):
        self.table, self.random = table, random
        self.pick = random.choice
        self.counts = Counter()
        self.campaign, self.seq = None, 0
        self.entries = []
        """Those that the last action made."""
        self.before = {}
        """By entry, the warbands as it found them."""
        self.touched = {}
        self.commands = []
        self.moves = {
            self.decide: 22,
            self.injure: 18,
            self.start: 6,
            self.end: 7,
            self.undo: 5,
            self.undo_from_the_middle: 6,
            self.meddle: 14,
            self.set_consent: 1,
            self.edit: 7,
            self.ransom: 6,
            self.morale: 4,
            self.attack: 3,
            self.press_an_old_button: 4,
            self.turn: 3,
            self.rename: 2,
            self.rally: 2,
            self.rout: 2,
            self.recruit: 3,
            self.remove: 2,
            self.read: 3,
            self.wait: 2,
            self.restart: 1,
        }

    async def muster(self):
        while len(await self.look()) < len(PLAYERS):
            name = self.fresh("W")
            text = ROSTER.format(f"{name}x")
            owner = PLAYERS[len(self.bands)]
            await self.checked(import_roster(self.table, name, owner=owner, text=text))
            await self.run(f"/warband edit who:{name} coins:9", GM)
            if owner == PLAYERS[-1]:
                await self.run(f"/warband troop warband:{name} name:{name}t kind:militia size:30")

    async def step(self):
        if len(self.bands) < 2:
            await self.muster()
        [move] = self.random.choices(list(self.moves), list(self.moves.values()))
        self.counts["steps"] += 1
        await move(self.pick(self.bands))

    async def settle_everything(self):
        """No decision is stranded: whoever it waits for can answer it from `/todo`."""
        for _ in range(200):
            if not self.asks:
                return
            decider = self.asks[0].decider
            by = decider.name if decider else GM
            todo, seq = await self.run("/todo", by), self.seq
            # The last button is never the acceptance of a ransom, which may be unaffordable.
            control = [c for c in todo.messages[0].live if c.answer != "page"][-1]
            await self.press(control, by, todo)
            assert self.seq > seq, todo.text
        pytest.fail("the decisions never end")

    # Moves

    async def decide(self, _):
        if not self.asks:
            return
        ask = self.pick(self.asks)
        by = self.somebody(ask.decider) if self.chance(0.8) else self.somebody(ask.waiting)
        todo = await self.run("/todo", by)
        if controls := todo.messages[0].live:
            await self.press(self.pick(controls), by, todo)

    async def injure(self, band):
        enemy = self.campaign.get(band.opponent) or self.pick(self.bands)
        line = f"/injury who:{self.soldier(band)}" + self.some(
            f"by:{self.soldier(enemy)}",
            f"overkill:{self.pick((1, 2, 19))}",
            self.pick(("later:true", "row:14", "row:14", "row:19", "rolled:2")),
        )
        await self.run(line, self.somebody(band.owner))

    async def start(self, band):
        by = self.somebody(band.owner)
        line = f"/battle start warband:{band.name} against:{self.pick(self.bands).name}"
        seen = await self.run(line, by)
        if seen.private:
            await self.press_any(seen, by)

    async def end(self, band):
        line = f"/battle end warband:{band.name} cancel:{self.chance(0.15)}"
        await self.run(line, self.somebody(band.owner))

    async def undo(self, band):
        by = self.somebody(band.owner)
        seen = await self.run("/undo" + f" who:{band.name}" * self.chance(0.8), by)
        if "confirm" in seen.answers:
            seen = await self.checked(self.table.press("confirm", by=by, on=seen))
        if "Agree and undo" in seen.labels:
            await self.checked(self.table.press("Agree and undo", by=self.somebody(), on=seen))

    async def undo_from_the_middle(self, _):
        number = self.random.randint(max(1, self.seq - 25), self.seq)
        seen = await self.run(f"/undo entry:{number}", GM)
        if "confirm" in seen.answers:
            done = await self.checked(self.table.press("confirm", on=seen))
            assert "older than" not in done.text, "what it left could not be played on"

    async def set_consent(self, _):
        await self.run(f"/campaign settings consent:{self.pick(('ask', 'trust'))}", GM)

    async def meddle(self, band):
        """Eve tries any command on anybody, with any file, and presses whatever she sees."""
        await self.table.wait(seconds=5)
        if not self.commands:
            self.commands = commands_of(self.table)
            self.random.shuffle(self.commands)
        files = [await self.export(band, kind) for kind in ("csv", "json")]
        names = [band.name, *(member.name for member in band.members), self.pick(self.bands).name]
        name, options = attempt(self.commands.pop(), self.random, names, files)
        print(EVE, name, {key: str(value)[:40] for key, value in options.items()})
        seen = await self.as_eve(self.table.slash(name, by=EVE, **options))
        if seen.form:
            seen = await self.as_eve(self.table.submit(seen, self.pick(names)))
        cards = [message for message in self.table.history(EVE) if message.live]
        for card in (*seen.messages, *cards[-self.random.randint(1, 6) :][:1]):
            if card.live:
                control = self.pick(card.live)
                press = self.table.press(control.value or control.custom_id, by=EVE, on=card)
                await self.as_eve(press)

    async def export(self, band, kind):
        seen = await self.table.slash("warband export", who=f"id:{band.id}.0", format=kind)
        return next(iter(seen.files.items()), ("empty.csv", b""))

    async def as_eve(self, action):
        """Whatever she does, she takes nothing from a warband that has no dealings with her."""
        before = {band.id: band for band in self.bands}
        hers = {band.id for band in before.values() if any(p.name == EVE for p in _people(band))}
        seen = await self.checked(action)
        self.counts["meddled"] += bool(self.entries)
        for was in before.values():
            if was.id in hers:
                continue
            now = self.campaign.warbands[was.id]
            assert (now.name, _people(now)) == (was.name, _people(was))
            assert [each.name for each in now.members] == [each.name for each in was.members]
            if not hers:
                assert (now.coins, now.stash, now.soldiers) == (was.coins, was.stash, was.soldiers)
        return seen

    async def edit(self, band):
        number = self.random.randint
        of_soldier = (
            f"status:{self.pick(list(Status))}",
            f"captor:{self.pick(self.bands).name}",
            f"injure:{self.pick(list(Injury))}",
            f"heal:{self.pick(list(Injury))}",
            f"skills:{self.pick('+-')}{self.pick(list(Skill))}",
            f"profile:{self.pick('SDWC')}{number(0, 7)}",
            f"gear:{self.pick('+-')}{self.pick(('sword', 'shield', 'horse', 'arquebus'))}",
            f"role:{self.pick(('leader', 'sergeant', 'soldier'))}",
            f"xp:{number(-3, 16)}",
            f"misses:{number(0, 3)}",
            f"standing:{self.chance(0.5)}",
            self.pick(("take:sword", "stow:sword")),
        )
        of_warband = (f"coins:{number(-9, 9)}", f"owner:{self.pick(PLAYERS)}", "routed:false")
        who, options = (self.soldier(band), of_soldier)
        if self.chance(0.2):
            who, options = band.name, of_warband
        await self.run(f"/warband edit who:{who} {self.pick(options)}", self.somebody(band.owner))

    async def ransom(self, band):
        held = [s.name for each in self.bands for s in each.soldiers if s.fate is Fate.CAPTIVE]
        who = self.pick(held or [self.soldier(band)])
        line = f"/warband ransom who:{who} coins:{self.random.randint(0, 12)}"
        await self.run(line, self.pick(PLAYERS) if self.chance(0.85) else GM)

    async def morale(self, band):
        event = self.pick(("demons", "cavalry", "surrounded"))
        line = f"/morale who:{band.name} event:{event}" + " lost:6" * self.chance(0.3)
        await self.run(line, self.somebody(band.owner))

    async def rally(self, band):
        hero = self.pick(("Alrik", "Rondrian"))
        await self.run(f"/rally who:{band.name} hero:{hero} attributes:12/12/12 skill:6")

    async def attack(self, band):
        line = f"/attack by:{self.soldier(self.pick(self.bands))} target:{self.soldier(band)}"
        by = self.somebody(band.owner)
        await self.press_any(await self.run(line + self.some("weapon:axe", "rolled:6"), by), by)

    async def rout(self, band):
        line = f"/rout who:{band.name}" + self.some(f"result:{self.pick(('flee', 'passed'))}")
        await self.run(line, self.somebody(band.owner))

    async def turn(self, band):
        await self.press_any(
            await self.run("/campaign turn" + self.some(f"warband:{band.name}"), GM)
        )

    async def rename(self, band):
        who = band.name if self.chance(0.7) else self.soldier(band)
        await self.run(f"/warband edit who:{who} name:{self.fresh('N')}", self.somebody(band.owner))

    async def recruit(self, band):
        line = f"/warband recruit warband:{band.name} name:{self.fresh('R')}"
        line += self.some("role:sergeant", "gear:sword", "cost:4")
        await self.run(line, self.somebody(band.owner))

    async def remove(self, band):
        who = band.name if self.chance(0.4) else self.soldier(band)
        await self.run(f"/warband remove who:{who}", self.somebody(band.owner))

    async def press_an_old_button(self, _):
        by = self.somebody()
        if cards := [message for message in self.table.history(by) if message.live]:
            card = self.pick(cards[-12:])
            await self.press(self.pick(card.live), by, card)

    async def read(self, band):
        command = self.pick(("/log", "/warband status", "/warband history"))
        seq = self.seq
        await self.run(f"{command} who:{self.pick((band.name, self.soldier(band)))}")
        assert self.seq == seq

    async def wait(self, _):
        await self.checked(self.table.wait(hours=self.pick((1, 25, 49))))

    async def restart(self, _):
        self.counts["restarts"] += 1
        await self.checked(self.table.restart())

    # Choosing

    @property
    def bands(self):
        return list(self.campaign.warbands.values())

    @property
    def asks(self):
        return [ask for band in self.bands for ask in self.campaign.asks(band)]

    def chance(self, odds):
        return self.random.random() < odds

    def some(self, *options):
        return "".join(f" {option}" for option in options if self.chance(0.5))

    def somebody(self, likely=None):
        return likely.name if likely and self.chance(0.8) else self.pick((GM, GM, *PLAYERS))

    def soldier(self, band):
        among = band.standing if self.chance(0.75) else ()
        return self.pick([each.name for each in among or band.soldiers] or ["Nobody"])

    def fresh(self, prefix):
        return f"{prefix}{self.seq}"

    # Acting and checking

    async def run(self, line, by=None):
        by = by or self.somebody()
        print(by, line)
        return await self.checked(self.table.run(line, by=by))

    async def press(self, control, by, on):
        print(by, "presses", control)
        return await self.checked(
            self.table.press(control.value or control.custom_id, by=by, on=on)
        )

    async def press_any(self, seen, by=GM):
        if controls := [control for message in seen.messages for control in message.live]:
            await self.press(self.pick(controls), by, seen)

    async def look(self):
        async with self.table.bot.database.reading() as connection:
            stored = await OpenCampaign.open(
                connection, Address(self.table.server().id), lock=False
            )
            self.entries = await stored.journal.get(range(self.seq + 1, stored.seq + 1))
        self.campaign, self.seq = stored.campaign, stored.seq
        return dict(self.campaign.warbands)

    async def checked(self, action):
        before = dict(self.campaign.warbands)
        seen = await action
        assert not self.table.take_errors()
        after = await self.look()
        if any("Nothing has changed" in m.text for m in seen.messages if not m.edited):
            self.counts["refusals"] += 1
            assert not self.entries
        if not self.entries:
            # Only /privacy changes a warband and leaves no entry.
            assert after == before or _without_her(after) == _without_her(before)
            return seen
        [entry] = self.entries
        assert entry.facts, "a change that says nothing"
        self.counts.update(["entries", *{type(fact).__name__ for fact in entry.facts}])
        self.before[entry.number] = before
        self.touched[entry.number] = _changed(before, after)
        if undone := [fact for fact in entry.facts if isinstance(fact, Undone)]:
            self.check_undo(entry, undone[0].entries, after)
        else:
            _check_the_dead(entry, before, after)
        for band in after.values():
            _check_bounds(band)
            _check_battle(self.campaign, band)
            _check_decisions(self.campaign, band)
        return seen

    def check_undo(self, entry, numbers, after):
        """A warband that nothing else has changed is as the first of those entries found it."""
        for band in {band for number in numbers for band in self.touched[number]}:
            changes = [n for n in self.touched if band in self.touched[n] and n >= numbers[0]]
            if band in self.touched[entry.number] and {*changes} <= {*numbers, entry.number}:
                self.counts["exact undos"] += 1
                assert _but_for_requests(after.get(band)) == _but_for_requests(
                    self.before[changes[0]].get(band)
                )


def _but_for_requests(band):
    return band and replace(band, decisions=tuple(d for d in band.decisions if not d.request))


def _people(band):
    return band.owner, *band.commanders


def _without_her(bands):
    return HER.sub(ERASED_JSON, "".join(map(codec.dump_warband, bands.values())))


def _changed(before, after):
    return {band for band in {*before, *after} if before.get(band) != after.get(band)}


def _check_the_dead(entry, before, after):
    """They do nothing, and only a correction changes them."""
    gone = {(b.id, s.id): s for b in before.values() for s in b.soldiers if not s.serving}
    for fact in entry.facts:
        if isinstance(fact, Attacked | Advanced | GainedExperience | RoutTested):
            assert not any((who.warband, who.member) in gone for who in fact.involved()), fact
    if not isinstance(entry.facts[0], Corrected | Removed):
        for (band, number), soldier in gone.items():
            assert after[band].soldier(number) == soldier


def _check_bounds(band):
    assert band.coins in limits.COINS
    assert not list(bounds.faults(band))
    assert sum(each.serving and each.role == "leader" for each in band.soldiers) <= 1
    assert len({typed.key(member.name) for member in band.members}) == len(band.members)
    for soldier in band.soldiers:
        soldier.checked()
        assert len(set(soldier.skills)) == len(soldier.skills)
        assert all(wound.turns <= soldier.misses for wound in soldier.wounds), soldier
        assert soldier.serving or not soldier.misses
        assert typed.key(soldier.captor) != typed.key(band.name), soldier
    for troop in band.troops:
        assert troop.mustered + troop.reinforced == troop.fallen + troop.deserted + troop.size
        assert 0 <= troop.size <= (limits.TROOP_SIZE[-1] if troop.start is None else troop.start)


def _check_battle(campaign, band):
    if (battle := band.battle) is None:
        return
    assert band.id in battle.sides
    for side in battle.sides:
        theirs = campaign.warbands[side].fighting
        assert (theirs.id, theirs.sides, theirs.place) == (battle.id, battle.sides, battle.place)
    lost = [*battle.fallen, *battle.deserted]
    assert len(set(lost)) == len(lost)
    assert set(lost) <= set(battle.fielded) <= {soldier.id for soldier in band.soldiers}
    assert {casualty.soldier for casualty in battle.postponed} <= set(battle.fallen)
    assert band.standing or battle.routed or not battle.fielded


def _check_decisions(campaign, band):
    for link in filter(None, (soldier.captor_link for soldier in band.captives)):
        assert not link.warband or link.warband in campaign.warbands
    assert len({decision.id for decision in band.decisions}) == len(band.decisions)
    for decision in band.decisions:
        if decision.request:
            assert decision.question.default in decision.question.options
            continue
        if decision.matter is Matter.ROUT:
            assert band.standing
            assert not band.fighting.routed
            continue
        if decision.matter is Matter.TABLE and not decision.soldier:
            assert decision.question
            continue  # It was rolled for the whole warband.
        soldier = band.soldier(decision.soldier)
        assert soldier.serving
        if decision.matter in (Matter.TORTURE, Matter.RANSOM):
            assert soldier.fate is Fate.CAPTIVE
            assert captor_of(campaign, soldier) == campaign.get(decision.opponent)
        if question := decision.question:
            assert question.default in question.options
            assert len(question.options) > 1
        else:
            assert _has_reason_to_wait(band, soldier), decision


def _has_reason_to_wait(band, soldier):
    postponed = band.battle.postponed if band.battle else ()
    return (
        soldier.fate is Fate.CAPTIVE
        or any(casualty.soldier == soldier.id for casualty in postponed)
        or any(each.question and each.soldier == soldier.id for each in band.decisions)
    )
