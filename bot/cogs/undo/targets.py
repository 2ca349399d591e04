"""Finding the entry that `/undo` means."""

from bot.core import lookup
from bot.core.view import View
from rules import typed
from rules.errors import Refusal
from rules.facts import Fact, Who
from rules.journal import Entry, Unseen
from rules.play.aftermath import Convalesced, TroopCounted, TurnPassed
from rules.play.captives import EscapeTried, TortureLapsed, TortureReopened
from rules.play.casualties import FallReported, Fell
from rules.play.deployment import (
    AbsenceReported,
    OldWoundTried,
    SatOut,
    SkillRecalled,
    TacticsTried,
)
from rules.play.experience import GainedExperience
from rules.play.leaders import Succeeded
from rules.play.treasury import Haggled
from rules.play.turns import LineSkipped
from rules.skirmish.soldier import Fate
from rules.undo import falls
from rules.undo.falls import FallTakenBack
from rules.undo.plans import is_paperwork
from rules.undo.steps import Target

NAMES_RECALLED_OVER = 50
"""How many recent entries are searched for a soldier or troop that is no longer there."""

# What a battle or a turn tells of everybody. It is not what "happened to him".
ROUTINE = (
    AbsenceReported,
    Convalesced,
    FallTakenBack,
    GainedExperience,
    Haggled,
    LineSkipped,
    OldWoundTried,
    SatOut,
    SkillRecalled,
    TacticsTried,
    TortureLapsed,
    TortureReopened,
    TroopCounted,
)


class NothingToUndo(Refusal):
    warband: Who | None


class NoSuchEntry(Refusal):
    number: str


class NoShareIn(Refusal):
    number: str
    warband: str


async def target_of(view: View, who: str | None, number: int | None) -> Target:
    """Finds what `/undo` means. Of a turn that passed for many, it is the named warband's share."""
    about = await _named(view, who) if who else None
    if number is None:
        entry = await _last(view, about)
    elif found := await view.stored.journal.get([number] if 0 < number <= view.stored.seq else []):
        [entry] = found
        if isinstance(view.visibility.entry(entry).facts[0], Unseen):
            raise NoSuchEntry(str(number))
    else:
        raise NoSuchEntry(str(number))
    passed = {fact.who.warband for fact in entry.facts if isinstance(fact, TurnPassed)}
    if about is None:
        return Target(entry.number)
    if about.member and (fall := await _fall_in(view, entry, about, chosen=bool(number))):
        return fall
    if about.warband in passed:
        return Target(entry.number, about.warband if len(passed) > 1 else 0)
    if number and all(each.warband != about.warband for each in entry.involved()):
        raise NoShareIn(str(number), about.name)
    return Target(entry.number)


async def _named(view: View, name: str) -> Who:
    """Finds a name in the campaign, or else in the journal if it was removed, merged or renamed."""
    try:
        return view.find(name)
    except (lookup.UnknownName, lookup.NoWarbands):
        journal = view.stored.journal
        recent = (await journal.excerpt(None, 0, NAMES_RECALLED_OVER)).entries
        for entry in (*recent, *reversed(await journal.removals())):
            for who in view.visibility.entry(entry).involved():
                if typed.key(who.name) == typed.key(name):
                    return who
        raise


async def _last(view: View, about: Who | None) -> Entry:
    """Finds the last thing that happened to `about`, or else the caller's own last change."""
    routine = None
    async for entry in view.stored.journal.changes(about, None if about else view.call.player.id):
        # Repeating `/undo` goes further back, and does not undo itself.
        if entry.undo or is_paperwork(view.visibility.entry(entry)):
            continue
        if not (about and about.member) or any(_happened_to(fact, about) for fact in entry.facts):
            return entry
        routine = routine or entry
    if routine:
        return routine
    if about and not view.campaign.get(about.warband):  # An undo has taken all of it back.
        for entry in (await view.stored.journal.excerpt(about, 0, 1)).entries:
            if entry.undo and entry.can_be_undone:
                return entry
    raise NothingToUndo(about)


def _happened_to(fact: Fact, who: Who) -> bool:
    if isinstance(fact, EscapeTried) and fact.fate is Fate.CAPTIVE:
        return False
    involved = (fact.who,) if isinstance(fact, Succeeded) else fact.involved()
    return any(each.is_same(who) for each in involved) and not isinstance(fact, ROUTINE)


async def _fall_in(view: View, entry: Entry, who: Who, *, chosen: bool) -> Target | None:
    """Finds the soldier's fall in a battle's end, or else the last fall that he caused there."""
    journal = view.stored.journal
    end = next(iter(await journal.procedure(entry.number)), entry)
    if not falls.ends_a_battle(end):
        return None
    if not chosen or any(falls.is_part_of(fact, who) for fact in entry.facts):
        async for earlier in journal.changes(who, None):
            fell = (f for f in earlier.facts if isinstance(f, Fell) and f.who.is_same(who))
            if earlier.number < end.number and falls.ends_a_battle(earlier):
                break
            if earlier.number <= end.number and any(fell):
                reported = (who.warband, who.member) if earlier == end else ()
                return Target(earlier.number, *reported)
    for fact in reversed(view.visibility.entry(entry).facts):
        if isinstance(fact, FallReported) and fact.by and fact.by.is_same(who):
            return Target(entry.number, fact.who.warband, fact.who.member)
    return None
