"""Reading from the journal what `rules.undo.plans` needs to plan an undo."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from bot.core.view import View
from bot.store import patches
from bot.store.journal import EARLIER_ENTRY, Difference
from rules.documents import DOCUMENTS, WARBAND, Key
from rules.errors import Refusal
from rules.journal import Entry, Undone
from rules.play.casualties import FallReported, Fell
from rules.undo import falls, turns
from rules.undo.falls import SingleFall
from rules.undo.merge import Clash
from rules.undo.plans import Plan, Planner, is_paperwork, keys_of_share
from rules.undo.steps import Step, Target
from rules.warband import Version, Warband


class AlreadyUndone(Refusal):
    pass


class NothingByMember(Refusal):
    pass


class ChangedNothing(Refusal):
    number: str


async def plan(view: View, target: Target, stored: dict[int, Warband | None]) -> Plan:
    """Plans the undo of the target.

    `stored` has the warbands that the running command has already changed, as it found them.
    """
    if target.player:
        return await _plan(view, target, await _all_by(view, target.player), stored)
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
    fall: SingleFall | None = None,
) -> Plan:
    """Feeds the planner from the journal, round by round, until nothing more has to go."""
    journal, planner = view.stored.journal, Planner(view.stored.campaign, target, own, fall)
    keys = await _keys(view, own, target)
    while True:
        past = await _Past.without(view, planner.dropped.values())
        keys |= past.keys
        lines = {key: await past.timeline(key, stored) for key in sorted(keys)}
        dependent = planner.replay(lines, past.earlier) | await past.overlapping_undos()
        if not dependent - planner.dropped.keys():
            passed = await journal.telling_of(turns.TURNS, after=past.since)
            dependent |= planner.disturbed_turns(passed)
        ends = planner.rejudged_ends()
        if dependent := dependent - planner.dropped.keys():
            numbers = sorted(dependent)[: planner.limit]
            planner.drop(dependent, await _with_choices(view, numbers, fall, past.earlier))
        elif ends == planner.ends:
            return planner.plan(past.since)
        else:
            planner.ends = ends
        keys |= {each.key for each in await journal.made_by({*planner.dropped, *planner.ends})}


@dataclass(frozen=True, slots=True)
class _Past:
    """The journal's differences, including those that the dropped undos had set aside."""

    view: View
    since: int
    undos: Sequence[tuple[int, Undone]]
    """By entry, newest first."""
    set_aside: Sequence[Difference]
    earlier: dict[int, Entry]

    @classmethod
    async def without(cls, view: View, dropped: Collection[Entry]) -> "_Past":
        newest_first = sorted(dropped, key=lambda entry: -entry.number)
        undos = [(e.number, e.undo) for e in newest_first if e.undo and e.undo.since]
        rows = await view.stored.journal.set_aside_by([number for number, _ in undos])
        earlier = {r.key.id: r.earlier_entry for r in rows[::-1] if r.key.kind == EARLIER_ENTRY}
        since = min([newest_first[-1].number, *(undo.since for _, undo in undos)])
        return cls(view, since, undos, [r for r in rows if r.key.kind != EARLIER_ENTRY], earlier)

    @property
    def keys(self) -> set[Key]:
        return {row.key for row in self.set_aside}

    async def timeline(self, key: Key, stored: dict[int, Warband | None]) -> list[Step]:
        """Returns a warband's or document's steps from `since` on, walking back from now."""
        journal = self.view.stored.journal
        rows = await journal.since(self.since, key)
        for number, undo in self.undos:
            if old := [r for r in self.set_aside if (r.key, r.set_aside_by) == (key, number)]:
                before = (row for row in rows if row.entry < undo.since)
                rows = [*before, *old, *(row for row in rows if row.entry >= number)]
        entries = {e.number: e for e in await journal.get([row.entry for row in rows])}
        entries |= self.earlier
        now: Version = self.view.stored.version(key)
        if key.kind == WARBAND:
            now = stored.get(key.id, now)
        steps = []
        for row in reversed(rows):
            was = patches.applied(DOCUMENTS.get(key.kind, Warband), now, row.patch)
            steps.append(Step(entries[row.entry], was, now))
            now = was
        return steps[::-1]

    async def overlapping_undos(self) -> set[int]:
        """Finds later undos of earlier entries, after which set-aside differences no longer fit."""
        journal, found = self.view.stored.journal, set[int]()
        for number, _ in self.undos:
            keys = {row.key for row in self.set_aside if row.set_aside_by == number}
            for later in await journal.get(await journal.undos_after(number, keys)):
                later = self.earlier.get(later.number, later)
                if not later.undone_by and later.undo and min(later.undo.entries) < number:
                    found.add(later.number)
        return found


async def _all_by(view: View, player: int) -> list[Entry]:
    entries = [e for e in await view.stored.journal.standing_by(player) if e.can_be_undone]
    if not entries:
        raise NothingByMember
    return entries


async def _with_choices(
    view: View, numbers: Sequence[int], fall: SingleFall | None, earlier: Mapping[int, Entry]
) -> list[Entry]:
    """Reads each entry with its roll and choices, unless those belong to an end that stands."""
    found = []
    for number in numbers:
        if number in earlier:
            found.append(earlier[number])
            continue
        entries = await view.stored.journal.procedure(number)
        if fall and any(each.number == fall.end.number for each in entries):
            entries = [each for each in entries if each.number == number]
        found += entries
    return found


async def _fall_of(view: View, target: Target, entry: Entry) -> SingleFall | None:
    """Finds the reported fall that is named, or a postponed one whose battle has since ended."""
    for fact in (fact for fact in entry.facts if isinstance(fact, Fell)):
        if (fact.who.warband, fact.who.member) == (target.share, target.member):
            return SingleFall(fact.who, entry)
        if fact.later and not isinstance(fact, FallReported) and not falls.ends_a_battle(entry):
            steps = await view.stored.journal.since(entry.number, Key(WARBAND, fact.who.warband))
            since = await view.stored.journal.get([each.entry for each in steps])
            return next(
                (SingleFall(fact.who, each) for each in since if falls.ends_a_battle(each)), None
            )
    if target.member:
        raise AlreadyUndone
    return None


async def _keys(view: View, entries: list[Entry], target: Target) -> set[Key]:
    """Returns the keys of what the entries changed, and refuses if there is nothing to undo."""
    made = await view.stored.journal.made_by([entry.number for entry in entries])
    keys = {each.key for each in made}
    if target.player:
        return keys
    if target.only_for:
        keys &= keys_of_share(entries, target.only_for)
    # A restored backup may reach back to a choice, but not to its roll.
    first = entries[0]
    if first.undo:
        is_kept = bool(await view.stored.journal.set_aside_by([first.number]))
    else:
        is_kept = bool(keys) and any(each.entry == first.number for each in made)
    if not is_kept or is_paperwork(first):
        raise ChangedNothing(str(first.number))
    return keys
