"""`/odds`."""

from collections.abc import Sequence

from discord.ext import commands

from bot.cogs.heroes.rallies import HeroUnknown, Rallier
from bot.cogs.morale.orders import Passersby, Trial, forces
from bot.cogs.odds import cards
from bot.cogs.skirmish.commands import PURSE, Felling, attacker_of, pressure_of
from bot.core import lookup, options
from bot.core.call import Call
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
    WarbandName,
)
from rules import warband
from rules.campaign import Campaign
from rules.errors import Refusal
from rules.odds import forecasts
from rules.odds.forecasts import InjuryForecast, MoraleForecast, RallyForecast, RoutForecast
from rules.play import routing
from rules.play.casualties import FelledByHimself
from rules.play.morale import SoldiersFallByName
from rules.skirmish.rout import Pressure
from rules.skirmish.soldier import Soldier
from rules.skirmish.weapons import Weapon
from rules.troops import talent
from rules.troops.morale import Threat, rule_of
from rules.troops.rally import check_may_rally
from rules.troops.talent import Talent
from rules.troops.troop import Troop


class OddsNeedValues(Refusal):
    """Unlike `/rally`, this remembers no values and takes no result."""

    hero: str
    talent: Talent


async def morale(
    call: Call, who: str | Passersby, trial: Trial
) -> tuple[Campaign, Threat | None, list[MoraleForecast]]:
    """One troop's whole ordeal, or the first test of each of several."""
    lost = trial.losses
    campaign, troops = await _troops(call, who, only_one=bool(lost), lost=lost)
    settings, book = campaign.settings, campaign.rulebook
    rule_of(book)
    threat = trial.threat(book)
    if len(troops) > 1:
        each = (forecasts.first_test(troop, threat, settings, book) for troop in troops)
        return campaign, threat, list(each)
    [troop] = troops
    if lost and isinstance(who, str) and not troop.id:
        raise SoldiersFallByName(troop.name)
    forecast = forecasts.morale(troop, threat, lost, settings, book)
    return campaign, threat, [forecast]


async def injury(
    call: Call, who: str | None, by: str | None, felling: Felling
) -> tuple[Campaign, InjuryForecast]:
    if who is None:
        options.forbid_without_who(by=by)
        campaign = await campaign_here(call)
        victim, attacker, coins = Soldier.fresh("", campaign.rulebook), None, PURSE
    else:
        campaign, victim, attacker, coins = await _victim_and_attacker(call, who, by)
    book = campaign.rulebook
    blow = felling.blow(victim, attacker, book)
    return campaign, forecasts.injury(victim, blow, book, coins)


async def rout(
    call: Call, who: str | None, courage: int | None, pressure: Pressure
) -> tuple[Campaign, RoutForecast]:
    if who is None:
        campaign = await campaign_here(call)
        return campaign, forecasts.courage_test(
            courage, pressure, campaign.settings, campaign.rulebook
        )
    async with viewing(call) as view:
        band, campaign = view.seen(view.find_warband(who).id), view.campaign
    book = routing.rulebook_for(campaign, band)
    return campaign, forecasts.rout_test(band, courage, pressure, campaign.settings, book)


async def rally(
    call: Call, who: str | Passersby, rallier: Rallier, modifier: int | None
) -> tuple[Campaign, RallyForecast]:
    campaign, [troop] = await _troops(call, who, only_one=True)
    speaker = rallier.speaker(campaign, call.player)
    check_may_rally(troop, speaker.name, campaign.rulebook)
    try:
        values = rallier.values(campaign, speaker)
    except HeroUnknown as unknown:
        raise OddsNeedValues(unknown.hero, unknown.talent) from None
    harder, edition = talent.harder(options.modifier(modifier), speaker.edition), speaker.edition
    return campaign, forecasts.rally(
        troop, values, harder, campaign.settings, edition, book=campaign.rulebook
    )


async def _troops(
    call: Call, who: str | Passersby, *, only_one: bool, lost: int = 0
) -> tuple[Campaign, Sequence[Troop]]:
    """Those that a name or a list stands for, or the troop of a quick roll."""
    if isinstance(who, Passersby):
        campaign = await campaign_here(call)
        return campaign, [who.troop(campaign.rulebook, lost)]
    async with viewing(call) as view:
        if only_one:
            force = view.find(who, lookup.FORCE)
            return view.campaign, [warband.single(view.seen(force.warband), force.member)]
        named = (warband.addressed(view.seen(f.warband), f.member) for f in forces(view, who))
        return view.campaign, [troop for troops in named for troop in troops]


async def _victim_and_attacker(
    call: Call, who: str, by: str | None
) -> tuple[Campaign, Soldier, Soldier | None, int]:
    async with viewing(call) as view:
        fallen, foe = view.find(who, lookup.SOLDIER), view.find(by) if by else None
        victim = view.warband(fallen.warband).soldier(fallen.member)
        if foe == fallen:
            raise FelledByHimself(victim.name)
        victim.check_serving()
        return view.campaign, victim, attacker_of(view, foe), view.warband(fallen.warband).coins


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
        self._throttle.check(call)
        if who:
            options.forbid_with_who(kind=kind, quality=quality, size=size)
        force, trial = who or Passersby(kind, quality, size), Trial(event, label, modifier, lost)
        campaign, threat, forecasts = await morale(call, force, trial)
        t = call.text(campaign, private=private)
        return [cards.morale_card(t, campaign.rulebook, forecasts, threat, private=private)]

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
        campaign, forecast = await injury(call, who, by, Felling(overkill, weapon, sword, row))
        return [cards.injury_card(call.text(campaign, private=private), forecast, private=private)]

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
        campaign, forecast = await rout(call, who, courage, pressure)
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
        force = who or Passersby(kind, quality)
        campaign, forecast = await rally(
            call, force, Rallier(hero, talent, attributes, skill), modifier
        )
        return [cards.rally_card(call.text(campaign, private=private), forecast, private=private)]
