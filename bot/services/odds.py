"""The chances of a roll, before anybody makes it. Nothing is changed, so anybody may ask."""

from collections.abc import Sequence

from bot.services import lookup, options
from bot.services.call import Call
from bot.services.morale import Passersby, Trial, forces
from bot.services.quick_rows import PURSE
from bot.services.skirmish import Felling, attacker_of
from bot.services.speakers import HeroUnknown, Rallier
from bot.services.view import campaign_here, viewing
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
