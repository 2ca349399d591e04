"""A battle report: its form, its preview, and what is wrong with it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.locales.text import Markup, Text
from bot.text import battles, requests
from bot.text.card import (
    Button,
    Card,
    Form,
    Row,
    Tone,
    cancel_button,
    paginate,
    refusal_card,
    route,
)
from bot.text.forms import retype_button
from rules.campaign import Campaign
from rules.decision import CONFIRM
from rules.errors import Refusal
from rules.facts import Who
from rules.play import duplicate_reports, results
from rules.play.reports import BadReportLine
from rules.record import GameRecord
from rules.report import Report

ANOTHER = "another"
MOST_PAGES_OF_FAULTS = 4
MOST_LINE_NUMBERS = 300


class ConfirmRoute(NamedTuple):
    """The parts of the route of a button that confirms a preview."""

    campaign: int
    draft: int
    digest: str


def form(t: Text, draft: int, text: str = "") -> Form:
    t = t.plain
    words = t("report-form.title"), t("report-form.label"), t("report-form.placeholder")
    return Form(route("report", draft), *words, text)


def refused(t: Text, refusal: Refusal, draft: int, text: str) -> list[Card]:
    """Shows why a report was refused. A form has no line numbers, so bad lines are quoted too."""
    retype = retype_button(t, "rereport", draft)
    if not isinstance(refusal, BadReportLine):
        return [refusal_card(t, refusal, retype)]
    typed = text.splitlines()
    groups = (
        [_fault(t, each), t("report-quote", line=typed[each.line - 1].strip())]
        for each in (refusal, *refusal.more)
    )
    sheets = paginate(groups)
    if len(sheets) > MOST_PAGES_OF_FAULTS:
        later = (refusal, *refusal.more)[sum(map(len, sheets[:MOST_PAGES_OF_FAULTS])) // 2 :]
        numbers = Markup(", ".join(str(each.line) for each in later[:MOST_LINE_NUMBERS]))
        sheets[MOST_PAGES_OF_FAULTS:] = [[t("report-more-faults", count=len(later), lines=numbers)]]
    return _sheets(t("refused"), sheets, Tone.BAD, [retype])


def preview(t: Text, button: ConfirmRoute, report: Report, waits_for: Sequence[str]) -> list[Card]:
    """Shows the whole report, on several cards if need be, so that nothing is confirmed unseen."""
    under_way = [side.warband for side in report.sides if side.battle]
    closing = ["", t("report-battle", open=under_way), t("report-effects"), *_waits(t, waits_for)]
    enter = Button(
        t.plain("button-enter-report"), route("reported", *button, CONFIRM), primary=True
    )
    title = t("report-heading", teams=battles.lineup(t, report.lineup))
    sheets = paginate([requests.report_lines(t, report), closing])
    return _sheets(title, sheets, Tone.QUESTION, [enter, *_edit_or_dismiss(t, button.draft)])


def duplicate(
    t: Text,
    campaign: Campaign,
    button: ConfirmRoute,
    report: Report,
    on_record: tuple[GameRecord, Sequence[Who]],
    new: Report,
    waits_for: Sequence[str],
) -> list[Card]:
    """Shows the game on record with its casualties, and the lines that the report would add."""
    game, fallen = on_record
    earlier = [
        t("duplicate", entry=game.entry, ended=game.ended, teams=battles.lineup(t, game.teams)),
        *filter(None, [battles.score(t, results.score_of(game))]),
        *([t("report-scenario", scenario=game.scenario)] if game.scenario else []),
        t("duplicate-casualties", fallen=fallen),
    ]
    buttons = [Button(t.plain("button-another"), route("reported", *button, ANOTHER))]
    if new.is_blank:
        yours = ["", t("duplicate-nothing-new")]
    else:
        yours = [
            "",
            t.bold(t("duplicate-adds")),
            *requests.report_lines(t, new),
            *_waits(t, waits_for),
        ]
        add = route("reported", *button, CONFIRM)
        buttons.insert(0, Button(t.plain("button-add-lines"), add, primary=True))
    differs = duplicate_reports.contradicts(report, game)
    sheets = paginate([earlier, yours, ["", t("duplicate-differs")] * differs])
    rows = battles.result_controls(t.plain, campaign, game) if differs else []
    buttons += _edit_or_dismiss(t, button.draft)
    return _sheets(t("duplicate-heading"), sheets, Tone.WARNING, *rows, buttons)


def _waits(t: Text, warbands: Sequence[str]) -> list[Markup]:
    return [t("report-waits", warbands=list(warbands))] if warbands else []


def _fault(t: Text, fault: BadReportLine) -> Markup:
    return t("error-bad-report-line", line=fault.line, cause=fault.cause)


def _edit_or_dismiss(t: Text, draft: int) -> list[Button]:
    return [replace(retype_button(t, "rereport", draft), primary=False), cancel_button(t)]


def _sheets(title: str, sheets: Sequence[Sequence[str]], tone: Tone, *rows: Row) -> list[Card]:
    *first, last = (
        Card("" if number else title, lines, tone, private=True)
        for number, lines in enumerate(sheets)
    )
    return [*first, replace(last, rows=list(rows))]
