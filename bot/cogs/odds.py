"""`/odds`."""

from discord.ext import commands

from bot.cards import odds as cards
from bot.cards.card import Reply
from bot.services import odds, options, skirmish
from bot.services.call import Call
from bot.services.morale import Passersby, Trial
from bot.services.skirmish import Felling
from bot.services.speakers import Rallier
from bot.services.throttle import Throttle
from bot.services.workers import Cost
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
from rules.skirmish.weapons import Weapon
from rules.troops.talent import Talent


class Odds(commands.GroupCog, name="odds"):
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
        campaign, threat, forecasts = await odds.morale(call, force, trial)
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
        campaign, forecast = await odds.injury(call, who, by, Felling(overkill, weapon, sword, row))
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
        pressure = skirmish.pressure_of(modifier, scars=scars, fearsome=fearsome)
        campaign, forecast = await odds.rout(call, who, courage, pressure)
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
        campaign, forecast = await odds.rally(
            call, force, Rallier(hero, talent, attributes, skill), modifier
        )
        return [cards.rally_card(call.text(campaign, private=private), forecast, private=private)]
