"""`/injury`, `/wound`, `/rout` and `/attack`, and their buttons."""

from dataclasses import replace
from enum import StrEnum

from discord.ext import commands

from bot.core import decisions, lookup, options, quick_rolls
from bot.core.call import Call
from bot.core.change import Change, changing
from bot.core.skirmish import BlowOptions, assault_of, attacker_of, pressure_of
from bot.core.view import ButtonOutdated, View, campaign_here, private_text
from bot.store import attacks
from bot.text import battles, choices, quick
from bot.text.card import Reply, refusal_card
from bot.ui.handlers import pressed, slash
from bot.ui.options import AnyName, SoldierName, SoldierNames, WarbandName
from rules import limits, typed
from rules.checks import by_post
from rules.decision import DecisionKind
from rules.errors import Refusal, within
from rules.facts import NOBODY, Who
from rules.play import casualties, fights, routing
from rules.play.casualties import Attacked, OffTheField
from rules.play.fights import Assault
from rules.play.routing import Routed, RoutTested
from rules.script import WRITE
from rules.skirmish.fight import has_fight
from rules.skirmish.rout import Flight, Pressure
from rules.skirmish.weapons import Weapon


class RoutResult(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    FLEE = "flee"


class SaveAlreadyRolled(Refusal):
    player: str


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
        blow_options = BlowOptions(overkill, weapon, sword, row)
        if who is None:
            options.forbid_without_who(by=by, later=later)
            return await quick_rolls.injury(call, blow_options, rolled)
        try:
            async with changing(call, rolled=rolled) as change:
                victim = change.find(who, lookup.SOLDIER)
                change.require_side(victim.warband)
                change.permit(by_post.by_hand(change.campaign, change.warband(victim.warband)))
                foe = change.find(by) if by else None
                attacker, book = attacker_of(change, foe), change.campaign.rulebook
                if foe and attacker and weapon is None:
                    last_weapon = await _last_weapon(change, foe, victim)
                    blow_options = replace(blow_options, weapon=last_weapon)
                blow = blow_options.blow(change.play.soldier(victim), attacker, book)
                casualties.fall(change.play, victim, foe, blow, later=later)
        except OffTheField as refusal:
            campaign = await campaign_here(call)
            t, band = call.private(campaign), campaign.get(refusal.warband.warband)
            remedies = [battles.end_button(t, campaign.id, band)] if band and band.battle else []
            return [refusal_card(t, refusal, *remedies)]
        return change.outcome

    @slash()
    async def wound(
        self,
        call: Call,
        who: SoldierName,
        wounds: int = 1,
        by: AnyName | None = None,
        weapon: Weapon | None = None,
        rolled: str | None = None,
    ) -> Reply:
        """Enters wounds by hand. A soldier who has none left falls."""
        async with changing(call, rolled=rolled) as change:
            victim, foe = change.find(who, lookup.SOLDIER), change.find(by) if by else None
            change.require_side(victim.warband)
            band = change.warband(victim.warband)
            change.permit(by_post.by_hand(change.campaign, band, wounds=not rolled))
            if foe and weapon is None:
                weapon = await _last_weapon(change, foe, victim)
            fights.wound(
                change.play, victim, within("wounds", wounds, limits.MODIFIER), foe, weapon
            )
        return change.outcome

    @pressed("skill", spend=False)
    async def ask_skill_name(self, call: Call, campaign: int, band: int, decision: str) -> Reply:
        return choices.skill_form(await private_text(call), campaign, band, decision)

    @pressed("skill-named")
    async def name_skill(
        self, call: Call, campaign: int, band: int, decision: str, text: str
    ) -> Reply:
        return await decisions.answer(call, campaign, band, decision, WRITE + typed.name(text))

    @pressed("quick")
    async def answer_quick_roll(self, call: Call, draft: int, choice: str) -> Reply:
        return await quick_rolls.answer(call, draft, choice)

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
            return await _quick_rout_test(call, courage, pressure, rolled)
        async with changing(call, rolled=rolled) as change:
            band = change.find_warband(who)
            change.require_owner(band.id)
            if rolled or courage is not None or modifier:
                change.permit(by_post.by_hand(change.campaign, band))
            change.settles = next((due.id for due in band.pending(DecisionKind.ROUT)), None)
            if result is RoutResult.FLEE:
                routing.flee(change.play, band.id)
            elif result:
                routing.enter_result(change.play, band.id, passed=result is RoutResult.PASSED)
            else:
                routing.roll_test(change.play, band.id, pressure, courage)
        return change.outcome

    @slash()
    async def attack(
        self,
        call: Call,
        by: SoldierNames,
        target: SoldierName,
        weapon: Weapon | None = None,
        charge: bool = False,
        cover: bool = False,
        rolled: str | None = None,
    ) -> Reply:
        """Rolls a fight in a battle by post. In any other it lists the modifiers."""
        async with changing(call, rolled=rolled) as change:
            assault = assault_of(change, by, target, weapon, cover=cover)
            bands = [change.warband(who.warband) for who in (*assault.by, assault.target)]
            if any(band.is_by_post for band in bands) and has_fight(change.campaign.rulebook):
                _fight(change, assault, rolled=bool(rolled))
            else:
                _look_up(change, assault, charge=charge)
        return change.outcome

    @pressed("save")
    async def roll_save(self, call: Call, campaign: int, entry: int) -> Reply:
        """Rolls the target's save against the attack in this entry, once."""
        async with changing(call, campaign) as change:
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


def _fight(change: Change, assault: Assault, *, rolled: bool) -> None:
    for attacker in assault.by:
        change.require_owner(attacker.warband)
    change.permit(fights.objections(change.campaign, assault))
    if rolled:
        change.permit(by_post.by_hand(change.campaign, change.warband(assault.target.warband)))
    fights.resolve(change.play, assault)


def _look_up(change: Change, assault: Assault, *, charge: bool) -> None:
    for attacker in assault.by:
        casualties.strike(change.play, attacker, assault.target, assault.weapon, charge=charge)
    # Anyone may read the modifiers. The axe's die can change the target's warband.
    if change.play.script.thrown:
        change.require_side(assault.target.warband)


async def _last_weapon(view: View, by: Who, victim: Who) -> Weapon | None:
    """Returns the weapon of the last `/attack` by this soldier on the victim in this battle.

    Anyone may look an attack up, so only those by the two sides and the caller count.
    """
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


async def _quick_rout_test(
    call: Call, courage: int | None, pressure: Pressure, rolled: str | None
) -> Reply:
    """Rolls a rout test for no warband, and saves nothing."""
    campaign = await campaign_here(call)
    script, method = call.script(rolled), campaign.settings.courage_test
    nerve = routing.quick_test(campaign.rulebook, method, pressure, courage).rolled(script)
    test = RoutTested(NOBODY, None, nerve, nerve.passed).under(campaign.rulebook)
    flight = (Routed(NOBODY, Flight.FAILED),) if test.routs else ()
    entry = quick_rolls.unsaved_entry(call, script, test, *flight)
    return [quick.rout_card(call.quick(campaign), entry, assumed=courage is None)]
