"""Messages in channels: posting them, and taking their buttons off once these are dead."""

import logging
from collections import OrderedDict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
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
"""Matters. A button that has been forgotten, or is older than the process, goes when pressed."""

ASKING = "answer"
_PERISHABLE = (ASKING, "end")
"""Actions whose parts begin with a campaign, a warband, and its decision or battle."""


@dataclass(slots=True)
class _Posted:
    channel: int
    rows: list[Row]


class Courier:
    def __init__(self, client: discord.Client) -> None:
        self.mentions = Mentions()
        self._client = client
        self._posted: dict[int, _Posted] = {}
        self._offering: OrderedDict[str, list[int]] = OrderedDict()
        """By matter, the messages that have controls for it."""

    def pack(self, cards: Iterable[Card]) -> list[Message]:
        return messages.pack(cards, self.mentions)

    async def post(self, channel: int, message: Message) -> bool:
        try:
            sent = await self._client.get_partial_messageable(channel).send(**message.parts())
        except UNREACHABLE as error:
            log.warning("Could not post in channel %s: %s", channel, error)
            return False
        self.remember(channel, sent.id, message)
        return True

    def remember(self, channel: int, message_id: int | None, message: Message) -> None:
        """For a message that has just been sent or replaced."""
        self._posted.pop(message_id or 0, None)
        rows = [row for card in message.cards for row in card.rows]
        if message.private or not message_id:
            return
        for matter in {_matter(route) for row in rows for route in routes(row)} - {""}:
            self._posted[message_id] = _Posted(channel, rows)
            self._offering.setdefault(matter, []).append(message_id)
        while len(self._offering) > REMEMBERED:
            for forgotten in self._offering.popitem(last=False)[1]:
                self._posted.pop(forgotten, None)

    def spent(self, message_id: int, route: str | None) -> None:
        """The press itself has taken that control's row off."""
        if posted := self._posted.get(message_id):
            posted.rows = [row for row in posted.rows if route not in routes(row)]

    async def tidy(self, settled: Collection[str]) -> None:
        for message_id in {n for matter in settled for n in self._offering.pop(matter, ())}:
            if (posted := self._posted.get(message_id)) is None:
                continue
            before, posted.rows = posted.rows, _living(posted.rows, settled)
            if not any(_matter(route) for row in posted.rows for route in routes(row)):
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


def _matter(route: str) -> str:
    _, action, *parts = route.split(":")
    return ":".join(parts[:3]) if action in _PERISHABLE else ""


def _living(rows: Iterable[Row], settled: Collection[str]) -> list[Row]:
    kept: list[Row] = []
    for row in rows:
        if isinstance(row, Menu):
            kept += [] if _matter(row.route) in settled else [row]
        elif buttons := [button for button in row if _matter(button.route) not in settled]:
            kept.append(buttons)
    return kept


class _Host(Protocol):
    courier: Courier


def courier_of(client: discord.Client) -> Courier:
    return cast(_Host, client).courier
