"""`/battle`."""

from discord.ext import commands

from bot.cards import previews
from bot.cards.card import Reply
from bot.services import battles
from bot.services.call import Call
from bot.ui.handlers import pressed, slash
from bot.ui.options import WarbandName
from rules.decision import CANCEL
from rules.script import KEEP


class Battle(commands.GroupCog, name="battle"):
    @slash()
    async def start(
        self,
        call: Call,
        warband: WarbandName,
        against: WarbandName | None = None,
        rolled: str | None = None,
    ) -> Reply:
        try:
            return await battles.start(call, warband, against, rolled)
        except battles.UnderWay as under_way:
            return [previews.under_way(call.private, call.campaign.id, under_way.sides)]

    @pressed("start")
    async def start_after(self, call: Call, campaign: int, sides: str, choice: str) -> Reply:
        pairs = (side.split(".") for side in sides.split(","))
        asked_about = {int(warband): int(battle) for warband, battle in pairs}
        return await battles.start_after(call, campaign, asked_about, carry_on=choice == KEEP)

    @slash()
    async def end(
        self,
        call: Call,
        warband: WarbandName | None = None,
        cancel: bool = False,
        rolled: str | None = None,
    ) -> Reply:
        return await battles.end(call, warband, cancel=cancel, rolled=rolled)

    @pressed("end")
    async def end_this(
        self, call: Call, campaign: int, warband: int, battle: int, choice: str
    ) -> Reply:
        return await battles.end_this(call, campaign, warband, battle, cancel=choice == CANCEL)
