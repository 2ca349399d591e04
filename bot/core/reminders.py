"""Finds the notices that are due: one half way to a deadline, and one when it has passed."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import NamedTuple

from bot.core import recaps
from bot.store import deadlines, drafts
from bot.store.campaigns import Address, CampaignGone, OpenCampaign
from bot.store.database import Database
from rules.campaign import Ask, Campaign
from rules.checks.visibility import Visibility

SHORTEST_PAUSE = timedelta(minutes=1)
LONGEST_PAUSE = timedelta(hours=1)
TRIED_FOR = timedelta(days=3)


class ReminderKind(NamedTuple):
    overdue: bool
    """The deadline has passed. Otherwise it is half way there."""
    hidden: bool
    """The channel may hear that somebody has to choose, and no more."""

    def moment(self, ask: Ask) -> datetime:
        return ask.decision.due_at if self.overdue else ask.decision.remind_at


@dataclass(frozen=True, slots=True)
class Notices:
    guild_id: int
    campaign: Campaign
    due: list[tuple[ReminderKind, Ask]]
    gm: int | None = None
    """Who is reminded of the questions that any GM may answer."""


async def next_due(database: Database) -> float | None:
    async with database.reading() as connection:
        return await deadlines.earliest(connection)


async def campaigns_due(database: Database, now: datetime) -> list[Address]:
    async with database.writing() as connection:
        await drafts.prune(connection, now)
        return await deadlines.due(connection, now.timestamp())


async def claim(database: Database, address: Address, now: datetime) -> Notices:
    """Marks what is due as sent before it is sent, so that no other process sends it too."""
    with suppress(CampaignGone):
        async with database.writing(address.guild_id) as connection:
            return await _claim(
                await OpenCampaign.open(connection, address, lock=True), now.timestamp()
            )
    return Notices(address.guild_id, Campaign(), [])


async def try_again(
    database: Database, address: Address, unsent: Iterable[tuple[int, datetime]], now: datetime
) -> None:
    """Schedules a retry, for each warband from its first notice that was not sent.

    The pause is as long as the notice is late, so it doubles with each try.
    """
    recent = (each for each in unsent if now - each[1] < TRIED_FOR)
    if not (since := dict(sorted(recent, reverse=True))):
        return
    with suppress(CampaignGone):
        async with database.writing(address.guild_id) as connection:
            stored = await OpenCampaign.open(connection, address, lock=True)
            for band in since.keys() & stored.warbands.keys():
                pause = min(max(now - since[band], SHORTEST_PAUSE), LONGEST_PAUSE)
                just_before, then = since[band].timestamp() - 0.001, (now + pause).timestamp()
                await stored.mark_notified(band, just_before, next_try=then)
            await stored.leave_no_entry()


async def _claim(stored: OpenCampaign, now: float) -> Notices:
    campaign = stored.campaign
    notices, everybody = Notices(stored.address.guild_id, campaign, []), Visibility(campaign)
    for band in stored.warbands.due(now):
        since = stored.notified_at(band.id)
        for ask in await recaps.added(stored, campaign.asks(band)):
            public = everybody.asks([ask])
            for overdue in (False, True) if _somebody_waits(ask) else (False,):
                occasion = ReminderKind(overdue, hidden=not public)
                if since < occasion.moment(ask).timestamp() <= now:
                    notices.due.append((occasion, public[0] if public else ask))
        await stored.mark_notified(band.id, now)
    if not all(ask.decider for _, ask in notices.due):
        notices = replace(notices, gm=await stored.journal.last_gm())
    await stored.leave_no_entry()
    return notices


def _somebody_waits(ask: Ask) -> bool:
    return ask.waiting is not None and (ask.decider is None or ask.decider.id != ask.waiting.id)
