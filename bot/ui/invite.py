"""What the bot asks of a server, and whether it has been given that."""

import discord

# Replies need none of these. They are for reminders, and for a result whose reply was lost.
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)


def link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


def is_guest(interaction: discord.Interaction) -> bool:
    """A member has brought the app to a server that has not added it."""
    brought = interaction.is_user_integration() and not interaction.is_guild_integration()
    return brought and interaction.guild_id is not None


def can_post(interaction: discord.Interaction) -> bool:
    may, in_thread = interaction.app_permissions, isinstance(interaction.channel, discord.Thread)
    may_send = may.send_messages_in_threads if in_thread else may.send_messages
    return may.view_channel and may_send and may.embed_links
