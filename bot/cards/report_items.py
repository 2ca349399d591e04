"""What was understood of a battle report, a line for each thing."""

from collections.abc import Iterator

from bot.cards import figures
from bot.locales.text import Markup, Text
from rules.book.standard import known
from rules.report import Fall, Merit, Report, Spoils
from rules.skirmish.wounds import Injury


def lines(t: Text, report: Report) -> list[Markup]:
    """The result comes first."""
    told = [
        *(t("report-claim", claim=Markup(c.claimed), warband=c.who) for c in report.claims),
        *([t("report-scenario", scenario=report.scenario)] if report.scenario else []),
        *(_fall(t, fall) for fall in report.falls),
        *(t("report-losses", troop=each.who, count=each.count) for each in report.losses),
        *(t("report-absence", soldier=each.who) for each in report.absences),
        *(t("report-rout", warband=each.who, flight=each.flight) for each in report.routs),
        *(line for spoils in report.spoils for line in _spoils(t, spoils)),
        *(_merit(t, merit) for merit in report.merits),
    ]
    return told or [t("report-bloodless")]


def _fall(t: Text, fall: Fall) -> Markup:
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
    if spoils.gear:
        yield t("report-find", warband=spoils.who, gear=figures.gear(t, spoils.gear))
    if spoils.coins or not spoils.gear:
        yield t("report-coins", warband=spoils.who, coins=figures.signed(spoils.coins))


def _merit(t: Text, merit: Merit) -> Markup:
    return figures.dotted(
        t.bold(t.escape(merit.who.name)),
        t("report-xp", points=merit.points) if merit.points else None,
        t("report-advance", dice=list(merit.dice)) if merit.dice else None,
    )
