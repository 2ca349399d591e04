"""The chances of a roll, before anybody makes it. Nothing is changed, so anybody may ask."""

import asyncio

from bot.services import lookup, options
from bot.services.call import Call
from bot.services.change import read_settings, viewing
from bot.services.morale import HeroUnknown, Rallier
from bot.services.skirmish import NAMELESS, Felling, attacker_of
from rules.errors import Refusal
from rules.play import forecasts, formations
from rules.play.casualties import FelledByHimself
from rules.play.forecasts import InjuryForecast, MoraleForecast, RallyForecast, RoutForecast
from rules.skirmish.rout import Pressure
from rules.skirmish.soldier import Soldier
from rules.troops.morale import Threat
from rules.troops.rally import Talent, check_may_rally
from rules.troops.troop import Troop


class OddsNeedValues(Refusal):
    """Unlike `/rally`, this remembers no values and takes no result."""

    hero: str
    talent: Talent


async def morale(
    call: Call, who: str | Troop, threat: Threat | None, lost: int
) -> list[MoraleForecast]:
    """One troop's whole ordeal, or the first test of each troop of an army."""
    troops = await _troops(call, who, only_one=bool(lost))
    settings = call.campaign.settings
    if len(troops) > 1:
        each = (forecasts.first_test(troop, threat, settings) for troop in troops)
        return await asyncio.to_thread(list, each)
    [troop] = troops
    if lost and isinstance(who, str) and not troop.id:
        raise formations.SoldiersFallByName(troop.name)
    return [await asyncio.to_thread(forecasts.morale, troop, threat, lost, settings)]


async def injury(call: Call, who: str | None, by: str | None, felling: Felling) -> InjuryForecast:
    if who is None:
        options.forbid_without_who(by=by)
        await read_settings(call)
        victim, attacker = NAMELESS, None
    else:
        victim, attacker = await _victim_and_attacker(call, who, by)
    return await asyncio.to_thread(forecasts.injury, victim, felling.blow(victim, attacker))


async def rout(
    call: Call, who: str | None, courage: int | None, pressure: Pressure
) -> RoutForecast:
    if who is None:
        await read_settings(call)
        settings = call.campaign.settings
        return await asyncio.to_thread(forecasts.courage_test, courage, pressure, settings)
    async with viewing(call) as view:
        band, settings = view.find_warband(who), view.campaign.settings
    return await asyncio.to_thread(forecasts.rout_test, band, courage, pressure, settings)


async def rally(
    call: Call, who: str | Troop, rallier: Rallier, modifier: int | None
) -> RallyForecast:
    [troop] = await _troops(call, who, only_one=True)
    name, campaign = rallier.name(call.player), call.campaign
    check_may_rally(troop, name)
    try:
        values = rallier.values(campaign, name)
    except HeroUnknown as unknown:
        raise OddsNeedValues(unknown.hero, unknown.talent) from None
    harder = options.modifier(modifier)
    return await asyncio.to_thread(forecasts.rally, troop, values, harder, campaign.settings)


async def _troops(call: Call, who: str | Troop, *, only_one: bool) -> tuple[Troop, ...]:
    """Those that a name stands for, or the troop of a quick roll."""
    if isinstance(who, Troop):
        await read_settings(call)
        return (who,)
    async with viewing(call) as view:
        force = view.find(who, lookup.FORCE)
        band = view.warband(force.warband)
    if only_one:
        return (formations.single(band, force.member),)
    return formations.addressed(band, force.member)


async def _victim_and_attacker(
    call: Call, who: str, by: str | None
) -> tuple[Soldier, Soldier | None]:
    async with viewing(call) as view:
        fallen, foe = view.find(who, lookup.SOLDIER), view.find(by) if by else None
        victim = view.warband(fallen.warband).soldier(fallen.member)
        if foe == fallen:
            raise FelledByHimself(victim.name)
        victim.check_serving()
        return victim, attacker_of(view, foe)
