"""`/warband`, put together from the cogs that hold its subcommands."""

from discord.ext import commands

from bot.cogs.history.commands import StatusCommands
from bot.cogs.market.commands import MarketCommands
from bot.cogs.rosters.commands import RosterCommands
from bot.cogs.warbands.editing import EditingCommands
from bot.cogs.warbands.raising import RaisingCommands
from bot.cogs.warbands.shopping import ShoppingButtons


class WarbandCommands(
    RosterCommands,
    EditingCommands,
    StatusCommands,
    RaisingCommands,
    MarketCommands,
    ShoppingButtons,
    commands.GroupCog,
    name="warband",
):
    """Joins the subcommands, which discord.py wants in one cog. It lists the last base's first."""
