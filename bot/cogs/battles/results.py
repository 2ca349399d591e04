"""Finding a game that is over, and checking who may name its result."""

from bot.core.change import Change
from bot.core.view import ButtonOutdated
from rules.errors import Refusal
from rules.facts import Who
from rules.play import league, results
from rules.play.aftermath import BattleEnded
from rules.play.results import ResultNamed, StatedResult
from rules.record import GameRecord
from rules.warband import Warband


class NotYourGame(Refusal):
    warbands: tuple[Who, ...]


class NoGameAtEntry(Refusal):
    warband: str
    entry: int
    entries: tuple[int, ...]


def name_result(
    change: Change, game: GameRecord, verdict: StatedResult, scenario: str | None = None
) -> None:
    """Records the result that one of the game's players names."""
    require_player(change, game)
    with league.recrowning(change.play, game):
        results.name_result(change.play, game, verdict, scenario)


def require_player(change: Change, game: GameRecord) -> Warband:
    """Returns the caller's warband in that game, or the first for a GM. Refuses anybody else."""
    bands = change.campaign.sides_of(game)
    own = [band for band in bands if band.obeys(change.call.player)]
    change.allow(bool(own), NotYourGame(game.warbands))
    # Each side accepted the game, and with it that the other may say how it went.
    change.agreed.update(band.owner.id for band in bands)
    return (own or bands)[0]


def game_of_button(change: Change, warband_id: int, entry: int) -> GameRecord:
    """Returns the game that a button names by one of its warbands and the entry that ended it."""
    game = change.campaign.game_ended_by(entry, warband_id)
    if game and change.campaign.sides_of(game):
        return game
    raise ButtonOutdated


async def game_at(
    change: Change, band: Warband, played: list[GameRecord], number: int
) -> GameRecord:
    """Returns the game that the entry with this number began, ended, or gave its result."""
    entries = await change.stored.journal.get([number]) if 0 < number < change.stored.seq else []
    for game in played:
        if game.entry and number in (game.began, game.entry):
            return game
        for entry in entries:
            for fact in entry.facts:
                ours = any(who.warband == band.id for who in fact.involved())
                match fact:
                    case BattleEnded() if ours and not game.entry and entry.at == game.ended:
                        return game
                    case ResultNamed() if fact.game == game.entry:
                        return game
    raise NoGameAtEntry(band.name, number, tuple(game.entry for game in played[:5] if game.entry))
