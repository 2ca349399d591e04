"""`/attack`, `/injury` and `/rout`."""

from discord.ext import commands

from bot.cards import battles, scenes
from bot.cards import quick as quick_cards
from bot.cards.card import Reply, refusal_card
from bot.services import decisions, options, quick, quick_rows, skirmish
from bot.services.call import Call
from bot.services.quick_rows import QuickRoll
from bot.services.skirmish import Felling, RoutResult
from bot.services.view import campaign_here, private_text
from bot.ui.handlers import pressed, slash
from bot.ui.options import AnyName, SoldierName, WarbandName
from rules import typed
from rules.play.casualties import OffTheField
from rules.script import WRITE
from rules.skirmish.weapons import Weapon


class Skirmish(commands.Cog):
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
            return quick_roll(call, await quick_rows.injure(call, felling, rolled))
        try:
            return await skirmish.injure(call, who, by, felling, later=later, rolled=rolled)
        except OffTheField as refusal:
            campaign = await campaign_here(call)
            t, band = call.private(campaign), campaign.get(refusal.warband.warband)
            remedies = [battles.end_button(t, campaign.id, band)] if band and band.battle else []
            return [refusal_card(t, refusal, *remedies)]

    @pressed("skill", spend=False)
    async def ask_skill_name(self, call: Call, campaign: int, band: int, decision: str) -> Reply:
        return scenes.skill_form(await private_text(call), campaign, band, decision)

    @pressed("skill-named")
    async def name_skill(
        self, call: Call, campaign: int, band: int, decision: str, text: str
    ) -> Reply:
        return await decisions.answer(call, campaign, band, decision, WRITE + typed.name(text))

    @pressed("quick")
    async def answer_quick_injury(self, call: Call, draft: int, choice: str) -> Reply:
        return quick_roll(call, await quick_rows.answer(call, draft, choice))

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
        pressure = skirmish.pressure_of(modifier, scars=scars, fearsome=fearsome)
        if who is None:
            options.forbid_without_who(result=result)
            campaign, entry = await quick.courage_test(call, courage, pressure, rolled)
            return [quick_cards.rout_card(call.quick(campaign), entry, assumed=courage is None)]
        return await skirmish.rout(call, who, courage, pressure, result=result, rolled=rolled)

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
        return await skirmish.attack(call, by, target, weapon, charge=charge, rolled=rolled)

    @pressed("save")
    async def roll_save(self, call: Call, campaign: int, entry: int) -> Reply:
        return await skirmish.roll_save(call, campaign, entry)


def quick_roll(call: Call, result: QuickRoll) -> Reply:
    t, entry, roll = call.quick(result.campaign), result.entry, result.roll
    if roll.question:
        chain, question = result.chain, roll.question
        return [quick_cards.question_card(t, entry, result.draft, chain, roll.blow, question)]
    return [quick_cards.rolled_card(t, entry, result.chain.book, injury=not roll.table)]
