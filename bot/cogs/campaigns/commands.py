"""`/campaign`, put together from the cogs that hold its subcommands."""

from discord.ext import commands

from bot.cogs.backups.commands import BackupCommands
from bot.cogs.campaigns.settings import SettingsCommands
from bot.cogs.campaigns.turns import TurnCommands
from bot.cogs.history.commands import ChronicleCommands
from bot.core.throttle import Throttle


class CampaignCommands(
    ChronicleCommands,
    BackupCommands,
    SettingsCommands,
    TurnCommands,
    commands.GroupCog,
    name="campaign",
):
    """Joins the subcommands, which discord.py wants in one cog. It lists the last base's first."""

    # The router finds only the buttons that a cog's own class names.
    confirm_turn = TurnCommands.confirm_turn
    confirm_delete = SettingsCommands.confirm_delete
    confirm_import = BackupCommands.confirm_import

    def __init__(self) -> None:
        self.throttle = Throttle()  # Backups and chronicles count against one limit.
