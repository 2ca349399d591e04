"""`/roll`: the result, the dice, and in words whatever another bot might have read otherwise."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from bot.locales.text import Markup, Text
from bot.text import figures, heroes
from bot.text.card import Card
from rules.notation import Part, Rolled, Total
from rules.notation.formula import Formula, Pool
from rules.troops.talent import Check

WORKING_CHARACTERS = 1600
MOST_EXPLANATIONS = 8


def card(t: Text, parts: Sequence[Part], label: str, *, typed: str, private: bool) -> Card:
    typed_w = re.search(r"(?<![a-z])w(?![a-z])", typed.lower())
    letter, rolls = t("die-letter") if typed_w else "d", [part.rolled for part in parts]
    room = WORKING_CHARACTERS // sum(len(rolled.results) for rolled in rolls)
    title, lines = t.escape(label or ("" if rolls[1:] else rolls[0].label)), list[str]()
    if rolls[1:] or rolls[0].results[1:]:
        for rolled in rolls:
            lines += _one_of_many(t, rolled, letter, room, named=len(rolls) > 1)
    else:
        [only] = rolls[0].results
        title = Markup(f"{title}: {_result(t, only)}") if title else _result(t, only)
        lines.append(f"{_asked(t, rolls[0], letter)} → {_working(only, room)}")
    formulas = (part.subject for part in parts if isinstance(part.subject, Formula))
    words = dict.fromkeys(line for each in formulas for line in _explained(t, each, letter))
    return Card(f"🎲 {title}".strip(), [*lines, *list(words)[:MOST_EXPLANATIONS]], private=private)


def _one_of_many(t: Text, rolled: Rolled, letter: str, room: int, *, named: bool) -> list[str]:
    name = f"{t.escape(rolled.label)}: " if named and rolled.label else ""
    asked, results = _asked(t, rolled, letter), rolled.results
    lines = [(t.bold(_result(t, each)), _working(each, room)) for each in results]
    if len(lines) == 1:
        return [f"{name}{result} ← {asked} {working}" for result, working in lines]
    return [name + asked, *(f"{result} ← {working}" for result, working in lines)]


def _asked(t: Text, rolled: Rolled, letter: str) -> Markup:
    if isinstance(first := rolled.results[0], Check):
        return heroes.values(t, first)
    return _code(rolled.expression, letter)


def _code(notation: str, letter: str) -> Markup:
    return Markup(f"`{figures.lettered(notation, letter)}`")


def _result(t: Text, result: Total | Check) -> Markup:
    if isinstance(result, Check):
        return heroes.result(t, result)
    if result.counts_successes:
        return t("successes", count=result.value)
    return figures.number(result.value)


def _working(result: Total | Check, room: int) -> str:
    if isinstance(result, Check):
        return f"[{figures.faces(result.dice)}]"
    return result.working(room)


@lru_cache(maxsize=256)  # Wording them takes longer than rolling, and the same rolls recur.
def _explained(t: Text, formula: Formula, letter: str) -> tuple[Markup, ...]:
    """Returns a line for each part of the formula that another bot might read differently."""
    lines = []
    for pool in formula.pools:
        if rules := list(_rules(t, pool)):
            dice = _code(pool.notation, letter)
            lines.append(t("explained", term=dice, effect=t.join(rules, "; ")))
    if signed := re.match(r"([-+])\d*[dw]", formula.notation):
        lines.append(t("roll-leading-sign", minus=signed[1] == "-"))
    for doubled in re.findall(r"\+\+|--", formula.notation):
        lines.append(t("roll-double-sign", signs=Markup(doubled)))
    return tuple(lines)


def _rules(t: Text, pool: Pool) -> Iterator[Markup]:
    if pool.digits > 1:
        yield t("roll-digits", count=pool.digits)
    if pool.rerolls:
        yield t("roll-rerolls", faces=_faces(t, pool.rerolls), once=pool.rerolls_once)
    if pool.explodes:
        yield t("roll-explodes", faces=_faces(t, pool.explodes))
    if kept := pool.selection:
        yield t("roll-keeps" if kept.keeps else "roll-drops", high=kept.highest, count=kept.number)
    if pool.succeeds:
        yield t("roll-counts", faces=_faces(t, pool.succeeds))
    if pool.order:
        yield t("roll-sorted")


def _faces(t: Text, faces: range) -> Markup:
    low, high = figures.number(faces[0]), figures.number(faces[-1])
    return low if low == high else t("roll-faces", low=low, high=high)
