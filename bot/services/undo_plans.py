"""Working out what an undo would take back, and what would be left."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.services import lookup
from bot.services.change import View
from bot.store import patches
from bot.store.journal import Difference
from rules import typed
from rules.decision import Matter, Player
from rules.documents import DOCUMENTS, WARBAND, Key
from rules.errors import Refusal
from rules.facts import Fact, Who
from rules.journal import Entry, Unseen
from rules.play.aftermath import Convalesced, TroopCounted, TurnPassed
from rules.play.decisions import Decided
from rules.play.deployment import OldWoundTried, SatOut, SkillRecalled, TacticsTried
from rules.play.experience import GainedExperience
from rules.play.prisoners import GearSeized
from rules.play.treasury import Haggled
from rules.undo import timeline
from rules.undo.timeline import Rewritten, Step
from rules.warband import Version, Warband

MOST_ENTRIES = 100
"""That one undo takes back together."""

# What a battle or a turn tells of everybody. It is not what "happened to him".
ROUTINE = (
    Convalesced,
    GainedExperience,
    Haggled,
    OldWoundTried,
    SatOut,
    SkillRecalled,
    TacticsTried,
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


@dataclass(frozen=True, slots=True)
class Plan:
    target: Target
    entries: tuple[Entry, ...]
    """The entry with its choices, and whatever depends on those."""
    dependent: tuple[Entry, ...]
    steps: tuple[Step, ...]
    """What the entries did."""
    rewritten: dict[Key, Rewritten]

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
    if about.warband in passed:
        return Target(entry.number, about.warband if len(passed) > 1 else 0)
    if number and all(each.warband != about.warband for each in entry.involved()):
        raise NoShareIn(str(number), about.name)
    return Target(entry.number)


async def plan(view: View, target: Target, stored: dict[int, Warband | None]) -> Plan:
    """`stored` has the warbands that this change has touched already, as it found them."""
    journal, book = view.stored.journal, view.campaign.rulebook
    own = await journal.procedure(target.entry)
    if not own:
        raise AlreadyUndone
    keys = await _keys(view, own, target.share)
    dropped = {entry.number: entry for entry in own}
    while True:
        lines = {key: await _timeline(view, key, min(dropped), stored) for key in keys}
        rewritten = {
            key: timeline.without(book, steps, dropped, target.share)
            for key, steps in lines.items()
        }
        if not (dependent := {n for each in rewritten.values() for n in each.dependent}):
            break
        later = [
            entry for n in sorted(dependent)[:MOST_ENTRIES] for entry in await journal.procedure(n)
        ]
        if len(dropped) + len(later) > MOST_ENTRIES or all(e.number in dropped for e in later):
            raise TooMuchDepends(str(target.entry), str(min(dependent)), MOST_ENTRIES)
        if target.share:
            raise ShareBuiltOn(str(target.entry), str(min(dependent)), later[0].player)
        dropped |= {entry.number: entry for entry in later}
        keys |= {each.key for each in await journal.made_by(dropped)}
    entries = tuple(entry for _, entry in sorted(dropped.items()))
    steps = tuple(step for line in lines.values() for step in line if step.entry.number in dropped)
    return Plan(target, entries, tuple(e for e in entries if e not in own), steps, rewritten)


def differences(key: Key, steps: Collection[Step]) -> list[Difference]:
    return [Difference(s.entry.number, key, patches.between(s.after, s.before)) for s in steps]


async def _named(view: View, name: str) -> Who:
    """A warband that has been removed can still be named."""
    try:
        return view.find(name)
    except (lookup.UnknownName, lookup.NoWarbands):
        for entry in reversed(await view.stored.journal.removals()):
            for who in entry.involved():
                if not who.member and typed.key(who.name) == typed.key(name):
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
    his = any((each.warband, each.member) == (who.warband, who.member) for each in fact.involved())
    return his and not isinstance(fact, ROUTINE)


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
