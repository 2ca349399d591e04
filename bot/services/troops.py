"""Splitting, merging, filling up and hiding troops, and saying who may command them."""

from bot.services import lookup
from bot.services.call import Call
from bot.services.change import Change, changing
from bot.services.view import ButtonOutdated
from rules.decision import Player
from rules.errors import Refusal
from rules.facts import Who
from rules.journal import Outcome
from rules.play import muster, troops
from rules.play.muster import MoraleDiffers


class OnlyOwnerShares(Refusal):
    warband: str
    owner: Player


async def split(call: Call, who: str, name: str, size: int) -> Outcome:
    async with changing(call) as change:
        troops.split(change.play, _commanded(change, who), name, size)
    return change.outcome


async def merge(call: Call, who: str, into: str) -> Outcome:
    async with changing(call) as change:
        troops.merge(change.play, _commanded(change, who), change.find(into, lookup.FORCE))
    return change.outcome


async def reinforce(call: Call, who: str, men: int) -> Outcome:
    async with changing(call) as change:
        troops.reinforce(change.play, _commanded(change, who), men)
    return change.outcome


async def regroup(call: Call, who: str, men: int) -> Outcome:
    async with changing(call) as change:
        troops.regroup(change.play, _commanded(change, who), men)
    return change.outcome


async def set_morale(call: Call, who: str, value: int | None) -> Outcome:
    async with changing(call) as change:
        troops.set_morale(change.play, _commanded(change, who), value)
    return change.outcome


async def hide(call: Call, who: str) -> Outcome:
    async with changing(call) as change:
        troops.hide(change.play, _commanded(change, who))
    return change.outcome


async def reveal(call: Call, who: str) -> Outcome:
    async with changing(call) as change:
        troops.reveal(change.play, _commanded(change, who))
    return change.outcome


async def adopt_morale(call: Call, campaign_id: int, entry: int) -> Outcome:
    """Give each troop of that import the morale that its roster stated."""
    async with changing(call, campaign_id) as change:
        facts = (await change.entry(entry)).facts
        for fact in (each for each in facts if isinstance(each, MoraleDiffers)):
            change.require_owner(fact.who.warband)
            band, book = change.warband(fact.who.warband), change.campaign.rulebook
            troop = next((each for each in band.troops if each.id == fact.who.member), None)
            if troop and troop.unrallied_morale(book) == fact.morale:
                troops.set_morale(change.play, band.who(troop), fact.stated)
        if not change.play.facts:
            raise ButtonOutdated
    return change.outcome


async def share(call: Call, warband: str, player: Player, *, remove: bool) -> Outcome:
    """A commander names no others, but may step down."""
    async with changing(call) as change:
        band = change.find_warband(warband)
        entitled = change.is_me(band.owner) or (remove and change.is_me(player))
        change.allow(entitled, OnlyOwnerShares(band.name, band.owner))
        (muster.relieve_commander if remove else muster.name_commander)(
            change.play, band.id, player
        )
    return change.outcome


def _commanded(change: Change, who: str) -> Who:
    found = change.find(who, lookup.FORCE)
    change.require_owner(found.warband)
    return found
