"""`/odds`: the chances of a morale test, a fight, an injury, a rout test or a rally."""

from collections.abc import Sequence

from discord.ext import commands

from bot.cogs.odds import cards
from bot.core import lookup, options
from bot.core.call import Call
from bot.core.morale import MoraleOptions, QuickTroop, forces
from bot.core.quick_rolls import PURSE
from bot.core.rallies import HeroUnknown, RallyOptions
from bot.core.skirmish import BlowOptions, assault_of, attacker_of, pressure_of
from bot.core.throttle import Throttle
from bot.core.view import campaign_here, viewing
from bot.core.workers import Cost
from bot.text.card import Reply
from bot.ui.handlers import slash
from bot.ui.options import (
    AnyName,
    EventName,
    ForceName,
    HeroName,
    KindName,
    QualityName,
    SoldierName,
    SoldierNames,
    WarbandName,
)
from rules import warband
from rules.campaign import Campaign
from rules.errors import Refusal
from rules.odds import forecasts
from rules.odds.fights import fight_odds
from rules.play import fights, routing
from rules.play.casualties import FelledByHimself
from rules.play.morale import SoldiersFallByName
from rules.skirmish.soldier import Soldier
from rules.skirmish.weapons import Weapon
from rules.troops.morale import rule_of
from rules.troops.rally import check_may_rally
from rules.troops.talent import Talent, harder
from rules.troops.troop import Troop


class OddsNeedValues(Refusal):
    """The hero's values are missing. Unlike `/rally`, `/odds` takes no result and keeps nothing."""

    hero: str
    talent: Talent


class OddsCommands(commands.GroupCog, name="odds"):
    def __init__(self) -> None:
        self._throttle = Throttle()

    @slash(cost=Cost.HEAVY)
    async def morale(
        self,
        call: Call,
        who: ForceName | None = None,
        event: EventName | None = None,
        label: str | None = None,
        lost: int | None = None,
        modifier: int | None = None,
        kind: KindName | None = None,
        quality: QualityName | None = None,
        size: int | None = None,
        private: bool = False,
    ) -> Reply:
        """Shows the odds of all of one troop's tests, or of the first test of each of several."""
        self._throttle.check(call)
        if who:
            options.forbid_with_who(kind=kind, quality=quality, size=size)
        force, test = (
            who or QuickTroop(kind, quality, size),
            MoraleOptions(event, label, modifier, lost),
        )
        losses = test.losses
        campaign, troops = await _troops(call, force, only_one=bool(losses), lost=losses)
        settings, book = campaign.settings, campaign.rulebook
        rule_of(book)  # Refuses if the rulebook has no morale.
        threat = test.threat(book)
        if len(troops) > 1:
            odds = [forecasts.first_test(troop, threat, settings, book) for troop in troops]
        else:
            [troop] = troops
            if losses and who and not troop.id:
                raise SoldiersFallByName(troop.name)
            odds = [forecasts.morale(troop, threat, losses, settings, book)]
        t = call.text(campaign, private=private)
        return [cards.morale_card(t, book, odds, threat, private=private)]

    @slash(cost=Cost.HEAVY)
    async def injury(
        self,
        call: Call,
        who: SoldierName | None = None,
        by: AnyName | None = None,
        overkill: int | None = None,
        weapon: Weapon | None = None,
        sword: bool | None = None,
        row: int | None = None,
        private: bool = False,
    ) -> Reply:
        self._throttle.check(call)
        if who is None:
            options.forbid_without_who(by=by)
            campaign = await campaign_here(call)
            victim, attacker, coins = Soldier.fresh("", campaign.rulebook), None, PURSE
        else:
            async with viewing(call) as view:
                fallen, foe = view.find(who, lookup.SOLDIER), view.find(by) if by else None
                band = view.warband(fallen.warband)
                victim = band.soldier(fallen.member)
                if foe == fallen:
                    raise FelledByHimself(victim.name)
                victim.check_serving()
                campaign, attacker, coins = view.campaign, attacker_of(view, foe), band.coins
        blow = BlowOptions(overkill, weapon, sword, row).blow(victim, attacker, campaign.rulebook)
        forecast = forecasts.injury(victim, blow, campaign.rulebook, coins)
        return [cards.injury_card(call.text(campaign, private=private), forecast, private=private)]

    @slash(cost=Cost.HEAVY)
    async def attack(
        self,
        call: Call,
        by: SoldierNames,
        target: SoldierName,
        weapon: Weapon | None = None,
        cover: bool = False,
        private: bool = False,
    ) -> Reply:
        self._throttle.check(call)
        async with viewing(call) as view:
            assault = assault_of(view, by, target, weapon, cover=cover)
        odds = fight_odds(*fights.combatants(view.campaign, assault), cover=cover)
        return [cards.attack_card(call.text(view.campaign, private=private), odds, private=private)]

    @slash(cost=Cost.HEAVY)
    async def rout(
        self,
        call: Call,
        who: WarbandName | None = None,
        courage: int | None = None,
        modifier: int | None = None,
        scars: bool = False,
        fearsome: bool = False,
        private: bool = False,
    ) -> Reply:
        self._throttle.check(call)
        pressure = pressure_of(modifier, scars=scars, fearsome=fearsome)
        if who is None:
            campaign = await campaign_here(call)
            book = campaign.rulebook
            forecast = forecasts.courage_test(courage, pressure, campaign.settings, book)
        else:
            async with viewing(call) as view:
                band, campaign = view.seen(view.find_warband(who).id), view.campaign
            book = routing.rulebook_for(campaign, band)
            pressure = routing.pressure_on(campaign, band, pressure) if band.standing else pressure
            forecast = forecasts.rout_test(band, courage, pressure, campaign.settings, book)
        return [cards.rout_card(call.text(campaign, private=private), forecast, private=private)]

    @slash(cost=Cost.HEAVY)
    async def rally(
        self,
        call: Call,
        who: ForceName | None = None,
        hero: HeroName | None = None,
        talent: Talent | None = None,
        attributes: str | None = None,
        skill: int | None = None,
        modifier: int | None = None,
        kind: KindName | None = None,
        quality: QualityName | None = None,
        private: bool = False,
    ) -> Reply:
        self._throttle.check(call)
        if who:
            options.forbid_with_who(kind=kind, quality=quality)
        campaign, [troop] = await _troops(call, who or QuickTroop(kind, quality), only_one=True)
        rally_options = RallyOptions(hero, talent, attributes, skill)
        speaker = rally_options.speaker(campaign, call.player)
        check_may_rally(troop, speaker.name, campaign.rulebook)
        try:
            values = rally_options.values(campaign, speaker)
        except HeroUnknown as unknown:
            raise OddsNeedValues(unknown.hero, unknown.talent) from None
        difficulty = harder(options.modifier(modifier), speaker.edition)
        forecast = forecasts.rally(
            troop, values, difficulty, campaign.settings, speaker.edition, book=campaign.rulebook
        )
        return [cards.rally_card(call.text(campaign, private=private), forecast, private=private)]


async def _troops(
    call: Call, who: str | QuickTroop, *, only_one: bool, lost: int = 0
) -> tuple[Campaign, Sequence[Troop]]:
    """Returns the troops that a name or a list of names means, or the troop of a quick roll."""
    if isinstance(who, QuickTroop):
        campaign = await campaign_here(call)
        return campaign, [who.troop(campaign.rulebook, lost)]
    async with viewing(call) as view:
        if only_one:
            force = view.find(who, lookup.FORCE)
            return view.campaign, [warband.single(view.seen(force.warband), force.member)]
        named = (warband.addressed(view.seen(f.warband), f.member) for f in forces(view, who))
        return view.campaign, [troop for troops in named for troop in troops]
