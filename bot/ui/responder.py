"""Runs every command, press and form, answers it in time, and explains any failure."""

import asyncio
import logging
import secrets
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum
from functools import partial
from itertools import chain
from typing import NoReturn, Protocol, cast

import discord

from bot.core.battles import BattleOver
from bot.core.call import Call, NeedsAServer, Saved
from bot.core.decisions import AlreadyDecided, DecisionClosed
from bot.core.drafts import DraftExpired, DraftUsed
from bot.core.languages import LanguageOffer
from bot.core.view import private_text
from bot.core.workers import Cost, Workers
from bot.locales.text import Text, language_of
from bot.store.campaigns import CampaignGone
from bot.store.database import Database
from bot.store.faults import (
    CommitUnconfirmed,
    DatabaseBusy,
    DatabaseFull,
    DatabaseUnavailable,
    WriteConflict,
)
from bot.text import notices, outcome
from bot.text.card import Card, Form, Reply, Tone, refusal_card, route
from bot.ui import servers
from bot.ui.delivery import Delivery, Expired
from bot.ui.poster import ASKING, poster_of, routes
from bot.ui.reminders import Reminders
from rules import typed
from rules.campaign import Campaign
from rules.decision import Place, Player
from rules.errors import Refusal
from rules.journal import Outcome
from rules.limits import NAME_LENGTH
from rules.script import Dice

DEFER_AFTER = 1.8
"""Seconds until an interaction is deferred. Discord allows 3, and the network takes some."""

SHORTEST_WAIT = 0.5
"""Seconds before any deferral, so that a fast clock does not rule out forms."""

REMEMBERED = 10_000
"""How many interactions are remembered, to ignore repeats. The journal knows those that saved."""

_DEAD_BUTTON = (AlreadyDecided, BattleOver, CampaignGone, DecisionClosed, DraftExpired, DraftUsed)

Work = Callable[[Call], Awaitable[Reply]]

log = logging.getLogger(__name__)

_FAULT_MESSAGES = {
    DatabaseUnavailable: "error-database-unavailable",
    DatabaseBusy: "error-database-busy",
    WriteConflict: "error-database-busy",
    DatabaseFull: "error-database-full",
    CommitUnconfirmed: "error-commit-unconfirmed",
}


class FormTooLate(Refusal):
    """A form must be the first response, but the interaction has been deferred already."""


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
        self._language_offer = LanguageOffer()
        self._in_flight: set[asyncio.Task[None]] = set()
        self._recent: OrderedDict[int, None] = OrderedDict()
        self._closing = self._closed = False
        self.observers: list[Callable[[Result, float], None]] = []
        """Each is told how an interaction ended, and after how many seconds."""

    def call(self, interaction: discord.Interaction) -> Call:
        """Builds the `Call` that tells a command who is asking, and where."""
        user, channel = interaction.user, interaction.channel
        parent = channel.parent_id if isinstance(channel, discord.Thread) else None
        permissions, is_guest = interaction.permissions, servers.is_guest(interaction)
        return Call(
            self._database,
            self._dice,
            player_of(user),
            None if is_guest else interaction.guild_id,
            Place(interaction.channel_id or 0, parent),
            discord.utils.utcnow(),
            interaction.id,
            manages_server=permissions.manage_guild or permissions.administrator,
            roles=_role_ids(user),
            language=language_of(interaction.locale.value),
            server_language=servers.language(interaction.guild, interaction.guild_locale),
            upload_limit=interaction.filesize_limit,
            remind_by=self._reminders.wake_by,
            guest_of=interaction.guild_id if is_guest else None,
        )

    async def respond(
        self,
        interaction: discord.Interaction,
        work: Work,
        cost: Cost = Cost.LIGHT,
        *,
        spend: bool = False,
    ) -> None:
        """Runs the work and sends its reply. Once begun, the work is never cancelled."""
        if self._closed or self._is_repeat(interaction.id):
            return
        if self._closing:
            work, cost = _refuse_during_shutdown, Cost.LIGHT
        task = asyncio.create_task(self._respond(interaction, work, cost, spend))
        self._in_flight.add(task)
        task.add_done_callback(self._in_flight.discard)
        await asyncio.shield(task)

    async def close(self) -> None:
        """Finishes the work that has begun, and refuses whatever arrives meanwhile."""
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
        self, interaction: discord.Interaction, work: Work, cost: Cost, spend: bool
    ) -> None:
        began, saved = time.monotonic(), [Saved.NOTHING]
        settled: list[str] = []
        delivery = Delivery(interaction)
        call = self.call(interaction)._replace(
            on_save=saved.append,
            on_settle=settled.extend,
            before_saving=delivery.ensure_not_expired,
        )
        cards: Sequence[Card] = ()
        try:
            reply = await _in_time(
                self.workers.run(call, partial(_run_to_cards, work), cost), delivery
            )
            cards = await _answer(reply, delivery, spend=spend, saved=saved[-1])
            result = Result.DONE
        except Expired:
            result = Result.REFUSED
        except DatabaseUnavailable as fault:
            await delivery.tell(_database_card(call, saved[-1], fault))
            result = Result.DATABASE_FAULT
        except Refusal as refusal:
            await _refuse(interaction, call, delivery, refusal)
            result = Result.REFUSED
        except Exception:
            await delivery.tell(_bug_card(call, saved[-1]))
            result = Result.FAILED
        for observe in self.observers:
            observe(result, time.monotonic() - began)
        if delivery.incomplete and saved[-1] is Saved.EVERYTHING:
            await delivery.notify(notices.reply_lost(await _text(call)))
        await poster_of(interaction.client).remove_settled_controls(settled)
        if _asks_in_public(cards) and (obstacle := await servers.obstacle(interaction)):
            await delivery.tell(notices.cannot_post(await _text(call), obstacle))
        if cards:
            await self._offer_language(call, delivery)

    async def _offer_language(self, call: Call, delivery: Delivery) -> None:
        # It can wait for the GM's next command.
        with suppress(DatabaseUnavailable, Expired, Refusal):
            if spoken := await self._language_offer.claim(call):
                await delivery.tell(notices.language_offer(call.private(Campaign()), spoken))


class _HasResponder(Protocol):
    responder: Responder


def responder_of(interaction: discord.Interaction) -> Responder:
    return cast(_HasResponder, interaction.client).responder


def player_of(user: discord.abc.User) -> Player:
    return Player(user.id, typed.clean(user.display_name)[:NAME_LENGTH] or user.name)


def _role_ids(user: discord.User | discord.Member) -> frozenset[int]:
    """Returns the roles that the interaction gave. `Member.roles` needs the server cached."""
    if not isinstance(user, discord.Member):
        return frozenset()
    return frozenset((*user._roles, user.guild.id))  # The server's id is that of @everyone.


async def _run_to_cards(work: Work, call: Call) -> Sequence[Card] | Form:
    """Runs the work, and turns its reply into cards.

    If it called `reply_privately`, its own cards are made private and the public outcome is added.
    """
    private_outcomes: list[Outcome | None] = []
    reply = await work(call._replace(reply_privately=private_outcomes.append))
    if isinstance(reply, Outcome):
        reply = outcome.cards(call.public(reply.campaign), reply)
    if isinstance(reply, Form) or not private_outcomes:
        return reply
    own = [card if card.stays_public else replace(card, private=True, pings=()) for card in reply]
    news = (outcome.cards(call.public(each.campaign), each) for each in private_outcomes if each)
    # A fresh board stays below the results that it shows.
    board = next((n for n, card in enumerate(own) if n and card.stays_public), len(own))
    return [*own[:board], *chain.from_iterable(news), *own[board:]]


async def _in_time(
    work: Awaitable[Sequence[Card] | Form], delivery: Delivery
) -> Sequence[Card] | Form:
    """Awaits the work, and defers the interaction if that takes too long."""
    seconds = min(DEFER_AFTER, max(DEFER_AFTER - delivery.age, SHORTEST_WAIT))
    async with delivery.deferring_after(seconds):
        return await work


async def _answer(
    reply: Sequence[Card] | Form, delivery: Delivery, *, spend: bool, saved: Saved
) -> Sequence[Card]:
    if not isinstance(reply, Form):
        await delivery.answer(reply, spend=spend, saved=saved is Saved.EVERYTHING)
        return reply
    if delivery.deferred:
        raise FormTooLate
    await delivery.open(reply)
    return ()


async def _refuse(
    interaction: discord.Interaction, call: Call, delivery: Delivery, refusal: Refusal
) -> None:
    t = await _text(call)
    card = refusal_card(t, refusal)
    if isinstance(refusal, NeedsAServer):
        card = notices.with_invite(t, card, servers.invite(interaction.application_id))
    elif isinstance(refusal, _DEAD_BUTTON):
        await delivery.remove_pressed_row()
    await delivery.tell(card)


def _asks_in_public(cards: Sequence[Card]) -> bool:
    rows = (row for card in cards if not card.private for row in card.rows)
    return any(each.startswith(route(ASKING, "")) for row in rows for each in routes(row))


async def _refuse_during_shutdown(_call: Call) -> NoReturn:
    raise ShuttingDown


async def _text(call: Call) -> Text:
    """Returns the caller's `Text`, even if the database has just failed."""
    with suppress(DatabaseUnavailable):
        return await private_text(call)
    return call.private(Campaign())


def _database_card(call: Call, saved: Saved, fault: DatabaseUnavailable) -> Card:
    """Logs a database fault, and tells the player whether anything was saved."""
    log.warning("Interaction %s met %r", call.interaction_id, fault)
    t = call.private(Campaign())
    if saved is not Saved.EVERYTHING:
        saved = Saved.PERHAPS if isinstance(fault, CommitUnconfirmed) else Saved.NOTHING
    return Card(
        t("failure"), [t(_FAULT_MESSAGES[type(fault)]), t.label(saved)], Tone.BAD, private=True
    )


def _bug_card(call: Call, saved: Saved) -> Card:
    """Logs the current exception under a reference that the player can pass on."""
    reference, t = secrets.token_hex(4), call.private(Campaign())
    log.exception("Reference %s: interaction %s failed", reference, call.interaction_id)
    lines = [t.label(saved), t("failure-reference", reference=reference)]
    return Card(t("failure"), lines, Tone.BAD, private=True)
