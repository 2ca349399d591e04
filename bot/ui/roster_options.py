"""Options whose suggestions come from a warband's roster: its groups, and whom it may hire."""

from collections.abc import Awaitable, Callable, Mapping
from functools import partial

import discord
from discord import app_commands

from bot.core import lookup, suggestions
from bot.core.call import Call
from bot.text.book_words import Term
from bot.ui.options import Suggested


class SuggestedForWarband(Suggested):
    """Its `suggest` also gets what has been typed as `warband` or `who`."""

    def __init__(self, suggest: Callable[[Call, str, str], Awaitable[Mapping[str, str]]]) -> None:
        self._suggest_for = suggest

    async def autocomplete(
        self, interaction: discord.Interaction, value: int | float | str, /
    ) -> list[app_commands.Choice[int | float | str]]:
        named = str(interaction.namespace.warband or interaction.namespace.who or "")
        bound = Suggested(lambda call, text: self._suggest_for(call, text, named))
        return await bound.autocomplete(interaction, value)


OwnRole = app_commands.Transform[str, SuggestedForWarband(suggestions.roles)]
OwnGroup = app_commands.Transform[str, SuggestedForWarband(suggestions.group_names)]
AnyOrGroup = app_commands.Transform[
    str, Suggested(partial(lookup.suggest, sorts=lookup.ANY_OR_GROUP))
]
SoldierOrGroup = app_commands.Transform[
    str, Suggested(partial(lookup.suggest, sorts=lookup.SOLDIERS))
]
HoldingName = app_commands.Transform[str, Suggested(partial(suggestions.words, term=Term.HOLDING))]
