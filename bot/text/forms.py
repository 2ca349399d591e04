"""Answers a form that was refused, so that its text can be corrected and is never lost."""

from collections.abc import Sequence
from dataclasses import replace

from bot.locales.text import Markup, Text
from bot.text.card import Button, Card, Row, Tone, paginate, refusal_card, route
from rules.errors import BadLine, Refusal

MOST_PAGES_OF_FAULTS = 4
MOST_LINE_NUMBERS = 300


def retype_button(t: Text, action: str, draft: int) -> Button:
    """Opens a form again with what was typed into it."""
    return Button(t.plain("button-retype"), route(action, draft, "edit"), primary=True)


def refused(t: Text, refusal: Refusal, text: str, retype: Button) -> list[Card]:
    """Shows why a text was refused. A form has no line numbers, so bad lines are quoted too."""
    if not isinstance(refusal, BadLine):
        return [refusal_card(t, refusal, retype)]
    typed, faults = text.splitlines(), (refusal, *refusal.more)
    pages = paginate(
        [t.refusal(each), t("report-quote", line=typed[each.line - 1].strip())] for each in faults
    )
    if len(pages) > MOST_PAGES_OF_FAULTS:
        later = faults[sum(map(len, pages[:MOST_PAGES_OF_FAULTS])) // 2 :]
        numbers = Markup(", ".join(str(each.line) for each in later[:MOST_LINE_NUMBERS]))
        pages[MOST_PAGES_OF_FAULTS:] = [[t("report-more-faults", count=len(later), lines=numbers)]]
    return sheets(t("refused"), pages, Tone.BAD, [retype])


def sheets(title: str, pages: Sequence[Sequence[str]], tone: Tone, *rows: Row) -> list[Card]:
    """Returns a private card for each page, the first with the title, the last with controls."""
    *first, last = (
        Card("" if number else title, lines, tone, private=True)
        for number, lines in enumerate(pages)
    )
    return [*first, replace(last, rows=list(rows))]
