"""A GM runs the league: rounds, changes to their pairings, and the end of a season."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from rules.bounds import Count, Id
from rules.campaign import Campaign
from rules.errors import Refusal
from rules.facts import NOBODY, Fact, Who
from rules.league.fixtures import Fixture, Progress, fixture, fixtures
from rules.league.rounds import Absentees, Pairing, Round
from rules.league.season import Season, season, season_of
from rules.league.standings import FinalTable, champions
from rules.play import aftermath
from rules.play.state import Play
from rules.record import GameRecord
from rules.requests import Dispute
from rules.warband import Warband


class TooFewToPair(Refusal):
    pass


class NoRoundYet(Refusal):
    pass


class NothingPlayed(Refusal):
    pass


class AlreadySeated(Refusal):
    warband: str


class AlreadyAbsent(Refusal):
    warband: str


class PairingBegun(Refusal):
    warband: str
    against: str


class SwapChangesNothing(Refusal):
    first: str
    second: str


class PairingGone(Refusal):
    pass


class PairingPlayed(Refusal):
    warband: str
    against: str
    has_result: bool


@dataclass(frozen=True, slots=True)
class Closing:
    """What closing the round would do."""

    season: Season
    unplayed: list[Fixture]
    idle: list[Warband]
    following: Round | None
    """None if the season ends with it."""
    disputed: Sequence[GameRecord] = ()
    undecided: Sequence[GameRecord] = ()
    """The season's games with no result, other than those of `unplayed`."""
    champions: Sequence[Who] = ()

    @property
    def leaves_games_open(self) -> bool:
        return bool(self.unplayed or self.disputed or self.undecided)


class RoundClosed(Fact):
    number: Id
    unplayed: Count


class RoundPaired(Fact):
    number: Id


class Paired(Fact):
    against: Who
    number: Id


class ByeGiven(Fact):
    number: Id


class LeftOut(Fact):
    number: Id
    for_good: bool


class Readmitted(Fact):
    """A warband that was left out before the first round will be paired in it after all."""


class SeasonEnded(Fact):
    number: Id


class Crowned(Fact):
    number: Id
    points: Count
    shared: bool


def closing(now: Season, following: Round | None) -> Closing:
    listed = fixtures(now.campaign, now.rounds[-1]) if now.rounds else []
    unplayed = [each for each in listed if each.progress is not Progress.CLOSED]
    return Closing(now, unplayed, _idle(now), following)


def ending(now: Season) -> Closing:
    """Return what ending the season would do, and the games that could still change its table."""
    check_played(now)
    last = closing(now, None)
    requests = (each.request for band in now.campaign.warbands.values() for each in band.decisions)
    disputes = {request.game for request in requests if isinstance(request, Dispute)}
    owed = [{each.first.id, each.second.id} for each in last.unplayed]
    of_pairings = {
        game.entry
        for game in now.games_of(len(now.rounds))
        if any(pair <= game.results.keys() for pair in owed)
    }
    return replace(
        last,
        disputed=[game for game in now.scored if game.entry in disputes],
        undecided=[g for g in now.games if not g.has_result and g.entry not in of_pairings],
        champions=[row.who for row in champions(now.table)],
    )


def next_round(play: Play) -> None:
    now = season(play.campaign)
    paired = proposal(now, play.moment.entry)
    _close_round(play, now)
    play.note(RoundPaired(NOBODY, len(now.rounds) + 1))
    _save_round(play, len(now.rounds) + 1, Round(paired.id), paired)


def proposal(now: Season, entry: int) -> Round:
    """Return the pairings that the next round would have."""
    paired = now.next_round(entry)
    if not paired.pairings:
        raise TooFewToPair
    return paired


def end_season(play: Play) -> None:
    now = season(play.campaign)
    check_played(now)
    # The old table is public for good, so it must not tell a hidden warband's strength.
    entrants = tuple(
        replace(each, rating=0) if play[each.who.warband].hidden else each for each in now.entrants
    )
    play.save(FinalTable(play.moment.entry, entrants, play.campaign.settings.points))
    play.note(SeasonEnded(NOBODY, now.number))
    _crown(play, now)
    _close_round(play, now)


@contextmanager
def recrowning(play: Play, game: GameRecord) -> Iterator[None]:
    """Announce the new champions, if the enclosed change to a game alters an ended season's."""

    def crowned() -> list[Who]:
        its = season_of(play.campaign, game)
        return [row.who for row in champions(its.table)] if its.final else []

    before = crowned()
    yield
    if crowned() != before:
        _crown(play, season_of(play.campaign, game))


def check_played(now: Season) -> None:
    if not now.rounds and not now.scored:
        raise NothingPlayed


def add(play: Play, warband_id: int) -> None:
    """Give a warband a place in the current round, and in later ones."""
    now = season(play.campaign)
    if not now.rounds and warband_id in now.absent:
        play.save(Absentees(play.moment.entry, tuple(b for b in now.absent if b != warband_id)))
        play.note(Readmitted(play[warband_id].who()))
        return
    number, old = _current(play)
    if warband_id in old.seated and warband_id not in old.absent:
        raise AlreadySeated(play[warband_id].name)
    new = replace(old, absent=tuple(each for each in old.absent if each != warband_id))
    _save_round(play, number, old, new if warband_id in new.seated else _seated(new, warband_id))


def drop(play: Play, warband_id: int) -> None:
    """Leave a warband out from now on. Its opponent is seated anew, unless their game has begun."""
    now = season(play.campaign)
    if warband_id in now.absent:
        raise AlreadyAbsent(play[warband_id].name)
    if not now.rounds:
        play.save(Absentees(play.moment.entry, (*now.absent, warband_id)))
        play.note(LeftOut(play[warband_id].who(), 1, for_good=True))
        return
    number, old = _current(play)
    new = replace(old, absent=(*old.absent, warband_id))
    if old.bye == warband_id:
        new = replace(new, bye=None)
    elif (pairing := old.pairing_of(warband_id)) and not _has_begun(play, old, pairing):
        new = replace(new, pairings=tuple(each for each in new.pairings if each != pairing))
        new = _seated(new, next(each for each in pairing.warbands if each != warband_id))
    _save_round(play, number, old, new)


def swap(play: Play, first: int, second: int) -> None:
    """Exchange two warbands' places: in a pairing, with the bye, or outside the round."""
    number, old = _current(play)
    own = [pairing for each in (first, second) if (pairing := old.pairing_of(each))]
    same_place = first == second or (len(own) == 2 and own[0] == own[1])
    if same_place or {first, second}.isdisjoint(old.seated):
        raise SwapChangesNothing(play[first].name, play[second].name)
    for pairing in own:
        if _has_begun(play, old, pairing):
            raise PairingBegun(play[pairing.first].name, play[pairing.second].name)

    def swapped(warband_id: int) -> int:
        return {first: second, second: first}.get(warband_id, warband_id)

    pairings = tuple(Pairing(*map(swapped, each.warbands)) for each in old.pairings)
    absent = tuple(each for each in old.absent if each not in (first, second))
    _save_round(play, number, old, Round(old.id, pairings, old.bye and swapped(old.bye), absent))


def check_owed(campaign: Campaign, pairing: Pairing) -> None:
    """Refuse a pairing that is not in the current round, or has been played."""
    rounds = season(campaign).rounds
    if not rounds or pairing not in rounds[-1].pairings:
        raise PairingGone
    game = fixture(campaign, rounds[-1], pairing)
    if game.progress in (Progress.UNDECIDED, Progress.CLOSED):
        raise PairingPlayed(game.first.name, game.second.name, game.progress is Progress.CLOSED)


def _crown(play: Play, ended: Season) -> None:
    for row in (best := champions(ended.table)):
        play.note(Crowned(row.who, ended.number, row.points, shared=len(best) > 1))


def _current(play: Play) -> tuple[int, Round]:
    if not (rounds := season(play.campaign).rounds):
        raise NoRoundYet
    return len(rounds), rounds[-1]


def _has_begun(play: Play, current: Round, pairing: Pairing) -> bool:
    return fixture(play.campaign, current, pairing).progress is not Progress.OWED


def _seated(current: Round, warband_id: int) -> Round:
    """Return the round with the warband paired against the bye's holder, or else given the bye."""
    if current.bye is None:
        return replace(current, bye=warband_id)
    pairings = (*current.pairings, Pairing(current.bye, warband_id))
    return replace(current, pairings=pairings, bye=None)


def _idle(now: Season) -> list[Warband]:
    """Return the warbands that fought no battle this round, for which closing it passes a turn."""
    if not now.rounds:
        return []
    since = now.rounds[-1].id
    fought = {side for game in now.battles if game.entry > since for side in game.results}
    return [b for b in now.campaign.warbands.values() if b.id not in fought and not b.battle]


def _close_round(play: Play, now: Season) -> None:
    if number := len(now.rounds):
        play.note(RoundClosed(NOBODY, number, len(now.unplayed(number))))
        aftermath.pass_turns(play, [band.id for band in _idle(now)])


def _save_round(play: Play, number: int, old: Round, new: Round) -> None:
    """Save the round, with a line in the history of each warband whose place has changed."""
    play.save(new)
    for warband_id in dict.fromkeys((*old.seated, *new.absent)):
        leaves = warband_id in new.absent and warband_id not in old.absent
        if leaves or (warband_id in old.seated and warband_id not in new.seated):
            play.note(LeftOut(play[warband_id].who(), number, for_good=leaves))
    for pairing in new.pairings:
        returns = any(each in old.absent and each not in new.absent for each in pairing.warbands)
        if returns or pairing not in old.pairings:
            play.note(Paired(play[pairing.first].who(), play[pairing.second].who(), number))
    if new.bye and new.bye != old.bye:
        play.note(ByeGiven(play[new.bye].who(), number))
