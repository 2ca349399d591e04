"""`/morale` tests a troop's morale, and `/troop` changes a troop."""

from dataclasses import replace
from typing import TypeVar

from discord.ext import commands

from bot.core import lookup, options
from bot.core.call import Call
from bot.core.change import Change, changing
from bot.core.morale import MoraleOptions, QuickTroop, forces, put_to_test
from bot.core.quick_rolls import unsaved_entry
from bot.core.view import ButtonOutdated, campaign_here
from bot.text import quick
from bot.text.card import Reply
from bot.ui.handlers import pressed, slash
from bot.ui.options import EventName, ForceName, ForceNames, KindName, QualityName
from rules.errors import Refusal
from rules.facts import NOBODY, Fact, Who
from rules.play import morale, troops
from rules.play.morale import MoraleTested, OthersUntested
from rules.play.muster import MoraleDiffers
from rules.troops.morale import face

F = TypeVar("F", bound=Fact)


class NothingBefell(Refusal):
    """The options name no losses, and no test either."""


class AlreadyTestedAnew(Refusal):
    player: str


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
        test = MoraleOptions(event, label, modifier, lost)
        if who is None:
            described = QuickTroop(kind, quality, size)
            return await _quick_test(call, described, test, rolled, private=private)
        options.forbid_with_who(kind=kind, quality=quality, size=size)
        async with changing(call, rolled=rolled, secret=private) as change:
            threat = test.threat(change.campaign.rulebook)
            put_to_test(change, forces(change, who), threat, test.losses)
            if threat is None and not change.play.script.thrown and not test.losses:
                raise NothingBefell
        return change.outcome

    @pressed("anew")
    async def new_event(self, call: Call, campaign: int, entry: int) -> Reply:
        """Rolls for the troops that this entry found already tested."""
        async with changing(call, campaign) as change:
            for fact in await _use_button(change, "anew", entry, MoraleTested):
                if fact.ordeal.earlier and fact.ordeal.threat:
                    who = change.who(fact.who.warband, fact.who.member)
                    change.require_owner(who.warband)
                    if fact.ordeal.earlier in change.play[who.warband].troop(who.member).faced:
                        morale.face(change.play, who, replace(fact.ordeal.threat, anew=True))
            if not change.play.facts:
                raise ButtonOutdated
        return change.outcome

    @pressed("others")
    async def other_troops(self, call: Call, campaign: int, entry: int) -> Reply:
        """Rolls for the troops that this entry left out, while their battle lasts."""
        async with changing(call, campaign) as change:
            for fact in await _use_button(change, "others", entry, OthersUntested):
                band = change.warband(fact.who.warband)
                if band.battle and band.battle.id <= entry:
                    others = morale.untested(change.play, fact.who, fact.threat)
                    put_to_test(change, map(band.who, others), fact.threat)
            if not change.play.facts:
                raise ButtonOutdated
        return change.outcome


class TroopCommands(commands.GroupCog, name="troop"):
    @slash()
    async def split(self, call: Call, who: ForceName, name: str, size: int) -> Reply:
        async with changing(call) as change:
            troops.split(change.play, _commanded(change, who), name, size)
        return change.outcome

    @slash()
    async def merge(self, call: Call, who: ForceName, into: ForceName) -> Reply:
        async with changing(call) as change:
            troops.merge(change.play, _commanded(change, who), change.find(into, lookup.FORCE))
        return change.outcome

    @slash()
    async def reinforce(self, call: Call, who: ForceName, men: int) -> Reply:
        async with changing(call) as change:
            troops.reinforce(change.play, _commanded(change, who), men)
        return change.outcome

    @slash()
    async def regroup(self, call: Call, who: ForceName, men: int) -> Reply:
        async with changing(call) as change:
            troops.regroup(change.play, _commanded(change, who), men)
        return change.outcome

    @slash()
    async def morale(self, call: Call, who: ForceName, value: int | None = None) -> Reply:
        async with changing(call) as change:
            troops.set_morale(change.play, _commanded(change, who), value)
        return change.outcome

    @slash()
    async def hide(self, call: Call, who: ForceName) -> Reply:
        async with changing(call) as change:
            troops.hide(change.play, _commanded(change, who))
        return change.outcome

    @slash()
    async def reveal(self, call: Call, who: ForceName) -> Reply:
        async with changing(call) as change:
            troops.reveal(change.play, _commanded(change, who))
        return change.outcome

    @pressed("adopt")
    async def adopt_morale(self, call: Call, campaign: int, entry: int) -> Reply:
        """Gives each troop of an import the morale that its roster stated."""
        async with changing(call, campaign) as change:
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


async def _quick_test(
    call: Call, described: QuickTroop, test: MoraleOptions, rolled: str | None, *, private: bool
) -> Reply:
    """Tests a troop that is in no warband, and saves nothing."""
    campaign, script, lost = await campaign_here(call), call.script(rolled), test.losses
    book, settings = campaign.rulebook, campaign.settings
    troop, threat = described.troop(book, lost), test.threat(book)
    if not (threat or lost):
        raise NothingBefell
    _, result = face(script, troop, threat, lost=lost, settings=settings, book=book)
    entry = unsaved_entry(call, script, MoraleTested(NOBODY, result))
    card = quick.morale_card(call.text(campaign, private=private), campaign, entry, troop)
    return [replace(card, private=private)]


async def _use_button(change: Change, button: str, entry: int, kind: type[F]) -> list[F]:
    """Uses up a button that works once, and returns its entry's facts of this kind.

    If that entry was secret, the change becomes secret too.
    """
    if earlier := await change.use_up(f"{button}.{entry}", since=entry):
        raise AlreadyTestedAnew(earlier[0].player.name)
    read = await change.entry(entry)
    change.secret = read.secret
    return [fact for fact in read.facts if isinstance(fact, kind)]


def _commanded(change: Change, who: str) -> Who:
    """Finds a troop or warband, and refuses unless the caller commands it."""
    found = change.find(who, lookup.FORCE)
    change.require_owner(found.warband)
    return found
