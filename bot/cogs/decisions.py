"""`/todo`, `/undo`, and the buttons of every open decision."""

from discord.ext import commands

from bot.cards import outcome, previews, todo
from bot.cards import undo as undo_cards
from bot.cards.card import Reply
from bot.services import decisions, undo
from bot.services.call import Call
from bot.services.change import campaign_here, private_text
from bot.ui.handlers import pressed, slash
from bot.ui.options import AnyName


class Decisions(commands.Cog):
    @pressed("answer")
    async def answer(
        self, call: Call, campaign: int, band: int, decision: str, choice: str
    ) -> Reply:
        return await decisions.answer(call, campaign, band, decision, choice)

    @slash(private=True)
    async def todo(self, call: Call) -> Reply:
        agenda = await decisions.todo(call)
        return todo.cards(call.private(agenda.campaign), agenda)

    @pressed("agenda", spend=False)
    async def todo_page(self, call: Call, campaign: int, page: int) -> Reply:
        agenda = await decisions.todo(call, campaign)
        return todo.cards(call.private(agenda.campaign), agenda, page)

    @pressed("todo")
    async def answer_from_todo(
        self, call: Call, campaign: int, band: int, decision: str, choice: str
    ) -> Reply:
        """The list refreshes itself, so that one visit settles a battle."""
        result = await decisions.answer(call, campaign, band, decision, choice)
        agenda = await decisions.todo(call, campaign)
        told = outcome.cards(call.public(result.campaign), result)
        return [*todo.cards(call.private(agenda.campaign), agenda), *told]

    @slash(private=True)
    async def undo(self, call: Call, who: AnyName | None = None) -> Reply:
        plan, consent = await undo.preview(call, who)
        return [
            undo_cards.preview(
                await private_text(call), (await campaign_here(call)).id, plan.entries, consent
            )
        ]

    @pressed("undo")
    async def confirm_undo(self, call: Call, campaign: int, last: int, asked_by: int) -> Reply:
        try:
            plan, result = await undo.undo(call, campaign, last, asked_by)
        except undo.NeedsConsent as needed:
            entries, players = needed.plan.entries, needed.players
            return [
                undo_cards.request(
                    call.public(await campaign_here(call)), campaign, entries, call.player, players
                )
            ]
        return undo_cards.done(call.public(result.campaign), result, plan.entries)

    @pressed("dismiss")
    async def dismiss(self, call: Call) -> Reply:
        return [previews.dismissed(await private_text(call))]
