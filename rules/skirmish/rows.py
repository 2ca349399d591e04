"""Which rows of a table run, in which order, and what they ask on the way."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from rules import limits
from rules.book import Amount, Lot, Row, Rulebook, Table
from rules.script import KEEP, Die, Script, Side
from rules.skirmish.prospects import ALONE, Company, PlacedRow, rows_of
from rules.skirmish.results import Amounts, Foes, Occasion, RowApplier, RowDraft, RowResult, Void
from rules.skirmish.soldier import Soldier
from rules.skirmish.wounds import Effect

T = TypeVar("T")

MOST_ROLLS = 100
LONGEST_ANSWER = 40

# The keys of its questions. That of `choose` is the row's id, if it has one.
CHOOSE, OTHER_ROW, ENDLESS = "choose", "advance.other", "endless"
SKILL_LIST, SKILL_PICK, SKILL_NAME = "category", "skill.pick", "skill.name"
PROMOTE = "promote"
DROP = "drop"

_FIRST_STEPS = ("injury", "injury.again", "sword", "mace")
"""Keys that a further roll must not take for its own."""


class TableRoll(NamedTuple):
    """One plain roll on a table."""

    table: str
    key: str
    ignoring: frozenset[int] = frozenset()


class Promotion(NamedTuple):
    """The one man whom a group's advance gives a new role."""

    soldier: int
    shared: int
    """How many marks came before, and so are for the whole group. The rest are his alone."""


class _Endless(Exception):
    pass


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
        company: Company = ALONE,
    ) -> None:
        self.script, self.book, self.occasion = script, book, occasion
        self.offer: Mapping[str, object] = {}
        self.learning = ""
        self.skill_dice: tuple[int, ...] = ()
        self.promoted: Promotion | None = None
        self._purse, self._xp, self._company = coins, soldier.xp, company
        self._applier = RowApplier(book, soldier, occasion, coins, foes or Foes(), company)
        self._ahead: list[Callable[[], object]] = []
        """What is still to do, last first. A long chain would be too deep for recursion."""
        self._rolls = 1

    @property
    def soldier(self) -> Soldier:
        return self._applier.soldier

    @property
    def marks(self) -> tuple[RowResult, ...]:
        return self._applier.marks

    @property
    def coins(self) -> int:
        return self._applier.coins

    def run(self, table: Table, result: int, ignoring: frozenset[int] = frozenset()) -> None:
        self._take_stock()
        try:
            self._arrive(TableRoll(table.key, _roll_key(table.key, ""), ignoring), result, None)
            while self._ahead and not self._applier.is_dead:
                self._ahead.pop()()
        except _Endless:
            if self.script.choose(ENDLESS, Side.GM, (KEEP, DROP)) == DROP:
                self._applier.drop()
            self._applier.drafts.append(RowDraft(table.key, 0, False, Effect(), Void.ENDLESS))

    # Which row runs.

    def _arrive(
        self, roll: TableRoll, result: int, under: RowDraft | None, faces: tuple[int, ...] = ()
    ) -> None:
        placed = PlacedRow.at(self.book.tables[roll.table], result)
        number = result if placed.table.dice.count else 0
        if result in roll.ignoring:
            self._applier.pass_over(placed, Void.IGNORED, number)
            self.roll_again(roll, under)
        elif placed.table.if_maxed and not self._is_worth_running(placed):
            self._applier.pass_over(placed, Void.MAXED, number)
            self._replace_maxed(placed.table, roll, under)
        else:
            self._run(placed, roll, under, number, faces=faces, rolled=True)

    def _is_worth_running(self, placed: PlacedRow) -> bool:
        """Whether it can change him. A row at its limit says itself what happens instead."""
        prospects = self._applier.prospects
        if prospects.is_used_up(placed) and placed.then is None:
            return bool(prospects.rows_that_give(placed.table, frozenset()))
        return prospects.gives(placed)

    def _replace_maxed(self, table: Table, roll: TableRoll, under: RowDraft | None) -> None:
        others = self._applier.prospects.rows_that_give(table, roll.ignoring)
        if not others:
            return
        if table.if_maxed == "reroll":
            self.roll_again(roll, under)
        elif isinstance(table.if_maxed, int):
            self._run(PlacedRow.at(table, table.if_maxed), roll, under, table.if_maxed)
        else:
            rows = zip(_answers_for(table.rows), rows_of(table), strict=True)
            places = {placed.place for placed in others}
            offer = {answer: placed for answer, placed in rows if placed.place in places}
            self._offer(OTHER_ROW, Side(str(table.if_maxed)), offer, roll, under)

    def _choose(self, placed: PlacedRow, roll: TableRoll, draft: RowDraft) -> None:
        row = placed.row
        if any(option.pay for option in row.choose):
            self._count_coins()
        prospects = self._applier.prospects
        options = zip(_answers_for(row.choose), placed.options, strict=True)
        offer = {
            answer: option
            for answer, option in options
            if prospects.offers(option) and self._has_goods_for(option.row)
        }
        self._offer(row.id or CHOOSE, row.by, offer, roll, draft)

    def _offer(
        self,
        key: str,
        side: Side,
        offer: dict[str, PlacedRow],
        roll: TableRoll,
        under: RowDraft | None,
    ) -> None:
        """Asks for an option and runs it. If it turns out too dear, the rest are offered again."""
        while offer:
            placed = offer.pop(self._ask(key, side, offer))
            self._take_stock()
            if self._run(placed, roll, under, 0, optional=True):
                return

    def _roll_further(self, row: Row, draft: RowDraft) -> None:
        draft.calls_for = min(self.amount("times", row.times), MOST_ROLLS)
        for _ in range(draft.calls_for):
            self.roll_again(TableRoll(row.roll, _roll_key(row.roll, row.id), row.ignoring), draft)

    def roll_again(self, roll: TableRoll, under: RowDraft | None) -> None:
        self._ahead.append(partial(self._throw, roll, under))

    def _throw(self, roll: TableRoll, under: RowDraft | None) -> None:
        self._count_roll()
        dice = self.book.tables[roll.table].dice
        faces = dice.faces(self.script, roll.key)
        self._arrive(roll, dice.result(faces), under, faces)

    # What it does, in the rulebook's order.

    def _run(
        self,
        placed: PlacedRow,
        roll: TableRoll,
        under: RowDraft | None,
        number: int,
        *,
        faces: tuple[int, ...] = (),
        rolled: bool = False,
        optional: bool = False,
    ) -> bool:
        """Runs one row. Returns False if it could not be paid for."""
        row, applier = placed.row, self._applier
        if row.limit and applier.prospects.is_used_up(placed):
            applier.pass_over(placed, Void.LIMIT, number, rolled=rolled)
            self._run_instead(placed, roll, under)
            return True
        if self.occasion is Occasion.TORTURE and (row.lose_gear or row.fate == "captive"):
            applier.kill(row, applier.open(placed, under, number, rolled=rolled))
            return True
        start = len(self.script.steps)
        amounts = self._amounts(row)
        is_paid = applier.affords(amounts) and (not optional or self._has_goods_for(row))
        if (optional or self.occasion is Occasion.ADVANCE) and not is_paid:
            applier.pass_over(placed, Void.UNPAID, number, rolled=rolled).dice = self._faces(start)
            return False
        draft = applier.open(placed, under, number, rolled=rolled)
        applier.settle(draft, amounts, self.amount("coins", row.coins))
        if row.gain or row.lose:
            applier.move_things(draft, self._lots("gain", row.gain), self._lots("lose", row.lose))
        if self._company.mates and not self.promoted and applier.prospects.takes(row.role):
            shared = next(place for place, each in enumerate(applier.drafts) if each is draft)
            self.promoted = Promotion(self._whom_to_promote(), shared)
        shifts = applier.add_trait(self.script, row, draft, amounts.miss)
        draft.dice += (faces if draft is under else ()) + self._faces(start)
        applier.change(row, draft, shifts)
        applier.count(placed, draft)
        if row.roll:
            self._ahead.append(partial(self._roll_further, row, draft))
        if row.skill:
            self._ahead.append(partial(self.learn, row.skill, draft))
        if row.choose:
            self._ahead.append(partial(self._choose, placed, roll, draft))
        return True

    def _run_instead(self, placed: PlacedRow, roll: TableRoll, under: RowDraft | None) -> None:
        if (then := placed.then) is None:
            self.roll_again(roll, under)
            return
        self._count_roll()
        number = placed.row.then if isinstance(placed.row.then, int) else 0
        self._ahead.append(partial(self._run, then, roll, under, number))

    def _amounts(self, row: Row) -> Amounts:
        amounts = Amounts(
            min(self.amount("games", row.miss), limits.MISSES[-1]),
            self.amount("xp", row.xp),
            self.amount("spend", row.spend),
            self.amount("pay", row.pay),
        )
        if amounts.pay:
            self._count_coins()
        return amounts

    def _lots(self, key: str, lots: Sequence[Lot]) -> list[str]:
        return [lot.thing for lot in lots for _ in range(self.amount(key, lot.amount))]

    def learn(self, how: str, draft: RowDraft) -> None:
        prospects, self.learning = self._applier.prospects, how
        if not prospects.can_learn():
            return
        if lists := prospects.skill_lists():
            skills = self._pick(SKILL_LIST, lists)
            skill = self._any_of(skills, draft) if how == "random" else self._one_of(skills)
        else:
            skill = self.script.write(SKILL_NAME, Side.OWNER)
        self._applier.teach(skill, draft)

    def _any_of(self, skills: Sequence[str], draft: RowDraft) -> str:
        """Rolls for one of these skills, and again if he has it."""
        while True:
            die = self.script.roll("skill", len(skills))
            self.skill_dice += (die,)
            draft.dice += (die,)
            if not self.soldier.knows(skills[die - 1]):
                return skills[die - 1]
            self._count_roll()

    def _one_of(self, skills: Sequence[str]) -> str:
        knows = self.soldier.knows
        return self._pick(SKILL_PICK, {skill: skill for skill in skills if not knows(skill)})

    # Questions and dice.

    def _ask(self, key: str, side: Side, offer: Mapping[str, object]) -> str:
        self.offer = offer
        return self.script.choose(key, side, list(offer))

    def _pick(self, key: str, named: Mapping[str, T]) -> T:
        names = dict(zip(_answers(list(named)), named, strict=True))
        return named[names[self._ask(key, Side.OWNER, names)]]

    def amount(self, key: str, amount: Amount) -> int:
        return amount.roll(self.script, key) if amount else 0

    def _count_roll(self) -> None:
        self._rolls += 1
        if self._rolls > MOST_ROLLS:
            raise _Endless

    def _faces(self, since: int) -> tuple[int, ...]:
        return tuple(step.face for step in self.script.steps[since:] if isinstance(step, Die))

    # The warband trades and recruits while a choice waits, so what the rows saw of it is stored.

    def _count_coins(self) -> None:
        self._applier.treasury = self.script.witness("treasury", self._purse)

    def _take_stock(self) -> None:
        # An advance is worked out afresh for the man as he is now, and so stores neither.
        if self.book.has_costs and self.occasion is not Occasion.ADVANCE:
            self._applier.treasury = self.script.witness("purse", self._purse)
            self._applier.experience = self.script.witness("experience", self._xp)
        if roles := self.book.limited_promotions:
            bits = sum(1 << n for n, role in enumerate(roles) if role in self._company.full)
            bits = self.script.witness("full", bits)
            self._applier.full = frozenset(role for n, role in enumerate(roles) if bits >> n & 1)

    def _has_goods_for(self, option: Row) -> bool:
        if not option.lose:
            return True
        return bool(
            self.script.witness("goods", int(self._applier.prospects.has_goods_for(option)))
        )

    def _whom_to_promote(self) -> int:
        first, *others = mates = self._company.mates
        if others and not self.script.has_answer(PROMOTE):
            return int(self._ask(PROMOTE, Side.OWNER, mates))
        return self.script.witness(PROMOTE, int(first))


def _roll_key(table: str, row_id: str) -> str:
    return f"{table}.{row_id or 'further'}" if table in _FIRST_STEPS else table


def _answers_for(rows: Sequence[Row]) -> list[str]:
    return _answers([row.stat or row.id for row in rows])


def _answers(words: Sequence[str]) -> list[str]:
    """Returns an answer for each: its word if that is unique and fits an id, else its place."""

    def serves(word: str) -> bool:
        fits = 0 < len(word) <= LONGEST_ANSWER and ":" not in word and not word.isdecimal()
        return fits and words.count(word) == 1

    return [str(word if serves(word) else place) for place, word in enumerate(words, 1)]
