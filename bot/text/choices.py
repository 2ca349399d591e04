"""Words a question that interrupts a roll: its title, its answers and what is at stake.

An injury roll asks about re-rolls and shifts on the way to its row. A row itself asks for one of
its options, for a skill, or for another row when a stat is at its maximum. Open decisions and quick
rolls both use these words.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.locales.text import Markup, Text
from bot.text import effects, figures, injuries, skirmish
from bot.text.card import Form, route
from rules.book import STANDARD, Row, Rulebook, Table
from rules.book.standard import known
from rules.campaign import Ask
from rules.checks.attackers import HIDDEN_CHOICE
from rules.decision import MISFIT, ROLLS
from rules.odds import reroll_odds
from rules.play import rolls
from rules.play.casualties import ENEMY
from rules.play.experience import GO_ON
from rules.script import KEEP, LEAVE_BLANK, REROLL, WRITE, Question, Side, Step
from rules.skirmish.advancement import Advance
from rules.skirmish.injuries import (
    REROLLS,
    SHIFTS,
    Blow,
    InjuryStep,
    rows_within,
    table_for,
    way_to_row,
)
from rules.skirmish.profile import Stat
from rules.skirmish.prospects import PlacedRow
from rules.skirmish.results import Occasion, RowResult, Void
from rules.skirmish.rows import ENDLESS, OTHER_ROW, SKILL_LIST, SKILL_NAME, Chain
from rules.skirmish.skills import Category, Skill
from rules.skirmish.soldier import Fate, Soldier
from rules.skirmish.wounds import Injury

_MASTERY = tuple(option.stat for option in STANDARD.tables["advance"][1].choose)

_INJURY_KEYS = (*REROLLS, *SHIFTS)
ROWS_EXPLAINED = 7

LINES_SO_FAR = 6
OPTIONS_EXPLAINED = 7
SKILLS_LISTED = 24
FITS_A_BUTTON = 30

_NEED_NO_WORDS = STANDARD.tables["advance"].rows


@dataclass(frozen=True)
class InInjuryRoll:
    """An injury roll that waits for a re-roll or a shift."""

    book: Rulebook
    table: Table
    soldier: Soldier
    blow: Blow
    steps: Sequence[Step]

    @cached_property
    def way(self) -> list[InjuryStep]:
        return list(way_to_row(self.table, self.steps))

    @property
    def row(self) -> int:
        return self.way[-1].row if self.way else 1


@dataclass(frozen=True, slots=True)
class InRow:
    """A question that a table's row asks while it is applied."""

    chain: Chain | None
    """It is None if the soldier has changed, so that the steps no longer lead to the question."""


Context = InInjuryRoll | InRow


def context_of(ask: Ask) -> Context | None:
    """Returns the roll that an open decision interrupts, or None if it interrupts none."""
    band, decision, key = ask.warband, ask.decision, ask.question.key
    if decision.matter not in ROLLS or key in (MISFIT, GO_ON.key, ENEMY, HIDDEN_CHOICE):
        return None
    if key in _INJURY_KEYS:
        table, soldier = rolls.table_of(ask.book, decision), band.soldier(decision.soldier)
        return InInjuryRoll(ask.book, table, soldier, decision.blow, decision.steps)
    return InRow(rolls.paused(ask.book, band, decision))


def context_in_chain(chain: Chain, blow: Blow, question: Question) -> Context:
    """Returns the context of a question in a quick roll."""
    if question.key not in _INJURY_KEYS:
        return InRow(chain)
    table = table_for(chain.soldier, chain.book)
    return InInjuryRoll(chain.book, table, chain.soldier, blow, chain.script.steps)


def title(t: Text, question: Question, decider: object, subject: str) -> Markup:
    """Words the question.

    The standard's title for `mastery` is used only if the row has the standard's options too.
    """
    key = question.key.replace(".", "_")
    own = f"question.{key}" if key != "mastery" or question.options == _MASTERY else ""
    message = next(filter(t.has, (own, f"row-question.{key}")), "row-question.choose")
    return t(message, decider=decider, subject=subject)


def skill_form(t: Text, *parts: object) -> Form:
    words = (t.plain(f"skill-form.{part}") for part in ("title", "label", "placeholder"))
    return Form(route("skill-named", *parts), *words)


def label(t: Text, context: Context, question: Question, answer: str) -> str:
    """Returns the label of an answer's button."""
    if isinstance(context, InInjuryRoll):
        return _injury_label(t, context, answer)
    words = _row_label(t, context.chain, question, answer)
    return figures.capital(words) if _may_capitalise(context.chain, answer) else words


def default(t: Text, context: Context, question: Question) -> str:
    """Words the answer that applies after the deadline."""
    if isinstance(context, InRow):
        return _row_label(t, context.chain, question, question.default)
    if question.key in SHIFTS:
        return t("choice-row", row=_numbered_name(t, context, int(question.default), ", "))
    return question.default


def answer_given(t: Text, question: str, answer: str) -> object:
    """Words an answer for the log, from the answer alone. The next fact tells its result."""
    if answer.isdecimal():
        return t("choice-row" if question in SHIFTS else "choice-place", row=int(answer))
    if question in (ENDLESS, SKILL_NAME) and not answer.startswith(WRITE):
        return t("button-row-answer", choice=answer)
    return known(answer.removeprefix(WRITE), Skill, Injury)


def stakes(t: Text, context: Context, question: Question, opponent: str) -> Iterator[str]:
    """Yields the lines that tell what has been rolled so far and what each answer would do."""
    if isinstance(context, InInjuryRoll):
        yield from _injury_stakes(t, context, question, opponent)
    elif context.chain:
        yield from _row_stakes(t, context.chain, question)


def _injury_stakes(t: Text, roll: InInjuryRoll, question: Question, opponent: str) -> Iterator[str]:
    yield from injuries.trail(t, roll.way)
    blow, row, table = roll.blow.under(roll.book), roll.row, roll.table
    if question.key in SHIFTS:
        own = question.key == "die_hard"
        yield t("stakes-shift", own=own, overkill=blow.overkill, aimed=blow.aimed_blow)
        if len(question.options) <= ROWS_EXPLAINED:
            yield from (_option_line(t, roll, int(option)) for option in question.options)
        return
    yield t("stakes-kept", shifts=bool(blow.reach), effect=_effect(t, roll, table[row]))
    if question.key == "sword" and blow.mace:
        yield t("stakes-mace", opponent=opponent)
    if blow.reach:
        ends = [
            _numbered_name(t, roll, to, " ")
            for to in rows_within(row, blow.reach, table)
            if to != row and (table[to].fate or effects.end_for(roll.book, roll.soldier, table[to]))
        ]
        worst = t.join(ends[:ROWS_EXPLAINED])
        yield t("stakes-shifted", opponent=opponent, reach=blow.reach, row=row, ends=worst)
    odds = reroll_odds(blow, roll.steps, table)
    if odds.rerolled:
        deadly_by = "stakes-odds-reach" if blow.reach else "stakes-odds-row"
        kept, rerolled = figures.percent(odds.kept), figures.percent(odds.rerolled)
        yield t("stakes-odds", deadly=t(deadly_by, opponent=opponent), kept=kept, rerolled=rerolled)


def _injury_label(t: Text, roll: InInjuryRoll, option: str) -> Markup:
    if option == REROLL:
        return t("button-reroll")
    number = roll.row if option == KEEP else int(option)
    row = roll.table[number]
    if option == KEEP:
        return t("button-keep", row=number, injury=_name_or_effects(t, roll, row))
    end = effects.end_for(roll.book, roll.soldier, row)
    return t(
        "button-row",
        row=number,
        injury=_name_or_effects(t, roll, row),
        end=end and t.label(end, "heading"),
    )


def _numbered_name(t: Text, roll: InInjuryRoll, number: int, between: str = ": ") -> Markup:
    return t.join([number, _name_or_effects(t, roll, roll.table[number])], between)


def _name_or_effects(t: Text, roll: InInjuryRoll, row: Row) -> Markup:
    return effects.name(t, row) or effects.effects(t, roll.book, row)


def _option_line(t: Text, roll: InInjuryRoll, number: int) -> Markup:
    row = roll.table[number]
    return effects.wound_line(t, number, effects.name(t, row), _effect(t, roll, row))


def _effect(t: Text, roll: InInjuryRoll, row: Row) -> Markup:
    return effects.effects_on(t, roll.book, roll.soldier, row)


def _row_label(t: Text, chain: Chain | None, question: Question, answer: str) -> str:
    """Labels an answer to a row's question. Without a chain, it goes by the answer alone."""
    if question.key in (ENDLESS, SKILL_NAME):
        return t(
            "button-row-answer", choice={WRITE: "write", LEAVE_BLANK: "blank"}.get(answer, answer)
        )
    offered = chain.offer.get(answer, answer) if chain else answer
    if chain and isinstance(offered, PlacedRow):
        row, book = offered.row, chain.book
        return effects.name(t, row) or effects.effects_on(t, book, chain.soldier, row)
    key = str(offered)
    return _list_name(t, key) if question.key == SKILL_LIST else figures.word(t, known(key, Skill))


def _may_capitalise(chain: Chain | None, answer: str) -> bool:
    """Checks that the answer's label starts with a word of the bot's, not the GM's."""
    offered = chain.offer.get(answer) if chain else None
    if isinstance(offered, PlacedRow):
        row = offered.row
        return not row.name and (not row.stat or row.stat in tuple(Stat))
    return offered in tuple(Category)


def _row_stakes(t: Text, chain: Chain, question: Question) -> Iterator[str]:
    yield from _results_so_far(t, chain)
    if question.key == ENDLESS:
        yield t("stakes-endless")
        return
    if question.key == OTHER_ROW:
        yield t("stakes-maxed", opponent=question.side is Side.OPPONENT)
    if question.key == SKILL_LIST:
        yield from _skill_lists(t, chain)
    elif question.key == SKILL_NAME:
        yield t("stakes-skill-name")
    elif len(chain.offer) <= OPTIONS_EXPLAINED:
        yield from filter(None, (_explained(t, chain, each) for each in chain.offer.values()))
    placed_rows = [each for each in chain.offer.values() if isinstance(each, PlacedRow)]
    if chain.soldier.name and any(placed.row.pay for placed in placed_rows):
        yield t("stakes-purse", money=chain.book.money.name or t("row.money"), coins=chain.coins)
    if any(placed.row.spend for placed in placed_rows):
        yield t("stakes-xp", xp=chain.soldier.xp)
    if chain.occasion is Occasion.ADVANCE:
        yield figures.profile_line(t, chain.soldier.profile, chain.book)


def _results_so_far(t: Text, chain: Chain) -> Iterator[str]:
    marks = chain.marks
    if marks and chain.occasion is Occasion.ADVANCE:
        first = marks[0]
        if first.row and chain.script.steps:
            skill = t.label(Advance.SKILL) if chain.learning else ""
            yield skirmish.rolled(t, first.row, skirmish.label_of(t, first) or skill)
        told = (
            first.void is Void.MAXED or effects.is_told_by_summary(first) or effects.is_idle(first)
        )
        marks = marks[told:]
    marks = tuple(mark for mark in marks if mark.row or not _only_asks(mark))
    yield from (_result_line(t, mark, chain.soldier.fate) for mark in marks[-LINES_SO_FAR:])


def _only_asks(mark: RowResult) -> bool:
    return effects.is_idle(mark) or (effects.is_told_by_summary(mark) and not mark.changes)


def _result_line(t: Text, mark: RowResult, end: Fate) -> str:
    """Words a row that was rolled. One that has only asked so far ends in an ellipsis."""
    if _only_asks(mark):
        return effects.wound_line(t, mark.row, effects.row_name(t, mark.wound), Markup("…"))
    return next(effects.mark_lines(t, [mark], end, rolled=False))


def _explained(t: Text, chain: Chain, offered: object) -> str:
    """Explains an option, or returns an empty text if its button says enough."""
    if not isinstance(offered, PlacedRow):
        effect = effects.skill_effect(t, str(offered))
        return effect and effects.wound_line(
            t, 0, figures.word(t, known(str(offered), Skill)), effect
        )
    row = offered.row
    does = effects.effects_on(t, chain.book, chain.soldier, row)
    on_button = effects.only_changes_stats(row) or len(does) <= FITS_A_BUTTON
    if row in _NEED_NO_WORDS or (on_button and not effects.name(t, row)):
        return ""
    return Markup("• " + effects.wound_line(t, 0, effects.name(t, row), Markup(does[:300])))


def _skill_lists(t: Text, chain: Chain) -> Iterator[str]:
    lists = {str(key): chain.book.skills[str(key)] for key in chain.offer.values()}
    sizes = {len(skills) for skills in lists.values()}
    sides = sizes.pop() if len(sizes) == 1 else 0
    yield t("stakes-list", how=Markup(chain.learning), sides=sides)
    # Whoever picks the skill sees its list at the next question.
    if chain.learning == "pick" or sum(map(len, lists.values())) > SKILLS_LISTED:
        yield t("stakes-list.help")
        return
    for key, skills in lists.items():
        names = t.join([known(skill, Skill) for skill in skills])
        yield effects.wound_line(t, 0, _list_name(t, key), names)


def _list_name(t: Text, key: str) -> Markup:
    return t("choice", choice=key) if key in tuple(Category) else t.escape(key)
