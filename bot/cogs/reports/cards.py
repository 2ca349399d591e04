"""A battle report: its form, its preview, and what is wrong with it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.locales.text import Markup, Text
from bot.text import battles, forms, requests
from bot.text.card import (
    Button,
    Card,
    Form,
    Tone,
    cancel_button,
    paginate,
    route,
)
from rules.campaign import Campaign
from rules.decision import CONFIRM
from rules.errors import Refusal
from rules.facts import Who
from rules.play import duplicate_reports, results
from rules.record import GameRecord
from rules.report import Report

ANOTHER = "another"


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
    return forms.refused(t, refusal, text, forms.retype_button(t, "rereport", draft))


def preview(t: Text, button: ConfirmRoute, report: Report, waits_for: Sequence[str]) -> list[Card]:
    """Shows the whole report, on several cards if need be, so that nothing is confirmed unseen."""
    under_way = [side.warband for side in report.sides if side.battle]
    closing = ["", t("report-battle", open=under_way), t("report-effects"), *_waits(t, waits_for)]
    enter = Button(
        t.plain("button-enter-report"), route("reported", *button, CONFIRM), primary=True
    )
    title = t("report-heading", teams=battles.lineup(t, report.lineup))
    sheets = paginate([requests.report_lines(t, report), closing])
    return forms.sheets(title, sheets, Tone.QUESTION, [enter, *_edit_or_dismiss(t, button.draft)])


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
    return forms.sheets(t("duplicate-heading"), sheets, Tone.WARNING, *rows, buttons)


def _waits(t: Text, warbands: Sequence[str]) -> list[Markup]:
    return [t("report-waits", warbands=list(warbands))] if warbands else []


def _edit_or_dismiss(t: Text, draft: int) -> list[Button]:
    return [replace(forms.retype_button(t, "rereport", draft), primary=False), cancel_button(t)]
