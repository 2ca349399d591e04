"""Working out what an undo would take back, and what would be left."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain

from bot.cogs.undo.targets import is_paperwork
from bot.core.view import View
from bot.store import patches
from bot.store.journal import EARLIER_ENTRY, Difference
from rules.book import Rulebook
from rules.decision import Player
from rules.documents import DOCUMENTS, WARBAND, Key
from rules.errors import Refusal
from rules.facts import Fact
from rules.journal import Entry, Undone
from rules.play.captives import GearSeized
from rules.play.casualties import FallReported, Fell
from rules.undo import dependencies, endings, falls, timeline, turns
from rules.undo.falls import Fall
from rules.undo.merge import Clash
from rules.undo.steps import Step, Target
from rules.undo.timeline import Rewritten
from rules.warband import Version, Warband

MOST_ENTRIES = 100
"""That one undo takes back together."""


class AlreadyUndone(Refusal):
    pass


class NothingByMember(Refusal):
    pass


class ChangedNothing(Refusal):
    number: str


class ShareBuiltOn(Refusal):
    number: str
    later: str
    player: Player


class TooMuchDepends(Refusal):
    number: str
    later: str
    limit: int


@dataclass(frozen=True, slots=True)
class Plan:
    target: Target
    entries: tuple[Entry, ...]
    """The entry with its choices, and whatever depends on those."""
    dependent: tuple[Entry, ...]
    lines: dict[Key, list[Step]]
    """The steps of all that it concerns, from `since` on, as they were played."""
    since: int
    rewritten: dict[Key, Rewritten]
    ends: tuple[Entry, ...]
    """Those of battles whose result has to be judged again, as they are to be told."""
    fall: Fall | None
    """If one of the entries is only this man's part of a battle's end."""
    earlier: dict[int, Entry]
    """The entries that undos among `entries` have marked or retold, as they were before."""

    @property
    def steps(self) -> list[Step]:
        """What the entries did, the ends, and the removal of a warband, for its last owner."""
        numbers = {entry.number for entry in (*self.entries, *self.ends)}
        done = [step for step in chain(*self.lines.values()) if step.entry.number in numbers]
        last = (line[-1] for key, line in self.lines.items() if key.kind == WARBAND)
        return [*done, *(step for step in last if step.after is None)]

    @property
    def reinstated(self) -> tuple[Entry, ...]:
        """The entries that hold again, because the undo that took them back goes."""
        numbers = set(self.numbers)
        again = (e for n, e in sorted(self.earlier.items()) if n not in numbers and not e.undone_by)
        return tuple(again)

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(entry.number for entry in self.entries)

    @property
    def told(self) -> tuple[Entry, ...]:
        """Its entries, as far as they are taken back."""
        if not (share := self.target.only_for):
            return self.entries

        def facts(entry: Entry) -> tuple[Fact, ...]:
            return tuple(f for f in entry.facts if any(w.warband == share for w in f.involved()))

        return tuple(replace(each, facts=facts(each) or each.facts) for each in self.entries)


async def plan(view: View, target: Target, stored: dict[int, Warband | None]) -> Plan:
    """`stored` has the warbands that this change has touched already, as it found them."""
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


async def _all_by(view: View, player: int) -> list[Entry]:
    entries = [e for e in await view.stored.journal.standing_by(player) if e.can_be_undone]
    if not entries:
        raise NothingByMember
    return entries


async def _plan(
    view: View,
    target: Target,
    own: list[Entry],
    stored: dict[int, Warband | None],
    fall: Fall | None = None,
) -> Plan:
    """Drops more and more entries, until none that is left depends on a dropped one."""
    journal, campaign = view.stored.journal, view.stored.campaign
    keys = await _keys(view, own, target)
    dropped = {entry.number: entry for entry in own}
    ends: dict[int, Entry] = {}
    while True:
        past = await _Past.without(view, dropped.values())
        keys |= past.keys
        lines = {key: await past.timeline(key, stored) for key in sorted(keys)}
        played = list(chain(*lines.values()))
        rewritten = {
            key: _rewritten(campaign.rulebook, lines[key], dropped, ends, target, fall)
            for key in sorted(keys)
        }
        made = [s.after for s in played if s.entry.number in dropped and not s.before]
        dependent = dependencies.later_stages(campaign, made) | await past.overlapping_undos()
        dependent.update(*(each.dependent for each in rewritten.values()))
        dependent.update(e.number for e in past.earlier.values() if _is_to_go_too(target, e))
        if not dependent - dropped.keys():
            passed = await journal.telling_of(turns.TURNS, after=past.since)
            dependent.update(turns.disturbed(campaign, passed, lines, rewritten))
        judged = endings.rejudged(played, chain(*(each.steps for each in rewritten.values())))
        clashing = (number for each in rewritten.values() for number in each.dependent)
        if fall and fall.end.number in {*clashing, *judged}:
            raise Clash
        if dependent := dependent - dropped.keys():
            dropped |= await _resting_on(view, target, dropped, dependent, fall, past.earlier)
        elif judged == ends:
            break
        else:
            ends = judged
        keys |= {each.key for each in await journal.made_by({*dropped, *ends})}
    entries, asked = tuple(e for _, e in sorted(dropped.items())), {e.number for e in own}
    later = tuple(e for e in entries if e.number not in asked and e.player.id != target.player)
    retold = tuple(ends.values())
    return Plan(target, entries, later, lines, past.since, rewritten, retold, fall, past.earlier)


def _is_to_go_too(target: Target, earlier: Entry) -> bool:
    """With a member's undo gone, what he had undone of his own would hold again."""
    return bool(target.player) and earlier.player.id == target.player and earlier.can_be_undone


@dataclass(frozen=True, slots=True)
class _Past:
    """The journal's differences, with those in force again that some undos had set aside."""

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
        """Its versions from `since` on, found by stepping back from the present one."""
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
        """Later undos of earlier entries. What was set aside before them no longer fits."""
        journal, found = self.view.stored.journal, set[int]()
        for number, _ in self.undos:
            keys = {row.key for row in self.set_aside if row.set_aside_by == number}
            for later in await journal.get(await journal.undos_after(number, keys)):
                later = self.earlier.get(later.number, later)
                if not later.undone_by and later.undo and min(later.undo.entries) < number:
                    found.add(later.number)
        return found


async def _resting_on(
    view: View,
    target: Target,
    dropped: Collection[int],
    dependent: set[int],
    fall: Fall | None,
    earlier: Mapping[int, Entry],
) -> dict[int, Entry]:
    """The entries that have to go as well, if they can. All of a member's go, however many."""
    most = None if target.player else MOST_ENTRIES
    later: list[Entry] = []
    for number in sorted(dependent)[:most]:
        later += [earlier[number]] if number in earlier else await _with(view, number, fall)
    is_too_much = most and len(dropped) + len(later) > most
    if is_too_much or all(entry.number in dropped for entry in later):
        raise TooMuchDepends(str(target.entry), str(min(dependent)), MOST_ENTRIES)
    if target.only_for:
        raise ShareBuiltOn(str(target.entry), str(min(dependent)), later[0].player)
    return {entry.number: entry for entry in later}


def _rewritten(
    book: Rulebook,
    line: list[Step],
    dropped: Collection[int],
    ends: Mapping[int, Entry],
    target: Target,
    fall: Fall | None,
) -> Rewritten:
    if fall is None:
        return timeline.without(book, line, dropped, target.only_for, ends=ends)
    line, advances = falls.parted(book, fall, line)
    dropped = {*dropped, falls.HIS_PART} - {fall.end.number}
    return timeline.without(book, line, dropped, advances=advances, ends=ends)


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
        if fact.later and not isinstance(fact, FallReported) and not falls.ends_a_battle(entry):
            steps = await view.stored.journal.since(entry.number, Key(WARBAND, fact.who.warband))
            since = await view.stored.journal.get([each.entry for each in steps])
            return next((Fall(fact.who, each) for each in since if falls.ends_a_battle(each)), None)
    if target.member:
        raise AlreadyUndone
    return None


def differences(key: Key, steps: Collection[Step]) -> list[Difference]:
    return [Difference(s.entry.number, key, patches.between(s.after, s.before)) for s in steps]


async def _keys(view: View, entries: list[Entry], target: Target) -> set[Key]:
    made = await view.stored.journal.made_by([entry.number for entry in entries])
    keys = {each.key for each in made}
    if target.player:
        return keys
    if share := target.only_for:
        facts = [fact for entry in entries for fact in entry.facts if isinstance(fact, GearSeized)]
        captors = (
            fact.captor.warband for fact in facts if fact.captor and fact.who.warband == share
        )
        keys &= {Key(WARBAND, number) for number in (share, *captors)}
    # A restored backup may reach back to a choice, but not to its roll.
    first = entries[0]
    if first.undo:
        is_kept = bool(await view.stored.journal.set_aside_by([first.number]))
    else:
        is_kept = bool(keys) and any(each.entry == first.number for each in made)
    if not is_kept or is_paperwork(first):
        raise ChangedNothing(str(first.number))
    return keys
