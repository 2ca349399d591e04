"""Working out what an undo would take back, and what would be left."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

from bot.services import lookup
from bot.services.change import View
from bot.store import patches
from bot.store.journal import Difference
from rules import typed
from rules.book import Rulebook
from rules.decision import Matter, Player
from rules.documents import DOCUMENTS, WARBAND, Key
from rules.errors import Refusal
from rules.facts import Fact, Who
from rules.journal import Entry, Unseen
from rules.play.aftermath import Convalesced, TroopCounted, TurnPassed
from rules.play.casualties import FallReported, Fell
from rules.play.decisions import Decided
from rules.play.deployment import (
    AbsenceReported,
    OldWoundTried,
    SatOut,
    SkillRecalled,
    TacticsTried,
)
from rules.play.experience import GainedExperience
from rules.play.prisoners import EscapeTried, GearSeized, TortureLapsed, TortureReopened
from rules.play.succession import Succeeded
from rules.play.treasury import Haggled
from rules.skirmish.soldier import Fate
from rules.undo import falls, footing, timeline
from rules.undo.falls import Fall, FallTakenBack
from rules.undo.merge import Clash
from rules.undo.timeline import Rewritten, Step
from rules.warband import Version, Warband

MOST_ENTRIES = 100
"""That one undo takes back together."""
NAMES_RECALLED_OVER = 50
"""Entries, for a soldier or troop that is no longer there."""

# What a battle or a turn tells of everybody. It is not what "happened to him".
ROUTINE = (
    AbsenceReported,
    Convalesced,
    FallTakenBack,
    GainedExperience,
    Haggled,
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


class AlreadyUndone(Refusal):
    pass


class ChangedNothing(Refusal):
    number: str


class NoShareIn(Refusal):
    number: str
    warband: str


class ShareBuiltOn(Refusal):
    number: str
    later: str
    player: Player


class TooMuchDepends(Refusal):
    number: str
    later: str
    limit: int


@dataclass(frozen=True, slots=True)
class Target:
    entry: int
    share: int = 0
    """The one warband that it is taken back for, if not for all."""
    member: int = 0
    """With `share`, the one soldier whose fall is taken out of a report."""

    @property
    def part(self) -> tuple[int, int]:
        return self.share, self.member

    @property
    def only_for(self) -> int:
        """The warband, if every other is to stay as it is."""
        return 0 if self.member else self.share


@dataclass(frozen=True, slots=True)
class Plan:
    target: Target
    entries: tuple[Entry, ...]
    """The entry with its choices, and whatever depends on those."""
    dependent: tuple[Entry, ...]
    steps: tuple[Step, ...]
    """What the entries did."""
    rewritten: dict[Key, Rewritten]
    fall: Fall | None = None
    """If one of the entries is only this man's part of a battle's end."""

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(entry.number for entry in self.entries)

    @property
    def dice(self) -> tuple[int, ...]:
        return tuple(die.face for entry in self.entries for die in entry.dice)


async def target_of(view: View, who: str | None, number: int | None) -> Target:
    """Of a turn that passed for many, a named warband's share is meant."""
    about = await _named(view, who) if who else None
    if number is None:
        entry = await _last(view, about)
    elif found := await view.stored.journal.get([number] if 0 < number <= view.stored.seq else []):
        [entry] = found
        if isinstance(view.sight.entry(entry).facts[0], Unseen):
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


async def plan(view: View, target: Target, stored: dict[int, Warband | None]) -> Plan:
    """`stored` has the warbands that this change has touched already, as it found them."""
    own = await view.stored.journal.procedure(target.entry)
    if not own:
        raise AlreadyUndone
    if fall := await _fall_of(view, target, own[0]):
        answers = fall.answers(await view.stored.journal.procedure(fall.end.number))
        his = [*(() if target.member else own), fall.his_part, *answers]
        with suppress(Clash):  # The rest of that entry rests on his fall, so it goes back whole.
            return await _plan(view, target, his, stored, fall)
    return await _plan(view, Target(target.entry, target.only_for), own, stored)


async def _plan(
    view: View,
    target: Target,
    own: list[Entry],
    stored: dict[int, Warband | None],
    fall: Fall | None = None,
) -> Plan:
    journal, book = view.stored.journal, view.campaign.rulebook
    keys = await _keys(view, own, target.only_for)
    dropped = {entry.number: entry for entry in own}
    while True:
        lines = {key: await _timeline(view, key, min(dropped), stored) for key in keys}
        steps = tuple(s for line in lines.values() for s in line if s.entry.number in dropped)
        rewritten = {key: _rewritten(book, lines[key], dropped, target, fall) for key in keys}
        dependent = {n for each in rewritten.values() for n in each.dependent}
        dependent |= (
            footing.later_stages(view.campaign, [s.after for s in steps if not s.before])
            - dropped.keys()
        )
        if not dependent:
            break
        if fall and fall.end.number in dependent:
            raise Clash
        later = [e for n in sorted(dependent)[:MOST_ENTRIES] for e in await _with(view, n, fall)]
        if len(dropped) + len(later) > MOST_ENTRIES or all(e.number in dropped for e in later):
            raise TooMuchDepends(str(target.entry), str(min(dependent)), MOST_ENTRIES)
        if target.only_for:
            raise ShareBuiltOn(str(target.entry), str(min(dependent)), later[0].player)
        dropped |= {entry.number: entry for entry in later}
        keys |= {each.key for each in await journal.made_by(dropped)}
    entries = tuple(entry for _, entry in sorted(dropped.items()))
    return Plan(target, entries, tuple(e for e in entries if e not in own), steps, rewritten, fall)


def _rewritten(
    book: Rulebook, line: list[Step], dropped: Collection[int], target: Target, fall: Fall | None
) -> Rewritten:
    if fall is None:
        return timeline.without(book, line, dropped, target.only_for)
    line, advances = falls.parted(book, fall, line)
    dropped = {*dropped, falls.HIS_PART} - {fall.end.number}
    return timeline.without(book, line, dropped, advances=advances)


async def _with(view: View, number: int, fall: Fall | None) -> list[Entry]:
    """An entry with its roll and choices, unless they are of the end that is to stand."""
    entries = await view.stored.journal.procedure(number)
    if fall and any(each.number == fall.end.number for each in entries):
        return [each for each in entries if each.number == number]
    return entries


async def _fall_of(view: View, target: Target, entry: Entry) -> Fall | None:
    """The reported fall that is named, or a postponed one whose battle has ended since."""
    for fact in (fact for fact in entry.facts if isinstance(fact, Fell)):
        if (fact.who.warband, fact.who.member) == (target.share, target.member):
            return Fall(fact.who, entry)
        if fact.later and not falls.ends_a_battle(entry):
            steps = await view.stored.journal.since(entry.number, Key(WARBAND, fact.who.warband))
            since = await view.stored.journal.get([each.entry for each in steps])
            return next((Fall(fact.who, each) for each in since if falls.ends_a_battle(each)), None)
    if target.member:
        raise AlreadyUndone
    return None


def differences(key: Key, steps: Collection[Step]) -> list[Difference]:
    return [Difference(s.entry.number, key, patches.between(s.after, s.before)) for s in steps]


async def _named(view: View, name: str) -> Who:
    """Whoever has been removed, merged or renamed can still be named."""
    try:
        return view.find(name)
    except (lookup.UnknownName, lookup.NoWarbands):
        journal = view.stored.journal
        recent = (await journal.excerpt(None, 0, NAMES_RECALLED_OVER)).entries
        for entry in (*recent, *reversed(await journal.removals())):
            for who in view.sight.entry(entry).involved():
                if typed.key(who.name) == typed.key(name):
                    return who
        raise


async def _last(view: View, about: Who | None) -> Entry:
    """The last thing that happened to him, else the caller's own last change."""
    routine = None
    async for entry in view.stored.journal.changes(about, None if about else view.call.player.id):
        if _is_paperwork(view.sight.entry(entry)):
            continue
        if not (about and about.member) or any(_befell(fact, about) for fact in entry.facts):
            return entry
        routine = routine or entry
    if routine is None:
        raise NothingToUndo(about)
    return routine


def _befell(fact: Fact, who: Who) -> bool:
    if isinstance(fact, EscapeTried) and fact.fate is Fate.CAPTIVE:
        return False
    involved = (fact.who,) if isinstance(fact, Succeeded) else fact.involved()
    return any(falls.is_same(each, who) for each in involved) and not isinstance(fact, ROUTINE)


async def _fall_in(view: View, entry: Entry, who: Who, *, chosen: bool) -> Target | None:
    """If that entry is of a battle's end: his fall in it, or else the last that he caused."""
    journal = view.stored.journal
    end = next(iter(await journal.procedure(entry.number)), entry)
    if not falls.ends_a_battle(end):
        return None
    if not chosen or any(falls.is_part_of(fact, who) for fact in entry.facts):
        async for earlier in journal.changes(who, None):
            fell = (f for f in earlier.facts if isinstance(f, Fell) and falls.is_same(f.who, who))
            if earlier.number < end.number and falls.ends_a_battle(earlier):
                break
            if earlier.number <= end.number and any(fell):
                reported = (who.warband, who.member) if earlier == end else ()
                return Target(earlier.number, *reported)
    for fact in reversed(view.sight.entry(entry).facts):
        if isinstance(fact, FallReported) and fact.by and falls.is_same(fact.by, who):
            return Target(entry.number, fact.who.warband, fact.who.member)
    return None


def _is_paperwork(entry: Entry) -> bool:
    """An undo, a request for one, or a plain no to any request."""
    answers = all(isinstance(f, Decided) and f.question == Matter.REQUEST for f in entry.facts)
    return answers or not entry.can_be_undone


async def _keys(view: View, entries: list[Entry], share: int) -> set[Key]:
    made = await view.stored.journal.made_by([entry.number for entry in entries])
    keys = {each.key for each in made}
    if share:
        facts = [fact for entry in entries for fact in entry.facts if isinstance(fact, GearSeized)]
        captors = (
            fact.captor.warband for fact in facts if fact.captor and fact.who.warband == share
        )
        keys &= {Key(WARBAND, number) for number in (share, *captors)}
    if not keys or _is_paperwork(entries[0]):
        raise ChangedNothing(str(entries[0].number))
    return keys


async def _timeline(
    view: View, key: Key, first: int, stored: dict[int, Warband | None]
) -> list[Step]:
    """Its versions from that entry on, found by stepping back from the present one."""
    made = await view.stored.journal.since(first, key)
    entries = {e.number: e for e in await view.stored.journal.get([each.entry for each in made])}
    now: Version = view.stored.version(key)
    if key.kind == WARBAND:
        now = stored.get(key.id, now)
    steps = []
    for each in reversed(made):
        before = patches.applied(DOCUMENTS.get(key.kind, Warband), now, each.patch)
        steps.append(Step(entries[each.entry], before, now))
        now = before
    return steps[::-1]
