"""`/todo`, and the buttons of every open decision."""

from discord.ext import commands

from bot.cards import outcome, previews, todo
from bot.cards.card import Reply
from bot.services import decisions
from bot.services.call import Call
from bot.services.view import private_text
from bot.services.workers import Cost
from bot.ui.handlers import pressed, slash


class Decisions(commands.Cog):
    @pressed("answer")
    async def answer(
        self, call: Call, campaign: int, band: int, decision: str, choice: str
    ) -> Reply:
        return await decisions.answer(call, campaign, band, decision, choice)

    @slash(cost=Cost.GROWS)
    async def todo(self, call: Call) -> Reply:
        agenda = await decisions.todo(call)
        return todo.cards(call.private(agenda.campaign), agenda)

    @pressed("agenda", spend=False, cost=Cost.GROWS)
    async def todo_page(self, call: Call, campaign: int, page: int) -> Reply:
        agenda = await decisions.todo(call, campaign)
        return todo.cards(call.private(agenda.campaign), agenda, page)

    @pressed("todo", cost=Cost.GROWS)
    async def answer_from_todo(
        self, call: Call, campaign: int, band: int, decision: str, choice: str
    ) -> Reply:
        """The list refreshes itself, so that one visit settles a battle."""
        result = await decisions.answer(call, campaign, band, decision, choice)
        agenda = await decisions.todo(call, campaign)
        told = outcome.cards(call.public(result.campaign), result)
        return [*todo.cards(call.private(agenda.campaign), agenda), *told]

    @pressed("withdraw", spend=False)
    async def withdraw(self, call: Call, campaign: int, entry: int) -> Reply:
        return await decisions.withdraw_acceptance(call, campaign, entry)

    @pressed("dismiss")
    async def dismiss(self, call: Call) -> Reply:
        return [previews.dismissed(await private_text(call))]
