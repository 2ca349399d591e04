"""Morale tests."""

from dataclasses import replace

from bot.services import lookup, options
from bot.services.call import Call
from bot.services.change import ButtonOutdated, changing
from rules import limits, typed
from rules.errors import Refusal, within
from rules.journal import Outcome
from rules.play import formations
from rules.play.formations import MoraleTested
from rules.troops.morale import Threat
from rules.troops.troop import Event, Kind, Quality, Troop

UNSIZED = 100
"""Men in a quick roll's troop of no given size, so that deserters read as a percentage."""


class LostOfHowMany(Refusal):
    pass


class AlreadyTestedAnew(Refusal):
    player: str


def threat_of(
    event: Event | None, label: str | None, modifier: int | None, lost: int | None
) -> Threat | None:
    """None for casualties alone, which roll only the half and quarter tests."""
    if lost is not None and not options.given(event=event, label=label, modifier=modifier):
        return None
    return Threat(event, typed.name(label) if label else "", options.modifier(modifier))


def losses(lost: int | None) -> int:
    return within("lost", lost or 0, limits.TROOP_SIZE)


def passing_troop(
    kind: Kind | None, quality: Quality | None, size: int | None, lost: int | None
) -> Troop:
    """The troop of a quick roll. Without a size it has no half or quarter strength."""
    troop = Troop("", kind or Kind.SOLDIERS, UNSIZED, quality or Quality.REGULAR)
    if size is not None:
        return replace(troop, size=within("size", size, limits.TROOP_SIZE[1:])).deployed()
    if lost:
        raise LostOfHowMany
    return troop


async def face(
    call: Call, who: str, threat: Threat | None, lost: int, rolled: str | None
) -> Outcome:
    async with changing(call, rolled=rolled) as change:
        force = change.find(who, lookup.FORCE)
        if threat:
            change.require_owner(force.warband)
        else:
            change.require_side(force.warband)
        formations.face(change.play, force, threat, lost)
    return change.outcome


async def face_anew(call: Call, campaign_id: int, entry: int) -> Outcome:
    """Roll for the troops that this entry found already tested."""
    async with changing(call, campaign_id) as change:
        if earlier := await change.use_up(f"anew.{entry}", since=entry):
            raise AlreadyTestedAnew(earlier[0].player.name)
        facts = [fact for each in await change.stored.journal.get([entry]) for fact in each.facts]
        for fact in facts:
            if isinstance(fact, MoraleTested) and fact.ordeal.earlier and fact.ordeal.threat:
                who = change.who(fact.who.warband, fact.who.member)
                change.require_owner(who.warband)
                if fact.ordeal.earlier in change.play[who.warband].troop(who.member).faced:
                    formations.face(change.play, who, replace(fact.ordeal.threat, anew=True))
        if not change.play.facts:
            raise ButtonOutdated
    return change.outcome
