"""Wounds that are entered by hand, and wounds and deaths that are taken back."""

from collections.abc import Mapping
from dataclasses import replace

from rules import limits
from rules.book import Rulebook, Trait
from rules.errors import Refusal
from rules.skirmish import xp
from rules.skirmish.soldier import Cause, Fate, Soldier, skill_changes, taken_back
from rules.skirmish.wounds import Injury, Wound


class NoSuchWound(Refusal):
    soldier: str
    injury: Injury | str


def inflict(soldier: Soldier, wound: Wound, games: int = 0, *, book: Rulebook) -> Soldier:
    """What a wound does without dice, choices or coins."""
    effect = wound.effect
    second_arm = wound.is_amputation and soldier.lost_arm
    if effect.lose_gear:
        wound, soldier = replace(wound, gear=soldier.gear), replace(soldier, gear=())
    for note in effect.notes:
        soldier = soldier.noted(note)
    soldier = replace(
        soldier.shifted(wound.profile_changes, wound.injury, book),
        wounds=(*soldier.wounds, wound),
        misses=max(soldier.misses, games),
        value=soldier.value + effect.value,
    )
    soldier = soldier.meeting(Fate.RETIRED if second_arm else Fate.FREE)
    soldier = soldier.meeting(Fate(effect.fate or Fate.FREE))
    return soldier.meeting_zero(shift.stat for shift in effect.shifts)


def wound_to_heal(soldier: Soldier, injury: str) -> int:
    """The place of his latest such wound. An arm that is gone comes before one that healed."""
    found = [index for index, wound in enumerate(soldier.wounds) if wound.injury == injury]
    if not found:
        raise NoSuchWound(soldier.name, injury)
    return max(found, key=lambda index: (soldier.wounds[index].is_amputation, index))


def healed(soldier: Soldier, injury: str, book: Rulebook) -> Soldier:
    """His latest such wound is struck from his history, with all that it did to him."""
    return _without(soldier, wound_to_heal(soldier, injury), book)


def revived(soldier: Soldier, book: Rulebook) -> Soldier:
    """Without the wounds that killed or retired him, the latest first."""
    while not soldier.serving:
        fatal = [n for n, wound in enumerate(soldier.wounds) if _explains(wound, soldier)]
        if not fatal:
            return replace(soldier, fate=Fate.FREE)
        soldier = _without(soldier, fatal[-1], book)
    return soldier


def reequipped(soldier: Soldier, stash: tuple[str, ...]) -> tuple[Soldier, tuple[str, ...]]:
    """One who is back has what he left. Of what was recovered, that is what the stash still has."""
    if not (soldier.serving and (remains := soldier.remains)):
        return soldier, stash
    left, back = list(stash), []
    for piece in remains.gear:
        if remains.stashed and piece not in left:
            continue
        back.append(piece)
        if remains.stashed:
            left.remove(piece)
    return replace(soldier, gear=(*soldier.gear, *back), remains=None), tuple(left)


def reverted(soldier: Soldier, effect: Mapping[str, int], cause: str, book: Rulebook) -> Soldier:
    """Take back what was recorded; for an imported soldier, what the row says."""
    for stat, amount in effect.items():
        changes = list(soldier.changes)
        found = [n for n, c in enumerate(changes) if (c.stat, c.cause) == (stat, cause)]
        if found:
            change = changes.pop(found[-1])
            profile = taken_back(soldier.profile, change, book.stats.get(stat, change.rule))
            soldier = replace(soldier, profile=profile, changes=tuple(changes))
        else:
            soldier = soldier.shifted({stat: -amount}, Cause.EDIT, book)
    return soldier


def untaught(soldier: Soldier, skill: str, book: Rulebook) -> Soldier:
    if skill not in soldier.skills:
        return soldier
    soldier = replace(soldier, skills=tuple(each for each in soldier.skills if each != skill))
    return reverted(soldier, skill_changes(skill), skill, book)


def _without(soldier: Soldier, index: int, book: Rulebook) -> Soldier:
    wound, others = soldier.wounds[index], soldier.wounds[:index] + soldier.wounds[index + 1 :]
    effect, was_the_cause = wound.effect, _explains(wound, soldier)
    for shift in effect.shifts:
        soldier = reverted(soldier, {shift.stat.key: shift.by}, wound.injury, book)
    for skill in effect.skills:
        soldier = untaught(soldier, skill, book)
    struck = set(effect.notes).difference(*(other.effect.notes for other in others))
    total = max(0, min(soldier.xp - effect.xp + effect.spent, limits.EXPERIENCE[-1]))
    soldier = replace(
        xp.lowered(soldier, total, book),
        wounds=others,
        gear=soldier.gear + wound.gear,
        notes=tuple(note for note in soldier.notes if note not in struck),
        value=soldier.value - effect.value,
        role=book.role(effect.former_role).key if effect.former_role else soldier.role,
    )
    if effect.lays_up:
        soldier = replace(soldier, misses=max((other.turns for other in others), default=0))
    if not was_the_cause:
        return soldier
    still = (fate for fate in (Fate.DEAD, Fate.RETIRED) if _is_explained(soldier, fate))
    return replace(soldier, fate=next(still, Fate.FREE))


def _is_explained(soldier: Soldier, fate: Fate) -> bool:
    return any(_explains(wound, replace(soldier, fate=fate)) for wound in soldier.wounds)


def _explains(wound: Wound, soldier: Soldier) -> bool:
    """Whether this wound is a reason for the fate that he has met."""
    effect, fate = wound.effect, soldier.fate
    arms_lost = soldier.count(Trait.AMPUTATION)
    return (
        effect.fate == fate
        or (wound.is_amputation and fate is Fate.RETIRED and arms_lost > 1)
        or any(s.stat.at_zero == fate and not soldier.profile.of(s.stat) for s in effect.shifts)
    )
