"""Sends the reply to one interaction, in time and with the right privacy."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any

import discord

from bot.text.card import Card, Form
from bot.ui import messages
from bot.ui.messages import Message
from bot.ui.poster import UNREACHABLE, poster_of

log = logging.getLogger(__name__)

OLD = 1.5
"""An interaction of this many seconds may expire before the reply, or may have done so."""

# Discord's error codes.
UNKNOWN_INTERACTION = 10062
_TOO_LARGE = 40005
_ALREADY_ANSWERED = 40060
_MALFORMED = 50035


class Expired(Exception):
    """The interaction has timed out. The member saw that, and will type the command again."""


class Delivery:
    """Sends everything that answers one interaction.

    Whoever sees a public first response can open its command and read the options. So the first
    response is public only once the reply is known to begin in public.
    """

    def __init__(self, interaction: discord.Interaction) -> None:
        self.incomplete = False
        """Some message may not have reached its readers."""
        self._interaction = interaction
        self._poster = poster_of(interaction.client)
        self._channel = interaction.channel_id or 0
        self._is_press = interaction.type is discord.InteractionType.component
        self._made_at = interaction.created_at
        self._arrived_old = self.age > OLD
        self._deferring = asyncio.Lock()
        self._thinking = False
        """A placeholder is showing, and the next follow-up would take its place and its privacy."""
        self._thinking_in_private = True
        self._is_over = False
        """The interaction has expired, or another process or a request thought lost answered it."""

    @property
    def age(self) -> float:
        return (discord.utils.utcnow() - self._made_at).total_seconds()

    @property
    def deferred(self) -> bool:
        return self._interaction.response.is_done()

    async def defer(self, *, private: bool = True) -> None:
        response = self._interaction.response
        thinking = self._interaction.message is None
        defer = partial(response.defer, ephemeral=private, thinking=thinking)
        async with self._deferring:
            if not self.deferred:
                self._thinking = await self._try(defer) and thinking
                self._thinking_in_private = private

    @asynccontextmanager
    async def deferring_after(self, seconds: float) -> AsyncIterator[None]:
        """Defers the interaction if the block takes longer than that."""
        late: list[asyncio.Task[None]] = []
        loop = asyncio.get_running_loop()
        timer = loop.call_later(seconds, lambda: late.append(loop.create_task(self.defer())))
        try:
            yield
        finally:
            timer.cancel()
            for deferral in late:
                await deferral

    async def ensure_not_expired(self) -> None:
        """Raises `Expired` if an old interaction can no longer be answered.

        It runs before anything is saved, since the gateway replays interactions that have timed
        out.
        """
        if self.age > OLD:
            await self.defer()
            if not self.deferred:
                raise Expired

    async def open(self, form: Form) -> None:
        await self._try(lambda: self._interaction.response.send_modal(messages.modal(form)))

    async def answer(self, cards: Sequence[Card], *, spend: bool, saved: bool) -> None:
        """Sends the reply. A private card replaces the private message that was pressed.

        Otherwise `spend` removes the pressed row. A command that has `saved` something must not be
        repeated, so its private messages are tried twice.
        """
        if any(card.uploads for card in cards):
            # Drawing and uploading count toward the three seconds for a first response.
            await self.defer(private=cards[0].private)
        packed, pressed = await self._poster.pack(cards), self._interaction.message
        if pressed and self._replaces(pressed, packed[0]):
            if await self._edit_pressed(**packed[0].edit()):
                self._poster.remember(self._channel, pressed.id, packed.pop(0))
        elif spend:
            await self.remove_pressed_row()
        await self._send_all(packed, saved=saved)

    async def tell(self, *cards: Card) -> None:
        """Sends cards as new messages, and leaves the pressed message as it is."""
        await self._send_all(await self._poster.pack(cards), saved=False)

    async def notify(self, notice: Card) -> None:
        """Reaches the caller in any way that is left. The last is public, so pass no secret."""
        user = self._interaction.user
        [message] = await self._poster.pack([replace(notice, private=True)])
        # A first response that seemed to fail may have arrived, and then only a follow-up works.
        follow_up = self._interaction.followup.send
        ways: list[Callable[[], Awaitable[object]]] = [
            partial(self._send, message),
            lambda: follow_up(ephemeral=True, **message.parts()),
            lambda: user.send(**message.parts()),
        ]
        for way in ways:
            with suppress(*UNREACHABLE):
                await way()
                return
        [public] = await self._poster.pack([replace(notice, private=False, pings=[user.id])])
        await self._poster.post(self._channel, public)

    async def remove_pressed_row(self) -> None:
        """Takes the row that was pressed off its message, if it is still there."""
        pressed, route = self._interaction.message, self._interaction.custom_id
        if not (self._is_press and pressed):
            return
        rows = (row.children for row in pressed.components if isinstance(row, discord.ActionRow))
        if any(control.custom_id == route for row in rows for control in row):
            self._poster.spent(pressed.id, route)
            await self._edit_pressed(view=messages.without(pressed, route))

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

    async def _send_all(self, packed: Sequence[Message], *, saved: bool) -> None:
        for message in packed:
            send = partial(self._try, partial(self._send, message))
            if message.private:
                sent = await send() or (saved and await send())
            else:
                # After a private part has failed, this one would become the first response.
                sent = (self.deferred or not packed[0].private) and await send()
                if not (sent or self._is_over):
                    sent = await self._poster.post(self._channel, message)
            self.incomplete |= not sent

    async def _send(self, message: Message) -> None:
        self._poster.remember(self._channel, await self._sent_id(message), message)

    async def _sent_id(self, message: Message) -> int | None:
        interaction, private = self._interaction, message.private
        if not self.deferred:
            first = await interaction.response.send_message(ephemeral=private, **message.parts())
            return first.message_id
        if self._thinking:
            # An edit keeps the placeholder's privacy, and pings nobody.
            if private == self._thinking_in_private and not message.pings:
                edited = await interaction.edit_original_response(**message.edit())
                self._thinking = False
                return edited.id
            with suppress(discord.NotFound):
                await interaction.delete_original_response()
            self._thinking = False
        return (await interaction.followup.send(ephemeral=private, wait=True, **message.parts())).id

    async def _try(self, request: Callable[[], Awaitable[object]]) -> bool:
        if self._is_over:
            return False
        try:
            await request()
        except UNREACHABLE as error:
            code = error.code if isinstance(error, discord.HTTPException) else None
            if code in (_MALFORMED, _TOO_LARGE):
                raise  # Our own fault, and the channel would refuse it too.
            expired = code == UNKNOWN_INTERACTION and self._arrived_old
            self._is_over = expired or code == _ALREADY_ANSWERED
            log.warning("Discord did not take a reply to %s: %s", self._interaction.id, error)
            return False
        return True
