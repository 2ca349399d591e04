"""Running a row of any table, and all that it leads to, on one soldier."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import partial
from typing import Any, NamedTuple, TypeVar

from rules import limits
from rules.book import Amount, Row, Rulebook, Table, Trait
from rules.script import KEEP, Die, Script, Side
from rules.skirmish import traits, xp
from rules.skirmish.marks import Mark, Void
from rules.skirmish.prospects import Prospects, Spot, rows_of
from rules.skirmish.soldier import Cause, Change, Fate, Soldier
from rules.skirmish.traits import Foe, Foes
from rules.skirmish.wounds import Effect, Injury, Shift, Wound, left_handed

T = TypeVar("T")

MOST_ROLLS = 100
MOST_VALUE = limits.COINS[-1]
LONGEST_ANSWER = 40

# The keys of its questions. That of `choose` is the row's id, if it has one.
CHOOSE, OTHER_ROW, ENDLESS = "choose", "advance.other", "endless"
SKILL_LIST, SKILL_PICK, SKILL_NAME = "category", "skill.pick", "skill.name"
DROP = "drop"

_FIRST_STEPS = ("injury", "injury.again", "sword", "mace")
"""Keys that a further roll must not take for its own."""


class Occasion(Enum):
    INJURY = auto()
    """Every row enters his history as a wound."""
    TORTURE = auto()
    """As an injury, but a row that would rob or capture him kills."""
    ADVANCE = auto()
    """A row that he cannot pay for does nothing."""
    OTHER = auto()


class Roll(NamedTuple):
    """One plain roll on a table."""

    table: str
    key: str
    ignoring: frozenset[int] = frozenset()


class _Amounts(NamedTuple):
    miss: int
    xp: int
    spend: int
    pay: int


class _Endless(Exception):
    pass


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
        wound = Wound(self.key, self.about.name, self.turns, self.about.link, gear=self.gear)
        return wound.having(self.effect)

    def mark(self, money: str) -> Mark:
        money = money if self.effect.coins or self.effect.paid else ""
        did = self.wound, self.dice, self.changes, self.games
        return Mark(*did, self.row, self.rolled, self.rolls, self.advances, self.void, money)

    def add(self, **more: Any) -> None:
        """Numbers and tuples grow."""
        sums = {name: getattr(self.effect, name) + each for name, each in more.items() if each}
        self.effect = replace(self.effect, **sums) if sums else self.effect

    def set(self, **values: Any) -> None:
        self.effect = replace(self.effect, **values)


class Chain:
    """One result with everything that follows from it. What it did is in `soldier` and `marks`.

    When the script stops at a question, `marks` is what has happened so far, and `offer` is what
    each answer stands for. The odds override `roll_again`, `amount` and `learn`.
    """

    def __init__(
        self,
        script: Script,
        book: Rulebook,
        soldier: Soldier,
        occasion: Occasion,
        *,
        coins: int = 0,
        foes: Foes | None = None,
    ) -> None:
        self.script, self.book, self.occasion = script, book, occasion
        self.offer: Mapping[str, object] = {}
        self.learning = ""
        self.skill_dice: tuple[int, ...] = ()
        self._found, self._soldier = soldier, soldier
        self._purse, self._treasury, self._foes = coins, coins, foes or Foes()
        self._entries: list[Entry] = []
        self._ahead: list[Callable[[], object]] = []
        """What is still to do, last first. A long chain would be too deep for recursion."""
        self._rolls = 1

    @property
    def soldier(self) -> Soldier:
        new = tuple(entry.wound for entry in self._entries if self._lasts(entry))
        if not new:
            return self._soldier
        return replace(self._soldier, wounds=self._soldier.wounds + new).meeting(Fate.FREE)

    @property
    def marks(self) -> tuple[Mark, ...]:
        return tuple(entry.mark(self.book.money.name) for entry in self._entries)

    @property
    def coins(self) -> int:
        return self._treasury + sum(e.effect.coins - e.effect.paid for e in self._entries)

    def run(self, table: Table, result: int, ignoring: frozenset[int] = frozenset()) -> None:
        try:
            self._arrive(Roll(table.key, _roll_key(table.key, ""), ignoring), result, None)
            while self._ahead and self._soldier.fate is not Fate.DEAD:
                self._ahead.pop()()
        except _Endless:
            if self.script.choose(ENDLESS, Side.GM, (KEEP, DROP)) == DROP:
                self._soldier, self._entries = self._found, []
            self._entries.append(Entry(table.key, 0, False, Effect(), Void.ENDLESS))

    # Which row runs.

    def _arrive(
        self, roll: Roll, result: int, under: Entry | None, faces: tuple[int, ...] = ()
    ) -> None:
        spot = Spot.at(self.book.tables[roll.table], result)
        if result in roll.ignoring:
            self._pass_over(spot, Void.IGNORED, result)
            self.roll_again(roll, under)
        elif spot.table.if_maxed and not self._is_worth_running(spot):
            self._pass_over(spot, Void.MAXED, result)
            self._replace_maxed(spot.table, roll, under)
        else:
            self._run(spot, roll, under, result, faces=faces, rolled=True)

    def _is_worth_running(self, spot: Spot) -> bool:
        """A row at its limit says itself what happens instead, if anything still can."""
        prospects = self._prospects()
        if prospects.is_used_up(spot) and spot.then is None:
            return bool(prospects.rows_that_give(spot.table, frozenset()))
        return prospects.gives(spot)

    def _replace_maxed(self, table: Table, roll: Roll, under: Entry | None) -> None:
        others = self._prospects().rows_that_give(table, roll.ignoring)
        if not others:
            return
        if table.if_maxed == "reroll":
            self.roll_again(roll, under)
        elif isinstance(table.if_maxed, int):
            self._run(Spot.at(table, table.if_maxed), roll, under, table.if_maxed)
        else:
            rows = zip(_answers_for(table.rows), rows_of(table), strict=True)
            places = {spot.place for spot in others}
            offer = {answer: spot for answer, spot in rows if spot.place in places}
            self._offer(OTHER_ROW, Side(str(table.if_maxed)), offer, roll, under)

    def _choose(self, spot: Spot, roll: Roll, entry: Entry) -> None:
        row = spot.row
        if any(option.pay for option in row.choose):
            self._count_coins()
        prospects = self._prospects()
        options = zip(_answers_for(row.choose), spot.options, strict=True)
        offer = {answer: option for answer, option in options if prospects.offers(option)}
        self._offer(row.id or CHOOSE, row.by, offer, roll, entry)

    def _offer(
        self, key: str, side: Side, offer: dict[str, Spot], roll: Roll, under: Entry | None
    ) -> None:
        """An option that turns out too dear is withdrawn, and the rest are offered again."""
        while offer:
            spot = offer.pop(self._ask(key, side, offer))
            if self._run(spot, roll, under, 0, optional=True):
                return

    def _roll_further(self, row: Row, entry: Entry) -> None:
        entry.calls_for = min(self.amount("times", row.times), MOST_ROLLS)
        for _ in range(entry.calls_for):
            self.roll_again(Roll(row.roll, _roll_key(row.roll, row.id), row.ignoring), entry)

    def roll_again(self, roll: Roll, under: Entry | None) -> None:
        self._ahead.append(partial(self._throw, roll, under))

    def _throw(self, roll: Roll, under: Entry | None) -> None:
        self._count_roll()
        dice = self.book.tables[roll.table].dice
        faces = dice.faces(self.script, roll.key)
        self._arrive(roll, dice.result(faces), under, faces)

    # What it does, in the rulebook's order.

    def _run(
        self,
        spot: Spot,
        roll: Roll,
        under: Entry | None,
        number: int,
        *,
        faces: tuple[int, ...] = (),
        rolled: bool = False,
        optional: bool = False,
    ) -> bool:
        """False if it could not be paid for."""
        row = spot.row
        if row.limit and self._prospects().is_used_up(spot):
            self._pass_over(spot, Void.LIMIT, number, rolled=rolled)
            self._run_instead(spot, roll, under)
            return True
        if self.occasion is Occasion.TORTURE and (row.lose_gear or row.fate == "captive"):
            entry = self._open(spot, under, number, rolled=rolled)
            entry.set(lose_gear=row.lose_gear, fate=row.fate)
            self._soldier = self._soldier.meeting(Fate.DEAD)
            return True
        start = len(self.script.steps)
        amounts = self._amounts(row)
        if (optional or self.occasion is Occasion.ADVANCE) and not self._affords(amounts):
            self._pass_over(spot, Void.UNPAID, number, rolled=rolled).dice = self._faces(start)
            return False
        entry = self._open(spot, under, number, rolled=rolled)
        self._book(row, entry, amounts)
        shifts = self._trait(row, entry, amounts.miss)
        entry.dice += (faces if entry is under else ()) + self._faces(start)
        self._change(row, entry, shifts)
        if row.limit and not (entry.key == spot.key and self._lasts(entry)):
            self._soldier = replace(self._soldier, had=(*self._soldier.had, spot.key))
        if row.roll:
            self._ahead.append(partial(self._roll_further, row, entry))
        if row.skill:
            self._ahead.append(partial(self.learn, row.skill, entry))
        if row.choose:
            self._ahead.append(partial(self._choose, spot, roll, entry))
        return True

    def _run_instead(self, spot: Spot, roll: Roll, under: Entry | None) -> None:
        if (then := spot.then) is None:
            self.roll_again(roll, under)
            return
        self._count_roll()
        number = spot.row.then if isinstance(spot.row.then, int) else 0
        self._ahead.append(partial(self._run, then, roll, under, number))

    def _amounts(self, row: Row) -> _Amounts:
        amounts = _Amounts(
            min(self.amount("games", row.miss), limits.MISSES[-1]),
            self.amount("xp", row.xp),
            self.amount("spend", row.spend),
            self.amount("pay", row.pay),
        )
        if amounts.pay:
            self._count_coins()
        return amounts

    def _affords(self, amounts: _Amounts) -> bool:
        return amounts.spend <= self._soldier.xp + amounts.xp and amounts.pay <= self.coins

    def _book(self, row: Row, entry: Entry, amounts: _Amounts) -> None:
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
        if found := self.amount("coins", row.coins):
            entry.add(coins=max(0, min(found, limits.COINS[-1] - self.coins)))
        self._soldier = soldier

    def _trait(self, row: Row, entry: Entry, games: int) -> tuple[Shift, ...]:
        """What the trait itself does to his profile."""
        shifts: tuple[Shift, ...] = ()
        match row.trait:
            case None:
                return shifts
            case Trait.BLOOD_POISONING:
                entry.turns = games
            case Trait.HATRED:
                entry.about = traits.hated(self.script, self._foes)
            case Trait.AMPUTATION:
                lost_before = self.soldier.lost_arm
                entry.about = Foe(traits.arm_lost(self.script, lost_before))
                shifts = left_handed(entry.about.name, self.book)
                self._soldier = self._soldier.meeting(Fate.RETIRED if lost_before else Fate.FREE)
        entry.set(trait=row.trait)
        return shifts

    def _change(self, row: Row, entry: Entry, shifts: tuple[Shift, ...]) -> None:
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
                self._entries.append(entry)
            entry.about = self._foes.warband
        if fate.outranks(Fate(entry.effect.fate or Fate.FREE)):
            entry.set(fate=fate.value)

    def learn(self, how: str, entry: Entry) -> None:
        prospects, self.learning = self._prospects(), how
        if not prospects.can_learn():
            return
        if lists := prospects.skill_lists():
            skills = self._pick(SKILL_LIST, lists)
            skill = self._any_of(skills, entry) if how == "random" else self._one_of(skills)
        else:
            skill = self.script.write(SKILL_NAME, Side.OWNER)
        if skill not in self._soldier.skills:
            self._soldier = self._soldier.taught(skill, self.book) if skill else self._soldier
            entry.add(skills=(skill,))

    def _any_of(self, skills: Sequence[str], entry: Entry) -> str:
        """A skill that he has is rolled again."""
        while True:
            die = self.script.roll("skill", len(skills))
            self.skill_dice += (die,)
            entry.dice += (die,)
            if skills[die - 1] not in self._soldier.skills:
                return skills[die - 1]
            self._count_roll()

    def _one_of(self, skills: Sequence[str]) -> str:
        return self._pick(SKILL_PICK, {s: s for s in skills if s not in self._soldier.skills})

    # Bookkeeping.

    def _open(self, spot: Spot, under: Entry | None, number: int, *, rolled: bool) -> Entry:
        """A row without a name adds to the one that led to it, if that has room for its trait."""
        row = spot.row
        if under and not (row.name or row.id):
            taken = under.effect.trait or under.effect.fate == "captive"
            if not (row.trait and taken):
                return under
        if under and rolled:
            under.rolls = under.calls_for
        self._entries.append(Entry(spot.key, number, rolled, Effect(row.name)))
        return self._entries[-1]

    def _pass_over(self, spot: Spot, why: Void, number: int, *, rolled: bool = True) -> Entry:
        effect = Effect(spot.row.name, shifts=Effect.of(spot.row, self.book).shifts)
        self._entries.append(Entry(spot.key, number, rolled, effect, why))
        return self._entries[-1]

    def _lasts(self, entry: Entry) -> bool:
        """Traits and captors are looked up in his wounds, whatever the occasion."""
        hurts = self.occasion in (Occasion.INJURY, Occasion.TORTURE)
        effect = entry.effect
        return not entry.void and (hurts or bool(effect.trait) or effect.fate == "captive")

    def _prospects(self) -> Prospects:
        return Prospects(self.book, self.soldier, self.coins)

    def _ask(self, key: str, side: Side, offer: Mapping[str, object]) -> str:
        self.offer = offer
        return self.script.choose(key, side, list(offer))

    def _pick(self, key: str, named: Mapping[str, T]) -> T:
        names = dict(zip(_answers(list(named)), named, strict=True))
        return named[names[self._ask(key, Side.OWNER, names)]]

    def amount(self, key: str, amount: Amount) -> int:
        return amount.roll(self.script, key) if amount else 0

    def _count_coins(self) -> None:
        self._treasury = self.script.witness("treasury", self._purse)

    def _count_roll(self) -> None:
        self._rolls += 1
        if self._rolls > MOST_ROLLS:
            raise _Endless

    def _faces(self, since: int) -> tuple[int, ...]:
        return tuple(step.face for step in self.script.steps[since:] if isinstance(step, Die))


def _roll_key(table: str, row_id: str) -> str:
    return f"{table}.{row_id or 'further'}" if table in _FIRST_STEPS else table


def _answers_for(rows: Sequence[Row]) -> list[str]:
    return _answers([row.stat or row.id for row in rows])


def _answers(words: Sequence[str]) -> list[str]:
    """Each one's word, if it can end a button's id and is no other's; else its place."""

    def serves(word: str) -> bool:
        fits = 0 < len(word) <= LONGEST_ANSWER and ":" not in word and not word.isdecimal()
        return fits and words.count(word) == 1

    return [str(word if serves(word) else place) for place, word in enumerate(words, 1)]
