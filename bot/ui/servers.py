"""Reads the bot's situation on a server: its invite, its permissions and the language."""

import discord

from bot.locales.text import language_of
from bot.text.notices import Obstacle
from bot.ui.poster import UNREACHABLE
from rules.settings import Language

# Replies need none of these. They are for reminders, and for a result whose reply was lost.
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)


def invite(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


def is_guest(interaction: discord.Interaction) -> bool:
    """Checks whether a member uses the app on a server that has not added it."""
    brought = interaction.is_user_integration() and not interaction.is_guild_integration()
    return brought and interaction.guild_id is not None


async def obstacle(interaction: discord.Interaction) -> Obstacle | None:
    """Returns what keeps the bot from posting there later, or None if nothing does.

    An archived thread is no obstacle, since it reopens by itself.
    """
    may, channel = interaction.app_permissions, interaction.channel
    thread = channel if isinstance(channel, discord.Thread) else None
    may_send = may.send_messages_in_threads if thread else may.send_messages
    if thread and not may.manage_threads:
        if thread.locked:
            return Obstacle.LOCKED_THREAD
        if thread.is_private() and await _is_shut_out(thread, interaction.client):
            return Obstacle.PRIVATE_THREAD
    return None if may.view_channel and may_send and may.embed_links else Obstacle.PERMISSIONS


def language(guild: discord.Guild | None, locale: discord.Locale | None) -> Language | None:
    """Returns the server's language, or None if it is unknown.

    Discord reports American English for every server that is not a Community.
    """
    is_community = guild is not None and "COMMUNITY" in guild.features
    if locale is None or (locale is discord.Locale.american_english and not is_community):
        return None
    return language_of(locale.value)


async def _is_shut_out(thread: discord.Thread, client: discord.Client) -> bool:
    """Asks Discord, because `Thread.me` stays set after the bot has been removed."""
    assert client.user is not None
    try:
        await thread.fetch_member(client.user.id)
    except UNREACHABLE as error:
        return isinstance(error, discord.Forbidden | discord.NotFound)
    return False
