"""The one path of every command, press and form: run it, answer in time, explain any failure."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from typing import Protocol, cast

import discord

from bot.cards import outcome
from bot.cards.card import Card, Form, Reply, Tone, refusal_card
from bot.locales.text import language_of
from bot.services.call import Call
from bot.store.database import Database
from bot.ui.delivery import Delivery
from bot.ui.reminders import Reminders
from rules import typed
from rules.decision import Place, Player
from rules.errors import Refusal
from rules.journal import Outcome
from rules.limits import NAME_LENGTH
from rules.script import Dice

log = logging.getLogger(__name__)

DEFER_AFTER = 1.8
"""Seconds. Discord allows 3, and the way here and back takes some of them."""

Work = Callable[[Call], Awaitable[Reply]]


class FormTooLate(Refusal):
    """A form must be the first response, and that has gone on waiting."""


class Responder:
    def __init__(self, database: Database, dice: Dice, reminders: Reminders) -> None:
        self._database = database
        self._dice = dice
        self._reminders = reminders
        self._in_flight: set[asyncio.Task[None]] = set()

    def call(self, interaction: discord.Interaction) -> Call:
        user, channel = interaction.user, interaction.channel
        parent = channel.parent_id if isinstance(channel, discord.Thread) else None
        roles = user.roles if isinstance(user, discord.Member) else ()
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
            roles=frozenset(role.id for role in roles),
            language=language_of(interaction.locale.value),
            server_language=language_of(server_locale.value if server_locale else None),
            upload_limit=interaction.filesize_limit,
        )

    async def respond(
        self, interaction: discord.Interaction, work: Work, *, private: bool, spend: bool = False
    ) -> None:
        """`private` is what a deferral should assume. Once begun, the work is never cancelled."""
        task = asyncio.create_task(self._respond(interaction, work, private, spend))
        self._in_flight.add(task)
        task.add_done_callback(self._in_flight.discard)
        await asyncio.shield(task)

    async def drain(self) -> None:
        while self._in_flight:
            await asyncio.wait(self._in_flight)

    async def _respond(
        self, interaction: discord.Interaction, work: Work, private: bool, spend: bool
    ) -> None:
        call, delivery = self.call(interaction), Delivery(interaction, private=private)
        try:
            working = asyncio.ensure_future(work(call))
            if not (await asyncio.wait([working], timeout=DEFER_AFTER))[0]:
                await delivery.defer()
            reply = await working
            if isinstance(reply, Outcome):
                reply = outcome.cards(call.public, reply)
            if not isinstance(reply, Form):
                await delivery.answer(reply, spend=spend)
            elif delivery.deferred:
                raise FormTooLate
            else:
                await delivery.open(reply)
        except Refusal as refusal:
            await delivery.refuse([refusal_card(call.private, refusal)])
        except Exception:
            await delivery.refuse([_failure(call)])
        if call.notices:
            self._reminders.wake_by(min(call.notices))


class _Host(Protocol):
    responder: Responder


def responder_of(interaction: discord.Interaction) -> Responder:
    return cast(_Host, interaction.client).responder


def player_of(user: discord.abc.User) -> Player:
    return Player(user.id, typed.clean(user.display_name)[:NAME_LENGTH] or user.name)


def _failure(call: Call) -> Card:
    """Log the exception in hand, under a reference that the player can pass on."""
    reference, t = secrets.token_hex(4), call.private
    log.exception("Reference %s: interaction %s failed", reference, call.interaction_id)
    lines = [t.label(call.saved), t("failure-reference", reference=reference)]
    return Card(t("failure"), lines, Tone.BAD, private=True)
