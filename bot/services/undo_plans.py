"""Working out what an undo would take back, and what would be left."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain

from bot.services.undo_targets import Target, is_paperwork
from bot.services.view import View
from bot.store import patches
from bot.store.journal import Difference
from rules.book import Rulebook
from rules.decision import Player
from rules.documents import DOCUMENTS, WARBAND, Key
from rules.errors import Refusal
from rules.facts import Fact
from rules.journal import Entry
from rules.play.casualties import Fell
from rules.play.prisoners import GearSeized
from rules.undo import endings, falls, footing, timeline
from rules.undo.falls import Fall
from rules.undo.merge import Clash
from rules.undo.steps import Step
from rules.undo.timeline import Rewritten
from rules.warband import Version, Warband

MOST_ENTRIES = 100
"""That one undo takes back together."""


class AlreadyUndone(Refusal):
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
    steps: tuple[Step, ...]
    """What the entries did, and the ends."""
    rewritten: dict[Key, Rewritten]
    ends: tuple[Entry, ...]
    """Those of battles whose result has to be judged again, as they are to be told."""
    fall: Fall | None
    """If one of the entries is only this man's part of a battle's end."""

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
    ends: dict[int, Entry] = {}
    while True:
        lines = {key: await _timeline(view, key, min(dropped), stored) for key in keys}
        played = list(chain(*lines.values()))
        rewritten = {k: _rewritten(book, lines[k], dropped, ends, target, fall) for k in keys}
        made = [s.after for s in played if s.entry.number in dropped and not s.before]
        dependent = footing.later_stages(view.campaign, made) - dropped.keys()
        dependent.update(*(each.dependent for each in rewritten.values()))
        judged = endings.rejudged(played, chain(*(each.steps for each in rewritten.values())))
        if fall and fall.end.number in {*dependent, *judged}:
            raise Clash
        if dependent:
            dropped |= await _resting_on(view, target, dropped, dependent, fall)
        elif judged == ends:
            break
        else:
            ends = judged
        keys |= {each.key for each in await journal.made_by({*dropped, *ends})}
    entries = tuple(entry for _, entry in sorted(dropped.items()))
    later = tuple(entry for entry in entries if entry not in own)
    steps = tuple(step for step in played if step.entry.number in {*dropped, *ends})
    return Plan(target, entries, later, steps, rewritten, tuple(ends.values()), fall)


async def _resting_on(
    view: View, target: Target, dropped: Collection[int], dependent: set[int], fall: Fall | None
) -> dict[int, Entry]:
    """The entries that have to go as well, if they can."""
    later = [e for n in sorted(dependent)[:MOST_ENTRIES] for e in await _with(view, n, fall)]
    if len(dropped) + len(later) > MOST_ENTRIES or all(e.number in dropped for e in later):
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
        if fact.later and not falls.ends_a_battle(entry):
            steps = await view.stored.journal.since(entry.number, Key(WARBAND, fact.who.warband))
            since = await view.stored.journal.get([each.entry for each in steps])
            return next((Fall(fact.who, each) for each in since if falls.ends_a_battle(each)), None)
    if target.member:
        raise AlreadyUndone
    return None


def differences(key: Key, steps: Collection[Step]) -> list[Difference]:
    return [Difference(s.entry.number, key, patches.between(s.after, s.before)) for s in steps]


async def _keys(view: View, entries: list[Entry], share: int) -> set[Key]:
    made = await view.stored.journal.made_by([entry.number for entry in entries])
    keys = {each.key for each in made}
    if share:
        facts = [fact for entry in entries for fact in entry.facts if isinstance(fact, GearSeized)]
        captors = (
            fact.captor.warband for fact in facts if fact.captor and fact.who.warband == share
        )
        keys &= {Key(WARBAND, number) for number in (share, *captors)}
    # A restored backup may reach back to a choice, but not to its roll.
    whole = any(each.entry == entries[0].number for each in made)
    if not (keys and whole) or is_paperwork(entries[0]):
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
