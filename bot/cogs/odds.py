"""`/odds`."""

from discord.ext import commands

from bot.cards import odds as cards
from bot.cards.card import Reply
from bot.services import morale, odds, options, skirmish
from bot.services.call import Call
from bot.services.rallies import Rallier
from bot.services.skirmish import Felling
from bot.services.throttle import Throttle
from bot.ui.handlers import slash
from bot.ui.options import AnyName, ForceName, SoldierName, WarbandName
from rules.skirmish.weapons import Weapon
from rules.troops.rally import Talent
from rules.troops.troop import Event, Kind, Quality


class Odds(commands.GroupCog, name="odds"):
    def __init__(self) -> None:
        self._throttle = Throttle()

    @slash()
    async def morale(
        self,
        call: Call,
        who: ForceName | None = None,
        event: Event | None = None,
        label: str | None = None,
        lost: int | None = None,
        modifier: int | None = None,
        kind: Kind | None = None,
        quality: Quality | None = None,
        size: int | None = None,
        private: bool = False,
    ) -> Reply:
        self._throttle.check(call)
        threat, losses = morale.threat_of(event, label, modifier, lost), morale.losses(lost)
        if who:
            options.forbid_with_who(kind=kind, quality=quality, size=size)
        force = who or morale.passing_troop(kind, quality, size, lost)
        campaign, forecasts = await odds.morale(call, force, threat, losses)
        return [
            cards.morale_card(
                call.text(campaign, private=private), forecasts, threat, private=private
            )
        ]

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
        private: bool = False,
    ) -> Reply:
        self._throttle.check(call)
        campaign, forecast = await odds.injury(call, who, by, Felling(overkill, weapon, sword, row))
        return [cards.injury_card(call.text(campaign, private=private), forecast, private=private)]

    @slash()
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
        campaign, forecast = await odds.rout(call, who, skirmish.courage_of(courage), pressure)
        return [cards.rout_card(call.text(campaign, private=private), forecast, private=private)]

    @slash()
    async def rally(
        self,
        call: Call,
        who: ForceName | None = None,
        hero: str | None = None,
        talent: Talent | None = None,
        attributes: str | None = None,
        skill: int | None = None,
        modifier: int | None = None,
        kind: Kind | None = None,
        quality: Quality | None = None,
        private: bool = False,
    ) -> Reply:
        self._throttle.check(call)
        if who:
            options.forbid_with_who(kind=kind, quality=quality)
        force = who or morale.passing_troop(kind, quality, size=None, lost=None)
        campaign, forecast = await odds.rally(
            call, force, Rallier(hero, talent, attributes, skill), modifier
        )
        return [cards.rally_card(call.text(campaign, private=private), forecast, private=private)]
