"""`/todo`, and the buttons of every open decision."""

from discord.ext import commands

from bot.cogs.todo import cards
from bot.core import decisions
from bot.core.call import Call
from bot.core.view import private_text
from bot.core.workers import Cost
from bot.text import outcome, previews
from bot.text.card import Reply
from bot.ui.handlers import pressed, slash


class TodoCommands(commands.Cog):
    @pressed("answer")
    async def answer(
        self, call: Call, campaign: int, band: int, decision: str, choice: str
    ) -> Reply:
        """Answers an open decision from its own card."""
        return await decisions.answer(call, campaign, band, decision, choice)

    @slash(cost=Cost.GROWS)
    async def todo(self, call: Call) -> Reply:
        """Lists all that waits for the caller, and whom he waits for."""
        agenda = await decisions.todo(call)
        return cards.cards(call.private(agenda.campaign), agenda)

    @pressed("task", spend=False, cost=Cost.GROWS)
    async def open_task(self, call: Call, campaign: int, key: str) -> Reply:
        agenda = await decisions.todo(call, campaign)
        return cards.cards(call.private(agenda.campaign), agenda, key)

    @pressed("agenda", spend=False, cost=Cost.GROWS)
    async def turn_page(self, call: Call, campaign: int) -> Reply:
        """Shows the list from its top. Only lists posted by version 1 have this button."""
        return await self.open_task(call, campaign, "")

    @pressed("todo", cost=Cost.GROWS)
    async def answer_from_todo(
        self, call: Call, campaign: int, band: int, decision: str, choice: str
    ) -> Reply:
        """Answers a decision and refreshes the list, so that one visit settles a battle."""
        result = await decisions.answer(call, campaign, band, decision, choice)
        agenda = await decisions.todo(call, campaign)
        told = outcome.cards(call.public(result.campaign), result)
        return [*cards.cards(call.private(agenda.campaign), agenda), *told]

    @pressed("withdraw", spend=False)
    async def withdraw(self, call: Call, campaign: int, entry: int) -> Reply:
        return await decisions.withdraw_acceptance(call, campaign, entry)

    @pressed("dismiss")
    async def dismiss(self, call: Call) -> Reply:
        """Closes a preview without doing anything."""
        return [previews.dismissed(await private_text(call))]
