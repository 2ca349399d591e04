"""Requests about a battle: to fight it, join it, enter its report, call it off, or rule on it."""

from bot.cards import battles, report_items, requests
from bot.cards.passage import Passage
from bot.cards.requests import Wording, wording
from bot.locales.text import Markup, Text
from rules.campaign import Ask
from rules.decision import entry_of
from rules.play.consent import Proposed
from rules.play.results import DRAW
from rules.requests import Challenge, Dispute, JoinRequest, Proposal, RallyRequest, ReportRequest
from rules.script import KEEP

LINES_SHOWN = 10


def proposed(fact: Proposed, t: Text) -> Passage:
    """A long report is shown whole here, since the question that follows has little room."""
    proposal = fact.proposal
    heading = t("proposed-heading", warband=fact.to)
    lines: list[str] = [t("proposed", kind=Markup(proposal.kind), warband=fact.who)]
    report = report_items.lines(t, proposal.report) if isinstance(proposal, ReportRequest) else []
    return Passage([*lines, *report] if len(report) > LINES_SHOWN else lines, heading)


@wording.register
def _challenge(request: Challenge, t: Text, ask: Ask) -> Wording:
    teams = battles.lineup(t, request.teams)
    return _for_good(request, t, ask, requests.plainly(request, t, ask, teams=teams))


@wording.register
def _join(request: JoinRequest, t: Text, ask: Ask) -> Wording:
    return _for_good(request, t, ask, requests.plainly(request, t, ask))


@wording.register
def _rally(request: RallyRequest, t: Text, ask: Ask) -> Wording:
    """A yes enters what the stranger says that he rolled, so the owner is shown it."""
    plain = requests.plainly(request, t, ask)
    rolled = request.result or ", ".join(map(str, request.dice))
    claimed = [t("rally-claimed", asker=ask.decision.asker, rolled=rolled)] if rolled else []
    return plain._replace(stakes=[*claimed, *plain.stakes])


def _for_good(request: Proposal, t: Text, ask: Ask, plain: Wording) -> Wording:
    """A first request says that a yes lasts."""
    lasts = [t("accepting-lasts", asker=ask.decision.asker)] * request.first
    return plain._replace(stakes=[*plain.stakes, *lasts])


@wording.register
def _report(request: ReportRequest, t: Text, ask: Ask) -> Wording:
    lines = report_items.lines(t, request.report)
    if len(lines) > LINES_SHOWN:
        rest = t("report-rest", count=len(lines) - LINES_SHOWN, entry=entry_of(ask.decision.id))
        lines[LINES_SHOWN:] = [rest]
    if request.adds_to:
        lines.insert(0, t("report-adds-to"))
    plain = requests.plainly(request, t, ask, teams=battles.lineup(t, request.report.lineup))
    return _for_good(request, t, ask, plain._replace(stakes=[*plain.stakes, *lines]))


@wording.register
def _dispute(request: Dispute, t: Text, ask: Ask) -> Wording:
    labels = {
        str(team[0].warband): t("button-won", winners=battles.team(t, team))[:70]
        for team in request.teams
    }
    labels |= {DRAW: t("button-draw"), KEEP: t("button-result-stands")}
    teams, winners = battles.lineup(t, request.teams), battles.team(t, request.winners)
    return requests.plainly(request, t, ask, teams=teams, winners=winners)._replace(labels=labels)
