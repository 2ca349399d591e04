"""`/roll`."""

from bot.cards import figures, rally
from bot.cards.card import Card
from bot.locales.text import Markup, Text
from rules.notation import Rolled, Total
from rules.troops.talent import Check

WORKING_CHARACTERS = 1600


def card(t: Text, rolled: Rolled, label: str, *, private: bool) -> Card:
    name, expression = t.escape(label or rolled.label), f"`{rolled.expression}`"
    if len(rolled.results) == 1:
        [only] = rolled.results
        title = f"{name}: {_result(t, only)}" if name else _result(t, only)
        line = f"{expression} → {_working(t, only, WORKING_CHARACTERS)}"
        return Card(f"🎲 {title}", [line], private=private)
    room = WORKING_CHARACTERS // len(rolled.results)
    lines = [f"{t.bold(_result(t, each))} ← {_working(t, each, room)}" for each in rolled.results]
    return Card(f"🎲 {name}".strip(), [expression, *lines], private=private)


def _result(t: Text, result: Total | Check) -> Markup:
    if isinstance(result, Check):
        return t("check-result", verdict=result.verdict, points=result.points)
    if result.counts_successes:
        return t("successes", count=result.value)
    return figures.number(result.value)


def _working(t: Text, result: Total | Check, room: int) -> str:
    if isinstance(result, Check):
        return figures.dotted(f"[{figures.faces(result.dice)}]", rally.check_values(t, result))
    return result.working(room)
