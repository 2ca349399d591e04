"""Applying a later entry again to a warband from which an earlier entry has been taken out.

A difference covers only the men who were there. So the start and end of a battle, and a passing
turn, are also applied here to whoever would have been there.
"""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from datetime import UTC, datetime

from rules import groups
from rules.battle import Battle
from rules.book import Rulebook
from rules.decision import DecisionKind, Place
from rules.journal import Entry
from rules.league.standings import rating
from rules.play import aftermath, experience, upkeep
from rules.play.aftermath import TurnPassed
from rules.play.corrections import Removed
from rules.play.experience import GainedExperience
from rules.play.morale import MoraleTested
from rules.play.rallies import Rallied
from rules.play.tables import Drew
from rules.play.treasury import Booked, Posting
from rules.skirmish.soldier import Fate, Soldier, advances_earned
from rules.troops.troop import Troop
from rules.undo import absolute_edits, endings
from rules.undo.merge import Clash, merged
from rules.warband import Warband


def carried(
    book: Rulebook, played: Entry, entry: Entry, base: Warband, theirs: Warband, ours: Warband
) -> tuple[Warband, Counter[int]]:
    """Returns what the entry would have made of `ours`, and the further advances it would earn.

    `entry` differs from `played` if it ends a battle whose result has been judged again.
    """
    end = endings.end_of(entry, base.id)
    found, left = base, ours
    if end or _needs_battle(entry, base, theirs):
        if _is_declared(base) and not _is_declared(ours):
            raise Clash
    elif base.battle and not ours.battle:
        base, theirs = base.withdrawn(), theirs.withdrawn()
    base, ours = _in_step(base, theirs, ours, ends=bool(end))
    points = Counter[int]()
    if end and base.battle and ours.battle:
        if not set(ours.battle.sides) <= set(base.battle.sides):
            raise Clash  # It would leave the other sides in the battle.
        if not end.cancelled:
            theirs = endings.warband_as_told(book, played, entry, theirs)
            points = _points_more(book, played, base, entry, ours)
            base, ours = (_after_battle(band, theirs) for band in (base, ours))
        base, ours = _in_step(base.withdrawn(), theirs, ours.withdrawn(), ends=False)
    elif any(isinstance(f, TurnPassed) and f.who.warband == base.id for f in entry.facts):
        base, ours = _after_turn(base), _after_turn(ours)
    elif ours.battle and not base.battle:
        base, theirs = _mustered(base), _mustered(theirs)
    base, ours = (absolute_edits.applied(book, entry, found, theirs, band) for band in (base, ours))
    band = _tidied(merged(base, theirs, ours))
    if band.battle and theirs.battle and not left.battle and theirs.battle.rating is not None:
        band = replace(band, battle=replace(band.battle, rating=rating(book, left)))
    points.update(_points_held_back(found, left))
    band = with_upkeep(book, entry, theirs, band)
    band, advances = paid(book, entry, found, left, band, points)
    if groups.levelled(book, theirs) == theirs:
        band = groups.levelled(book, band)  # A man who would have lived shares his group's XP.
    return band, advances


def _is_declared(band: Warband) -> bool:
    return band.battle is not None and band.battle.declared


def _needs_battle(entry: Entry, base: Warband, theirs: Warband) -> bool:
    """Checks whether the entry makes sense only in a battle. Corrections and removals do not."""
    if base.battle != theirs.battle:
        return not any(isinstance(fact, Removed) for fact in entry.facts)
    tested = any(isinstance(fact, MoraleTested | Rallied) for fact in entry.facts)
    return tested and base.troops != theirs.troops


def _in_step(
    base: Warband, theirs: Warband, ours: Warband, *, ends: bool
) -> tuple[Warband, Warband]:
    """Brings `base` and `ours` to the stage of a battle in which the entry leaves the warband."""
    if base.battle and theirs.battle and ours.battle and base.battle.day < theirs.battle.day:
        # Up to format 2, a new day forgot the rallies too.
        forgets = _has_rallies(base) and not _has_rallies(theirs)
        return _overnight(base, forgets_rallies=forgets), _overnight(ours, forgets_rallies=forgets)
    if base.battle and not ours.battle:
        # The dropped entry opened the battle, as this one would have.
        return base, _on_the_field(ours, base.battle)
    if not base.battle and (theirs.battle or ends):
        if ours.battle:
            raise Clash
        like = theirs.battle or _reported(theirs)
        return _on_the_field(base, like), _on_the_field(ours, like)
    return base, ours


def _reported(band: Warband) -> Battle:
    """Makes a stand-in for a reported battle, of which only the list of who fought matters."""
    return Battle(band.id, (band.id,), Place(0), datetime.min.replace(tzinfo=UTC), declared=True)


def _on_the_field(band: Warband, like: Battle) -> Warband:
    return band.deployed(Battle(like.id, like.sides, like.place, like.began, like.declared))


def _has_rallies(band: Warband) -> bool:
    return any(troop.rallies for troop in band.formations)


def _overnight(band: Warband, *, forgets_rallies: bool) -> Warband:
    def morning(troop: Troop) -> Troop:
        return (replace(troop, rallies=()) if forgets_rallies else troop).after_night()

    battle = replace(band.fighting, body=band.fighting.body and morning(band.fighting.body))
    return replace(band, battle=battle, troops=tuple(map(morning, band.troops)))


def _mustered(band: Warband) -> Warband:
    """Deploys the troops, so that men who join later are not taken for a battle's fallen."""
    return replace(band, troops=tuple(troop.deployed() for troop in band.troops))


def _after_battle(band: Warband, theirs: Warband) -> Warband:
    return replace(_rested(band, band.fighting.recovering), fought=theirs.fought)


def _after_turn(band: Warband) -> Warband:
    if band.battle:
        raise Clash
    return replace(_rested(band, {soldier.id for soldier in band.soldiers}), fought=False)


def _rested(band: Warband, patients: Collection[int]) -> Warband:
    def rested(soldier: Soldier) -> Soldier:
        if soldier.id not in patients or not soldier.misses:
            return soldier
        wounds = tuple(replace(each, turns=max(0, each.turns - 1)) for each in soldier.wounds)
        return replace(soldier, misses=soldier.misses - 1, wounds=wounds)

    return replace(band, soldiers=tuple(map(rested, band.soldiers)))


def _tidied(band: Warband) -> Warband:
    """Makes a merged warband consistent.

    The dead miss no games, a troop's figures add up, and a battle lists only who is there.
    """
    soldiers = tuple(each if each.serving else each.meeting(Fate.FREE) for each in band.soldiers)
    troops = (each.settled() if band.battle else each.rested() for each in band.troops)
    band = replace(band, soldiers=soldiers, troops=tuple(troops))
    if battle := band.battle:
        there = {soldier.id for soldier in soldiers}
        fielded = tuple(sorted(there.intersection({*battle.fielded, *battle.fallen})))
        if set(fielded) != set(battle.fielded):
            battle = replace(battle, fielded=fielded)
        fallen = tuple(each for each in battle.fallen if each in there)
        deserted = tuple(each for each in battle.deserted if each in there)
        return replace(band, battle=replace(battle, fallen=fallen, deserted=deserted))
    return band


def with_upkeep(book: Rulebook, entry: Entry, theirs: Warband, band: Warband) -> Warband:
    """Charges `band` for the men who would have served, where the entry charged for `theirs`."""
    end = endings.end_of(entry, band.id)
    if not end or end.cancelled or not endings.has_played(entry, band.id):
        return band
    booked = (f for f in entry.facts if isinstance(f, Booked) and f.who.warband == band.id)
    charges = [fact for fact in booked if fact.posting is Posting.UPKEEP]
    was_due, due = (upkeep.due(book, each) for each in (theirs, band))
    # Another sum shows that the battle ended under another rulebook, whose charge stands.
    if due == was_due or was_due != sum(fact.short - fact.purse.gained for fact in charges):
        return band
    if any(fact.short for fact in charges):
        raise Clash
    return replace(band, coins=band.coins + was_due - due)


def _points_more(
    book: Rulebook, played: Entry, base: Warband, told: Entry, ours: Warband
) -> Counter[int]:
    """Returns, by soldier, how much more experience the battle would have brought him."""
    points = Counter[int]()
    if not endings.has_played(played, base.id):
        return points
    own = (f for f in played.facts if isinstance(f, Drew) and f.who.warband == base.id)
    bonus = sum(mark.wound.effect.xp for fact in own for mark in fact.draw.marks)
    for sign, band, entry in ((+1, ours, told), (-1, base, played)):
        won = endings.has_won(entry, band.id)
        for soldier in band.soldiers:
            # An injury that is still open holds his points back, and says itself who gets them.
            held = experience.held_back_by(book, base, soldier)
            if soldier.serving and (
                sign > 0 or not held or ours.pending(DecisionKind.INJURY, soldier.id)
            ):
                mates = groups.mates(book, band, soldier)
                earned = aftermath.earned(book, band.fighting, mates, won=won, bonus=bonus)
                points[soldier.id] += sign * earned
    return points


def _points_held_back(base: Warband, ours: Warband) -> Counter[int]:
    points = Counter({each.soldier: each.experience for each in ours.pending(DecisionKind.INJURY)})
    points.subtract(
        {d.soldier: d.experience for d in base.pending(DecisionKind.INJURY) if d.soldier in points}
    )
    return points


def paid(
    book: Rulebook, entry: Entry, base: Warband, ours: Warband, band: Warband, points: Counter[int]
) -> tuple[Warband, Counter[int]]:
    """Gives the soldiers these further points, and counts the further advances that they earn."""
    gained, advances = Counter[int](), Counter[int]()
    for fact in entry.facts:
        if isinstance(fact, GainedExperience) and fact.who.warband == band.id:
            gained.update({who.member: fact.points for who in fact.involved()})
    for soldier in band.soldiers:
        number, more = soldier.id, points[soldier.id]
        if experience.held_back_by(book, band, soldier):
            band = _holding_back(band, base, ours, number, more)
        elif soldier.serving and (more or gained[number]):
            has = ours.member(number)
            had = base.member(number) or has  # He may have been struck off by then.
            if not (isinstance(had, Soldier) and isinstance(has, Soldier)):
                continue
            due = advances_earned(has, has.xp + gained[number] + more, book)
            if groups.mates(book, band, soldier)[0].id == number:  # A group has one roll.
                advances[number] = due - advances_earned(had, had.xp + gained[number], book)
            if (had.xp, had.advanced_at, more) != (has.xp, has.advanced_at, 0):
                xp = soldier.xp + more
                band = band.with_soldier(
                    replace(soldier, xp=xp, advanced_at=xp if due else has.advanced_at)
                )
    return band, advances


def _holding_back(band: Warband, base: Warband, ours: Warband, soldier: int, more: int) -> Warband:
    [injury] = band.pending(DecisionKind.INJURY, soldier)
    # An injury that is still the same question has kept its difference through the merge.
    if any(each.id == injury.id for each in ours.decisions):
        more -= _points_held_back(base, ours)[soldier]
    held = replace(injury, experience=injury.experience + more)
    return replace(band, decisions=tuple(held if d is injury else d for d in band.decisions))
