"""`rules.injuries`, as released."""

from dataclasses import replace

from rules.book import STANDARD
from rules.script import Script
from rules.skirmish.healing import inflict as inflict
from rules.skirmish.injuries import *
from rules.skirmish.injuries import STANDARD_TABLE, Blow
from rules.skirmish.marks import Mark as Mark
from rules.skirmish.rows import Chain, Roll
from rules.skirmish.soldier import Fate, Soldier
from rules.skirmish.tally import Entry, Occasion
from rules.skirmish.wounds import TABLE, Injury, Wound

FATES = {Injury.DEAD: Fate.DEAD, Injury.RETIRED: Fate.RETIRED, Injury.CAPTURED: Fate.CAPTIVE}
FURTHER_ROLLS = {Injury.MULTIPLE: 2}
GEAR_RECOVERED_ON = {Fate.DEAD: 5, Fate.RETIRED: 4}

_ROW_OF = {injury: row for row, injury in TABLE.items()}


class _OneRow(Chain):
    def roll_again(self, roll: Roll, under: Entry | None) -> None:
        if roll.table != STANDARD_TABLE.key:
            super().roll_again(roll, under)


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
    chain = _OneRow(script, STANDARD, soldier, Occasion.INJURY, foes=blow.foes)
    chain.run(STANDARD_TABLE, _ROW_OF[injury])
    return chain.soldier, chain.marks[0]
