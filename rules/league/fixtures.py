"""How far each pairing has come. Only its own two warbands are read."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import takewhile

from rules.campaign import Campaign
from rules.decision import Player
from rules.league.rounds import Pairing, Round
from rules.league.season import season
from rules.record import GameRecord
from rules.warband import Warband


class Progress(StrEnum):
    OWED = "owed"
    RUNNING = "running"
    UNDECIDED = "undecided"
    """They have played, and nobody has named the winner."""
    CLOSED = "closed"


@dataclass(frozen=True, slots=True)
class Fixture:
    first: Warband
    second: Warband
    progress: Progress
    game: GameRecord | None = None

    @property
    def warbands(self) -> set[int]:
        return {self.first.id, self.second.id}


def fixture(campaign: Campaign, current: Round, pairing: Pairing) -> Fixture:
    first, second = campaign.warbands[pairing.first], campaign.warbands[pairing.second]
    since = takewhile(lambda game: game.entry > current.id, campaign.games_of(first.id))
    played = [game for game in since if second.id in game.results]
    if closing := next((game for game in played if game.has_result), None):
        return Fixture(first, second, Progress.CLOSED, closing)
    if first.battle and second.id in first.battle.sides:
        return Fixture(first, second, Progress.RUNNING)
    return Fixture(first, second, Progress.UNDECIDED if played else Progress.OWED)


def fixtures(campaign: Campaign, current: Round) -> list[Fixture]:
    return [fixture(campaign, current, pairing) for pairing in current.pairings]


def fixture_of(campaign: Campaign, warband_id: int) -> Fixture | None:
    """Return the warband's pairing in the round that is being played, if it has one."""
    rounds = season(campaign).rounds
    pairing = rounds[-1].pairing_of(warband_id) if rounds else None
    return fixture(campaign, rounds[-1], pairing) if pairing else None


def owed_by(campaign: Campaign, player: Player) -> tuple[Fixture, ...]:
    """Return the player's pairings in the current round that have no result yet."""
    if not (rounds := season(campaign).rounds):
        return ()
    own = {band.id for band in campaign.led_by(player)}
    pairings = (each for each in rounds[-1].pairings if own.intersection(each.warbands))
    games = (fixture(campaign, rounds[-1], pairing) for pairing in pairings)
    return tuple(game for game in games if game.progress is not Progress.CLOSED)
