"""A season as two CSV files."""

from collections.abc import Iterable, Iterator

from bot.files.spreadsheet import Row, as_csv
from rules.facts import Who
from rules.league.season import Season
from rules.record import GameRecord

STANDINGS = ("rank", "name", "played", "won", "drawn", "lost", "points", "rating")
GAMES = ("round", "warbands", "winners", "scenario")
DRAW = "draw"


def sheets(season: Season) -> dict[str, bytes]:
    """Returns the content of each file by its name."""
    table = (
        (row.rank, row.who.name, row.played, row.won, row.drawn, row.lost, row.points, row.rating)
        for row in season.table
    )
    return {"standings.csv": as_csv(STANDINGS, table), "games.csv": as_csv(GAMES, _games(season))}


def _games(season: Season) -> Iterator[Row]:
    """Yields a row for each game. A bye counts as a win, and an open pairing has no winners."""
    bands = season.campaign.warbands
    for number in range(len(season.rounds) + 1):
        for game in season.games_of(number):
            yield number, _names(game.warbands), _winners(game), game.scenario
        if number:
            for pairing in season.unplayed(number):
                yield number, _names(bands[each].who() for each in pairing.warbands), "", ""
            if bye := season.rounds[number - 1].bye:
                yield number, bands[bye].name, bands[bye].name, ""


def _winners(game: GameRecord) -> str:
    return DRAW if game.drawn else _names(game.winners)


def _names(warbands: Iterable[Who]) -> str:
    return "|".join(who.name for who in warbands)
