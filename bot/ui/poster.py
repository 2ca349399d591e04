"""Posts messages in channels, and removes their buttons once these no longer work."""

import logging
from collections import OrderedDict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Protocol, cast

import aiohttp
import discord

from bot.text.card import Card, Menu, Row
from bot.ui import messages
from bot.ui.mentions import Mentions
from bot.ui.messages import Message

log = logging.getLogger(__name__)

UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)

REMEMBERED = 10_000
"""How many subjects are tracked. An untracked button is removed only when it is pressed."""

ASKING = "answer"
_EXPIRING_ACTIONS = (ASKING, "end", "post", "turn-form", "orders")
"""The parts of these actions begin with a campaign, a warband, and its decision or battle."""


@dataclass(slots=True)
class _Posted:
    channel: int
    rows: list[Row]


class Poster:
    """Posts messages, and tracks which of them have controls for which subject.

    A subject is an open decision or a running battle.
    """

    def __init__(self, client: discord.Client) -> None:
        self.mentions = Mentions()
        self._client = client
        self._posted: dict[int, _Posted] = {}
        self._offering: OrderedDict[str, list[int]] = OrderedDict()
        """Maps each subject to the messages that have controls for it."""

    async def pack(self, cards: Iterable[Card]) -> list[Message]:
        """Makes messages of the cards, with their pictures drawn."""
        return [await message.drawn() for message in messages.pack(cards, self.mentions)]

    async def post(self, channel: int, message: Message) -> bool:
        """Posts a message in a channel, and returns whether Discord took it."""
        try:
            sent = await self._client.get_partial_messageable(channel).send(**message.parts())
        except UNREACHABLE as error:
            if message.image and isinstance(error, discord.Forbidden):
                # The channel may forbid only files, and the words matter more.
                return await self.post(channel, replace(message, image=None))
            log.warning("Could not post in channel %s: %s", channel, error)
            return False
        self.remember(channel, sent.id, message)
        return True

    def remember(self, channel: int, message_id: int | None, message: Message) -> None:
        """Tracks the controls of a message that has just been sent or replaced."""
        self._posted.pop(message_id or 0, None)
        rows = [row for card in message.cards for row in card.rows]
        if message.private or not message_id:
            return
        for subject in {_subject(route) for row in rows for route in routes(row)} - {""}:
            self._posted[message_id] = _Posted(channel, rows)
            self._offering.setdefault(subject, []).append(message_id)
        while len(self._offering) > REMEMBERED:
            for forgotten in self._offering.popitem(last=False)[1]:
                self._posted.pop(forgotten, None)

    def spent(self, message_id: int, route: str | None) -> None:
        """Forgets the row of a control that its own press has removed."""
        if posted := self._posted.get(message_id):
            posted.rows = [row for row in posted.rows if route not in routes(row)]

    async def remove_settled_controls(self, settled: Collection[str]) -> None:
        """Removes the controls for these subjects from every tracked message."""
        for message_id in {n for subject in settled for n in self._offering.pop(subject, ())}:
            if (posted := self._posted.get(message_id)) is None:
                continue
            before, posted.rows = posted.rows, _still_open(posted.rows, settled)
            if not any(_subject(route) for row in posted.rows for route in routes(row)):
                del self._posted[message_id]
            if posted.rows != before:
                await self._show_rows(message_id, posted)

    async def _show_rows(self, message_id: int, posted: _Posted) -> None:
        message = self._client.get_partial_messageable(posted.channel).get_partial_message(
            message_id
        )
        try:
            await message.edit(view=messages.view(posted.rows) if posted.rows else None)
        except UNREACHABLE as error:
            log.info("Message %s keeps its buttons: %s", message_id, error)


def routes(row: Row) -> list[str]:
    return [row.route] if isinstance(row, Menu) else [button.route for button in row]


class _HasPoster(Protocol):
    poster: Poster


def poster_of(client: discord.Client) -> Poster:
    return cast(_HasPoster, client).poster


def _subject(route: str) -> str:
    _, action, *parts = route.split(":")
    return ":".join(parts[:3]) if action in _EXPIRING_ACTIONS else ""


def _still_open(rows: Iterable[Row], settled: Collection[str]) -> list[Row]:
    kept: list[Row] = []
    for row in rows:
        if isinstance(row, Menu):
            kept += [] if _subject(row.route) in settled else [row]
        elif buttons := [button for button in row if _subject(button.route) not in settled]:
            kept.append(buttons)
    return kept
