"""Gear that a soldier lost in format 1, whose soldiers did not remember it. The journal may."""

from dataclasses import replace

from bot.services.change import Change
from bot.store import patches
from rules.documents import WARBAND, Key
from rules.facts import Fact, Who
from rules.play.aftermath import Convalesced
from rules.play.casualties import Injured
from rules.play.corrections import Corrected, Detail
from rules.play.prisoners import EscapeTried, GearSeized
from rules.skirmish.links import Link
from rules.skirmish.soldier import Fate, Remains, Soldier
from rules.skirmish.wounds import Injury
from rules.warband import Warband

ENTRIES_SEARCHED = 50


async def recalled(change: Change, who: Who) -> Soldier:
    """Himself, with what the journal tells of his last robbery and of the gear that he left."""
    soldier = change.play.soldier(who)
    robberies = [n for n, wound in enumerate(soldier.wounds) if wound.injury is Injury.ROBBED]
    asks_robbery = bool(robberies) and not soldier.wounds[robberies[-1]].gear
    asks_remains = not soldier.serving and soldier.remains is None
    if not (asks_robbery or asks_remains):
        return soldier
    excerpt = await change.stored.journal.excerpt(who, 0, ENTRIES_SEARCHED)
    for entry in reversed([entry for entry in excerpt.entries if not entry.undone_by]):
        for fact in (fact for fact in entry.facts if fact.who.member == who.member):
            if fact.who.warband != who.warband:
                continue
            if asks_remains and (remains := _remains(fact)):
                soldier, asks_remains = replace(soldier, remains=remains), False
            asks_remains = asks_remains and not _starts_afresh(fact)
            if asks_robbery and _robs(fact):
                wounds, gear = list(soldier.wounds), await _gear_before(change, entry.number, who)
                wounds[robberies[-1]] = replace(wounds[robberies[-1]], gear=gear)
                soldier, asks_robbery = replace(soldier, wounds=tuple(wounds)), False
    return soldier


def _remains(fact: Fact) -> Remains | None:
    if isinstance(fact, GearSeized):
        return Remains(fact.gear, True, Link(fact.captor.warband)) if fact.captor else None
    roll = fact.harm.salvage if isinstance(fact, Injured) else None
    roll = fact.salvage if isinstance(fact, Convalesced) else roll
    # A roll that says what it needed is of a later format, and he remembered it himself.
    return Remains(roll.gear, roll.recovered) if roll and roll.needs is None else None


def _starts_afresh(fact: Fact) -> bool:
    """What he left before this, he has had back or did not leave by dying."""
    escaped = isinstance(fact, EscapeTried) and fact.fate is Fate.FREE
    return escaped or (isinstance(fact, Corrected) and fact.detail is Detail.STATUS)


def _robs(fact: Fact) -> bool:
    marks = fact.harm.marks if isinstance(fact, Injured) and fact.harm.way is None else ()
    return any(mark.wound.injury is Injury.ROBBED for mark in marks)


async def _gear_before(change: Change, entry: int, who: Who) -> tuple[str, ...]:
    """Each difference leads one step back from the warband as it is."""
    steps = await change.stored.journal.since(entry, Key(WARBAND, who.warband))
    if not steps or steps[0].entry != entry:
        return ()
    band: Warband | None = change.play[who.warband]
    for step in reversed(steps):
        band = patches.applied(Warband, band, step.patch)
    soldier = band.member(who.member) if band else None
    return soldier.gear if isinstance(soldier, Soldier) else ()
