"""The one way to read a campaign: as one caller may see it."""

from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager

from bot.core import lookup
from bot.core.call import Call
from bot.locales.text import Text
from bot.store.campaigns import OpenCampaign
from bot.store.directory import Directory, Sort
from rules import typed
from rules.campaign import Campaign
from rules.checks.permissions import NotYourWarband
from rules.checks.visibility import Visibility
from rules.decision import Player
from rules.errors import Refusal
from rules.facts import Who
from rules.journal import Entry
from rules.warband import Warband


class NotYourBattle(Refusal):
    warband: str
    owner: Player


class GmOnly(Refusal):
    pass


class ButtonOutdated(Refusal):
    """What the button was for has since changed or gone."""


class OutOfSight(Refusal):
    warband: str
    owner: Player


class View:
    """A campaign, and one caller's rights in it. Nothing that is hidden from him can be named."""

    def __init__(self, call: Call, stored: OpenCampaign) -> None:
        self.call = call
        self.stored = stored
        self.campaign: Campaign = stored.campaign
        self.is_gm = call.is_gm(self.campaign)
        self.asker = call.player
        """Whose idea the change is: the caller's, or his whose request the caller grants."""
        self.as_gm = False
        """The caller has needed a GM's powers."""

    def find(self, name: str, sorts: Sequence[Sort] = lookup.ANYONE) -> Who:
        return self._about(lookup.find(self.names, name, sorts))

    def find_all(self, names: str, sorts: Sequence[Sort]) -> list[Who]:
        """Finds one name, or else each name of a list, once."""
        try:
            return [self.find(names, sorts)]
        except lookup.UnknownName:
            if len(listed := typed.items(names)) < 2:
                raise
        return list(dict.fromkeys(self.find(name, sorts) for name in dict.fromkeys(listed)))

    @property
    def visibility(self) -> Visibility:
        return Visibility(self.stored.campaign, self.call.player, self.is_gm)

    @property
    def names(self) -> Directory:
        return lookup.names_in(self.stored, self.visibility)

    def seen(self, warband_id: int) -> Warband:
        """As far as the caller may look into it."""
        band = self.visibility.withheld.get(warband_id)
        if band and band.hidden:
            raise OutOfSight(band.name, band.owner)
        return band or self.warband(warband_id)

    def find_warband(self, name: str) -> Warband:
        return self.warband(self.find(name, lookup.WARBAND).warband)

    def warband(self, warband_id: int) -> Warband:
        if band := self.campaign.get(warband_id):
            return band
        raise ButtonOutdated

    def who(self, warband_id: int, member_id: int) -> Who:
        """The one that a button names."""
        band = self.visibility.withheld.get(warband_id) or self.stored.campaign.get(warband_id)
        if band is None or (member_id and not band.member(member_id)):
            raise ButtonOutdated
        return self._about(band.who(band.member(member_id)))

    async def entry(self, number: int) -> Entry:
        """The one that a button names, as the caller may read it."""
        if found := await self.stored.journal.get([number]):
            return self.visibility.entry(found[0])
        raise ButtonOutdated

    def is_me(self, player: Player | None) -> bool:
        return player is not None and player.id == self.call.player.id

    def allow(self, entitled: bool, otherwise: Refusal) -> None:
        """A GM may do anything for anyone, and is shown to have done so."""
        if not entitled:
            if not self.is_gm:
                raise otherwise
            self.as_gm = True

    def require_gm(self) -> None:
        self.allow(False, GmOnly())

    def require_owner(self, warband_id: int) -> None:
        band = self.warband(warband_id)
        self.allow(band.obeys(self.call.player), NotYourWarband(band.name, band.owner))

    def require_side(self, warband_id: int) -> None:
        """Whoever commands it, or another warband in its battle."""
        band = self.warband(warband_id)
        if not band.obeys(self.call.player):  # Only then are the others' documents worth parsing.
            others = map(self.warband, band.battle.sides if band.battle else ())
            fights = any(other.obeys(self.call.player) for other in others)
            self.allow(fights, NotYourBattle(band.name, band.owner))

    def _about(self, who: Who) -> Who:
        """Called with each warband or member that the caller names."""
        return who


class Reading(View):
    """Its campaign is what everybody sees, until the caller asks about a secret of his own."""

    def __init__(self, call: Call, stored: OpenCampaign) -> None:
        super().__init__(call, stored)
        self._public = Visibility(stored.campaign)
        self.campaign = self._public.campaign()

    def include_secrets(self) -> Campaign:
        """All that the caller may see. If others see less, the reply is private."""
        if (own := self.visibility).withheld.keys() != self._public.withheld.keys():
            self.campaign = own.campaign()
            self.call.reply_privately(None)
        return self.campaign

    def entries(self, entries: Iterable[Entry]) -> tuple[Entry, ...]:
        """As the caller may read them. If not everybody may, the reply is private."""
        own, public, whole = self.visibility, self._public, tuple(entries)
        seen = tuple(map(own.entry, whole))
        shown = map(public.entry, whole)
        if any((a.facts, a.dice) != (b.facts, b.dice) for a, b in zip(seen, shown, strict=True)):
            self.call.reply_privately(None)
        return seen

    def _about(self, who: Who) -> Who:
        if public := self._public.withheld.get(who.warband):
            band = self.stored.campaign.warbands[who.warband]
            has_secrets = not who.member or public.member(who.member) != band.member(who.member)
            if has_secrets and self.visibility.sees_secrets_of(band):
                self.include_secrets()
        return who


@asynccontextmanager
async def viewing(call: Call, campaign_id: int | None = None) -> AsyncIterator[Reading]:
    address = call.address(campaign_id)
    async with call.database.reading() as connection:
        yield Reading(call, await OpenCampaign.open(connection, address, lock=False))


async def campaign_here(call: Call) -> Campaign:
    """For what needs no warband, but follows the campaign's rules and language."""
    if call.guild_id is None:
        return Campaign()
    async with viewing(call) as view:
        return view.campaign


async def settings_here(call: Call) -> Campaign:
    """Like `campaign_here`, for its language alone: a cached answer has only id and settings."""
    if call.guild_id and (known := call.database.cache.settings(call.guild_id, call.place.home)):
        return Campaign(*known)
    return await campaign_here(call)


async def private_text(call: Call) -> Text:
    """The caller's language. The campaign is asked only if that is none of ours."""
    return call.private(Campaign() if call.language else await campaign_here(call))
