"""The bot, wired together."""

import secrets

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs import COGS
from bot.config import Settings
from bot.store.database import Database
from bot.ui import translator
from bot.ui.departures import Departures
from bot.ui.handlers import Router, Tree
from bot.ui.poster import Poster
from bot.ui.reminders import Reminders
from bot.ui.responder import Responder
from rules.script import Dice


class Mettle(commands.AutoShardedBot):
    def __init__(self, settings: Settings, dice: Dice) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            # Servers, for their roles and languages. Interactions need no intent.
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            tree_cls=Tree,
            # Rolls work wherever a member brings the app. The rest says how to add it to a server.
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            shard_count=settings.shard_count,
        )
        self.shard_ids = settings.shard_ids
        self.database = Database(settings.database_url)
        self.poster = Poster(self)
        self.reminders = Reminders(self, self.database)
        self.responder = Responder(self.database, dice, self.reminders)
        self.departures = Departures(self, self.database, settings.forget_after_days)
        self.router = Router(())

    async def setup_hook(self) -> None:
        await self.database.open()
        await self.load_commands()
        syncs = not self.shard_ids or 0 in self.shard_ids
        await self.poster.mentions.learn(self.tree, sync=syncs)

    async def load_commands(self) -> None:
        for cog in COGS:
            await self.add_cog(cog())
        self.router = Router(self.cogs.values())
        translator.describe(self.tree)
        await self.tree.set_translator(translator.Translator())

    async def on_ready(self) -> None:
        self.reminders.wake_by(0)
        await self.departures.look()

    async def on_guild_available(self, guild: discord.Guild) -> None:
        """This is all that is heard of a server that added the bot during a disconnect."""
        if self.is_ready() and guild.id not in self.departures.noted:
            await self.departures.note([guild])

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.departures.note([guild])

    async def on_guild_remove(self, _guild: discord.Guild) -> None:
        await self.departures.look()

    async def on_departures_due(self) -> None:
        await self.departures.look()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self.router.dispatch(interaction)

    async def close(self) -> None:
        self.departures.close()
        await self.responder.close()
        await self.reminders.close()
        await super().close()
        await self.database.close()


def create_bot(settings: Settings, *, dice: Dice | None = None) -> Mettle:
    """The bot, not yet connected. `dice(sides)` supplies every die."""
    return Mettle(settings, dice or system_dice)


def system_dice(sides: int) -> int:
    return secrets.randbelow(sides) + 1
