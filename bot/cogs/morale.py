"""`/morale`."""

from dataclasses import replace

from discord.ext import commands

from bot.cards import quick as quick_cards
from bot.cards.card import Reply
from bot.services import morale, options, quick
from bot.services.call import Call
from bot.services.morale import Passersby, Trial
from bot.ui.handlers import pressed, slash
from bot.ui.options import EventName, ForceNames, KindName, QualityName


class Morale(commands.Cog):
    @slash()
    async def morale(
        self,
        call: Call,
        who: ForceNames | None = None,
        event: EventName | None = None,
        label: str | None = None,
        lost: int | None = None,
        modifier: int | None = None,
        kind: KindName | None = None,
        quality: QualityName | None = None,
        size: int | None = None,
        rolled: str | None = None,
        private: bool = False,
    ) -> Reply:
        trial = Trial(event, label, modifier, lost)
        if who is None:
            described = Passersby(kind, quality, size)
            campaign, entry, troop = await quick.face(call, described, trial, rolled)
            t = call.text(campaign, private=private)
            card = quick_cards.morale_card(t, campaign.rulebook, entry, troop)
            return [replace(card, private=private)]
        options.forbid_with_who(kind=kind, quality=quality, size=size)
        return await morale.face(call, who, trial, rolled, secret=private)

    @pressed("anew")
    async def new_event(self, call: Call, campaign: int, entry: int) -> Reply:
        return await morale.face_anew(call, campaign, entry)

    @pressed("others")
    async def other_troops(self, call: Call, campaign: int, entry: int) -> Reply:
        return await morale.face_too(call, campaign, entry)
