"""`/campaign`, put together from the cogs that hold its subcommands."""

from discord.ext import commands

from bot.cogs.backups.commands import BackupCommands
from bot.cogs.campaigns.settings import SettingsCommands
from bot.cogs.campaigns.turns import CampaignTurnCommands
from bot.cogs.history.commands import ChronicleCommands
from bot.core.throttle import Throttle


class CampaignCommands(
    ChronicleCommands,
    BackupCommands,
    SettingsCommands,
    CampaignTurnCommands,
    commands.GroupCog,
    name="campaign",
):
    """Joins the subcommands, which discord.py wants in one cog. It lists the last base's first."""

    def __init__(self) -> None:
        self.throttle = Throttle()  # Backups and chronicles count against one limit.
