"""`/attack`, `/injury` and `/rout`."""

from dataclasses import dataclass, replace
from enum import StrEnum

from discord.ext import commands

from bot.cogs.morale.commands import courage_test
from bot.core import decisions, drafts, lookup, options
from bot.core.call import Call
from bot.core.change import changing
from bot.core.decisions import AlreadyDecided, NotYourChoice
from bot.core.view import ButtonOutdated, View, campaign_here, private_text
from bot.store import attacks, codec
from bot.store.drafts import KEPT_FOR, Draft, Drafts
from bot.text import battles, choices, quick
from bot.text.book_words import Term
from bot.text.card import Reply, refusal_card
from bot.ui.handlers import pressed, slash
from bot.ui.options import AnyName, SoldierName, WarbandName
from rules import limits, typed
from rules.book import Rulebook
from rules.campaign import Campaign
from rules.decision import DecisionKind, Player
from rules.errors import Refusal, within
from rules.facts import NOBODY, Fact, Who
from rules.journal import Entry, Outcome
from rules.play import casualties, experience, routing, tables
from rules.play.casualties import Attacked, Injured, OffTheField
from rules.play.decisions import NotAnOption
from rules.play.tables import Drew
from rules.script import LEAVE_BLANK, WRITE, Answer, Question, Script, Step, Unanswered
from rules.skirmish import injuries
from rules.skirmish import tables as tables_skirmish
from rules.skirmish.injuries import Blow
from rules.skirmish.results import Occasion
from rules.skirmish.rout import Pressure
from rules.skirmish.rows import SKILL_NAME, Chain
from rules.skirmish.soldier import Soldier
from rules.skirmish.weapons import Weapon


class RoutResult(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    FLEE = "flee"


class SaveAlreadyRolled(Refusal):
    player: str


@dataclass(frozen=True, slots=True)
class Felling:
    """What the players say about how a soldier fell."""

    overkill: int | None = None
    weapon: Weapon | None = None
    sword: bool | None = None
    row: int | None = None

    def blow(self, victim: Soldier, attacker: Soldier | None, book: Rulebook) -> Blow:
        overkill = within("overkill", self.overkill or 0, limits.OVERKILL)
        blow = injuries.blow_by(
            attacker, victim, weapon=self.weapon, sword=self.sword, overkill=overkill, book=book
        )
        if self.row is None:
            return blow
        return replace(blow, row=injuries.check_result(injuries.table_for(victim, book), self.row))


def attacker_of(view: View, by: Who | None) -> Soldier | None:
    """None for a troop or a whole warband, which bring no weapon or skill to the blow."""
    member = view.warband(by.warband).member(by.member) if by else None
    if not isinstance(member, Soldier):
        return None
    member.check_serving()
    return member


async def injure(
    call: Call, who: str, by: str | None, felling: Felling, *, later: bool, rolled: str | None
) -> Outcome:
    async with changing(call, rolled=rolled) as change:
        victim = change.find(who, lookup.SOLDIER)
        change.require_side(victim.warband)
        foe = change.find(by) if by else None
        attacker = attacker_of(change, foe)
        if foe and attacker and felling.weapon is None:
            felling = replace(felling, weapon=await _last_weapon(change, foe, victim))
        blow = felling.blow(change.play.soldier(victim), attacker, change.campaign.rulebook)
        casualties.fall(change.play, victim, foe, blow, later=later)
    return change.outcome


async def _last_weapon(view: View, by: Who, victim: Who) -> Weapon | None:
    """In this battle. Anyone may look an attack up, so only the two sides and the caller count."""
    bands = view.warband(by.warband), view.warband(victim.warband)
    players = {each.id for band in bands for each in (band.owner, *band.commanders)}
    battle = bands[1].battle
    return await attacks.last_weapon(
        view.stored.connection,
        view.campaign.id,
        by,
        victim,
        since=battle.id if battle and battle.declared else 0,
        authors={view.call.player.id, *players},
    )


async def draw(call: Call, table: str, who: str, rolled: str | None) -> Outcome:
    async with changing(call, rolled=rolled) as change:
        book, subject = change.campaign.rulebook, change.find(who)
        change.require_owner(subject.warband)
        if not isinstance(change.play[subject.warband].member(subject.member), Soldier):
            subject = change.play[subject.warband].who()
        tables.draw(change.play, subject, book.tables[Term.TABLE.read(book, table)])
    return change.outcome


async def advance(call: Call, who: str, rolled: str | None) -> Outcome:
    async with changing(call, rolled=rolled) as change:
        soldier = change.find(who, lookup.SOLDIER)
        change.require_owner(soldier.warband)
        experience.request_advance(change.play, soldier)
    return change.outcome


async def attack(
    call: Call, by: str, target: str, weapon: Weapon | None, *, charge: bool, rolled: str | None
) -> Outcome:
    async with changing(call, rolled=rolled) as change:
        attacker, defender = change.find(by, lookup.SOLDIER), change.find(target, lookup.SOLDIER)
        casualties.strike(change.play, attacker, defender, weapon, charge=charge)
        # Anyone may read the modifiers. The axe's die can change the target's warband.
        if change.play.script.thrown:
            change.require_side(defender.warband)
    return change.outcome


async def roll_save(call: Call, campaign_id: int, entry: int) -> Outcome:
    async with changing(call, campaign_id) as change:
        if earlier := await change.use_up(f"save.{entry}", since=entry):
            raise SaveAlreadyRolled(earlier[0].player.name)
        entries = await change.stored.journal.get([entry])
        facts = [fact for each in entries if not each.undone_by for fact in each.facts]
        attacked = next((fact for fact in facts if isinstance(fact, Attacked)), None)
        if attacked is None or attacked.attack.save is None:
            raise ButtonOutdated
        target = change.who(attacked.target.warband, attacked.target.member)
        change.require_owner(target.warband)
        casualties.check_standing(change.play[target.warband], change.play.soldier(target))
        casualties.roll_save(change.play, target, attacked.attack.save)
    return change.outcome


def pressure_of(modifier: int | None, *, scars: bool, fearsome: bool) -> Pressure:
    return Pressure(options.modifier(modifier), scars, fearsome)


async def rout(
    call: Call,
    who: str,
    courage: int | None,
    pressure: Pressure,
    *,
    result: RoutResult | None,
    rolled: str | None,
) -> Outcome:
    async with changing(call, rolled=rolled) as change:
        band = change.find_warband(who)
        change.require_owner(band.id)
        change.settles = next((due.id for due in band.pending(DecisionKind.ROUT)), None)
        if result is RoutResult.FLEE:
            routing.flee(change.play, band.id)
        elif result:
            routing.enter_result(change.play, band.id, passed=result is RoutResult.PASSED)
        else:
            routing.roll_test(change.play, band.id, pressure, courage)
    return change.outcome


PURSE = limits.COINS[-1] // 2
"""Nobody's coins are at stake, so any price can be paid."""


@dataclass(frozen=True, slots=True)
class OpenRoll:
    player: Player
    blow: Blow
    steps: tuple[Step, ...] = ()
    question: Question | None = None
    revision: int = 0
    table: str = ""
    """Empty for an injury."""


@dataclass(frozen=True, slots=True)
class QuickRoll:
    campaign: Campaign
    entry: Entry
    chain: Chain
    roll: OpenRoll
    draft: int = 0


async def quick_injury(call: Call, felling: Felling, rolled: str | None) -> QuickRoll:
    campaign = await campaign_here(call)
    book = campaign.rulebook
    blow = felling.blow(Soldier.fresh("", book), None, book)
    roll = OpenRoll(call.player, blow, revision=campaign.revision)
    return await _begin(call, campaign, roll, rolled)


async def quick_draw(call: Call, table: str, rolled: str | None) -> QuickRoll:
    campaign = await campaign_here(call)
    key = Term.TABLE.read(campaign.rulebook, table)
    roll = OpenRoll(call.player, Blow(), revision=campaign.revision, table=key)
    return await _begin(call, campaign, roll, rolled)


async def answer(call: Call, number: int, choice: str) -> QuickRoll:
    campaign = await campaign_here(call)
    async with call.database.writing() as connection:
        stored = Drafts(connection, call.guild_id or 0)
        roll = _open_roll(call, campaign, await stored.get(number, lock=True))
        if not roll.question or choice not in roll.question.options:
            raise NotAnOption
        # With his id, by which erasure finds the name.
        await stored.use_up(number, f"{choice}:{call.player.id} {call.player.name}")
        steps = (*roll.steps, Answer(roll.question.key, choice))
        result = _run(call, campaign, Script(call.dice), replace(roll, steps=steps))
        if result.roll.question is None:
            return result
        draft = Draft(campaign.id, roll.player.id, codec.dump(result.roll))
        return replace(result, draft=await stored.add(draft, call.now))


async def _begin(call: Call, campaign: Campaign, roll: OpenRoll, rolled: str | None) -> QuickRoll:
    result = _run(call, campaign, call.script(rolled), roll)
    if result.roll.question is None:
        return result
    return replace(result, draft=await drafts.keep(call, campaign.id, result.roll))


def _open_roll(call: Call, campaign: Campaign, draft: Draft | None) -> OpenRoll:
    if draft is None:
        raise drafts.DraftExpired(KEPT_FOR.days)
    if draft.outcome is not None:
        choice, _, player = draft.outcome.partition(" ")
        raise AlreadyDecided(player, choice.partition(":")[0])
    roll = codec.load(OpenRoll, draft.payload)
    if roll.player.id != call.player.id and not call.is_gm(campaign):
        raise NotYourChoice(roll.player)
    return roll


def _run(call: Call, campaign: Campaign, dice: Script, roll: OpenRoll) -> QuickRoll:
    book, script = campaign.rulebook_at(roll.revision), dice.procedure(roll.steps)
    soldier = Soldier.fresh("", book)
    table = book.tables[roll.table] if roll.table else injuries.table_for(soldier, book)
    occasion = Occasion.OTHER if roll.table else Occasion.INJURY
    chain = Chain(script, book, soldier, occasion, coins=PURSE)
    facts: tuple[Fact, ...] = ()
    question = None
    try:
        if roll.table:
            facts = (Drew(NOBODY, tables_skirmish.run(chain, table)[1]),)
        else:
            _, harm = injuries.run(chain, table, roll.blow, always_salvage=True)
            facts = (Injured(NOBODY, tuple(script.steps), harm),)
    except Unanswered as pause:
        question = pause.question
    roll = replace(roll, steps=tuple(script.steps), question=question)
    if question and question.key == SKILL_NAME:  # There is nobody to keep a name for.
        blank = Answer(SKILL_NAME, LEAVE_BLANK)
        return _run(call, campaign, dice, replace(roll, steps=(*roll.steps, blank)))
    entry = Entry(0, call.now, call.player, facts, tuple(dice.thrown), tuple(dice.table))
    return QuickRoll(campaign, entry, chain, roll)


class SkirmishCommands(commands.Cog):
    @slash()
    async def injury(
        self,
        call: Call,
        who: SoldierName | None = None,
        by: AnyName | None = None,
        overkill: int | None = None,
        weapon: Weapon | None = None,
        sword: bool | None = None,
        row: int | None = None,
        later: bool = False,
        rolled: str | None = None,
    ) -> Reply:
        felling = Felling(overkill, weapon, sword, row)
        if who is None:
            options.forbid_without_who(by=by, later=later)
            return quick_roll(call, await quick_injury(call, felling, rolled))
        try:
            return await injure(call, who, by, felling, later=later, rolled=rolled)
        except OffTheField as refusal:
            campaign = await campaign_here(call)
            t, band = call.private(campaign), campaign.get(refusal.warband.warband)
            remedies = [battles.end_button(t, campaign.id, band)] if band and band.battle else []
            return [refusal_card(t, refusal, *remedies)]

    @pressed("skill", spend=False)
    async def ask_skill_name(self, call: Call, campaign: int, band: int, decision: str) -> Reply:
        return choices.skill_form(await private_text(call), campaign, band, decision)

    @pressed("skill-named")
    async def name_skill(
        self, call: Call, campaign: int, band: int, decision: str, text: str
    ) -> Reply:
        return await decisions.answer(call, campaign, band, decision, WRITE + typed.name(text))

    @pressed("quick")
    async def answer_quick_injury(self, call: Call, draft: int, choice: str) -> Reply:
        return quick_roll(call, await answer(call, draft, choice))

    @slash()
    async def rout(
        self,
        call: Call,
        who: WarbandName | None = None,
        courage: int | None = None,
        modifier: int | None = None,
        scars: bool = False,
        fearsome: bool = False,
        result: RoutResult | None = None,
        rolled: str | None = None,
    ) -> Reply:
        pressure = pressure_of(modifier, scars=scars, fearsome=fearsome)
        if who is None:
            options.forbid_without_who(result=result)
            campaign, entry = await courage_test(call, courage, pressure, rolled)
            return [quick.rout_card(call.quick(campaign), entry, assumed=courage is None)]
        return await rout(call, who, courage, pressure, result=result, rolled=rolled)

    @slash()
    async def attack(
        self,
        call: Call,
        by: SoldierName,
        target: SoldierName,
        weapon: Weapon | None = None,
        charge: bool = False,
        rolled: str | None = None,
    ) -> Reply:
        return await attack(call, by, target, weapon, charge=charge, rolled=rolled)

    @pressed("save")
    async def roll_save(self, call: Call, campaign: int, entry: int) -> Reply:
        return await roll_save(call, campaign, entry)


def quick_roll(call: Call, result: QuickRoll) -> Reply:
    t, entry, roll = call.quick(result.campaign), result.entry, result.roll
    if roll.question:
        chain, question = result.chain, roll.question
        return [quick.question_card(t, entry, result.draft, chain, roll.blow, question)]
    return [quick.rolled_card(t, entry, result.chain.book, injury=not roll.table)]
