"""`/undo`."""

from discord.ext import commands

from bot.cards import undo as cards
from bot.cards.card import Reply
from bot.services import results, undo
from bot.services.call import Call
from bot.services.undo_targets import Target
from bot.ui.handlers import pressed, slash
from bot.ui.options import AnyName


class Undo(commands.Cog):
    @slash(private=True)
    async def undo(self, call: Call, who: AnyName | None = None, entry: int | None = None) -> Reply:
        return _previewed(call, await undo.preview(call, who, entry))

    @pressed("takeback", spend=False)
    async def from_the_log(self, call: Call, campaign: int, entry: int) -> Reply:
        return _previewed(call, await undo.preview(call, None, entry, campaign))

    @pressed("unearned", spend=False)
    async def advance_kept(self, call: Call, campaign: int, warband: int, member: int) -> Reply:
        entry = await results.last_advance(call, campaign, warband, member)
        return _previewed(call, await undo.preview(call, None, entry, campaign))

    @pressed("revert")
    async def confirm(
        self, call: Call, campaign: int, entry: int, share: int, member: int, count: int
    ) -> Reply:
        return await undo.undo(call, campaign, Target(entry, share, member), count)

    @pressed("undo")
    async def confirm_format_1(self, call: Call, campaign: int, last: int, asked_by: int) -> Reply:
        return await undo.undo(call, campaign, Target(last), None, asked_by)

    @pressed("nopoint")
    async def refuse_point(self, call: Call, campaign: int, entry: int, band: int) -> Reply:
        return await undo.refuse_point(call, campaign, Target(entry, band))


def _previewed(call: Call, preview: undo.Preview) -> Reply:
    campaign, target = preview.campaign, (preview.target.entry, *preview.target.part)
    told = preview.entries, preview.dependent, preview.ends
    return [cards.preview(call.private(campaign), campaign, *told, target, preview.consent)]
