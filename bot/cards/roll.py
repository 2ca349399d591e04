"""`/roll`."""

from bot.cards import figures, morale
from bot.cards.card import Card
from bot.locales.text import Markup, Text
from rules.notation import Rolled, Total
from rules.talent import Check

WORKING_CHARACTERS = 1600


def card(t: Text, rolled: Rolled, label: str, *, private: bool) -> Card:
    name, expression = t.escape(label or rolled.label), f"`{rolled.expression}`"
    room = WORKING_CHARACTERS // len(rolled.results)
    results = [(_result(t, each), _working(t, each, room)) for each in rolled.results]
    if len(results) == 1:
        [(result, working)] = results
        title = f"{name}: {result}" if name else result
        return Card(f"🎲 {title}", [f"{expression} → {working}"], private=private)
    lines = [f"{t.bold(result)} ← {working}" for result, working in results]
    return Card(f"🎲 {name}".strip(), [expression, *lines], private=private)


def _result(t: Text, result: Total | Check) -> Markup:
    if isinstance(result, Check):
        return t("check-result", verdict=result.verdict, points=result.points)
    if result.counts_successes:
        return t("successes", count=result.value)
    return figures.number(result.value)


def _working(t: Text, result: Total | Check, room: int) -> str:
    if isinstance(result, Check):
        return figures.dotted(f"[{figures.faces(result.dice)}]", morale.check_values(t, result))
    return result.working(room)
