"""Naming, disputing and amending the result of a game that is over."""

from bot.core import sides
from bot.core.call import Call
from bot.core.change import Change, changing
from bot.core.view import ButtonOutdated, viewing
from rules import typed
from rules.decision import DecisionKind
from rules.errors import Refusal
from rules.facts import Who
from rules.journal import Outcome
from rules.play import disputes, league, results
from rules.play.aftermath import BattleEnded
from rules.play.experience import Advanced
from rules.play.results import ResultNamed, Verdict
from rules.record import GameRecord
from rules.warband import Warband


class NotYourGame(Refusal):
    warbands: tuple[Who, ...]


class NoGameYet(Refusal):
    warband: str


class NoGameAtEntry(Refusal):
    warband: str
    entry: int
    entries: tuple[int, ...]


async def name(call: Call, campaign_id: int, warband_id: int, entry: int, answer: str) -> Outcome:
    async with changing(call, campaign_id) as change:
        game = _game(change, warband_id, entry)
        name_result(change, game, Verdict.of_answer(answer, game.teams))
    return change.outcome


def name_result(
    change: Change, game: GameRecord, verdict: Verdict, scenario: str | None = None
) -> None:
    require_player(change, game)
    with league.recrowning(change.play, game):
        results.name_result(change.play, game, verdict, scenario)


async def dispute(call: Call, campaign_id: int, warband_id: int, entry: int) -> Outcome:
    async with changing(call, campaign_id) as change:
        game = _game(change, warband_id, entry)
        disputes.dispute(change.play, game, require_player(change, game).who())
    return change.outcome


async def amend(
    call: Call, warband: str, winner: str, entry: int | None, scenario: str | None
) -> Outcome:
    async with changing(call) as change:
        change.require_gm()
        band = change.find_warband(warband)
        played = list(change.campaign.games_of(band.id))
        if not played:
            raise NoGameYet(band.name)
        game = played[0] if entry is None else await _game_at(change, band, played, entry)
        verdict = sides.verdict(change, winner)
        disputes.amend(change.play, game, verdict, scenario and typed.name(scenario))
    return change.outcome


async def last_advance(call: Call, campaign_id: int, warband_id: int, member_id: int) -> int:
    """The entry in which he took it, or with which it began if it is still open."""
    async with viewing(call, campaign_id) as view:
        who = view.who(warband_id, member_id)
        if waiting := view.seen(warband_id).pending(DecisionKind.ADVANCE, member_id):
            return waiting[-1].origin
        async for entry in view.stored.journal.changes(who, None):
            if any(isinstance(f, Advanced) and f.who.is_same(who) for f in entry.facts):
                return entry.number
    raise ButtonOutdated


def require_player(change: Change, game: GameRecord) -> Warband:
    """The caller's warband in that game; for a GM who has none, the first."""
    bands = change.campaign.sides_of(game)
    own = [band for band in bands if band.obeys(change.call.player)]
    change.allow(bool(own), NotYourGame(game.warbands))
    # Each side accepted the game, and with it that the other may say how it went.
    change.agreed.update(band.owner.id for band in bands)
    return (own or bands)[0]


def _game(change: Change, warband_id: int, entry: int) -> GameRecord:
    game = change.campaign.game_ended_by(entry, warband_id)
    if game and change.campaign.sides_of(game):
        return game
    raise ButtonOutdated


async def _game_at(
    change: Change, band: Warband, played: list[GameRecord], number: int
) -> GameRecord:
    """The entry that began it, ended it, or gave it its result."""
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
