"""`/battle`."""

from discord.ext import commands

from bot.cards import board as board_cards
from bot.cards import previews
from bot.cards import report as report_cards
from bot.cards.card import Reply
from bot.services import battles, board, reports
from bot.services.call import Call
from bot.services.change import private_text
from bot.ui.handlers import pressed, slash
from bot.ui.options import WarbandName
from rules.decision import CANCEL
from rules.errors import Refusal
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
            campaign = under_way.campaign
            return [previews.under_way(call.private(campaign), campaign.id, under_way.sides)]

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

    @slash()
    async def board(self, call: Call, warband: WarbandName | None = None) -> Reply:
        campaign, side = await board.find(call, warband)
        return [board_cards.card(call.public(campaign), campaign, side)]

    @slash(private=True)
    async def report(
        self, call: Call, warband: WarbandName, against: WarbandName | None = None
    ) -> Reply:
        draft = await reports.await_text(call, warband, against)
        return report_cards.form(await private_text(call), draft)

    @pressed("report")
    async def preview_report(self, call: Call, draft: int, text: str) -> Reply:
        try:
            campaign, previewed, report = await reports.preview(call, draft, text)
        except Refusal as refusal:
            kept = await reports.keep_text(call, draft, text)
            return [report_cards.refused(await private_text(call), refusal, kept, text)]
        return report_cards.preview(call.private(campaign), campaign.id, previewed, report)

    @pressed("rereport", spend=False)
    async def report_again(self, call: Call, draft: int) -> Reply:
        return report_cards.form(
            await private_text(call), draft, await reports.kept_text(call, draft)
        )

    @pressed("reported")
    async def confirm_report(self, call: Call, campaign: int, draft: int) -> Reply:
        outcome = await reports.confirm(call, campaign, draft)
        return report_cards.recap(call.public(outcome.campaign), outcome)
