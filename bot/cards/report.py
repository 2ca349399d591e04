"""A battle report: its form, its preview, and what is wrong with it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cards import battles, pages, report_items, rosters
from bot.cards.card import Button, Card, Form, Row, Tone, dismissal, refusal_card, route
from bot.locales.text import Markup, Text
from rules.campaign import Campaign
from rules.decision import CONFIRM
from rules.errors import Refusal
from rules.league.games import Played
from rules.play import results, twins
from rules.play.report_faults import BadReportLine
from rules.report import Report

ANOTHER = "another"
MOST_PAGES_OF_FAULTS = 4
MOST_LINE_NUMBERS = 300


def form(t: Text, draft: int, text: str = "") -> Form:
    t = t.plain
    words = t("report-form.title"), t("report-form.label"), t("report-form.placeholder")
    return Form(route("report", draft), *words, text)


def refused(t: Text, refusal: Refusal, draft: int, text: str) -> list[Card]:
    """A form shows no line numbers, so each bad line is quoted too."""
    retype = rosters.retype_button(t, "rereport", draft)
    if not isinstance(refusal, BadReportLine):
        return [refusal_card(t, refusal, retype)]
    typed = text.splitlines()
    groups = (
        [_fault(t, each), t("report-quote", line=typed[each.line - 1].strip())]
        for each in (refusal, *refusal.more)
    )
    sheets = pages.paginate(groups)
    if len(sheets) > MOST_PAGES_OF_FAULTS:
        later = (refusal, *refusal.more)[sum(map(len, sheets[:MOST_PAGES_OF_FAULTS])) // 2 :]
        numbers = Markup(", ".join(str(each.line) for each in later[:MOST_LINE_NUMBERS]))
        sheets[MOST_PAGES_OF_FAULTS:] = [[t("report-more-faults", count=len(later), lines=numbers)]]
    return _sheets(t("refused"), sheets, Tone.BAD, [retype])


def preview(
    t: Text, campaign_id: int, draft: int, report: Report, waits_for: Sequence[str]
) -> list[Card]:
    """On several cards if need be: nothing is confirmed unseen."""
    under_way = [side.warband for side in report.sides if side.battle]
    closing = ["", t("report-battle", open=under_way), t("report-effects")]
    if waits_for:
        closing.append(t("report-waits", warbands=list(waits_for)))
    enter = route("reported", campaign_id, draft, CONFIRM)
    buttons = [Button(t.plain("button-enter-report"), enter, primary=True), *_ways_out(t, draft)]
    title = t("report-heading", teams=battles.lineup(t, report.lineup))
    sheets = pages.paginate([report_items.lines(t, report), closing])
    return _sheets(title, sheets, Tone.QUESTION, buttons)


def twin(t: Text, campaign: Campaign, draft: int, report: Report, game: Played) -> list[Card]:
    """The game that is on record, and then the report that seems to be of the same."""
    fallen = [item.who for item in (*report.falls, *report.losses)]
    earlier = [
        t("twin", entry=game.entry, ended=game.ended, teams=battles.lineup(t, game.teams)),
        *filter(None, [battles.score(t, results.score_of(game))]),
        *([t("report-scenario", scenario=game.scenario)] if game.scenario else []),
        t("twin-casualties", fallen=fallen),
    ]
    yours = ["", t.bold(t("twin-yours")), *report_items.lines(t, report)]
    another = Button(t.plain("button-another"), route("reported", campaign.id, draft, ANOTHER))
    differs = twins.contradicts(report, game)
    sheets = pages.paginate([earlier, yours, ["", t("twin-differs" if differs else "twin-next")]])
    rows = battles.second_opinion(t.plain, campaign, game) if differs else []
    return _sheets(t("twin-heading"), sheets, Tone.WARNING, *rows, [another, *_ways_out(t, draft)])


def _fault(t: Text, fault: BadReportLine) -> Markup:
    return t("error-bad-report-line", line=fault.line, cause=fault.cause)


def _ways_out(t: Text, draft: int) -> list[Button]:
    return [replace(rosters.retype_button(t, "rereport", draft), primary=False), dismissal(t)]


def _sheets(title: str, sheets: Sequence[Sequence[str]], tone: Tone, *rows: Row) -> list[Card]:
    *first, last = (
        Card("" if number else title, lines, tone, private=True)
        for number, lines in enumerate(sheets)
    )
    return [*first, replace(last, rows=list(rows))]
