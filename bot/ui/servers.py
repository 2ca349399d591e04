"""The bot on a server: what it asks for, what it has been given, and what is spoken there."""

import discord

from bot.locales.text import language_of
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
    """A member has brought the app to a server that has not added it."""
    brought = interaction.is_user_integration() and not interaction.is_guild_integration()
    return brought and interaction.guild_id is not None


def can_post(interaction: discord.Interaction) -> bool:
    may, in_thread = interaction.app_permissions, isinstance(interaction.channel, discord.Thread)
    may_send = may.send_messages_in_threads if in_thread else may.send_messages
    return may.view_channel and may_send and may.embed_links


def language(guild: discord.Guild | None, locale: discord.Locale | None) -> Language | None:
    """Discord says American English of every server that is not a Community."""
    is_community = guild is not None and "COMMUNITY" in guild.features
    if locale is None or (locale is discord.Locale.american_english and not is_community):
        return None
    return language_of(locale.value)
