"""Getting a reply to Discord: in one request if it is quick, and never to the wrong eyes."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import aiohttp
import discord

from bot.cards.card import Card, Form
from bot.ui import messages
from bot.ui.mentions import mentions_of
from bot.ui.messages import Message

log = logging.getLogger(__name__)

UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)

# Discord's error codes.
_TOO_LARGE = 40005
_ALREADY_ANSWERED = 40060
_MALFORMED = 50035


class Delivery:
    def __init__(self, interaction: discord.Interaction, *, private: bool) -> None:
        self._interaction = interaction
        self._is_press = interaction.type is discord.InteractionType.component
        self._expect_private = private
        self._deferring = asyncio.Lock()
        self._thinking = False
        """A placeholder is showing, and the next follow-up would take its place and its privacy."""
        self._answered_elsewhere = False
        """By another process, or by a request of ours whose confirmation was lost."""

    @property
    def deferred(self) -> bool:
        return self._interaction.response.is_done()

    async def defer(self) -> None:
        response = self._interaction.response
        thinking = self._interaction.message is None
        defer = partial(response.defer, ephemeral=self._expect_private, thinking=thinking)
        async with self._deferring:
            if not self.deferred:
                self._thinking = await self._try(defer) and thinking

    async def open(self, form: Form) -> None:
        await self._try(lambda: self._interaction.response.send_modal(messages.modal(form)))

    async def answer(self, cards: Sequence[Card], *, spend: bool) -> None:
        """A private card replaces the private message pressed. Else `spend` takes its buttons."""
        interaction = self._interaction
        packed, pressed = self._pack(cards), interaction.message
        if pressed and self._replaces(pressed, packed[0]):
            if await self._edit_pressed(**packed[0].edit()):
                del packed[0]
        elif pressed and self._is_press and spend:
            await self._edit_pressed(view=messages.without(pressed, interaction.custom_id))
        if any(card.files for card in cards) and not self.deferred:
            # An upload counts toward the three seconds for a first response.
            self._expect_private = packed[0].private
            await self.defer()
        await self._send_all(packed)

    async def refuse(self, cards: Sequence[Card]) -> None:
        await self._send_all(self._pack(cards))

    def _pack(self, cards: Sequence[Card]) -> list[Message]:
        return messages.pack(cards, mentions_of(self._interaction.client))

    def _replaces(self, pressed: discord.Message, first: Message) -> bool:
        if pressed.flags.ephemeral != first.private or any(card.files for card in first.cards):
            return False
        return first.cards[0].renews or (self._is_press and first.private)

    async def _edit_pressed(self, **parts: Any) -> bool:
        interaction = self._interaction
        edit = (
            interaction.edit_original_response
            if self.deferred
            else interaction.response.edit_message
        )
        return await self._try(lambda: edit(**parts))

    async def _send_all(self, packed: Sequence[Message]) -> None:
        for message in packed:
            sent = await self._try(partial(self._send, message))
            if not (sent or message.private or self._answered_elsewhere):
                # The change is saved, so say it in the channel. Failing that, /log has it.
                await post(self._interaction.client, self._interaction.channel_id or 0, message)

    async def _send(self, message: Message) -> None:
        interaction = self._interaction
        if not self.deferred:
            await interaction.response.send_message(ephemeral=message.private, **message.parts())
            return
        if self._thinking:
            # An edit keeps the placeholder's privacy, and pings nobody.
            if message.private == self._expect_private and not message.pings:
                await interaction.edit_original_response(**message.edit())
                self._thinking = False
                return
            with suppress(discord.NotFound):
                await interaction.delete_original_response()
            self._thinking = False
        await interaction.followup.send(ephemeral=message.private, **message.parts())

    async def _try(self, request: Callable[[], Awaitable[object]]) -> bool:
        if self._answered_elsewhere:
            return False
        try:
            await request()
        except UNREACHABLE as error:
            code = error.code if isinstance(error, discord.HTTPException) else None
            if code in (_MALFORMED, _TOO_LARGE):
                raise  # Our own fault, and the channel would refuse it too.
            self._answered_elsewhere = code == _ALREADY_ANSWERED
            log.warning("Discord did not take a reply to %s: %s", self._interaction.id, error)
            return False
        return True


async def post(client: discord.Client, channel_id: int, message: Message) -> bool:
    try:
        await client.get_partial_messageable(channel_id).send(**message.parts())
    except UNREACHABLE as error:
        log.warning("Could not post in channel %s: %s", channel_id, error)
        return False
    return True
