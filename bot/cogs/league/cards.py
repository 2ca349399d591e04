"""The table, the round's pairings, and the question before a round is closed."""

from collections.abc import Iterator
from dataclasses import replace

from bot.locales.text import Markup, Text
from bot.text import figures, outcome, pairings, status
from bot.text.card import Button, Card, Tone, confirmation, first_lines, page_of, route, shortened
from rules.campaign import Campaign
from rules.facts import Fact
from rules.journal import Outcome
from rules.league.fixtures import Progress
from rules.league.rounds import Round
from rules.league.season import Season, season
from rules.league.standings import Standing
from rules.play.league import ByeGiven, Closing, Paired, RoundPaired
from rules.record import GameRecord

PREVIEWED = 12


def standings(t: Text, now: Season, page: int = 0) -> Card:
    campaign, points = now.campaign, now.campaign.settings.points
    groups = [[_standing(t, row)] for row in now.table] or [[t("status-overview-next", warbands=0)]]
    lines, rows = page_of(t, groups, page, "standings", campaign.id, now.number)
    if now.table and not now.final:
        lines += ["", t("league-legend", win=points.win, draw=points.draw, loss=points.loss)]
        lines.append(t("league-next", rounds=len(now.rounds), season=now.number))
    if now.rounds and not now.final:
        rows.append([_pairings_button(t, campaign)])
    title = t("league-heading", season=now.number, over=bool(now.final))
    return Card(title, lines, rows=rows)


def preview(t: Text, closing: Closing, digest: str) -> Card:
    """Shows what closing the round or the season would do, and asks the GM to confirm it."""
    now, following = closing.season, closing.following
    campaign, number = now.campaign, len(now.rounds)
    lines: list[str] = []
    if closing.unplayed:
        lines += [t("league-unplayed", count=len(closing.unplayed))]
        lines += first_lines(t, [pairings.line(t, each) for each in closing.unplayed], PREVIEWED)
        if any(each.progress is Progress.RUNNING for each in closing.unplayed):
            lines.append(t("league-running"))
    for message, games in (
        ("league-disputed", closing.disputed),
        ("league-undecided", closing.undecided),
    ):
        if games:
            lines += [
                "",
                t(message),
                *first_lines(t, [_game(t, game) for game in games], PREVIEWED),
            ]
    if closing.champions:
        lines += [
            "",
            t("league-title", warbands=[shortened(who.name) for who in closing.champions]),
        ]
    if closing.idle:
        lines += ["", t("league-idle", warbands=[shortened(band.name) for band in closing.idle])]
    if following:
        lines += ["", t.bold(t("league-following")), *_proposed(t, campaign, following)]
        title = t("league-round-question", closes=number, opens=number + 1)
        row = confirmation(t, "button-pair", "league-round", campaign.id, digest)
    else:
        title = t("league-end-question", season=now.number)
        row = confirmation(t, "button-end-season", "league-end", campaign.id, digest)
    return Card(title, lines, Tone.QUESTION, [row], private=True)


def paired(t: Text, result: Outcome) -> list[Card]:
    """Shows what closing the last round did, then the new pairings, and pings their players."""
    now, entry = season(result.campaign), result.entry
    owners = [result.campaign.warbands[each].owner.id for each in now.rounds[-1].seated]
    card = replace(pairings.card(t, now), pings=[o for o in owners if o != entry.player.id])
    closed = tuple(fact for fact in entry.facts if not _is_a_pairing(fact))
    told = outcome.cards(t, replace(result, entry=replace(entry, facts=closed))) if closed else []
    return [*told, card]


def reseated(t: Text, result: Outcome) -> list[Card]:
    """Shows a change to the round's pairings, and pings the players whom it concerns."""
    first, *rest = outcome.cards(t, result)
    owners = (result.campaign.warbands[who.warband].owner for who in result.entry.involved())
    concerned = {owner.id for owner in owners}
    title = t("league-reseated")
    told = replace(first, title=title, pings=sorted(concerned - {result.entry.player.id}))
    rows = [[_pairings_button(t, result.campaign)]] if season(result.campaign).rounds else []
    return [replace(told, rows=rows), *rest]


def ended(t: Text, result: Outcome) -> list[Card]:
    last = season(result.campaign, season(result.campaign).number - 1)
    return [*outcome.cards(t, result), standings(t, last)]


def exported(t: Text, now: Season, files: dict[str, bytes]) -> Card:
    title = t("league-export", campaign=status.campaign_name(t, now.campaign), season=now.number)
    return Card(title, [t("league-export.how")], private=True, files=files)


def _pairings_button(t: Text, campaign: Campaign) -> Button:
    return Button(t.plain("button-pairings"), route("pairings", campaign.id, 0, "page"))


def _standing(t: Text, row: Standing) -> Markup:
    """Words one row. The rank is bold: Discord would renumber a list, and ranks can be shared."""
    return figures.dotted(
        t.bold(f"{row.rank}. {t.escape(row.who.name)}"),
        t("league-points", count=row.points),
        f"{row.won}–{row.drawn}–{row.lost}",
        t("league-rating", rating=row.rating) if row.rating else None,
    )


def _proposed(t: Text, campaign: Campaign, following: Round) -> Iterator[str]:
    bands = campaign.warbands
    named = [
        pairings.names(t, bands[each.first], bands[each.second]) for each in following.pairings
    ]
    yield from first_lines(t, named, PREVIEWED)
    if following.bye:
        yield t("league-bye", warband=bands[following.bye].name)


def _game(t: Text, game: GameRecord) -> Markup:
    sides = (" + ".join(t.escape(shortened(who.name)) for who in team) for team in game.teams)
    return figures.dotted(Markup(" – ".join(sides)), pairings.result(t, game))


def _is_a_pairing(fact: Fact) -> bool:
    return isinstance(fact, RoundPaired | Paired | ByeGiven)
