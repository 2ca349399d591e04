"""The injury roll: re-rolls, shifts, its row, and the gear left behind."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Annotated

from rules import limits
from rules.book import STANDARD, BuiltIn, Row, Rulebook, Table
from rules.book.standard import known
from rules.bounds import Count, Id, Label, Within
from rules.errors import Refusal, within
from rules.facts import Who
from rules.script import KEEP, Answer, Die, Script, Side, Step
from rules.skirmish.links import Link
from rules.skirmish.results import Foe, Foes, Occasion, RowResult
from rules.skirmish.rows import Chain
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Fate, Remains, Soldier
from rules.skirmish.weapons import REROLL_ON, Weapon
from rules.skirmish.wounds import Injury

STANDARD_TABLE = STANDARD.tables[STANDARD.default_role.injury]
POISON_KILLS_ON = 1

FIRST, AGAIN = "injury", "injury.again"
REROLLS = ("sword", "mace")
SHIFTS = ("shift", "die_hard")


class NoInjuryTable(Refusal):
    role: str


class NotAResult(Refusal):
    row: int
    dice: str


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
    row: Id | None = None
    """A final result from a real table, in place of the roll, re-rolls and shifts."""
    comrade_in: str = ""
    """The victim's own warband, if the attacker belongs to it. `enemy` is then the opposing one."""
    attacker_link: Link | None = None
    enemy_link: Link | None = None
    suspects: tuple[Who, ...] = ()
    """In place of `enemy`, while several warbands could be meant."""

    @property
    def reach(self) -> int:
        return self.overkill + self.aimed_blow

    @property
    def attackers_warband(self) -> str:
        return self.comrade_in or self.enemy

    @property
    def foes(self) -> Foes:
        name = "/".join(filter(None, (self.attackers_warband, self.attacker)))
        attacker = Foe(name, self.attacker_link) if self.attacker else None
        return Foes(Foe(self.enemy, self.enemy_link), attacker)

    def under(self, book: Rulebook) -> "Blow":
        """Return the blow without what this rulebook does not use."""
        return replace(
            self,
            sword=self.sword and BuiltIn.SWORD in book.uses,
            mace=self.mace and BuiltIn.MACE in book.uses,
            overkill=self.overkill if BuiltIn.OVERKILL in book.uses else 0,
        )


@dataclass(frozen=True, slots=True)
class Salvage:
    """The roll for a dead or retired man's gear."""

    die: Annotated[int, Within(range(6 + 1))]
    """0 if the rulebook lets none be recovered."""
    gear: tuple[str, ...]
    recovered: bool
    needs: int
    """The least that the die had to show."""


@dataclass(frozen=True, slots=True)
class InjuryStep:
    """One step on the way to the final row, with the row that stood after it."""

    key: str
    row: Count
    name: Label = ""
    id: Label = ""
    die: Count = 0
    """The sword's or the mace's. 0 for an answer."""
    kept: bool = False

    @property
    def label(self) -> str:
        return self.name or known(self.id, Injury)


@dataclass(frozen=True, slots=True)
class InjuryResult:
    """What one injury roll came to."""

    marks: tuple[RowResult, ...]
    fate: Fate
    misses: int
    salvage: Salvage | None = None
    way: tuple[InjuryStep, ...] = ()
    """The rolls, re-rolls and shifts that led to the first row."""
    unused_overkill: Count = 0
    escapes: bool = True
    """Whether a captive tries to escape each turn."""


def table_for(soldier: Soldier, book: Rulebook) -> Table:
    role = book.role(soldier.role)
    if not role.injury:
        raise NoInjuryTable(role.name or soldier.role)
    return book.tables[role.injury]


def check_result(table: Table, row: int) -> int:
    results = table.dice.results
    if within("row", row, range(results[0], results[-1] + 1)) not in table.dice.ways:
        raise NotAResult(row, str(table.dice))
    return row


def blow_by(
    attacker: Soldier | None,
    victim: Soldier,
    *,
    weapon: Weapon | None = None,
    sword: bool | None = None,
    overkill: int = 0,
    book: Rulebook,
) -> Blow:
    """Returns the blow between these two. What the players named wins over their gear."""
    carried = (book.arms([item]) for item in (attacker.gear if attacker else ()))
    # One thing may be two weapons, as a two-handed mace is.
    mace = any(Weapon.MACE in arms and (weapon is None or weapon in arms) for arms in carried)
    return Blow(
        sword=Weapon.SWORD in book.arms(victim.gear) if sword is None else sword,
        mace=mace or weapon is Weapon.MACE,
        overkill=overkill,
        aimed_blow=attacker is not None and Skill.AIMED_BLOW in attacker.skills,
        attacker=attacker.name if attacker else "",
    )


def injure(
    script: Script,
    soldier: Soldier,
    blow: Blow,
    *,
    book: Rulebook = STANDARD,
    coins: int = 0,
) -> tuple[Soldier, InjuryResult]:
    """Rolls an injury and applies it. `coins` is what his warband has, if a row asks a price."""
    chain = Chain(script, book, soldier, Occasion.INJURY, coins=coins, foes=blow.foes)
    return run(chain, table_for(soldier, book), blow)


def run(
    chain: Chain, table: Table, blow: Blow, *, always_salvage: bool = False
) -> tuple[Soldier, InjuryResult]:
    script, counted = chain.script, blow.under(chain.book)
    start, die_hard = len(script.steps), Skill.DIE_HARD in chain.soldier.skills
    # A row that was entered for later may be of a table that has changed since.
    given = blow.row if blow.row in table.dice.ways else None
    row = given or injury_row(script, counted, die_hard=die_hard, table=table)
    way = tuple(way_to_row(table, script.steps[start:]))
    chain.run(table, row)
    soldier, salvaged = salvage(script, chain.soldier, always=always_salvage, book=chain.book)
    unused = blow.overkill if given else blow.overkill - counted.overkill
    escapes = BuiltIn.ESCAPE in chain.book.uses
    return soldier, InjuryResult(
        chain.marks, soldier.fate, soldier.misses, salvaged, way, unused, escapes
    )


def injury_row(script: Script, blow: Blow, *, die_hard: bool = False, table: Table) -> int:
    """The row after one re-roll at most, the attacker's shift and the victim's."""
    row = table.dice.roll(script, FIRST)
    if table.dice.count and is_rerolled(script, blow):
        row = table.dice.roll(script, AGAIN)
    return shifted_row(script, row, blow, die_hard=die_hard, table=table)


def is_rerolled(script: Script, blow: Blow) -> bool:
    """Whether the die is re-rolled. The sword is asked first, the mace only if the die stands."""
    if blow.sword and _rerolls(script, "sword", Side.OWNER):
        return True
    return blow.mace and _rerolls(script, "mace", Side.OPPONENT)


def shifted_row(script: Script, row: int, blow: Blow, *, die_hard: bool, table: Table) -> int:
    row = script.choose("shift", Side.OPPONENT, rows_within(row, blow.reach, table), default=row)
    return script.choose("die_hard", Side.OWNER, rows_within(row, die_hard, table), default=row)


def rows_within(row: int, reach: int, table: Table) -> list[int]:
    """Return the results that a shift can reach. On a d66, 21 is next to 16."""
    results = table.dice.results
    place = bisect_left(results, row)
    return list(results[max(0, place - reach) : place + reach + 1])


def way_to_row(table: Table, steps: Iterable[Step]) -> Iterator[InjuryStep]:
    """Reads the steps of `injury_row` back as turns. Any that follow them are left out."""
    result = 0

    def turn(key: str, die: int = 0, *, kept: bool = False) -> InjuryStep:
        row = table[result] if result else Row()
        return InjuryStep(key, result, row.name, row.id, die, kept)

    for key, alike in groupby(steps, key=lambda step: step.key):
        if key in (FIRST, AGAIN):
            result = table.dice.result([step.face for step in alike if isinstance(step, Die)])
            yield turn(key)
            continue
        for step in alike:
            match step:
                case Die(face=face) if key in REROLLS:
                    yield turn(key, face)
                case Answer(choice=choice) if key in REROLLS:
                    yield turn(key, kept=choice == KEEP)
                case Answer(choice=choice) if key in SHIFTS:
                    kept, result = int(choice) == result, int(choice)
                    yield turn(key, kept=kept)
                case _:
                    return


def salvage(
    script: Script, soldier: Soldier, *, always: bool = False, book: Rulebook
) -> tuple[Soldier, Salvage | None]:
    """Take a dead or retired man's gear, and roll for whether his warband gets it."""
    needs = book.salvage.dead if soldier.fate is Fate.DEAD else book.salvage.retired
    if soldier.serving or not (soldier.gear or (always and needs)):
        return soldier, None
    die = script.roll("gear", 6) if needs else 0
    recovered = needs is not None and 0 < needs <= die
    stripped = replace(soldier, gear=(), remains=Remains(soldier.gear, recovered))
    return stripped, Salvage(die, soldier.gear, recovered, needs or 0)


def convalesce(script: Script, soldier: Soldier) -> tuple[Soldier, tuple[int, ...]]:
    """Pass a turn of recovery: a die for each blood poisoning, then one game less to miss."""
    dice = []
    for wound in soldier.wounds:
        if wound.turns:
            dice.append(script.roll("blood_poisoning", 6))
            if dice[-1] == POISON_KILLS_ON:
                # It remembers, so that healing it brings him back.
                fatal = replace(wound, effect=replace(wound.effect, fate="dead"))
                wounds = tuple(fatal if each is wound else each for each in soldier.wounds)
                return replace(soldier, wounds=wounds).meeting(Fate.DEAD), tuple(dice)
    wounds = tuple(replace(wound, turns=max(0, wound.turns - 1)) for wound in soldier.wounds)
    return replace(soldier, wounds=wounds, misses=max(0, soldier.misses - 1)), tuple(dice)


def _rerolls(script: Script, weapon: str, side: Side) -> bool:
    return script.roll(weapon, 6) >= REROLL_ON and script.wants_reroll(weapon, side)
