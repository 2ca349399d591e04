"""The injury roll: re-rolls, shifts, the row's own dice, and the gear left behind."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from rules import limits
from rules.bounds import D6, Within
from rules.script import Script, Side
from rules.skirmish.links import Link
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import AT_ZERO, Change, Fate, Soldier
from rules.skirmish.weapons import REROLL_ON, Weapon
from rules.skirmish.wounds import EVERYONE, LEFT, RIGHT, ROWS, TABLE, Injury, Wound

FATES = {Injury.DEAD: Fate.DEAD, Injury.RETIRED: Fate.RETIRED, Injury.CAPTURED: Fate.CAPTIVE}
FURTHER_ROLLS = {Injury.MULTIPLE: 2}
GEAR_RECOVERED_ON = {Fate.DEAD: 5, Fate.RETIRED: 4}
POISON_KILLS_ON = 1


@dataclass(frozen=True, slots=True)
class Blow:
    """How he was felled. Frozen at that moment, since the attacker may change while we wait."""

    sword: bool = False
    """The victim had one."""
    mace: bool = False
    overkill: Annotated[int, Within(limits.OVERKILL)] = 0
    aimed_blow: bool = False
    attacker: str = ""
    enemy: str = ""
    """The attacker's warband, else the opposing one."""
    row: Annotated[int, Within(ROWS)] | None = None
    """A final result from a real table, in place of the roll, re-rolls and shifts."""
    comrade_in: str = ""
    """The victim's own warband, if the attacker belongs to it. `enemy` is then the opposing one."""
    attacker_link: Link | None = field(default=None, compare=False)
    enemy_link: Link | None = field(default=None, compare=False)

    @property
    def reach(self) -> int:
        return self.overkill + self.aimed_blow

    @property
    def attackers_warband(self) -> str:
        return self.comrade_in or self.enemy


@dataclass(frozen=True, slots=True)
class Mark:
    """One row as it came out: its own dice, and what it did."""

    wound: Wound
    dice: tuple[D6, ...] = ()
    changes: tuple[Change, ...] = ()
    games: int = 0


@dataclass(frozen=True, slots=True)
class Salvage:
    """The roll for a dead or retired man's gear."""

    die: D6
    gear: tuple[str, ...]
    recovered: bool


@dataclass(frozen=True, slots=True)
class Harm:
    marks: tuple[Mark, ...]
    fate: Fate
    misses: int
    salvage: Salvage | None = None


def blow_by(
    attacker: Soldier | None,
    victim: Soldier,
    *,
    weapon: Weapon | None = None,
    sword: bool | None = None,
    overkill: int = 0,
) -> Blow:
    """What the players named wins over what the two carry."""
    carries_mace = attacker is not None and Weapon.MACE in attacker.gear
    return Blow(
        sword=Weapon.SWORD in victim.gear if sword is None else sword,
        mace=carries_mace if weapon is None else weapon is Weapon.MACE,
        overkill=overkill,
        aimed_blow=attacker is not None and Skill.AIMED_BLOW in attacker.skills,
        attacker=attacker.name if attacker else "",
    )


def injure(
    script: Script, soldier: Soldier, blow: Blow, *, always_salvage: bool = False
) -> tuple[Soldier, Harm]:
    row = blow.row or injury_row(script, blow, die_hard=Skill.DIE_HARD in soldier.skills)
    soldier, marks = suffer(script, soldier, row, blow)
    soldier, salvaged = salvage(script, soldier, always=always_salvage)
    return soldier, Harm(marks, soldier.fate, soldier.misses, salvaged)


def injury_row(script: Script, blow: Blow, *, die_hard: bool = False) -> int:
    """The row after one re-roll at most, the attacker's shift and the victim's."""
    row = script.roll("injury", 20)
    if is_rerolled(script, blow):
        row = script.roll("injury.again", 20)
    return shifted_row(script, row, blow, die_hard=die_hard)


def is_rerolled(script: Script, blow: Blow) -> bool:
    """The sword goes first, and the mace has its say only if the first die still stands."""
    if blow.sword and _rerolls(script, "sword", Side.OWNER):
        return True
    return blow.mace and _rerolls(script, "mace", Side.OPPONENT)


def shifted_row(script: Script, row: int, blow: Blow, *, die_hard: bool) -> int:
    row = script.choose("shift", Side.OPPONENT, rows_within(row, blow.reach), default=row)
    return script.choose("die_hard", Side.OWNER, rows_within(row, int(die_hard)), default=row)


def rows_within(row: int, reach: int) -> list[int]:
    return list(range(max(row - reach, ROWS[0]), min(row + reach, ROWS[-1]) + 1))


def suffer(
    script: Script, soldier: Soldier, row: int, blow: Blow, *, deadly: tuple[Injury, ...] = ()
) -> tuple[Soldier, tuple[Mark, ...]]:
    """Apply a row, and the plain rolls that row 2 adds, until none is left or he is dead."""
    marks, rolls_left = [], 0
    while True:
        soldier, mark = apply_row(script, soldier, TABLE[row], blow, deadly=deadly)
        marks.append(mark)
        rolls_left += FURTHER_ROLLS.get(TABLE[row], 0)
        if not rolls_left or soldier.fate is Fate.DEAD:
            return soldier, tuple(marks)
        row, rolls_left = script.roll("injury.multiple", 20), rolls_left - 1


def apply_row(
    script: Script, soldier: Soldier, injury: Injury, blow: Blow, *, deadly: tuple[Injury, ...] = ()
) -> tuple[Soldier, Mark]:
    """One row with its own dice. Row 2's further rolls are the caller's."""
    if injury in deadly:
        wound = Wound(injury)
        return replace(soldier, wounds=(*soldier.wounds, wound)).meeting(Fate.DEAD), Mark(wound)
    mark = _roll_mark(script, soldier, injury, blow)
    marked = inflict(soldier, mark.wound, mark.games)
    return marked, replace(mark, changes=marked.changes[len(soldier.changes) :])


def inflict(soldier: Soldier, wound: Wound, games: int = 0) -> Soldier:
    """What a wound does, once its dice are known."""
    fate = FATES.get(wound.injury, Fate.FREE)
    if wound.is_amputation and soldier.lost_arm:
        fate = Fate.RETIRED
    soldier = replace(
        soldier.shifted(wound.profile_changes, wound.injury),
        wounds=(*soldier.wounds, wound),
        misses=max(soldier.misses, games),
        gear=() if wound.injury is Injury.ROBBED else soldier.gear,
    ).meeting(fate)
    for stat, end in AT_ZERO.items():
        if not soldier.profile[stat]:
            soldier = soldier.meeting(end)
    return soldier


def salvage(
    script: Script, soldier: Soldier, *, always: bool = False
) -> tuple[Soldier, Salvage | None]:
    """A dead or retired man leaves his gear. The die says whether his warband gets it."""
    if soldier.serving or not (soldier.gear or always):
        return soldier, None
    die = script.roll("gear", 6)
    recovered = die >= GEAR_RECOVERED_ON[soldier.fate]
    return replace(soldier, gear=()), Salvage(die, soldier.gear, recovered)


def convalesce(script: Script, soldier: Soldier) -> tuple[Soldier, tuple[int, ...]]:
    """A campaign turn in bed: a die for each blood poisoning, then one game less to miss."""
    dice = []
    for wound in soldier.wounds:
        if wound.turns:
            dice.append(script.roll("blood_poisoning", 6))
            if dice[-1] == POISON_KILLS_ON:
                return soldier.meeting(Fate.DEAD), tuple(dice)
    wounds = tuple(replace(wound, turns=max(0, wound.turns - 1)) for wound in soldier.wounds)
    return replace(soldier, wounds=wounds, misses=max(0, soldier.misses - 1)), tuple(dice)


def _rerolls(script: Script, weapon: str, side: Side) -> bool:
    return script.roll(weapon, 6) >= REROLL_ON and script.wants_reroll(weapon, side)


def _roll_mark(script: Script, soldier: Soldier, injury: Injury, blow: Blow) -> Mark:
    match injury:
        case Injury.ARM:
            return _arm(script, soldier)
        case Injury.DEEP_WOUND | Injury.BLOOD_POISONING:
            games = script.roll("games", 3)
            turns = games if injury is Injury.BLOOD_POISONING else 0
            return Mark(Wound(injury, turns=turns), (games,), games=games)
        case Injury.HATRED:
            die = script.roll("hatred", 6)
            return Mark(_hatred(die, blow), (die,))
        case Injury.CAPTURED:
            return Mark(Wound(injury, blow.enemy, link=blow.enemy_link))
        case _:
            return Mark(Wound(injury))


def _arm(script: Script, soldier: Soldier) -> Mark:
    die = script.roll("arm", 6)
    if die >= 4:
        return Mark(Wound(Injury.ARM), (die,), games=1)
    if soldier.lost_arm:
        return Mark(Wound(Injury.ARM, LEFT if soldier.lost_arm == RIGHT else RIGHT), (die,))
    side = script.roll("arm.side", 6)
    return Mark(Wound(Injury.ARM, RIGHT if side <= 3 else LEFT), (die, side))


def _hatred(die: int, blow: Blow) -> Wound:
    if die >= 5:
        return Wound(Injury.HATRED, EVERYONE)
    if die <= 2 and blow.attacker:
        warband = blow.attackers_warband
        name = f"{warband}/{blow.attacker}" if warband else blow.attacker
        return Wound(Injury.HATRED, name, link=blow.attacker_link)
    return Wound(Injury.HATRED, blow.enemy, link=blow.enemy_link)
