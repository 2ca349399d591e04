"""A result that one side contests. It stands until a GM has ruled."""

from rules.campaign import Ask, Campaign
from rules.decision import Decision
from rules.errors import Refusal
from rules.facts import Who
from rules.play import league, results, state
from rules.play.deployment import Meeting
from rules.play.results import DRAW, StatedResult
from rules.play.state import Play
from rules.record import GameRecord
from rules.requests import Dispute
from rules.script import KEEP, Side
from rules.warband import Warband

MOST_OPTIONS = 25


class AlreadyDisputed(Refusal):
    player: str


class NoResultToDispute(Refusal):
    pass


class ResultDisputed(Meeting):
    by: Who


class ResultUpheld(Meeting):
    pass


def dispute(play: Play, game: GameRecord, by: Who) -> None:
    if not game.has_result:
        raise NoResultToDispute
    if earlier := _open_disputes(play.campaign, game):
        raise AlreadyDisputed(earlier[0][1].asker.name)
    options = [str(team[0].warband) for team in game.teams if not {*team} & {*game.winners}]
    options += [DRAW] * (not game.drawn)
    play.note(ResultDisputed.between(game.teams, by))
    request = Dispute(game.entry, game.teams, game.winners)
    play.request(by, request, side=Side.GM, options=(*options[: MOST_OPTIONS - 1], KEEP))


def amend(play: Play, game: GameRecord, verdict: StatedResult, scenario: str | None = None) -> None:
    """Correct a game's result, which closes any dispute over it."""
    with league.recrowning(play, game):
        results.amend(play, game, verdict, scenario)
    for band, decision in _open_disputes(play.campaign, game):
        play.close(band.id, decision)


@state.request_answered.register
def _dispute_answered(request: Dispute, play: Play, ask: Ask, choice: str) -> None:
    game = play.campaign.game_ended_by(request.game, ask.warband.id)
    if game and choice != KEEP:
        amend(play, game, StatedResult.of_answer(choice, game.teams))
    else:
        play.note(ResultUpheld.between(request.teams))


@state.request_is_void.register
def _dispute_is_void(request: Dispute, campaign: Campaign, band: Warband) -> bool:
    game = campaign.game_ended_by(request.game, band.id)
    return not game or not game.has_result or game.winners != request.winners


def _open_disputes(campaign: Campaign, game: GameRecord) -> list[tuple[Warband, Decision]]:
    return [
        (band, decision)
        for band in campaign.sides_of(game)
        for decision in band.decisions
        if isinstance(decision.request, Dispute) and decision.request.game == game.entry
    ]
