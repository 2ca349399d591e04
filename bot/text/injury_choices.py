"""The choices on the way to an injury's row: what is at stake, and each outcome by name."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.locales.text import Markup, Text
from bot.text import effects, figures, injuries, row_preview
from rules.book import Row, Rulebook, Table
from rules.odds import reroll_odds
from rules.script import KEEP, REROLL, Question, Step
from rules.skirmish.injuries import REROLLS, SHIFTS, Blow, Turn, rows_within, way_to_row
from rules.skirmish.soldier import Soldier

KEYS = (*REROLLS, *SHIFTS)
ROWS_EXPLAINED = 7


@dataclass(frozen=True)
class Roll:
    """An injury roll that waits for a re-roll or a shift."""

    book: Rulebook
    table: Table
    soldier: Soldier
    blow: Blow
    steps: Sequence[Step]

    @cached_property
    def way(self) -> list[Turn]:
        return list(way_to_row(self.table, self.steps))

    @property
    def row(self) -> int:
        return self.way[-1].row if self.way else 1


def stakes(t: Text, roll: Roll, question: Question, opponent: str) -> Iterator[str]:
    yield from injuries.trail(t, roll.way)
    blow, row, table = roll.blow.under(roll.book), roll.row, roll.table
    if question.key in SHIFTS:
        own = question.key == "die_hard"
        yield t("stakes-shift", own=own, overkill=blow.overkill, aimed=blow.aimed_blow)
        if len(question.options) <= ROWS_EXPLAINED:
            yield from (_line(t, roll, int(option)) for option in question.options)
        return
    yield t("stakes-kept", effect=_effect(t, roll, table[row]))
    if question.key == "sword" and blow.mace:
        yield t("stakes-mace", opponent=opponent)
    if blow.reach:
        deadly = [to for to in rows_within(row, blow.reach, table) if table[to].fate == "dead"]
        death = named(t, roll, deadly[0]) if deadly and row not in deadly else None
        yield t("stakes-shifted", opponent=opponent, reach=blow.reach, row=row, death=death)
    odds = reroll_odds(blow, roll.steps, table)
    if odds.rerolled:
        deadly_by = "stakes-odds-reach" if blow.reach else "stakes-odds-row"
        kept, rerolled = figures.percent(odds.kept), figures.percent(odds.rerolled)
        yield t("stakes-odds", deadly=t(deadly_by, opponent=opponent), kept=kept, rerolled=rerolled)


def label(t: Text, roll: Roll, option: str) -> Markup:
    if option == REROLL:
        return t("button-reroll")
    number = roll.row if option == KEEP else int(option)
    row = roll.table[number]
    if option == KEEP:
        return t("button-keep", row=number, injury=_name(t, roll, row))
    end = row_preview.end_for(roll.book, roll.soldier, row)
    return t(
        "button-row", row=number, injury=_name(t, roll, row), end=end and t.label(end, "heading")
    )


def named(t: Text, roll: Roll, number: int, between: str = ": ") -> Markup:
    return t.join([number, _name(t, roll, roll.table[number])], between)


def _name(t: Text, roll: Roll, row: Row) -> Markup:
    return effects.name(t, row) or effects.effects(t, roll.book, row)


def _line(t: Text, roll: Roll, number: int) -> Markup:
    row = roll.table[number]
    return effects.wound_line(t, number, effects.name(t, row), _effect(t, roll, row))


def _effect(t: Text, roll: Roll, row: Row) -> Markup:
    return row_preview.effects_on(t, roll.book, roll.soldier, row)
