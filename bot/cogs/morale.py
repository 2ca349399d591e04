"""`/morale`."""

from discord.ext import commands

from bot.cards import quick as quick_cards
from bot.cards.card import Reply
from bot.services import morale, options, quick
from bot.services.call import Call
from bot.ui.handlers import pressed, slash
from bot.ui.options import ForceName
from rules.troops.troop import Event, Kind, Quality


class Morale(commands.Cog):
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
        rolled: str | None = None,
    ) -> Reply:
        threat, losses = morale.threat_of(event, label, modifier, lost), morale.losses(lost)
        if who is None:
            troop = morale.passing_troop(kind, quality, size, lost)
            campaign, entry = await quick.face(call, troop, threat, losses, rolled)
            return [quick_cards.morale_card(call.public(campaign), entry, troop)]
        options.forbid_with_who(kind=kind, quality=quality, size=size)
        return await morale.face(call, who, threat, losses, rolled)

    @pressed("anew")
    async def new_event(self, call: Call, campaign: int, entry: int) -> Reply:
        return await morale.face_anew(call, campaign, entry)
