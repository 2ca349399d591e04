"""What rows do to one soldier and to his warband's coins, entered row by row."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, NamedTuple

from rules import limits
from rules.book import Row, Rulebook, Trait
from rules.script import Script
from rules.skirmish import traits, xp
from rules.skirmish.marks import Mark, Void
from rules.skirmish.prospects import Prospects, Spot
from rules.skirmish.soldier import Cause, Change, Fate, Soldier
from rules.skirmish.traits import Foe, Foes
from rules.skirmish.wounds import Effect, Injury, Shift, Wound, left_handed

MOST_VALUE = limits.COINS[-1]


class Occasion(Enum):
    INJURY = auto()
    """Every row enters his history as a wound."""
    TORTURE = auto()
    """As an injury, but a row that would rob or capture him kills."""
    ADVANCE = auto()
    """A row that he cannot pay for does nothing."""
    OTHER = auto()


class Amounts(NamedTuple):
    miss: int
    xp: int
    spend: int
    pay: int


@dataclass(slots=True)
class Entry:
    """A mark in the making."""

    key: str
    row: int
    rolled: bool
    effect: Effect
    void: Void | None = None
    about: Foe = field(default_factory=Foe)
    turns: int = 0
    gear: tuple[str, ...] = ()
    dice: tuple[int, ...] = ()
    changes: tuple[Change, ...] = ()
    games: int = 0
    advances: int = 0
    rolls: int = 0
    calls_for: int = 0

    @property
    def wound(self) -> Wound:
        name, link = self.about.name, self.about.link
        return Wound(self.key, name, self.turns, link, self.gear, effect=self.effect)

    def mark(self, money: str) -> Mark:
        money = money if self.effect.coins or self.effect.paid else ""
        did = self.wound, self.row, self.dice, self.changes, self.games
        return Mark(*did, self.rolled, self.rolls, self.advances, self.void, money)

    def add(self, **more: Any) -> None:
        """Numbers and tuples grow."""
        sums = {name: getattr(self.effect, name) + each for name, each in more.items() if each}
        self.effect = replace(self.effect, **sums) if sums else self.effect

    def set(self, **values: Any) -> None:
        self.effect = replace(self.effect, **values)


class Tally:
    """It knows nothing of which row comes next: that is the chain's business."""

    def __init__(
        self, book: Rulebook, soldier: Soldier, occasion: Occasion, coins: int, foes: Foes
    ) -> None:
        self.book, self.occasion = book, occasion
        self.treasury = coins
        """Without what these rows have cost or brought."""
        self.entries: list[Entry] = []
        self._found, self._soldier, self._foes = soldier, soldier, foes

    @property
    def is_dead(self) -> bool:
        return self._soldier.fate is Fate.DEAD

    @property
    def prospects(self) -> Prospects:
        return Prospects(self.book, self.soldier, self.coins)

    @property
    def soldier(self) -> Soldier:
        new = tuple(entry.wound for entry in self.entries if self._lasts(entry))
        if not new:
            return self._soldier
        return replace(self._soldier, wounds=self._soldier.wounds + new).meeting(Fate.FREE)

    @property
    def marks(self) -> tuple[Mark, ...]:
        return tuple(entry.mark(self.book.money.name) for entry in self.entries)

    @property
    def coins(self) -> int:
        return self.treasury + sum(e.effect.coins - e.effect.paid for e in self.entries)

    def open(self, spot: Spot, under: Entry | None, number: int, *, rolled: bool) -> Entry:
        """A row without a name adds to the one that led to it, if that has room for its trait."""
        row = spot.row
        if under and not (row.name or row.id):
            taken = under.effect.trait or under.effect.fate == "captive"
            if not (row.trait and taken):
                return under
        if under and rolled:
            under.rolls = under.calls_for
        self.entries.append(Entry(spot.key, number, rolled, Effect(row.name)))
        return self.entries[-1]

    def pass_over(self, spot: Spot, why: Void, number: int, *, rolled: bool = True) -> Entry:
        effect = Effect(spot.row.name, shifts=Effect.of(spot.row, self.book).shifts)
        self.entries.append(Entry(spot.key, number, rolled, effect, why))
        return self.entries[-1]

    def _lasts(self, entry: Entry) -> bool:
        """Traits and captors are looked up in his wounds, whatever the occasion."""
        hurts = self.occasion in (Occasion.INJURY, Occasion.TORTURE)
        effect = entry.effect
        return not entry.void and (hurts or bool(effect.trait) or effect.fate == "captive")

    def affords(self, amounts: Amounts) -> bool:
        return amounts.spend <= self._soldier.xp + amounts.xp and amounts.pay <= self.coins

    def settle(self, entry: Entry, amounts: Amounts, found: int) -> None:
        """What he cannot pay is paid as far as it goes."""
        soldier = self._soldier
        if amounts.miss:
            soldier = replace(soldier, misses=max(soldier.misses, amounts.miss))
            entry.games = max(entry.games, amounts.miss)
            entry.set(lays_up=True)
        if amounts.xp:
            soldier, earned = xp.gaining(soldier, amounts.xp, self.book)
            entry.advances += earned
        if spent := min(amounts.spend, soldier.xp):
            soldier = xp.lowered(soldier, soldier.xp - spent, self.book)
        gained = soldier.xp + spent - self._soldier.xp
        entry.add(xp=gained, spent=spent, paid=min(amounts.pay, max(0, self.coins)))
        if found:
            entry.add(coins=max(0, min(found, limits.COINS[-1] - self.coins)))
        self._soldier = soldier

    def add_trait(self, script: Script, row: Row, entry: Entry, games: int) -> tuple[Shift, ...]:
        """What the trait itself does to his profile."""
        shifts: tuple[Shift, ...] = ()
        match row.trait:
            case None:
                return shifts
            case Trait.BLOOD_POISONING:
                entry.turns = games
            case Trait.HATRED:
                entry.about = traits.hated(script, self._foes)
            case Trait.AMPUTATION:
                lost_before = self.soldier.lost_arm
                entry.about = Foe(traits.arm_lost(script, lost_before))
                shifts = left_handed(entry.about.name, self.book)
                self._soldier = self._soldier.meeting(Fate.RETIRED if lost_before else Fate.FREE)
        entry.set(trait=row.trait)
        return shifts

    def change(self, row: Row, entry: Entry, shifts: tuple[Shift, ...]) -> None:
        soldier, effect = self._soldier, Effect.of(row, self.book)
        shifts += effect.shifts
        cause = Cause.ADVANCE if self.occasion is Occasion.ADVANCE else entry.key
        for shift in shifts:
            soldier = soldier.shifted({shift.stat.key: shift.by}, cause, self.book)
        entry.changes += soldier.changes[len(self._soldier.changes) :]
        entry.add(shifts=shifts, value=row.value, notes=effect.notes)
        if row.lose_gear:
            entry.gear += soldier.gear
            entry.set(lose_gear=True)
            soldier = replace(soldier, gear=())
        if row.value:
            value = max(-MOST_VALUE, min(soldier.value + row.value, MOST_VALUE))
            soldier = replace(soldier, value=value)
        if row.role:
            former = entry.effect.former_role or soldier.role
            entry.set(role=self.book.roles[row.role].name or row.role, former_role=str(former))
            soldier = replace(soldier, role=row.role)
        if row.note:
            soldier = soldier.noted(row.note)
        if row.fate:
            self._seal(entry, Fate(row.fate))
        soldier = soldier.meeting(Fate(row.fate or Fate.FREE))
        self._soldier = soldier.meeting_zero(shift.stat for shift in shifts)

    def _seal(self, entry: Entry, fate: Fate) -> None:
        if fate is Fate.CAPTIVE:
            if entry.effect.trait in (Trait.HATRED, Trait.AMPUTATION):
                entry = Entry(Injury.CAPTURED, 0, False, Effect())
                self.entries.append(entry)
            entry.about = self._foes.warband
        if fate.outranks(Fate(entry.effect.fate or Fate.FREE)):
            entry.set(fate=fate.value)

    def kill(self, row: Row, entry: Entry) -> None:
        """Under torture, in place of robbing or capturing him."""
        entry.set(lose_gear=row.lose_gear, fate=row.fate)
        self._soldier = self._soldier.meeting(Fate.DEAD)

    def teach(self, skill: str, entry: Entry) -> None:
        """An empty one is for its owner to name later."""
        if not self._soldier.knows(skill):
            self._soldier = self._soldier.taught(skill, self.book) if skill else self._soldier
            entry.add(skills=(skill,))

    def count(self, spot: Spot, entry: Entry) -> None:
        """Towards the row's limit, unless a wound of its own does that."""
        if spot.row.limit and not (entry.key == spot.key and self._lasts(entry)):
            self._soldier = replace(self._soldier, had=(*self._soldier.had, spot.key))

    def drop(self) -> None:
        self._soldier, self.entries = self._found, []
