"""A server's campaigns: their settings, their channels, and erasing one."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from bot.core.call import Call
from bot.core.change import Change, changing, locking
from bot.core.previews import Preview, Unconfirmed, digest
from bot.core.view import View, viewing
from bot.store import campaigns
from bot.store.campaigns import Address, OpenCampaign
from bot.store.schema import SERVER_WIDE
from rules import limits, typed
from rules.campaign import Campaign
from rules.errors import Refusal, within
from rules.facts import NOBODY
from rules.journal import CampaignHidden, CampaignPlaced, Outcome, SettingsChanged
from rules.settings import Settings


class ChannelTaken(Refusal):
    name: str


class CampaignNameTaken(Refusal):
    name: str


class TooManyCampaigns(Refusal):
    limit: int


class UnknownCampaign(Refusal):
    name: str
    known: tuple[str, ...]


class NoCampaignHere(Refusal):
    pass


@dataclass(frozen=True, slots=True)
class Erasure:
    campaign: Campaign
    entries: int
    server_wide: bool
    """It serves more than this channel."""


def existing(view: View) -> Campaign:
    """Reading a channel where nothing has been played gives an empty campaign with no id."""
    if not view.campaign.id:
        raise NoCampaignHere
    return view.campaign


async def on_server(call: Call) -> tuple[Campaign, dict[int, Settings]]:
    """This channel's campaign, and the settings of all of them by channel."""
    async with viewing(call) as view:
        others = await _all(view)
    return view.campaign, {where.channel_id: each for where, each in others.items()}


async def configure(call: Call, changes: dict[str, Any]) -> Outcome:
    async with changing(call) as change:
        change.require_gm()
        before = change.campaign.settings
        after = replace(before, **changes)
        within("deadline", after.deadline_hours, limits.DEADLINE_HOURS)
        if after.name != before.name:
            after = replace(after, name=await _free_name(change, after.name, change.campaign.id))
        await change.stored.save_settings(after)
        change.play.note(SettingsChanged(NOBODY, before, after))
    return change.outcome


async def found(call: Call, name: str) -> Outcome:
    """A campaign of its own for this channel. It starts with the server's GM role and language."""
    # Locking the server-wide campaign makes two founders take turns.
    async with locking(call) as view:
        _check_channel_free(view)
        if len(await _all(view)) >= limits.CAMPAIGNS:
            raise TooManyCampaigns(limits.CAMPAIGNS)
        old = view.campaign.settings
        settings = Settings(await _free_name(view, name), old.language, old.gm_role)
        await campaigns.found(view.stored.connection, call.address(), settings)
        change = await _placed(view, call.address(), new=True)
    return change.outcome


async def move(call: Call, name: str) -> Outcome:
    """Bring a campaign to this channel, as when its own has been deleted."""
    async with locking(call) as view:
        _check_channel_free(view)
        named = {each.name: where for where, each in (await _all(view)).items() if each.name}
        where = next((named[each] for each in named if typed.key(each) == typed.key(name)), None)
        if where is None:
            raise UnknownCampaign(name, tuple(named))
        change = await _placed(view, where, new=False)
    return change.outcome


async def preview_erasure(call: Call) -> Preview[Erasure]:
    async with viewing(call) as view:
        return await _erasure(view, None)


async def erase(call: Call, campaign_id: int, confirmed: str) -> Campaign | Preview[Erasure]:
    with suppress(Unconfirmed):
        async with locking(call, campaign_id) as view:
            preview = await _erasure(view, confirmed)
            preview.require_confirmed()
            await view.stored.erase()
        await call.database.forget_erased()
        return view.campaign
    return preview


async def _erasure(view: View, confirmed: str | None) -> Preview[Erasure]:
    """Everything is erased, so any new entry makes it stale."""
    view.require_gm()
    campaign, channel_id = existing(view), view.stored.address.channel_id
    entries = await view.stored.journal.count()
    plan = Erasure(campaign, entries, server_wide=channel_id == SERVER_WIDE)
    return Preview(plan, digest(entries, channel_id), confirmed)


async def _placed(view: View, where: Address, *, new: bool) -> Change:
    call, opened = view.call, await OpenCampaign.open(view.stored.connection, where, lock=True)
    change = Change(call, opened, call.script())
    change.require_gm()
    await change.stored.move_to(call.place.home)
    change.play.note(CampaignPlaced(NOBODY, change.campaign.settings.name, call.place.home, new))
    if warbands := len(view.campaign.warbands):
        change.play.note(CampaignHidden(NOBODY, view.campaign.settings.name, warbands))
    await change.record()
    return change


def _check_channel_free(view: View) -> None:
    view.require_gm()
    if view.stored.address.channel_id == view.call.place.home:
        raise ChannelTaken(view.campaign.settings.name)


async def _all(view: View) -> dict[Address, Settings]:
    return await campaigns.campaigns(view.stored.connection, view.stored.address.guild_id)


async def _free_name(view: View, name: str, renaming: int | None = None) -> str:
    name = typed.name(name)
    for where, settings in (await _all(view)).items():
        if where.campaign_id != renaming and typed.key(settings.name) == typed.key(name):
            raise CampaignNameTaken(settings.name)
    return name
