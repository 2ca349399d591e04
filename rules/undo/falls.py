"""Taking one soldier's fall out of a report or a battle's end that tells of many."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from rules.book import Rulebook
from rules.bounds import Face, Id
from rules.decision import DecisionKind
from rules.facts import Fact, Who
from rules.journal import Entry
from rules.play.aftermath import BattleEnded
from rules.play.casualties import Fell, Injured
from rules.play.decisions import Decided
from rules.play.experience import Advanced, GainedExperience
from rules.record import GameRecord
from rules.script import Die
from rules.skirmish.edit import ListEdit, healed
from rules.skirmish.injuries import InjuryResult
from rules.skirmish.results import advances_of, coins_of
from rules.skirmish.soldier import Soldier
from rules.teams import ids_of
from rules.undo import endings, reapply
from rules.undo.merge import Clash
from rules.undo.steps import Step
from rules.warband import Warband

F = TypeVar("F", bound=Fact)

HIS_PART = 0
"""The entry number of the part that is dropped."""


class FallTakenBack(Fact):
    """Stands in an entry in place of a fall and its injury that were taken back."""

    undone_by: Id
    dice: tuple[Face, ...]


@dataclass(frozen=True, slots=True)
class SingleFall:
    who: Who
    end: Entry
    """The battle's end, which has rolled his injury."""

    @property
    def facts(self) -> tuple[Fact, ...]:
        return tuple(fact for fact in self.end.facts if is_part_of(fact, self.who))

    @property
    def harm(self) -> InjuryResult | None:
        return next((fact.harm for fact in self.facts if isinstance(fact, Injured)), None)

    @property
    def his_part(self) -> Entry:
        steps = (step for fact in self.facts if isinstance(fact, Injured) for step in fact.steps)
        dice = tuple(step for step in steps if isinstance(step, Die) and step in self.end.dice)
        return replace(self.end, facts=self.facts, dice=dice, dropped=())

    def the_rest(self, undone_by: int) -> Entry:
        trace = FallTakenBack(self.who, undone_by, tuple(die.face for die in self.his_part.dice))
        rest = (fact for fact in self.end.facts if not is_part_of(fact, self.who))
        return replace(self.end, facts=(*rest, trace))

    def answers(self, entries: Iterable[Entry]) -> list[Entry]:
        """Picks out of the end's choices those that this soldier's injury waited for."""
        found: list[Entry] = []
        for entry in entries if self.harm is None else ():
            if any(isinstance(f, Decided) and f.who.is_same(self.who) for f in entry.facts):
                found.append(entry)
                if any(is_part_of(fact, self.who) for fact in entry.facts):
                    break
        return found


def is_part_of(fact: Fact, who: Who) -> bool:
    return isinstance(fact, Fell | Injured) and fact.who.is_same(who)


def ends_a_battle(entry: Entry) -> bool:
    return any(isinstance(fact, BattleEnded) for fact in entry.facts)


def parted(
    book: Rulebook, fall: SingleFall, steps: Sequence[Step]
) -> tuple[list[Step], Counter[int]]:
    """Splits one soldier's fall off from a warband's steps, so that it can be dropped alone.

    Also returns the further advances that the battle's end would have earned.
    """
    line, advances = [], Counter[int]()
    for step in steps:
        base, theirs = step.before, step.after
        if step.entry.number != fall.end.number or isinstance(theirs, GameRecord):
            line.append(step)
        elif isinstance(base, Warband) and isinstance(theirs, Warband):
            rest, advances = _without(book, fall, base, theirs)
            line.append(Step(fall.the_rest(HIS_PART), base, rest))
            line.append(Step(replace(fall.his_part, number=HIS_PART), rest, theirs))
        else:
            raise Clash
    if any(more < 0 for more in advances.values()):
        raise Clash
    return line, advances


def _without(
    book: Rulebook, fall: SingleFall, base: Warband, band: Warband
) -> tuple[Warband, Counter[int]]:
    points, who, whole = Counter[int](), fall.who, band
    end = endings.end_of(fall.end, band.id)
    if who.warband == band.id:
        if end and not end.cancelled and endings.has_played(fall.end, band.id):
            points[who.member] = _points_missed(book, fall, base, band)
        band = reapply.with_upkeep(book, fall.end, whole, _unhurt(book, fall, base, band))
    for by in _takedowns(fall.facts, fall.end, band):
        if by.member and isinstance(attacker := base.member(by.member), Soldier):
            points[by.member] -= book.role(attacker.role).xp_takedown
    return reapply.paid(book, fall.end, base, base, band, points)


def _unhurt(book: Rulebook, fall: SingleFall, base: Warband, band: Warband) -> Warband:
    was, now, harm = base.soldier(fall.who.member), band.soldier(fall.who.member), fall.harm
    waiting = (
        *band.pending(DecisionKind.INJURY, was.id),
        *band.pending(DecisionKind.TORTURE, was.id),
    )
    band = replace(band, decisions=tuple(each for each in band.decisions if each not in waiting))
    if harm is None:
        return band
    if advances_of(harm.marks):
        raise Clash
    if _his(fall, Advanced):
        if any(mark.wound.effect.xp for mark in harm.marks):
            raise Clash
        for wound in reversed(now.wounds[len(was.wounds) :]):
            if any(wound.injury == mark.wound.injury for mark in harm.marks):
                now = healed(now, wound.injury, book)
    else:
        gained = sum(f.points for f in _his(fall, GainedExperience))
        now = replace(was, xp=was.xp + gained, advanced_at=now.advanced_at)
    salvaged = harm.salvage.gear if harm.salvage and harm.salvage.recovered else ()
    stash = ListEdit(remove=salvaged).applied_to(band.stash)
    coins = max(0, band.coins - coins_of(harm.marks))
    return replace(band.with_soldier(now), stash=stash, coins=coins)


def _points_missed(book: Rulebook, fall: SingleFall, base: Warband, band: Warband) -> int:
    """Returns the experience that an open injury holds back, or that he did not live to get."""
    soldier = band.soldier(fall.who.member)
    if held := band.pending(DecisionKind.INJURY, soldier.id):
        return held[0].experience
    if soldier.serving:
        return 0
    role = book.role(base.soldier(soldier.id).role)
    felled = [by.member for by in _takedowns(fall.end.facts, fall.end, band)]
    felled += base.battle.takedowns if base.battle else ()
    won = endings.has_won(fall.end, band.id)
    return role.xp_survive + won * role.xp_win + felled.count(soldier.id) * role.xp_takedown


def _takedowns(facts: Iterable[Fact], entry: Entry, band: Warband) -> list[Who]:
    """Lists the warband's soldiers, each once for every enemy that these facts say he felled."""
    end = endings.end_of(entry, band.id)
    teams = map(set, ids_of(end.lineup)) if end else ()
    friends = next((team for team in teams if band.id in team), {band.id})
    falls = (fact for fact in facts if isinstance(fact, Fell) and fact.who.warband not in friends)
    return [fact.by for fact in falls if fact.by and fact.by.warband == band.id]


def _his(fall: SingleFall, kind: type[F]) -> list[F]:
    return [
        fact for fact in fall.end.facts if isinstance(fact, kind) and fact.who.is_same(fall.who)
    ]
