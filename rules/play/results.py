"""Who won a game: by a rout, by the players' word, or by a GM's correction."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import chain

from rules import groups
from rules.book import Rulebook
from rules.bounds import Id, Label
from rules.errors import Refusal
from rules.facts import Fact, Who
from rules.play import after_battle, experience, holdings, treasury
from rules.play.deployment import Meeting
from rules.play.state import Play
from rules.record import Ending, GameRecord, GameResult
from rules.skirmish.soldier import next_advance_at
from rules.teams import Lineup
from rules.warband import Warband

DRAW = "draw"


class WinnerDidNotPlay(Refusal):
    warband: str
    sides: tuple[Who, ...]


class WinnerRouted(Refusal):
    warband: str


class WinnerForfeited(Refusal):
    warband: str


class DecidedAlready(Refusal):
    """A rout or a forfeit has decided the game, so it is no draw."""

    winners: tuple[Who, ...]


class ResultKnown(Refusal):
    warband: str


class SameResult(Refusal):
    pass


@dataclass(frozen=True, slots=True)
class StatedResult:
    """What somebody says of a game, which may be nothing."""

    winner: Who | None = None
    draw: bool = False
    forfeits: tuple[Who, ...] = ()

    @classmethod
    def of_answer(cls, answer: str, teams: Lineup) -> "StatedResult":
        """Read a button's answer, which is `draw` or the winner's id."""
        named = (who for who in chain(*teams) if str(who.warband) == answer)
        if winner := next(named, None):
            return cls(winner)
        return cls(draw=answer == DRAW)

    def is_played_by(self, warband_id: int, teams: Lineup) -> bool:
        """Whether the warband played: it did not forfeit, and neither did all its enemies."""
        absent = {who.warband for who in self.forfeits}
        return not absent or (warband_id not in absent and len(_without(teams, absent)) > 1)


UNSAID = StatedResult()


@dataclass(frozen=True, slots=True)
class Score:
    """A game's result. Whoever neither won nor drew has lost, unless there is no result at all."""

    winners: tuple[Who, ...] = ()
    drawn: tuple[Who, ...] = ()
    forfeits: tuple[Who, ...] = ()
    beaten: bool = False
    """All have lost: a warband that fought alone has routed, or nobody came."""

    def __bool__(self) -> bool:
        return bool(self.winners or self.drawn or self.beaten)

    def of(self, warband_id: int) -> GameResult:
        if any(who.warband == warband_id for who in self.winners):
            return GameResult.WON
        if any(who.warband == warband_id for who in self.drawn):
            return GameResult.DRAWN
        return GameResult.LOST if self else GameResult.UNKNOWN


class ResultNamed(Meeting):
    """A game's result was named after the battle's end."""

    game: Id | None
    """The entry that ended it, if that is known."""
    score: Score
    scenario: Label = ""


class ResultAmended(ResultNamed):
    """A GM changed a game's result."""


class ExperienceRevoked(Fact):
    points: int
    total: int


class AdvanceKept(Fact):
    """A soldier keeps an advance although the experience that earned it has been revoked."""

    next_at: int | None


def judge(teams: Lineup, routed: Collection[int], verdict: StatedResult) -> Score:
    """Work out a game's result from its routs and what was said of it.

    A rout or a forfeit decides by itself once it leaves one team. Allies who came share the result.
    """
    absent = {who.warband for who in verdict.forfeits}
    left = _without(teams, {*routed, *absent})
    score = Score(forfeits=verdict.forfeits)

    def present(*sides: tuple[Who, ...]) -> tuple[Who, ...]:
        return tuple(who for who in chain(*sides) if who.warband not in absent)

    if winner := verdict.winner:
        team = _team_of(teams, winner)
        if winner.warband in absent:
            raise WinnerForfeited(winner.name)
        if left and team not in left:
            raise WinnerRouted(winner.name)
        return replace(score, winners=present(team))
    if len(left) == 1 < len(teams):
        if verdict.draw:
            raise DecidedAlready(left[0])
        return replace(score, winners=present(left[0]))
    if verdict.draw:
        return replace(score, drawn=present(*(left or teams)))
    return replace(score, beaten=not left and (len(teams) == 1 or bool(absent)))


def score_of(game: GameRecord) -> Score:
    drawn = (who for who in game.warbands if game.results.get(who.warband) is GameResult.DRAWN)
    return Score(game.winners, tuple(drawn))


def rewards_a_win(book: Rulebook) -> bool:
    return bool(book.money.income_win) or any(role.xp_win for role in book.roles.values())


def can_be_named(book: Rulebook, game: GameRecord) -> bool:
    """Whether a result is worth asking for. For a lone warband, only if a win has a reward."""
    return len(game.teams) > 1 or rewards_a_win(book)


def contenders(game: GameRecord) -> Lineup:
    """Return the teams that could have won a game with no result."""
    absent = _absent(game)
    teams = _without(game.teams, _routed_or_absent(game)) or game.teams
    return tuple(filter(None, (tuple(who for who in team if who not in absent) for team in teams)))


def name_result(
    play: Play, game: GameRecord, verdict: StatedResult, scenario: str | None = None
) -> None:
    """Give a result to a game that was ended without one."""
    if game.has_result:
        raise ResultKnown(game.warbands[0].name)
    verdict = replace(verdict, forfeits=_absent(game))
    score = judge(game.teams, _routed_or_absent(game), verdict)
    play.note(ResultNamed.between(game.teams, game.entry or None, score, scenario or ""))
    _rescore(play, game, score, scenario)


def amend(play: Play, game: GameRecord, verdict: StatedResult, scenario: str | None = None) -> None:
    """Replace a game's result by a GM's verdict.

    An empty verdict leaves it without one. The verdict outranks a rout, and the winner's own
    forfeit.
    """
    absent = tuple(who for who in _absent(game) if not _same_warband(who, verdict.winner))
    score = judge(game.teams, (), replace(verdict, forfeits=absent))
    same = all(score.of(side) is result for side, result in game.results.items())
    if same and scenario in (None, game.scenario):
        raise SameResult
    play.note(ResultAmended.between(game.teams, game.entry or None, score, scenario or ""))
    _rescore(play, game, score, scenario)


def pay_winnings(play: Play, book: Rulebook, game_id: int, warband_id: int) -> None:
    """Pay a winner, and keep the sum in the game's record in case its result is amended."""
    coins = treasury.pay_winnings(play, warband_id, book.money.income_win)
    _remember_winnings(play, game_id, warband_id, coins)


def _remember_winnings(play: Play, game_id: int, warband_id: int, coins: int) -> None:
    game = play.campaign.find(GameRecord, game_id)
    assert game is not None
    play.save(game.with_participant(replace(game.participant(warband_id), winnings=coins)))


def _routed_or_absent(game: GameRecord) -> list[int]:
    return [p.id for p in game.participants if p.ending is Ending.ROUTED or not p.played]


def _absent(game: GameRecord) -> tuple[Who, ...]:
    """Return the warbands that forfeited a game which the others played."""
    unplayed = {p.id for p in game.participants if not p.played and not game.forfeit}
    return tuple(who for who in game.warbands if who.warband in unplayed)


def _rescore(play: Play, game: GameRecord, score: Score, scenario: str | None) -> None:
    """Store a new result, and move the winners' experience and coins accordingly."""
    rescored = tuple(each.with_result(score.of(each.id)) for each in game.participants)
    now = replace(game, participants=rescored, scenario=scenario or game.scenario)
    play.save(now)
    holdings.follow_result(play, now, game)
    after_battle.run_owed(play, now)
    book = play.campaign.rulebook_at(game.revision)
    for old, new in zip(game.participants, rescored, strict=True):
        gained = (new.result is GameResult.WON) - (old.result is GameResult.WON)
        # What a game of format 1 paid is not known, so it pays and costs nothing now.
        if gained and old.played and game.entry and (band := play.campaign.get(old.id)):
            _move_experience(play, book, band, old.contenders, gained)
            if gained > 0:
                pay_winnings(play, book, game.id, band.id)
            else:
                treasury.take_back_winnings(play, band.id, old.winnings)
                _remember_winnings(play, game.id, band.id, 0)


def _move_experience(
    play: Play, book: Rulebook, band: Warband, soldiers: Collection[int], sign: int
) -> None:
    winners = (soldier for soldier in band.soldiers if soldier.id in soldiers)
    for soldier, *_ in list(groups.earners(book, winners)):
        points = sign * book.role(soldier.role).xp_win
        if injury := experience.held_back_by(book, play[band.id], soldier):
            play.keep(band.id, replace(injury, experience=max(0, injury.experience + points)))
        elif points > 0:
            experience.gain(play, band.who(soldier), points)
        elif lost := min(soldier.xp, -points):
            _revoke(play, band.who(soldier), lost)


def _revoke(play: Play, who: Who, points: int) -> None:
    """Take experience back. An advance that it brought stays: only an undo takes dice back."""
    book, soldier = play.campaign.rulebook, play.soldier(who)
    total, steps_at = soldier.xp - points, book.role(soldier.role).advances_at
    band = groups.with_shared_xp(book, play[who.warband], replace(soldier, xp=total))
    play.put(band)
    who = groups.subject(band, groups.mates(book, band, soldier))
    play.note(ExperienceRevoked(who, points, total))
    if steps_at(total) < steps_at(min(soldier.xp, soldier.advanced_at)):
        play.note(AdvanceKept(who, next_advance_at(soldier, book)))


def _team_of(teams: Lineup, winner: Who) -> tuple[Who, ...]:
    for team in teams:
        if any(_same_warband(who, winner) for who in team):
            return team
    raise WinnerDidNotPlay(winner.name, tuple(chain(*teams)))


def _same_warband(who: Who, other: Who | None) -> bool:
    """Compare by id, since a game remembers a warband by the name that it had then."""
    return other is not None and who.warband == other.warband


def _without(teams: Lineup, gone: Collection[int]) -> Lineup:
    return tuple(team for team in teams if any(who.warband not in gone for who in team))
