"""One warband's or document's versions, as they were and as they would have been."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from rules.book import Rulebook
from rules.checks import invariants
from rules.errors import Refusal
from rules.journal import Entry
from rules.play.captives import GearSeized
from rules.record import GameRecord
from rules.skirmish.edit import ListEdit
from rules.undo import dependencies, endings, reapply, rout_tests
from rules.undo.merge import Clash, merged
from rules.undo.steps import Step
from rules.warband import Version, Warband


@dataclass(slots=True)
class Rewritten:
    now: Version
    steps: list[Step] = field(default_factory=list)
    """Those that stand, as they would have gone."""
    dependent: list[int] = field(default_factory=list)
    """Later entries that cannot stand without the dropped ones. They are left out as well."""
    advances: Counter[int] = field(default_factory=Counter)
    """By soldier, those that he would have earned and has not had."""


def without(
    book: Rulebook,
    steps: Sequence[Step],
    dropped: Collection[int],
    share: int = 0,
    advances: Counter[int] | None = None,
    ends: Mapping[int, Entry] | None = None,
) -> Rewritten:
    """Replays the steps without the dropped entries.

    `share` is the one warband that those are taken back for, if not for all. `ends` stand in for
    the entries of the same numbers.
    """
    made = Rewritten(steps[0].before, advances=Counter(advances))
    last_advance: dict[int, int] = {}
    for step in steps:
        ours, number = made.now, step.entry.number
        told = ends.get(number, step.entry) if ends else step.entry
        try:
            if number in dropped:
                made.now = _left_of(step, ours, share)
            else:
                made.now, more = _again(book, step, told, ours)
                made.advances.update(more)
                last_advance |= {soldier: number for soldier, n in more.items() if n < 0}
        except (Clash, Refusal):
            made.dependent.append(number)
            continue
        if made.now is not ours and (share or number not in dropped):
            made.steps.append(Step(told, ours, made.now))
    made.dependent += [last_advance[soldier] for soldier, n in made.advances.items() if n < 0]
    made.dependent += rout_tests.never_owed(book, made.steps) - rout_tests.never_owed(book, steps)
    return made


def _again(book: Rulebook, step: Step, told: Entry, ours: Version) -> tuple[Version, Counter[int]]:
    base, theirs = step.before, step.after
    if told is step.entry and ours is base:
        return theirs, Counter()
    if isinstance(base, GameRecord) and isinstance(ours, GameRecord):
        dependencies.check_game(told, base, ours)
    elif isinstance(theirs, GameRecord) and told is not step.entry:
        theirs = endings.record_as_told(told, theirs)
    if not (isinstance(base, Warband) and isinstance(ours, Warband)):
        return merged(base, theirs, ours), Counter()
    dependencies.check(book, told, base, ours)
    if not isinstance(theirs, Warband):
        return None, Counter()
    band, advances = reapply.carried(book, step.entry, told, base, theirs, ours)
    # What this leaves unsound was spent or chosen on the strength of a dropped entry.
    if _is_sound(book, base, theirs):
        invariants.check_alone(book, ours, band)
    return band, advances


def _is_sound(book: Rulebook, was: Warband, band: Warband) -> bool:
    """Checks that the warband breaks no rule that it kept before. Older data may break some."""
    try:
        invariants.check_alone(book, was, band)
    except Refusal:
        return False
    return True


def _left_of(step: Step, ours: Version, share: int) -> Version:
    """Returns what remains once a step is dropped for the warband `share`, or for all.

    In a turn, a captive's gear belongs to his own warband's share, and not to his captor's.
    """
    base, theirs = step.before, step.after
    if not (share and isinstance(base, Warband) and isinstance(theirs, Warband)):
        return ours
    seized = [
        fact
        for fact in step.entry.facts
        if isinstance(fact, GearSeized) and fact.captor and fact.captor.warband == base.id
    ]
    if base.id == share:
        stash = base.stash + tuple(item for fact in seized for item in fact.gear)
        return merged(base, replace(base, stash=stash), ours) if seized else ours
    back = tuple(item for fact in seized if fact.who.warband == share for item in fact.gear)
    return merged(base, replace(theirs, stash=ListEdit(remove=back).applied_to(theirs.stash)), ours)
