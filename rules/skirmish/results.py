"""Applies a table's rows to a soldier and to his warband's coins, and records what each did."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from typing import Any, NamedTuple

from rules import limits, things
from rules.book import Row, Rulebook, Trait
from rules.bounds import Count, Face, Label
from rules.script import Script
from rules.skirmish.links import Link
from rules.skirmish.prospects import Company, PlacedRow, Prospects
from rules.skirmish.soldier import Cause, Fate, Soldier, StatChange, with_xp_gained, with_xp_lowered
from rules.skirmish.wounds import EVERYONE, LEFT, RIGHT, Effect, Injury, Shift, Wound, left_handed


class Void(StrEnum):
    """Why a row that came up did nothing."""

    IGNORED = "ignored"
    LIMIT = "limit"
    MAXED = "maxed"
    UNPAID = "unpaid"
    ENDLESS = "endless"


@dataclass(frozen=True, slots=True)
class RowResult:
    """One row with its own dice and what it did, together with the nameless rows it led to.

    Facts keep these, so that a later rulebook does not change what they tell.
    """

    wound: Wound
    row: Count
    """Its number; 0 if it has none."""
    dice: tuple[Face, ...] = ()
    changes: tuple[StatChange, ...] = ()
    games: int = 0
    rolled: bool = True
    """False if it was chosen, or stood in for another."""
    rolls: Count = 0
    """The further rolls that it called for, if they have marks of their own."""
    advances: Count = 0
    void: Void | None = None
    money: Label = ""
    """What the rulebook called coins, if any changed hands."""


def coins_of(marks: Iterable[RowResult]) -> int:
    return sum(mark.wound.effect.coins - mark.wound.effect.paid for mark in marks)


def things_of(marks: Iterable[RowResult]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Returns what the rows gained and what they lost."""
    effects = [mark.wound.effect for mark in marks]
    return sum((each.gained for each in effects), ()), sum((each.lost for each in effects), ())


def advances_of(marks: Iterable[RowResult]) -> int:
    return sum(mark.advances for mark in marks)


@dataclass(frozen=True, slots=True)
class Foe:
    name: str = ""
    link: Link | None = None


@dataclass(frozen=True, slots=True)
class Foes:
    """Whom he can come to hate, and who holds him if he is captured."""

    warband: Foe = Foe()
    attacker: Foe | None = None


def hated(script: Script, foes: Foes) -> Foe:
    """Rolls whom he comes to hate."""
    die = script.roll("hatred", 6)
    if die >= 5:
        return Foe(EVERYONE)
    return foes.attacker if die <= 2 and foes.attacker else foes.warband


def arm_lost(script: Script, lost_before: str) -> str:
    """Rolls which arm he loses. The second time it is the other one, with no die."""
    if lost_before:
        return LEFT if lost_before == RIGHT else RIGHT
    return RIGHT if script.roll("arm.side", 6) <= 3 else LEFT


MOST_VALUE = limits.COINS[-1]


class Occasion(Enum):
    """Why a table is rolled, which changes what its rows do."""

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
class RowDraft:
    """A `RowResult` that is still being added to."""

    key: str
    row: int
    rolled: bool
    effect: Effect
    void: Void | None = None
    about: Foe = field(default_factory=Foe)
    turns: int = 0
    gear: tuple[str, ...] = ()
    dice: tuple[int, ...] = ()
    changes: tuple[StatChange, ...] = ()
    games: int = 0
    advances: int = 0
    rolls: int = 0
    calls_for: int = 0

    @property
    def wound(self) -> Wound:
        name, link = self.about.name, self.about.link
        return Wound(self.key, name, self.turns, link, self.gear, effect=self.effect)

    def mark(self, money: str) -> RowResult:
        money = money if self.effect.coins or self.effect.paid else ""
        did = self.wound, self.row, self.dice, self.changes, self.games
        return RowResult(*did, self.rolled, self.rolls, self.advances, self.void, money)

    def add(self, **more: Any) -> None:
        """Adds to numbers of its effect, and appends to tuples."""
        sums = {name: getattr(self.effect, name) + each for name, each in more.items() if each}
        self.effect = replace(self.effect, **sums) if sums else self.effect

    def set(self, **values: Any) -> None:
        self.effect = replace(self.effect, **values)


class RowApplier:
    """Applies rows to one soldier, one at a time. `Chain` decides which row comes next."""

    def __init__(
        self,
        book: Rulebook,
        soldier: Soldier,
        occasion: Occasion,
        coins: int,
        foes: Foes,
        company: Company,
    ) -> None:
        self.book, self.occasion, self._stash = book, occasion, company.stash
        self.full = company.full
        self.experience, self._xp_moved = soldier.xp, 0
        """The XP that he had to spend before these rows, and what they have added to it."""
        self.treasury = coins
        """Without what these rows have cost or brought."""
        self.drafts: list[RowDraft] = []
        self._at_start, self._soldier, self._foes = soldier, soldier, foes

    @property
    def is_dead(self) -> bool:
        return self._soldier.fate is Fate.DEAD

    @property
    def prospects(self) -> Prospects:
        soldier = self.soldier
        if soldier.xp != self._xp_to_spend:
            soldier = replace(soldier, xp=self._xp_to_spend)
        return Prospects(self.book, soldier, self.coins, self._things, self.full)

    @property
    def soldier(self) -> Soldier:
        new = tuple(draft.wound for draft in self.drafts if self._leaves_wound(draft))
        if not new:
            return self._soldier
        return replace(self._soldier, wounds=self._soldier.wounds + new).meeting(Fate.FREE)

    @property
    def marks(self) -> tuple[RowResult, ...]:
        return tuple(draft.mark(self.book.money.name) for draft in self.drafts)

    @property
    def coins(self) -> int:
        return self.treasury + sum(e.effect.coins - e.effect.paid for e in self.drafts)

    @property
    def _xp_to_spend(self) -> int:
        return max(0, self.experience + self._xp_moved)

    @property
    def _things(self) -> tuple[str, ...]:
        """What he has by now. Gains and losses reach his gear only when the rolls are over."""
        had = self._soldier.gear + self._stash
        for effect in (draft.effect for draft in self.drafts):
            if effect.gained or effect.lost:
                had = things.without(had + effect.gained, effect.lost)[0]
        return had

    def open(
        self, placed: PlacedRow, under: RowDraft | None, number: int, *, rolled: bool
    ) -> RowDraft:
        """Returns the draft for a row.

        One without a name adds to the draft that led to it, if that has room for its trait.
        """
        row = placed.row
        if under and not (row.name or row.id):
            taken = under.effect.trait or under.effect.fate == "captive"
            if not (row.trait and taken):
                return under
        if under and rolled:
            under.rolls = under.calls_for
        self.drafts.append(RowDraft(placed.key, number, rolled, Effect(row.name)))
        return self.drafts[-1]

    def pass_over(
        self, placed: PlacedRow, why: Void, number: int, *, rolled: bool = True
    ) -> RowDraft:
        effect = Effect(placed.row.name, shifts=Effect.of(placed.row, self.book).shifts)
        self.drafts.append(RowDraft(placed.key, number, rolled, effect, why))
        return self.drafts[-1]

    def _leaves_wound(self, draft: RowDraft) -> bool:
        """Whether it leaves a wound. A trait or a capture always does, to be looked up there."""
        hurts = self.occasion in (Occasion.INJURY, Occasion.TORTURE)
        effect = draft.effect
        return not draft.void and (hurts or bool(effect.trait) or effect.fate == "captive")

    def affords(self, amounts: Amounts) -> bool:
        return amounts.spend <= self._xp_to_spend + amounts.xp and amounts.pay <= self.coins

    def settle(self, draft: RowDraft, amounts: Amounts, found: int) -> None:
        """Applies missed games, XP and coins. What he cannot pay is paid as far as it goes."""
        soldier = self._soldier
        if amounts.miss:
            soldier = replace(soldier, misses=max(soldier.misses, amounts.miss))
            draft.games = max(draft.games, amounts.miss)
            draft.set(lays_up=True)
        if amounts.xp:
            soldier, earned = with_xp_gained(soldier, amounts.xp, self.book)
            draft.advances += earned
        due = min(amounts.spend, self._xp_to_spend + amounts.xp)
        self._xp_moved += amounts.xp - due
        if spent := min(due, soldier.xp):
            soldier = with_xp_lowered(soldier, soldier.xp - spent, self.book)
        gained = soldier.xp + spent - self._soldier.xp
        draft.add(xp=gained, spent=spent, paid=min(amounts.pay, max(0, self.coins)))
        if found:
            draft.add(coins=max(0, min(found, limits.COINS[-1] - self.coins)))
        self._soldier = soldier

    def move_things(self, draft: RowDraft, gained: list[str], due: list[str]) -> None:
        """Records things gained, up to a full stash, and things lost, as far as he has them."""
        room = limits.STASH - sum(len(each.effect.gained) for each in self.drafts)
        draft.add(gained=tuple(gained[:room]))
        draft.add(lost=things.without(self._things, due)[1])

    def add_trait(self, script: Script, row: Row, draft: RowDraft, games: int) -> tuple[Shift, ...]:
        """Rolls the trait's dice, and returns what the trait itself does to his profile."""
        shifts: tuple[Shift, ...] = ()
        match row.trait:
            case None:
                return shifts
            case Trait.BLOOD_POISONING:
                draft.turns = games
            case Trait.HATRED:
                draft.about = hated(script, self._foes)
            case Trait.AMPUTATION:
                lost_before = self.soldier.lost_arm
                draft.about = Foe(arm_lost(script, lost_before))
                shifts = left_handed(draft.about.name, self.book)
                self._soldier = self._soldier.meeting(Fate.RETIRED if lost_before else Fate.FREE)
        draft.set(trait=row.trait)
        return shifts

    def change(self, row: Row, draft: RowDraft, shifts: tuple[Shift, ...]) -> None:
        soldier, effect = self._soldier, Effect.of(row, self.book)
        shifts += effect.shifts
        cause = Cause.ADVANCE if self.occasion is Occasion.ADVANCE else draft.key
        for shift in shifts:
            soldier = soldier.shifted({shift.stat.key: shift.by}, cause, self.book)
        draft.changes += soldier.changes[len(self._soldier.changes) :]
        draft.add(shifts=shifts, value=row.value, notes=effect.notes)
        if row.lose_gear:
            draft.gear += soldier.gear
            draft.set(lose_gear=True)
            soldier = replace(soldier, gear=())
        if row.value:
            value = max(-MOST_VALUE, min(soldier.value + row.value, MOST_VALUE))
            soldier = replace(soldier, value=value)
        if row.role and (row.role == soldier.role or row.role not in self.full):
            former = draft.effect.former_role or soldier.role
            draft.set(role=self.book.roles[row.role].name or row.role, former_role=str(former))
            soldier = soldier.in_role(row.role)
        if row.note:
            soldier = soldier.noted(row.note)
        if row.fate:
            self._record_fate(draft, Fate(row.fate))
        soldier = soldier.meeting(Fate(row.fate or Fate.FREE))
        self._soldier = soldier.meeting_zero(shift.stat for shift in shifts)

    def _record_fate(self, draft: RowDraft, fate: Fate) -> None:
        if fate is Fate.CAPTIVE:
            if draft.effect.trait in (Trait.HATRED, Trait.AMPUTATION):
                draft = RowDraft(Injury.CAPTURED, 0, False, Effect())
                self.drafts.append(draft)
            draft.about = self._foes.warband
        if fate.outranks(Fate(draft.effect.fate or Fate.FREE)):
            draft.set(fate=fate.value)

    def kill(self, row: Row, draft: RowDraft) -> None:
        """Kills him under torture, in place of robbing or capturing him."""
        draft.set(lose_gear=row.lose_gear, fate=row.fate)
        self._soldier = self._soldier.meeting(Fate.DEAD)

    def teach(self, skill: str, draft: RowDraft) -> None:
        """Gives him a skill that he lacks. An empty one is for its owner to name later."""
        if not self._soldier.knows(skill):
            self._soldier = self._soldier.taught(skill, self.book) if skill else self._soldier
            draft.add(skills=(skill,))

    def count(self, placed: PlacedRow, draft: RowDraft) -> None:
        """Counts the row towards its limit, unless a wound of its own does that."""
        if placed.row.limit and not (draft.key == placed.key and self._leaves_wound(draft)):
            self._soldier = replace(self._soldier, had=(*self._soldier.had, placed.key))

    def drop(self) -> None:
        """Takes back every row so far."""
        self._soldier, self.drafts = self._at_start, []
