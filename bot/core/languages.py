"""Offers a GM his own language, once, where Discord does not tell the server's."""

from collections.abc import Hashable
from dataclasses import replace

from cachetools import LRUCache

from bot.core.call import Call
from bot.core.change import amending
from bot.core.view import settings_here
from rules.campaign import Campaign
from rules.settings import Language

REMEMBERED = 10_000


class LanguageOffer:
    def __init__(self) -> None:
        self._considered = LRUCache[Hashable, bool](REMEMBERED)
        """Holds the callers who were checked, so that their further commands read nothing."""

    async def claim(self, call: Call) -> Language | None:
        """Marks the offer as made and returns the campaign's language, or None if none is due."""
        may_be_gm = call.manages_server or len(call.roles) > 1
        caller = call.guild_id, call.place.home, call.player.id, call.language, call.roles
        if call.server_language or not (may_be_gm and call.language) or caller in self._considered:
            return None
        campaign = await settings_here(call)
        if campaign.id:
            self._considered[caller] = True
        if not _is_due(call, campaign):
            return None
        async with amending(call, campaign.id) as view:
            due = _is_due(call, view.campaign)
            await view.stored.save_settings(replace(view.campaign.settings, language_offered=True))
        return call.public(campaign).language if due else None


def _is_due(call: Call, campaign: Campaign) -> bool:
    settled = campaign.settings.language or campaign.settings.language_offered
    differs = call.public(campaign).language is not call.language
    return bool(campaign.id and not settled and differs and call.is_gm(campaign))
