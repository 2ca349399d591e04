"""Fetching a file that a member attached."""

import discord

from bot.files.roster import FileTooLarge
from bot.ui.delivery import UNREACHABLE
from rules.errors import Refusal


class UploadLost(Refusal):
    pass


async def read(file: discord.Attachment, limit: int) -> bytes:
    """One that is too large is refused before a byte of it is fetched."""
    if file.size > limit:
        raise FileTooLarge(limit // 1_000_000)
    try:
        return await file.read()
    except UNREACHABLE as error:
        raise UploadLost from error
