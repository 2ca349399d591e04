"""`/morale` and `/troop`."""

from dataclasses import replace

from discord.ext import commands

from bot.cogs.morale import orders
from bot.cogs.morale.orders import NothingBefell, Passersby, Trial
from bot.core import lookup, options
from bot.core.call import Call
from bot.core.change import Change, changing
from bot.core.view import ButtonOutdated, campaign_here
from bot.text import quick
from bot.text.card import Reply
from bot.ui.handlers import pressed, slash
from bot.ui.options import EventName, ForceName, ForceNames, KindName, QualityName
from rules.campaign import Campaign
from rules.decision import Player
from rules.errors import Refusal
from rules.facts import NOBODY, Fact, Who
from rules.journal import Entry, Outcome
from rules.play import muster, routing, troops
from rules.play.morale import MoraleTested
from rules.play.muster import MoraleDiffers
from rules.play.routing import Routed, RoutTested
from rules.script import Script
from rules.skirmish.rout import Flight, Pressure
from rules.troops import morale
from rules.troops.troop import Troop


async def face(
    call: Call, described: Passersby, trial: Trial, rolled: str | None
) -> tuple[Campaign, Entry, Troop]:
    campaign, script, lost = await campaign_here(call), call.script(rolled), trial.losses
    book, settings = campaign.rulebook, campaign.settings
    troop, threat = described.troop(book, lost), trial.threat(book)
    if not (threat or lost):
        raise NothingBefell
    _, ordeal = morale.face(script, troop, threat, lost=lost, settings=settings, book=book)
    return campaign, _entry(call, script, MoraleTested(NOBODY, ordeal)), troop


async def courage_test(
    call: Call, courage: int | None, pressure: Pressure, rolled: str | None
) -> tuple[Campaign, Entry]:
    campaign = await campaign_here(call)
    script, method = call.script(rolled), campaign.settings.courage_test
    nerve = routing.quick_test(campaign.rulebook, method, pressure, courage).rolled(script)
    test = RoutTested(NOBODY, None, nerve, nerve.passed).under(campaign.rulebook)
    flight = (Routed(NOBODY, Flight.FAILED),) if test.routs else ()
    return campaign, _entry(call, script, test, *flight)


def _entry(call: Call, script: Script, *facts: Fact) -> Entry:
    return Entry(0, call.now, call.player, facts, tuple(script.thrown), tuple(script.table))


class MoraleCommands(commands.Cog):
    @slash()
    async def morale(
        self,
        call: Call,
        who: ForceNames | None = None,
        event: EventName | None = None,
        label: str | None = None,
        lost: int | None = None,
        modifier: int | None = None,
        kind: KindName | None = None,
        quality: QualityName | None = None,
        size: int | None = None,
        rolled: str | None = None,
        private: bool = False,
    ) -> Reply:
        trial = Trial(event, label, modifier, lost)
        if who is None:
            described = Passersby(kind, quality, size)
            campaign, entry, troop = await face(call, described, trial, rolled)
            t = call.text(campaign, private=private)
            card = quick.morale_card(t, campaign.rulebook, entry, troop)
            return [replace(card, private=private)]
        options.forbid_with_who(kind=kind, quality=quality, size=size)
        return await orders.face(call, who, trial, rolled, secret=private)

    @pressed("anew")
    async def new_event(self, call: Call, campaign: int, entry: int) -> Reply:
        return await orders.face_anew(call, campaign, entry)

    @pressed("others")
    async def other_troops(self, call: Call, campaign: int, entry: int) -> Reply:
        return await orders.face_too(call, campaign, entry)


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


class TroopCommands(commands.GroupCog, name="troop"):
    @slash()
    async def split(self, call: Call, who: ForceName, name: str, size: int) -> Reply:
        return await split(call, who, name, size)

    @slash()
    async def merge(self, call: Call, who: ForceName, into: ForceName) -> Reply:
        return await merge(call, who, into)

    @slash()
    async def reinforce(self, call: Call, who: ForceName, men: int) -> Reply:
        return await reinforce(call, who, men)

    @slash()
    async def regroup(self, call: Call, who: ForceName, men: int) -> Reply:
        return await regroup(call, who, men)

    @slash()
    async def morale(self, call: Call, who: ForceName, value: int | None = None) -> Reply:
        return await set_morale(call, who, value)

    @slash()
    async def hide(self, call: Call, who: ForceName) -> Reply:
        return await hide(call, who)

    @slash()
    async def reveal(self, call: Call, who: ForceName) -> Reply:
        return await reveal(call, who)

    @pressed("adopt")
    async def adopt_morale(self, call: Call, campaign: int, entry: int) -> Reply:
        return await adopt_morale(call, campaign, entry)
