"""Draws a round's games: who still owes one, and the buttons that start or report it."""

from collections.abc import Iterator, Sequence

from bot.locales.text import Markup, Text
from bot.text import card as pages
from bot.text.card import Button, Card, Menu, Row, route, shortened
from rules.campaign import Campaign
from rules.journal import Entry
from rules.league.fixtures import Fixture, Progress, fixtures
from rules.league.season import Season, season
from rules.play.aftermath import BattleEnded
from rules.play.results import ResultNamed
from rules.record import GameRecord
from rules.warband import Warband

START, REPORT = "start", "report"
A_PAGE = 12
WITH_BUTTONS = 4
"""Discord allows five rows of controls, and one is for other pages. More games share two menus."""


def card(t: Text, now: Season, page: int = 0) -> Card:
    if not now.rounds:
        return Card(t("league-no-round.heading"), [t("league-no-round")])
    campaign = now.campaign
    games = fixtures(campaign, now.rounds[-1])
    games.sort(key=lambda game: game.progress is Progress.CLOSED)
    sheets = [games[at : at + A_PAGE] for at in range(0, len(games), A_PAGE)] or [[]]
    page = min(page, len(sheets) - 1)
    footer, turner = pages.page_controls(t, page, len(sheets), "pairings", campaign.id)
    owed = sum(game.progress is not Progress.CLOSED for game in games)
    lines = [*(line(t, game) for game in sheets[page]), *_unpaired(t, now)]
    lines += ["", t("league-owed", count=owed), *footer]
    last_row = [
        *(button for row in turner if not isinstance(row, Menu) for button in row),
        _table(t, now),
    ]
    title = t("league-round", round=len(now.rounds))
    return Card(title, lines, rows=[*_controls(t.plain, campaign.id, sheets[page]), last_row])


def offers(t: Text, campaign: Campaign, entry: Entry) -> Iterator[Row]:
    """Offers the standings after a result, but only while a round is being played."""
    if any(isinstance(fact, BattleEnded | ResultNamed) and fact.score for fact in entry.facts):
        now = season(campaign)
        if now.rounds:
            yield [_table(t, now)]


def todo_title(game: Fixture, t: Text) -> Markup:
    return t("league-todo", pair=names(t, game.first, game.second))


def todo_card(campaign_id: int, game: Fixture, t: Text) -> Card:
    rows = _controls(t.plain, campaign_id, [game])
    return Card(t("league-todo.heading"), [line(t, game)], rows=rows)


def line(t: Text, game: Fixture) -> Markup:
    if game.game:
        pair = names(t, game.first, game.second)
        return t.label(game.progress, pair=pair, result=result(t, game.game))
    players = list(dict.fromkeys(shortened(band.owner.name) for band in (game.first, game.second)))
    pair = t.bold(names(t, game.first, game.second))
    return t.label(game.progress, pair=pair, players=players)


def names(t: Text, first: Warband, second: Warband) -> Markup:
    return Markup(" – ".join(t.escape(shortened(band.name)) for band in (first, second)))


def result(t: Text, game: GameRecord) -> Markup:
    if game.winners:
        winners = [shortened(who.name) for who in game.winners]
        return t("league-result.won", winners=winners, forfeit=game.forfeit)
    if game.drawn:
        return t("league-result.drawn")
    return t("league-result.lost" if game.has_result else "league-result.unknown")


def _table(t: Text, now: Season) -> Button:
    target = route("standings", now.campaign.id, now.number, 0, "page")
    return Button(t.plain("button-standings"), target)


def _unpaired(t: Text, now: Season) -> Iterator[str]:
    bands, current = now.campaign.warbands, now.rounds[-1]
    if current.bye:
        yield t("league-bye", warband=bands[current.bye].name)
    accounted_for = {*current.seated, *current.absent}
    if waiting := [shortened(bands[each].name) for each in bands if each not in accounted_for]:
        yield t("league-unpaired", warbands=waiting)


def _controls(t: Text, campaign_id: int, games: Sequence[Fixture]) -> list[Row]:
    live = [game for game in games if game.progress in (Progress.OWED, Progress.RUNNING)]
    if len(live) <= WITH_BUTTONS:
        return [_buttons(t, campaign_id, game) for game in live]
    menus = (
        Menu(t(label), route(f"pairing-{what}", campaign_id, ""), _labels(t, live, what))
        for what, label in ((START, "menu-start-pairing"), (REPORT, "menu-report-pairing"))
    )
    return [menu for menu in menus if menu.labels]


def _buttons(t: Text, campaign_id: int, game: Fixture) -> Row:
    pair = names(t, game.first, game.second)
    return [
        Button(
            t(label, pair=pair),
            route(f"pairing-{what}", campaign_id, game.first.id, game.second.id, what),
        )
        for what, label in ((START, "button-start-pairing"), (REPORT, "button-report-pairing"))
        if _can(game, what)
    ]


def _labels(t: Text, games: Sequence[Fixture], what: str) -> dict[str, str]:
    return {
        f"{game.first.id}:{game.second.id}": names(t, game.first, game.second)
        for game in games
        if _can(game, what)
    }


def _can(game: Fixture, what: str) -> bool:
    return what == REPORT or game.progress is Progress.OWED
