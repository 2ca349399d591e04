"""Working out what an undo would take back, and what would be left."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from rules.campaign import Campaign
from rules.decision import DecisionKind, Player
from rules.documents import WARBAND, Key
from rules.errors import Refusal
from rules.facts import Fact
from rules.journal import Entry
from rules.play.captives import GearSeized
from rules.play.casualties import Attacked
from rules.play.decisions import Decided
from rules.undo import dependencies, endings, falls, timeline, turns
from rules.undo.falls import SingleFall
from rules.undo.merge import Clash
from rules.undo.steps import Step, Target
from rules.undo.timeline import Rewritten

MOST_ENTRIES = 100
"""The most entries that one undo takes back together."""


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
    """The entries that an undo takes back, and each warband and document as it is left."""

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
    fall: SingleFall | None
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


class Planner:
    """Drops more and more entries, until none that is left depends on a dropped one.

    It reads nothing itself. For each round, its caller brings what the journal holds.
    """

    def __init__(
        self, campaign: Campaign, target: Target, own: Sequence[Entry], fall: SingleFall | None
    ) -> None:
        self.dropped = {entry.number: entry for entry in own}
        self.ends: dict[int, Entry] = {}
        """By number, the ends of battles whose results are judged again."""
        self._campaign, self._target, self._fall = campaign, target, fall
        self._asked = set(self.dropped)
        self._lines: dict[Key, list[Step]] = {}
        self._rewritten: dict[Key, Rewritten] = {}
        self._earlier: dict[int, Entry] = {}

    def replay(self, lines: dict[Key, list[Step]], earlier: dict[int, Entry]) -> set[int]:
        """Replays the steps without the dropped entries, and returns the entries that then fail.

        Both arguments are as `Plan` describes them.
        """
        self._lines, self._earlier = lines, earlier
        self._rewritten = {key: self._rewrite(line) for key, line in lines.items()}
        played = list(chain(*lines.values()))
        made = [s.after for s in played if s.entry.number in self.dropped and not s.before]
        dependent = dependencies.later_stages(self._campaign, made)
        dependent |= dependencies.later_turns(played, self.dropped)
        dependent.update(*(each.dependent for each in self._rewritten.values()))
        if player := self._target.player:
            # With a member's undo gone, what he had undone of his own would hold again.
            his = (entry for entry in earlier.values() if entry.player.id == player)
            dependent.update(entry.number for entry in his if entry.can_be_undone)
        return dependent

    def disturbed_turns(self, passed: Sequence[Entry]) -> set[int]:
        """Returns those of the passed turns that would have gone otherwise in the last replay."""
        return set(turns.disturbed(self._campaign, passed, self._lines, self._rewritten))

    def rejudged_ends(self) -> dict[int, Entry]:
        """Returns the ends of battles that would have had another result in the last replay.

        Raises `Clash` if one man's fall cannot be taken out of its battle's end by itself.
        """
        played, rewritten = list(chain(*self._lines.values())), self._rewritten.values()
        judged = endings.rejudged(played, chain(*(each.steps for each in rewritten)))
        clashing = (number for each in rewritten for number in each.dependent)
        if self._fall and self._fall.end.number in {*clashing, *judged}:
            raise Clash
        return judged

    @property
    def limit(self) -> int | None:
        """The most entries that may be dropped. All of a member's go, however many."""
        return None if self._target.player else MOST_ENTRIES

    def drop(self, dependent: Collection[int], later: Sequence[Entry]) -> None:
        """Drops `later` too, the dependent entries with their choices, or refuses the undo."""
        number, first = str(self._target.entry), str(min(dependent))
        is_too_much = self.limit and len(self.dropped) + len(later) > self.limit
        if is_too_much or all(entry.number in self.dropped for entry in later):
            raise TooMuchDepends(number, first, MOST_ENTRIES)
        if self._target.only_for:
            raise ShareBuiltOn(number, first, later[0].player)
        self.dropped |= {entry.number: entry for entry in later}

    def plan(self, since: int) -> Plan:
        """Returns the result of the last replay, whose steps began at entry `since`."""
        entries, player = tuple(e for _, e in sorted(self.dropped.items())), self._target.player
        return Plan(
            target=self._target,
            entries=entries,
            dependent=tuple(
                e for e in entries if e.number not in self._asked and e.player.id != player
            ),
            lines=self._lines,
            since=since,
            rewritten=self._rewritten,
            ends=tuple(self.ends.values()),
            fall=self._fall,
            earlier=self._earlier,
        )

    def _rewrite(self, line: list[Step]) -> Rewritten:
        book, fall = self._campaign.rulebook, self._fall
        if fall is None:
            return timeline.without(book, line, self.dropped, self._target.only_for, ends=self.ends)
        line, advances = falls.parted(book, fall, line)
        dropped = {*self.dropped, falls.HIS_PART} - {fall.end.number}
        return timeline.without(book, line, dropped, advances=advances, ends=self.ends)


def keys_of_share(entries: Iterable[Entry], share: int) -> set[Key]:
    """Returns the keys of the warband `share` and of the captors who seized its gear."""
    seized = (fact for entry in entries for fact in entry.facts if isinstance(fact, GearSeized))
    captors = (fact.captor.warband for fact in seized if fact.captor and fact.who.warband == share)
    return {Key(WARBAND, number) for number in (share, *captors)}


def is_paperwork(entry: Entry) -> bool:
    """Checks whether the entry only asks for an undo, declines a request or looks an attack up."""
    answers = all(
        isinstance(f, Decided) and f.question == DecisionKind.REQUEST for f in entry.facts
    )
    looks_up = not entry.dice and all(isinstance(fact, Attacked) for fact in entry.facts)
    return answers or looks_up or not entry.can_be_undone
