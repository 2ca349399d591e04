"""The one path of every command, press and form: run it, answer in time, explain any failure."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum
from functools import partial
from typing import NoReturn, Protocol, cast

import discord

from bot.cards import outcome
from bot.cards.card import Card, Form, Reply, refusal_card
from bot.locales.text import Text, language_of
from bot.services.call import Call, Saved
from bot.services.change import private_text
from bot.services.workers import Workers
from bot.store.database import Database
from bot.store.faults import DatabaseUnavailable
from bot.ui import failures
from bot.ui.delivery import Delivery
from bot.ui.reminders import Reminders
from rules import typed
from rules.campaign import Campaign
from rules.decision import Place, Player
from rules.errors import Refusal
from rules.journal import Outcome
from rules.limits import NAME_LENGTH
from rules.script import Dice

DEFER_AFTER = 1.8
"""Seconds. Discord allows 3, and the way here and back takes some of them."""

REMEMBERED = 10_000
"""Interactions, to know one that arrives again. For those that save, the journal knows too."""

Work = Callable[[Call], Awaitable[Reply]]


class FormTooLate(Refusal):
    """A form must be the first response, and that has gone on waiting."""


class ShuttingDown(Refusal):
    pass


class Result(StrEnum):
    DONE = "done"
    REFUSED = "refused"
    DATABASE_FAULT = "database_fault"
    FAILED = "failed"


class Responder:
    def __init__(self, database: Database, dice: Dice, reminders: Reminders) -> None:
        self._database = database
        self._dice = dice
        self._reminders = reminders
        self.workers = Workers()
        self._in_flight: set[asyncio.Task[None]] = set()
        self._recent: OrderedDict[int, None] = OrderedDict()
        self._closing = self._closed = False
        self.observers: list[Callable[[Result, float], None]] = []
        """Each is told how an interaction ended, and after how many seconds."""

    def call(self, interaction: discord.Interaction) -> Call:
        user, channel = interaction.user, interaction.channel
        parent = channel.parent_id if isinstance(channel, discord.Thread) else None
        permissions, server_locale = interaction.permissions, interaction.guild_locale
        return Call(
            self._database,
            self._dice,
            player_of(user),
            interaction.guild_id,
            Place(interaction.channel_id or 0, parent),
            discord.utils.utcnow(),
            interaction.id,
            manages_server=permissions.manage_guild or permissions.administrator,
            roles=_role_ids(user),
            language=language_of(interaction.locale.value),
            server_language=language_of(server_locale.value if server_locale else None),
            upload_limit=interaction.filesize_limit,
            remind_by=self._reminders.wake_by,
        )

    async def respond(
        self, interaction: discord.Interaction, work: Work, *, private: bool, spend: bool = False
    ) -> None:
        """`private` is what a deferral should assume. Once begun, the work is never cancelled."""
        if self._closed or self._is_repeat(interaction.id):
            return
        if self._closing:
            work = _turn_away
        task = asyncio.create_task(self._respond(interaction, work, private, spend))
        self._in_flight.add(task)
        task.add_done_callback(self._in_flight.discard)
        await asyncio.shield(task)

    async def close(self) -> None:
        """Finish what has begun, and turn away whatever arrives meanwhile."""
        self._closing = True
        await asyncio.gather(*self._in_flight, return_exceptions=True)
        self._closed = True
        await asyncio.gather(*self._in_flight, return_exceptions=True)
        self.workers.close()

    def _is_repeat(self, interaction_id: int) -> bool:
        if interaction_id in self._recent:
            return True
        self._recent[interaction_id] = None
        if len(self._recent) > REMEMBERED:
            self._recent.popitem(last=False)
        return False

    async def _respond(
        self, interaction: discord.Interaction, work: Work, private: bool, spend: bool
    ) -> None:
        began, saved = time.monotonic(), [Saved.NOTHING]
        call = replace(self.call(interaction), on_save=saved.append)
        # With `private:true`, not even the placeholder is for others to see.
        delivery = Delivery(interaction, private=private or interaction.namespace.private is True)
        try:
            await _answer(self.workers.run(call, partial(worded, work)), delivery, spend)
            result = Result.DONE
        except DatabaseUnavailable as fault:
            await delivery.refuse([failures.database_card(call, saved[-1], fault)])
            result = Result.DATABASE_FAULT
        except Refusal as refusal:
            await delivery.refuse([refusal_card(await _text(call), refusal)])
            result = Result.REFUSED
        except Exception:
            await delivery.refuse([failures.bug_card(call, saved[-1])])
            result = Result.FAILED
        for observe in self.observers:
            observe(result, time.monotonic() - began)


class _Host(Protocol):
    responder: Responder


def responder_of(interaction: discord.Interaction) -> Responder:
    return cast(_Host, interaction.client).responder


def player_of(user: discord.abc.User) -> Player:
    return Player(user.id, typed.clean(user.display_name)[:NAME_LENGTH] or user.name)


def _role_ids(user: discord.User | discord.Member) -> frozenset[int]:
    """As the interaction gave them. `Member.roles` is empty while the server is not cached."""
    if not isinstance(user, discord.Member):
        return frozenset()
    return frozenset((*user._roles, user.guild.id))  # The server's id is that of @everyone.


async def worded(work: Work, call: Call) -> Sequence[Card] | Form:
    reply = await work(call)
    if isinstance(reply, Outcome):
        return outcome.cards(call.public(reply.campaign), reply)
    return reply


async def _answer(work: Awaitable[Sequence[Card] | Form], delivery: Delivery, spend: bool) -> None:
    working = asyncio.ensure_future(work)
    if not (await asyncio.wait([working], timeout=DEFER_AFTER))[0]:
        await delivery.defer()
    reply = await working
    if not isinstance(reply, Form):
        await delivery.answer(reply, spend=spend)
    elif delivery.deferred:
        raise FormTooLate
    else:
        await delivery.open(reply)


async def _turn_away(_call: Call) -> NoReturn:
    raise ShuttingDown


async def _text(call: Call) -> Text:
    """A refusal must be sent even if the database has just failed."""
    with suppress(DatabaseUnavailable):
        return await private_text(call)
    return call.private(Campaign())
