"""A battle report: its form, what was understood, and the recap."""

from collections.abc import Iterator
from dataclasses import replace

from bot.cards import figures, outcome, pages, rosters
from bot.cards.card import Button, Card, Form, Tone, dismissal, refusal_card, route
from bot.locales.text import Markup, Text
from rules.decision import CONFIRM
from rules.errors import Refusal
from rules.journal import Outcome
from rules.play.aftermath import BattleEnded
from rules.play.reports import BadReportLine, Fall, Report
from rules.skirmish.wounds import TABLE


def form(t: Text, draft: int, text: str = "") -> Form:
    t = t.plain
    words = t("report-form.title"), t("report-form.label"), t("report-form.placeholder")
    return Form(route("report", draft), *words, text)


def refused(t: Text, refusal: Refusal, draft: int, text: str) -> Card:
    """A form shows no line numbers, so a bad line is quoted too."""
    card = refusal_card(t, refusal, rosters.retype_button(t, "rereport", draft))
    if not isinstance(refusal, BadReportLine):
        return card
    quote = t("report-quote", line=text.splitlines()[refusal.line - 1].strip())
    return replace(card, lines=[*card.lines, quote])


def preview(t: Text, campaign_id: int, draft: int, report: Report) -> list[Card]:
    """On several cards if need be: nothing is confirmed unseen."""
    band, *enemy = (side.warband for side in report.sides)
    title = t("report-heading", warband=band, enemy=enemy[0] if enemy else None)
    lines = [*_understood(t, report)] or [t("report-bloodless")]
    under_way = [side.warband for side in report.sides if side.battle]
    closing = ["", t("report-battle", open=under_way), t("report-effects")]
    *first, last = (
        Card("" if number else title, page, Tone.QUESTION, private=True)
        for number, page in enumerate(pages.paginate([lines, closing]))
    )
    buttons = [
        Button(
            t.plain("button-enter-report"),
            route("reported", campaign_id, draft, CONFIRM),
            primary=True,
        ),
        replace(rosters.retype_button(t, "rereport", draft), primary=False),
        dismissal(t),
    ]
    return [*first, replace(last, rows=[buttons])]


def recap(t: Text, result: Outcome) -> list[Card]:
    """A report needs no consent, so the other owner is told."""
    card, *questions = outcome.cards(t, result)
    ended = next(fact for fact in result.entry.facts if isinstance(fact, BattleEnded))
    owners = (result.campaign.warbands[who.warband].owner.id for who in ended.involved())
    pings = [owner for owner in owners if owner != result.entry.player.id]
    return [replace(card, pings=pings), *questions]


def _understood(t: Text, report: Report) -> Iterator[Markup]:
    yield from (_fall(t, fall) for fall in report.falls)
    yield from (t("report-losses", troop=each.who, count=each.count) for each in report.losses)
    yield from (t("report-absence", soldier=each.who) for each in report.absences)
    yield from (t("report-rout", warband=each.who, flight=each.flight) for each in report.routs)


def _fall(t: Text, fall: Fall) -> Markup:
    blow = fall.blow
    if blow.row:
        result = [t("report-row", row=blow.row, injury=TABLE[blow.row])]
    else:
        result = [t("report-mace")] * blow.mace
        result += [t("report-overkill", overkill=blow.overkill)] * bool(blow.overkill)
    if fall.dice:
        result.append(t("report-dice", dice=list(fall.dice)))
    elif not blow.row:
        result.append(t("report-to-roll"))
    return figures.dotted(t("report-fall", soldier=fall.who, by=fall.by), *result)
