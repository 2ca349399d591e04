"""`/campaign settings`, `new`, `move` and `delete`, and the buttons that choose a language."""

from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

import discord
from discord.ext import commands

from bot.core.call import Call
from bot.core.change import Change, changing, locking
from bot.core.existing import existing_campaign
from bot.core.previews import Preview, Unconfirmed, digest
from bot.core.view import View, viewing
from bot.core.workers import Cost
from bot.store import campaigns
from bot.store.campaigns import Address, OpenCampaign
from bot.store.schema import SERVER_WIDE
from bot.text import previews
from bot.text.card import Reply, preview_cards
from bot.ui.handlers import pressed, slash
from rules import limits, typed
from rules.campaign import Campaign
from rules.errors import Refusal, within
from rules.facts import NOBODY
from rules.journal import CampaignHidden, CampaignPlaced, Outcome, SettingsChanged
from rules.settings import (
    Consent,
    CourageTest,
    Edition,
    HeroBonus,
    Language,
    Points,
    Settings,
    UnseenUndead,
)


class ChannelTaken(Refusal):
    name: str


class CampaignNameTaken(Refusal):
    name: str


class TooManyCampaigns(Refusal):
    limit: int


class UnknownCampaign(Refusal):
    name: str
    known: tuple[str, ...]


class CardLanguage(StrEnum):
    SERVER = "server"
    EN = "en"
    DE = "de"
    IT = "it"


@dataclass(frozen=True, slots=True)
class Erasure:
    """What deleting a campaign would erase."""

    campaign: Campaign
    entries: int
    server_wide: bool
    """It serves more than this channel."""


class SettingsCommands(commands.Cog):
    """The part of `/campaign` that sets up, moves and deletes campaigns."""

    @slash()
    async def settings(
        self,
        call: Call,
        name: str | None = None,
        language: CardLanguage | None = None,
        gm_role: discord.Role | None = None,
        no_gm_role: bool = False,
        deadline: int | None = None,
        unseen_undead: UnseenUndead | None = None,
        hero_bonus: HeroBonus | None = None,
        courage_test: CourageTest | None = None,
        consent: Consent | None = None,
        edition: Edition | None = None,
        points: str | None = None,
    ) -> Reply:
        """Changes the given settings. With no option, it shows them all."""
        given = {
            "name": name,
            "gm_role": gm_role.id if gm_role else None,
            "deadline_hours": deadline,
            "unseen_undead": unseen_undead,
            "hero_bonus": hero_bonus,
            "courage_test": courage_test,
            "consent": consent,
            "edition": edition,
            "points": Points.read(points) if points else None,
        }
        changes: dict[str, object] = {
            key: value for key, value in given.items() if value is not None
        }
        if language:
            changes["language"] = None if language is CardLanguage.SERVER else Language(language)
        if no_gm_role:
            changes["gm_role"] = None
        if changes:
            return await _configure(call, changes)
        async with viewing(call) as view:
            on_server = {
                where.channel_id: each for where, each in (await _settings_on_server(view)).items()
            }
        return [previews.settings(call.private(view.campaign), view.campaign, on_server)]

    @slash()
    async def new(self, call: Call, name: str) -> Reply:
        """Starts a campaign for this channel, with the server's GM role and language."""
        # Locking the server-wide campaign makes two founders take turns.
        async with locking(call) as view:
            _check_channel_free(view)
            if len(await _settings_on_server(view)) >= limits.CAMPAIGNS:
                raise TooManyCampaigns(limits.CAMPAIGNS)
            old = view.campaign.settings
            settings = Settings(await _free_name(view, name), old.language, old.gm_role)
            await campaigns.found(view.stored.connection, call.address(), settings)
            change = await _move_here(view, call.address(), new=True)
        return change.outcome

    @slash()
    async def move(self, call: Call, name: str) -> Reply:
        """Brings a campaign to this channel, for example when its own has been deleted."""
        async with locking(call) as view:
            _check_channel_free(view)
            named = {
                each.name: where
                for where, each in (await _settings_on_server(view)).items()
                if each.name
            }
            where = next(
                (named[each] for each in named if typed.key(each) == typed.key(name)), None
            )
            if where is None:
                raise UnknownCampaign(name, tuple(named))
            change = await _move_here(view, where, new=False)
        return change.outcome

    @slash()
    async def delete(self, call: Call) -> Reply:
        """Previews the deletion of this channel's campaign."""
        async with viewing(call) as view:
            preview = await _erasure(view, None)
        return _erasure_preview(call, preview)

    @pressed("erase", cost=Cost.GROWS)
    async def confirm_delete(self, call: Call, campaign: int, digest: str) -> Reply:
        """Erases the campaign, unless it has changed since the preview."""
        with suppress(Unconfirmed):
            async with locking(call, campaign) as view:
                preview = await _erasure(view, digest)
                preview.require_confirmed()
                await view.stored.erase()
            await call.database.forget_erased()
            return [previews.erased(call.public(view.campaign), view.campaign, call.player)]
        return _erasure_preview(call, preview)


class LanguageCommands(commands.Cog):
    @pressed("speak")
    async def speak(self, call: Call, language: Language) -> Reply:
        """Sets the campaign's language."""
        return await _configure(call, {"language": language})


async def _configure(call: Call, changes: dict[str, Any]) -> Outcome:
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


async def _erasure(view: View, confirmed: str | None) -> Preview[Erasure]:
    """Previews a deletion. Any new entry makes the preview stale, since all are erased."""
    view.require_gm()
    campaign, channel_id = existing_campaign(view), view.stored.address.channel_id
    entries = await view.stored.journal.count()
    plan = Erasure(campaign, entries, server_wide=channel_id == SERVER_WIDE)
    return Preview(plan, digest(entries, channel_id), confirmed)


def _erasure_preview(call: Call, preview: Preview[Erasure]) -> Reply:
    plan, digest = preview.content, preview.digest
    t = call.private(plan.campaign)
    card = previews.erasure(t, plan.campaign, plan.entries, digest, server_wide=plan.server_wide)
    return preview_cards(t, card, stale=preview.stale)


async def _move_here(view: View, where: Address, *, new: bool) -> Change:
    """Ties the campaign at `where` to the caller's channel, and records that in its journal."""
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


async def _settings_on_server(view: View) -> dict[Address, Settings]:
    return await campaigns.campaigns(view.stored.connection, view.stored.address.guild_id)


async def _free_name(view: View, name: str, renaming: int | None = None) -> str:
    """Reads a campaign's name, and refuses one that another campaign on the server has."""
    name = typed.name(name)
    for where, settings in (await _settings_on_server(view)).items():
        if where.campaign_id != renaming and typed.key(settings.name) == typed.key(name):
            raise CampaignNameTaken(settings.name)
    return name
