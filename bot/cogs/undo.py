"""`/undo`."""

import discord
from discord.ext import commands

from bot.cards import undo as cards
from bot.cards.card import Reply, previewed
from bot.services import results, undo
from bot.services.call import Call
from bot.services.previews import Preview
from bot.services.workers import Cost
from bot.ui.handlers import pressed, slash
from bot.ui.options import AnyName, owner_of
from rules.journal import Outcome
from rules.undo.steps import Target, Undoing


class Undo(commands.Cog):
    @slash(cost=Cost.GROWS)
    async def undo(
        self,
        call: Call,
        who: AnyName | None = None,
        entry: int | None = None,
        member: discord.User | None = None,
    ) -> Reply:
        return _reply(call, await undo.preview(call, who, entry, owner_of(member)))

    @pressed("takeback", spend=False, cost=Cost.GROWS)
    async def from_the_log(self, call: Call, campaign: int, entry: int) -> Reply:
        return _reply(call, await undo.preview(call, None, entry, campaign_id=campaign))

    @pressed("unearned", spend=False, cost=Cost.GROWS)
    async def advance_kept(self, call: Call, campaign: int, warband: int, member: int) -> Reply:
        entry = await results.last_advance(call, campaign, warband, member)
        return _reply(call, await undo.preview(call, None, entry, campaign_id=campaign))

    @pressed("revert", cost=Cost.GROWS)
    async def confirm(
        self, call: Call, campaign: int, entry: int, share: int, member: int, digest: str
    ) -> Reply:
        return _reply(call, await undo.undo(call, campaign, Target(entry, share, member), digest))

    @pressed("revertall", cost=Cost.GROWS)
    async def confirm_member(self, call: Call, campaign: int, player: int, digest: str) -> Reply:
        return _reply(call, await undo.undo(call, campaign, Target(0, player=player), digest))

    @pressed("undo", cost=Cost.GROWS)
    async def confirm_format_1(self, call: Call, campaign: int, last: int, asked_by: int) -> Reply:
        if asked_by:
            return await undo.grant_format_1(call, campaign, last, asked_by)
        return _reply(call, await undo.undo(call, campaign, Target(last), ""))

    @pressed("nopoint", cost=Cost.GROWS)
    async def refuse_point(self, call: Call, campaign: int, entry: int, band: int) -> Reply:
        return await undo.refuse_point(call, campaign, Target(entry, band))


def _reply(call: Call, result: Preview[Undoing] | Outcome) -> Reply:
    if isinstance(result, Outcome):
        return result
    undoing = result.content
    t = call.private(undoing.campaign)
    return previewed(t, cards.preview(t, undoing, result.digest), stale=result.stale)
