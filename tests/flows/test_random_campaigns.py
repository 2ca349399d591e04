"""Seeded random campaigns through the real commands, checked after every step.

Three in four keep the default settings throughout.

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
from bot.store import codec
from bot.store.campaigns import Address, OpenCampaign
from bot.table.simulator import GM, open_table
from rules import bounds, limits, typed
from rules.acceptance import acceptances
from rules.book import STANDARD
from rules.checks.notifications import BY_HAND
from rules.decision import ERASED, DecisionKind
from rules.league.fixtures import fixture_of
from rules.play import deployment
from rules.play.captives import captor_of
from rules.play.casualties import Attacked
from rules.play.experience import Advanced, GainedExperience
from rules.play.routing import RoutTested
from rules.record import GameRecord
from rules.settings import Consent
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Fate, Status
from rules.skirmish.wounds import Injury
from tests.flows.meddling import attempt, commands_of
from tests.flows.undoing import state_of, without_requests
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
        if seed % 4 == 3:
            walk.moves[walk.set_consent] = 2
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
        self.undos = set()
        self.commands = []
        self.previews = []
        """Those that wait to be confirmed after other play, each with its reader."""
        self.known_to_eve = set()
        """The warbands that somebody other than Eve has brought into play with her."""
        self.moves = {
            self.decide: 22,
            self.injure: 18,
            self.start: 6,
            self.end: 7,
            self.undo: 5,
            self.undo_from_the_middle: 6,
            self.undo_twice: 6,
            self.undo_member: 2,
            self.meddle: 12,
            self.intrude: 8,
            self.hand_over: 3,
            self.share: 3,
            self.appoint_or_relieve_a_gm: 2,
            self.withdraw_consent: 2,
            self.report: 6,
            self.stack_rout_tests: 4,
            self.league_round: 3,
            self.open_a_preview: 5,
            self.confirm_an_old_preview: 5,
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
            control = [c for c in todo.messages[0].live if not c.answer.endswith(":open")][-1]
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
        else:
            await self.perhaps_accept(seen)

    async def report(self, band):
        """Sometimes the other side reports the same game, with a line more."""
        others = [each for each in self.bands if each is not band]
        enemy = self.campaign.get(band.opponent) or self.pick(others)
        lines = [
            f"{self.soldier(band)} by {self.soldier(enemy)} row {self.pick((1, 5, 13, 14))}",
            self.pick((f"{band.name} won", f"{enemy.name} won", "draw")),
        ]
        await self.send_report(band, enemy, lines, self.somebody(band.owner))
        if self.chance(0.5):
            self.counts["second reports"] += 1
            lines.append(f"{self.soldier(enemy)} row 5")
            await self.send_report(enemy, band, lines, self.somebody(enemy.owner))

    async def send_report(self, band, enemy, lines, by):
        preview = await self.preview_report(band, enemy, lines, by)
        await self.perhaps_accept(await self.confirm(preview, by))

    async def preview_report(self, band, enemy, lines, by):
        seen = await self.run(f"/battle report warband:{band.name} against:{enemy.name}", by)
        print(lines)
        return await self.checked(self.table.submit(seen, "\n".join(lines))) if seen.form else seen

    async def stack_rout_tests(self, band):
        by = self.somebody(band.owner)
        for soldier in band.standing[1:]:
            await self.run(f"/injury who:{soldier.name} row:13", by)
        self.counts["stacked rout tests"] += (
            len(self.campaign.get(band.id).pending(DecisionKind.ROUT)) > 1
        )
        await self.rout(band)

    async def league_round(self, _):
        await self.confirm(await self.run("/league " + self.pick(("round",) * 5 + ("end",)), GM))

    async def hand_over(self, band):
        line = f"/warband edit who:{band.name} owner:{self.pick(PLAYERS)}"
        await self.perhaps_accept(await self.run(line, self.somebody(band.owner)))

    async def share(self, band):
        line = f"/warband share warband:{band.name} player:"
        if band.commanders and (commander := self.pick(band.commanders)).id:
            by = self.somebody(self.pick((band.owner, commander)))
            await self.run(f"{line}{commander.name} remove:true", by)
            self.counts["commanders relieved"] += bool(self.entries)
        else:
            await self.run(line + self.pick(PLAYERS), self.somebody(band.owner))

    async def appoint_or_relieve_a_gm(self, band):
        """Cleo is a GM for one award, which she then tries to take back."""
        self.table.member("Cleo", roles=["Managers"])
        await self.run(f"/warband award who:{band.name} coins:{self.pick((-2, 5))}", "Cleo")
        self.table.member("Cleo", roles=[])
        self.counts["GMs relieved"] += 1
        if self.entries and not band.obeys(self.entries[0].player):
            awarded = state_of(self.campaign)
            await self.confirm(await self.run("/undo", "Cleo"), "Cleo")
            assert state_of(self.campaign) == awarded

    async def withdraw_consent(self, band):
        by = self.somebody(band.owner)
        cards = [m for m in self.table.history(by) if any(c.answer == "withdraw" for c in m.live)]
        if cards:
            await self.checked(self.table.press("withdraw", by=by, on=cards[-1]))

    async def open_a_preview(self, band):
        by = GM
        if self.chance(0.2):
            by, enemy = self.somebody(band.owner), self.pick(self.bands)
            seen = await self.preview_report(band, enemy, [f"{self.soldier(band)} row 1"], by)
        elif self.chance(0.2):
            file = await self.export(band, self.pick(("csv", "json")))
            seen = await self.checked(self.table.slash("warband import", name=band.name, file=file))
        else:
            undos = (f"/undo who:{band.name}", f"/undo member:{self.pick(PLAYERS)}")
            seen = await self.run(self.pick((*undos, "/league round", "/campaign turn")), by)
        if seen.private and "confirm" in seen.answers:
            self.previews.append((seen, by))

    async def confirm_an_old_preview(self, _):
        if not self.previews:
            return
        preview, by = self.previews.pop(0)
        seen = await self.confirm(preview, by)
        self.counts["old previews"] += 1
        if _is_shown_again(seen):
            self.counts["stale previews"] += 1
            assert not self.entries
            if self.chance(0.5):
                assert not _is_shown_again(await self.confirm(seen, by))
        elif self.entries and (undo := self.entries[0].undo) and len(undo.entries) <= 5:
            assert all(f"#{number}" in preview.text for number in undo.entries)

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

    async def undo_twice(self, _):
        await self.undo_and_back(f"entry:{self.random.randint(max(1, self.seq - 25), self.seq)}")

    async def undo_member(self, _):
        member = self.pick((*PLAYERS, EVE, EVE))
        self.counts["undos of a member"] += await self.undo_and_back(f"member:{member}")
        if member == EVE and self.chance(0.5):
            await self.confirm(await self.run(f"/undo member:{EVE}", GM))

    async def undo_and_back(self, what):
        """An undo that is followed by its undo restores the state. Whether there was one."""
        before, seq = state_of(self.campaign), self.seq
        await self.confirm(await self.run(f"/undo {what}", GM))
        if self.seq == seq:
            return False
        back = await self.confirm(await self.run(f"/undo entry:{self.seq}", GM))
        assert self.entries, back.text
        assert state_of(self.campaign) == before
        self.counts["states restored"] += 1
        return True

    async def set_consent(self, _):
        await self.run(f"/campaign settings consent:{self.pick(list(Consent))}", GM)

    async def intrude(self, band):
        """Eve, with a warband of her own, tries what would cost another player most."""
        await self.table.wait(seconds=5)
        own = next((each for each in self.bands if each.owner.name == EVE), None)
        if own is None:
            name = self.fresh("E")
            file = "roster.csv", ROSTER.format(f"{name}x").encode()
            await self.as_eve(self.table.slash("warband import", by=EVE, name=name, file=file))
            return
        hers, theirs = self.soldier(own), self.soldier(band)
        lines = (
            *[f"/battle report warband:{own.name} against:{band.name}"] * 2,
            f"/battle start warband:{own.name} against:{band.name}",
            f"/battle join warband:{own.name} against:{band.name}",
            f"/battle end warband:{self.pick((own, band)).name} winner:{own.name}",
            f"/battle amend warband:{band.name} winner:draw",
            f"/injury who:{theirs} by:{hers} row:1",
            f"/injury who:{hers} by:{theirs} row:{self.pick((1, 14))}",
            f"/warband edit who:{hers} captor:{band.name}",
            f"/rally who:{band.name} attributes:12/12/12 skill:6",
            f"/morale who:{band.name} lost:6",
            f"/undo who:{band.name}",
            f"/undo entry:{self.random.randint(1, self.seq)}",
        )
        print(EVE, line := self.pick(lines))
        seen = await self.as_eve(self.table.run(line, by=EVE))
        if seen.form:
            text = f"{theirs} by {hers} row 1\n{own.name} won"
            seen = await self.as_eve(self.table.submit(seen, text))
        for _ in range(2):  # Her preview, and then the request that is not hers to grant.
            if "confirm" in seen.answers:
                seen = await self.as_eve(self.table.press("confirm", by=EVE, on=seen))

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
        """She changes nothing of those who have not accepted her, but for an open request."""
        before = {band.id: band for band in self.bands}
        hers = {band.id for band in before.values() if any(p.name == EVE for p in _people(band))}
        games = self.campaign.all(GameRecord)
        known = hers | self.known_to_eve
        # What befalls a captive reaches his captor too.
        known |= {
            side
            for band in before.values()
            for captor in filter(None, (captor_of(self.campaign, s) for s in band.captives))
            for side in (band.id, captor.id)
            if {band.id, captor.id} & self.known_to_eve
        }
        trusting = self.campaign.settings.consent is Consent.TRUST
        strangers = set() if trusting else before.keys() - known
        seen = await self.checked(action, by_eve=True)
        self.counts.update(["meddling attempts", *["attempts on strangers"] * bool(strangers)])
        self.counts["meddled"] += bool(self.entries)
        for number in strangers:
            assert without_requests(self.campaign.get(number)) == without_requests(before[number])
        assert _games_of(strangers, self.campaign.all(GameRecord)) == _games_of(strangers, games)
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
        is_player = likely and likely.name in (GM, *PLAYERS, EVE)
        return likely.name if is_player and self.chance(0.8) else self.pick((GM, GM, *PLAYERS))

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

    async def confirm(self, seen, by=GM):
        if "confirm" not in seen.answers:
            return seen
        print(by, "confirms")
        return await self.checked(self.table.press("confirm", by=by, on=seen))

    async def perhaps_accept(self, seen):
        if seen.pings and self.chance(0.8):
            await self.confirm(seen, seen.pings[-1])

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

    async def checked(self, action, *, by_eve=False):
        before = dict(self.campaign.warbands)
        seen = await action
        assert not self.table.take_errors()
        after = await self.look()
        if not by_eve:
            self.known_to_eve |= _in_play_with(self.campaign, self.table.member(EVE).id)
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
        self.counts["handovers"] += any(
            band.owner.id != before.get(band.id, band).owner.id for band in after.values()
        )
        _check_ownership(entry, before, after)
        if entry.undo:
            self.undos.add(entry.number)
            self.counts["undos of undos"] += not self.undos.isdisjoint(entry.undo.entries)
            self.check_undo(entry, entry.undo.entries, after)
        else:
            _check_the_dead(entry, before, after)
        for band in after.values():
            _check_bounds(band)
            _check_battle(self.campaign, band)
            _check_decisions(self.campaign, band)
            _check_rout_tests(self.campaign, band)
        return seen

    def check_undo(self, entry, numbers, after):
        """A warband that nothing else has changed is as the first of those entries found it."""
        for band in {band for number in numbers for band in self.touched[number]}:
            changes = [n for n in self.touched if band in self.touched[n] and n >= numbers[0]]
            if band in self.touched[entry.number] and {*changes} <= {*numbers, entry.number}:
                self.counts["exact undos"] += 1
                now, was = after.get(band), self.before[changes[0]].get(band)
                now, was = without_requests(now), without_requests(was)
                assert now == was or _without_her({band: now}) == _without_her({band: was})


def _is_shown_again(seen):
    return any("Things have changed" in each.text and each.live for each in seen.messages)


def _in_play_with(campaign, player):
    """The warbands of his and of those who have accepted him, and those that meet one of his."""
    friends = {each for pair in acceptances(campaign).accepted if player in pair for each in pair}
    found = set()
    for band in campaign.warbands.values():
        people = {each.id for each in _people(band)}
        if people & friends:
            found.add(band.id)
        if player in people:
            fixture = fixture_of(campaign, band.id)
            found.update(
                band.battle.sides if band.battle else (), fixture.warbands if fixture else ()
            )
            found.update(*(game.results for game in campaign.games_of(band.id)))
            found.update(b.id for b in campaign.warbands.values() if band.id in b.links)
    return found


def _games_of(warband_ids, games):
    return [game for game in games if not warband_ids.isdisjoint(game.results)]


def _check_ownership(entry, before, after):
    """Unless he has been asked, only its owner or a GM decides who has a warband."""
    for was in () if entry.as_gm or entry.settles else before.values():
        if was.owner.id not in (0, entry.player.id):
            assert after[was.id].owner == was.owner
            assert set(after[was.id].commanders) - set(was.commanders) == set()


def _check_rout_tests(campaign, band):
    """One is due at half of those fielded, and one more for each loss after that."""
    battle = band.battle
    if battle and battle.fielded and not battle.routed:
        owed = band.losses - (len(battle.fielded) + 1) // 2 + 1
        due, asked = max(0, owed - battle.rout_tests_taken), len(band.pending(DecisionKind.ROUT))
        assert asked <= due if deployment.is_decided(campaign, battle) else asked == due


def _people(band):
    return band.owner, *band.commanders


def _without_her(bands):
    text = HER.sub(ERASED_JSON, "".join(map(codec.dump_warband, bands.values())))
    return text.replace(f'"{EVE}"', f'"{ERASED.name}"')  # A hero of hers may bear her name.


def _changed(before, after):
    return {band for band in {*before, *after} if before.get(band) != after.get(band)}


def _check_the_dead(entry, before, after):
    """They do nothing, and only a correction or a note changes them."""
    gone = {(b.id, s.id): s for b in before.values() for s in b.soldiers if not s.serving}
    for fact in entry.facts:
        if isinstance(fact, Attacked | Advanced | GainedExperience | RoutTested):
            assert not any((who.warband, who.member) in gone for who in fact.involved()), fact
    if not any(isinstance(fact, BY_HAND) for fact in entry.facts):
        for (band, number), soldier in gone.items():
            assert replace(after[band].soldier(number), notes=soldier.notes) == soldier


def _check_bounds(band):
    assert band.coins in limits.COINS
    assert not list(bounds.faults(band))
    assert sum(each.serving and each.role == "leader" for each in band.soldiers) <= 1
    assert len({typed.key(member.name) for member in band.members}) == len(band.members)
    for soldier in band.soldiers:
        soldier.checked(STANDARD)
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
        if decision.matter is DecisionKind.ROUT:
            assert band.standing
            assert not band.fighting.routed
            continue
        if decision.matter is DecisionKind.TABLE and not decision.soldier:
            assert decision.question
            continue  # It was rolled for the whole warband.
        soldier = band.soldier(decision.soldier)
        assert soldier.serving
        if decision.matter in (DecisionKind.TORTURE, DecisionKind.RANSOM):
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
