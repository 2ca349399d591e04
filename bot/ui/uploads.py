"""Downloads a file that a member attached."""

from collections.abc import Callable

import discord

from bot.core.call import Call
from bot.files.faults import FileTooLarge
from bot.ui.poster import UNREACHABLE
from rules.errors import Refusal


class UploadLost(Refusal):
    pass


async def read(
    call: Call,
    file: discord.Attachment,
    limit: int,
    too_large: Callable[[int], Refusal] = FileTooLarge,
) -> bytes:
    """Downloads an attachment. One over `limit` is refused before a byte of it is fetched."""
    if file.size > limit:
        raise too_large(limit // 2**20)
    try:
        data: bytes = await call.ask_discord(file.read())
    except UNREACHABLE as error:
        raise UploadLost from error
    return data
