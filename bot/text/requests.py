"""Words the requests that one player makes of another, and the lines of a battle report."""

from collections.abc import Iterator, Mapping, Sequence
from functools import singledispatch
from typing import NamedTuple

from bot.locales.text import Markup, Text
from bot.text import battles, figures
from bot.text.card import FactText, shortened
from rules.book.standard import known
from rules.campaign import Ask
from rules.decision import entry_of
from rules.play.consent import Proposed
from rules.play.results import DRAW
from rules.report import FallLine, Merit, Report, Spoils
from rules.requests import (
    Challenge,
    Dispute,
    JoinRequest,
    Proposal,
    RallyRequest,
    ReportRequest,
    Request,
)
from rules.script import KEEP
from rules.skirmish.wounds import Injury

LINES_SHOWN = 10


class RequestWording(NamedTuple):
    title: Markup
    stakes: Sequence[str]
    labels: Mapping[str, str]
    """Maps each answer to its button's label."""


@singledispatch
def wording(request: Request, t: Text, ask: Ask) -> RequestWording:
    """Words a request. Those that need more than their message are registered below."""
    return from_message(request, t, ask)


def from_message(request: Request, t: Text, ask: Ask, **more: object) -> RequestWording:
    """Words a request by its message, `request-<kind>`.

    The message is the title, `.stakes` the text, and `.<answer>` a button's own label. They get the
    request's fields, and `decider`, `asker`, `subject` and `warband`.
    """
    message, band = f"request-{request.kind}", ask.warband
    values = {name: getattr(request, name) for name in request.__dataclass_fields__} | more
    values |= {"decider": ask.decider or t("a-gm"), "asker": ask.decision.asker}
    values |= {"subject": band.who(band.member(ask.decision.soldier)), "warband": band.name}
    labels = {
        option: t(f"{message}.{option}", **values)
        if t.has(f"{message}.{option}")
        else t("button-ransom", choice=option)
        for option in ask.question.options
    }
    return RequestWording(
        t(message, **values), t(f"{message}.stakes", **values).splitlines(), labels
    )


def report_lines(t: Text, report: Report) -> list[Markup]:
    """Words a battle report line by line, with its result first."""
    told = [
        *(t("report-claim", claim=Markup(c.claimed), warband=c.who) for c in report.claims),
        *([t("report-scenario", scenario=report.scenario)] if report.scenario else []),
        *([t("stake-line", holding=report.stake)] if report.stake else []),
        *(_fall(t, fall) for fall in report.falls),
        *(t("report-losses", troop=each.who, count=each.count) for each in report.losses),
        *(t("report-absence", soldier=each.who) for each in report.absences),
        *(t("report-rout", warband=each.who, flight=each.flight) for each in report.routs),
        *(line for spoils in report.spoils for line in _spoils(t, spoils)),
        *(_merit(t, merit) for merit in report.merits),
    ]
    return told or [t("report-bloodless")]


def proposed(fact: Proposed, t: Text) -> FactText:
    """Words a proposal. A long report is shown whole here, as its question has little room."""
    proposal = fact.proposal
    heading = t("proposed-heading", warband=fact.to)
    lines: list[str] = [t("proposed", kind=Markup(proposal.kind), warband=fact.who)]
    report = report_lines(t, proposal.report) if isinstance(proposal, ReportRequest) else []
    return FactText([*lines, *report] if len(report) > LINES_SHOWN else lines, heading)


def _fall(t: Text, fall: FallLine) -> Markup:
    blow = fall.blow
    if blow.row:
        result = [
            t(
                "report-row",
                row=blow.row,
                injury=figures.word(t, known(fall.injury, Injury)) or None,
            )
        ]
    else:
        result = [t("report-mace")] * blow.mace
        result += [t("report-overkill", overkill=blow.overkill)] * bool(blow.overkill)
    if fall.dice:
        result.append(t("report-dice", dice=list(fall.dice)))
    elif not blow.row:
        result.append(t("report-to-roll"))
    return figures.dotted(t("report-fall", soldier=fall.who, by=fall.by), *result)


def _spoils(t: Text, spoils: Spoils) -> Iterator[Markup]:
    gear, coins = figures.gear(t, spoils.gear), figures.signed(spoils.coins)
    if spoils.times:
        dice = figures.dice(t, spoils.times)
        gear, coins = [Markup(f"{dice} × {thing}") for thing in gear], Markup(coins[0] + dice)
    if gear:
        yield t("report-find", warband=spoils.who, gear=gear)
    if spoils.coins or not gear:
        yield t("report-coins", warband=spoils.who, coins=coins)


def _merit(t: Text, merit: Merit) -> Markup:
    points = figures.dice(t, merit.times) if merit.times else merit.points
    return figures.dotted(
        t.bold(t.escape(merit.who.name)),
        t("report-xp", points=points) if merit.points else None,
        t("report-advance", dice=list(merit.dice)) if merit.dice else None,
    )


@wording.register
def _challenge(request: Challenge, t: Text, ask: Ask) -> RequestWording:
    teams = battles.lineup(t, request.teams)
    plain = from_message(request, t, ask, teams=teams)
    stake = [t("stake-line", holding=request.stake)] if request.stake else []
    return _with_lasting_notice(request, t, ask, plain._replace(stakes=[*plain.stakes, *stake]))


@wording.register
def _join(request: JoinRequest, t: Text, ask: Ask) -> RequestWording:
    return _with_lasting_notice(request, t, ask, from_message(request, t, ask))


@wording.register
def _rally(request: RallyRequest, t: Text, ask: Ask) -> RequestWording:
    """Shows the owner what the asker says that he rolled, since a yes enters that roll."""
    plain = from_message(request, t, ask)
    rolled = request.result or ", ".join(map(str, request.dice))
    claimed = [t("rally-claimed", asker=ask.decision.asker, rolled=rolled)] if rolled else []
    return plain._replace(stakes=[*claimed, *plain.stakes])


def _with_lasting_notice(
    request: Proposal, t: Text, ask: Ask, plain: RequestWording
) -> RequestWording:
    """Adds to a player's first request that a yes also covers his later ones."""
    lasts = [t("accepting-lasts", asker=ask.decision.asker)] * request.first
    return plain._replace(stakes=[*plain.stakes, *lasts])


@wording.register
def _report(request: ReportRequest, t: Text, ask: Ask) -> RequestWording:
    lines = report_lines(t, request.report)
    if len(lines) > LINES_SHOWN:
        rest = t("report-rest", count=len(lines) - LINES_SHOWN, entry=entry_of(ask.decision.id))
        lines[LINES_SHOWN:] = [rest]
    if request.adds_to:
        lines.insert(0, t("report-adds-to"))
    plain = from_message(request, t, ask, teams=battles.lineup(t, request.report.lineup))
    return _with_lasting_notice(request, t, ask, plain._replace(stakes=[*plain.stakes, *lines]))


@wording.register
def _dispute(request: Dispute, t: Text, ask: Ask) -> RequestWording:
    labels = {
        str(team[0].warband): t("button-won", winners=shortened(battles.team(t, team), 60))
        for team in request.teams
    }
    labels |= {DRAW: t("button-draw"), KEEP: t("button-result-stands")}
    teams, winners = battles.lineup(t, request.teams), battles.team(t, request.winners)
    return from_message(request, t, ask, teams=teams, winners=winners)._replace(labels=labels)
