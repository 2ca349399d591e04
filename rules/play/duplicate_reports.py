"""A game that both of its players report must count once. The second report adds its lines."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from rules.battle import Battle
from rules.book import Amount
from rules.campaign import Campaign
from rules.errors import LineFaults, Refusal
from rules.facts import Fact, Who
from rules.league.season import season
from rules.play import aftermath, holdings, league, reports, results
from rules.play.aftermath import Convalesced
from rules.play.captives import EscapeTried
from rules.play.casualties import Fell
from rules.play.deployment import AbsenceReported, BattleStarted, Meeting, OldWoundTried
from rules.play.morale import MoraleTested
from rules.play.reports import SpoilsTaken
from rules.play.results import UNSAID, StatedResult
from rules.play.state import Play
from rules.record import GameRecord
from rules.report import Claimed, Report, Spoils
from rules.teams import alliances_of, ids_of
from rules.warband import Warband

WITHIN = timedelta(days=3)
"""How long after a game another report by its warbands may be of the same game."""

Member = tuple[int, int]
"""The ids of a warband and of one of its soldiers or troops."""


class FightsAgain(Refusal):
    """Lines for its last game cannot be entered in the middle of its next."""

    warband: str


class LinesAdded(Meeting):
    game: int
    """The entry that ended the game."""


class NothingAdded(Meeting):
    """A report that waited for a yes has only what has been entered since."""


def latest(campaign: Campaign, bands: Sequence[Warband], now: datetime) -> GameRecord | None:
    """Return the last game of just these warbands, if it is recent or of the current round."""
    if reports.is_open(bands):
        return None
    sides = {band.id for band in bands}
    game = next((g for g in campaign.games_of(bands[0].id) if g.results.keys() == sides), None)
    if game and game.entry and (now - game.ended <= WITHIN or is_of_this_round(campaign, game)):
        return game
    return None


def is_of_this_round(campaign: Campaign, game: GameRecord) -> bool:
    rounds = season(campaign).rounds
    return bool(rounds) and rounds[-1].id < game.entry


def entered_meanwhile(campaign: Campaign, report: Report) -> GameRecord | None:
    """Return the one game that these warbands finished while this report waited for a yes."""
    game = campaign.last_game(report.warbands[0])
    if game is None or game.results.keys() != set(report.warbands):
        return None
    for side in report.sides:
        band = campaign.get(side.warband.warband)
        if band is None or band.battle or len(campaign.career(band)) != side.games + 1:
            return None
    return game


def casualties(facts: Collection[Fact]) -> set[Member]:
    """Return the soldiers who fell, and the troops that lost men."""
    return {
        _member(fact.who)
        for fact in facts
        if isinstance(fact, Fell) or (isinstance(fact, MoraleTested) and fact.ordeal.lost)
    }


def has_same_casualties(report: Report, facts: Collection[Fact]) -> bool:
    named = (*report.falls, *(each for each in report.losses if each.count))
    return {_member(each.who) for each in named} == casualties(facts)


def contradicts(report: Report, game: GameRecord) -> bool:
    """Whether it claims a result that the game on record does not have."""
    winners = {who.warband for who in game.winners}
    return game.has_result and any(
        (claim.claimed is Claimed.DRAW and not game.drawn)
        or (claim.claimed is Claimed.WON and claim.who.warband not in winners)
        for claim in report.claims
    )


def new_lines(report: Report, game: GameRecord, facts: Collection[Fact]) -> Report:
    """Return what the report says beyond the game on record, whose facts are given."""
    lost = casualties(facts)
    merited = {(each.id, soldier) for each in game.participants for soldier in each.merited}
    told = Report(
        report.sides,
        falls=tuple(each for each in report.falls if _member(each.who) not in lost),
        losses=tuple(each for each in report.losses if _member(each.who) not in lost),
        spoils=_new_spoils(report.spoils, facts),
        merits=tuple(each for each in report.merits if _member(each.who) not in merited),
        scenario="" if game.scenario else report.scenario,
        alliances=report.alliances,
        stake="" if game.stake else report.stake,
    )
    if game.has_result:
        return told
    claims = tuple(each for each in report.claims if each.claimed is not Claimed.FORFEIT)
    return replace(told, claims=claims, routs=report.routs if len(game.teams) == 2 else ())


def enter(play: Play, game: GameRecord, lines: Report, facts: Collection[Fact]) -> None:
    """Check and enter new lines without rolling a die. `conclude` must follow."""
    faults = LineFaults()
    for side in _on_the_field(lines):
        _take_field_again(play, play[side], game, facts)
    play.note(LinesAdded.between(game.teams, game.entry))
    reports.enter_casualties(play, lines, faults)
    reports.enter_spoils(play, lines, faults)
    for merit in lines.merits:
        with faults.on(merit.line):
            reports.check_merit(play, merit)
    faults.check()
    reports.mark_reported(play)


def conclude(play: Play, game: GameRecord, lines: Report) -> None:
    """Roll the injuries and give the experience. The game's turn has passed already."""
    reports.roll_with_table_dice(play, lines)
    merits = reports.roll_amounts(play, lines)
    for side in _on_the_field(lines):
        battle = play[side].fighting
        aftermath.roll_postponed(play, play[side])
        play.put(play[side].withdrawn())
        fallen = tuple(fall.who.member for fall in lines.falls if fall.who.warband == side)
        aftermath.offer_torture(play, play[side], replace(battle, fallen=fallen))
        # The points for surviving have been given already.
        aftermath.award_experience(play, side, replace(battle, fielded=()), merits)
    for merit in lines.merits:
        own = game.participant(merit.who.warband)
        game = game.with_participant(replace(own, merited=(*own.merited, merit.who.member)))
    if lines.stake:
        holdings.follow_result(play, game := holdings.with_stake(play.campaign, game, lines.stake))
    added = (*game.added, play.moment.entry)
    play.save(game := replace(game, added=added, scenario=game.scenario or lines.scenario))
    if (verdict := _verdict(game, lines)) != UNSAID:
        with league.recrowning(play, game):
            results.name_result(play, game, verdict)


def _member(who: Who) -> Member:
    return who.warband, who.member


def _new_spoils(spoils: Sequence[Spoils], facts: Collection[Fact]) -> tuple[Spoils, ...]:
    taken = Counter(
        (fact.who.warband, fact.times or (fact.purse.gained if fact.purse else fact.gear))
        for fact in facts
        if isinstance(fact, SpoilsTaken)
    )

    def is_new(warband: int, what: Amount | int | tuple[str, ...]) -> bool:
        taken[warband, what] -= 1
        return taken[warband, what] < 0

    left = (
        replace(
            each,
            coins=each.coins
            if each.coins and is_new(each.who.warband, each.times or each.coins)
            else 0,
            gear=each.gear
            if each.gear and is_new(each.who.warband, each.times or each.gear)
            else (),
        )
        for each in spoils
    )
    return tuple(each for each in left if each.coins or each.gear)


def _on_the_field(lines: Report) -> list[int]:
    concerned = {who.warband for who in lines.named()}
    return [side for side in lines.warbands if side in concerned]


def _take_field_again(play: Play, band: Warband, game: GameRecord, facts: Collection[Fact]) -> None:
    """Put a warband back into the finished battle until `conclude`, since a fall needs one."""
    if band.battle:
        raise FightsAgain(band.name)
    lost = casualties(facts)
    moment, sides = play.moment, tuple(game.results)
    # A declared battle would be playing on, which costs a captor his choice of torture.
    battle = Battle(game.began, sides, moment.place, game.ended, declared=False)
    battle = replace(battle, alliances=alliances_of(ids_of(game.teams)))
    away = _absentees(facts)
    absent = frozenset(band.who(each) for each in band.soldiers if (band.id, each.id) in away)
    # Whoever that game's upkeep has left unpaid was still in it.
    earlier = tuple(
        each for each in band.decisions if each.origin != game.entry or not each.request
    )
    band = replace(
        replace(band, decisions=earlier).deployed(battle, absent), decisions=band.decisions
    )
    fallen = tuple(each.id for each in band.soldiers if (band.id, each.id) in lost)
    fielded = tuple(sorted({*band.fighting.fielded, *fallen}))
    play.put(replace(band, battle=replace(band.fighting, fielded=fielded, fallen=fallen)))


def _absentees(facts: Collection[Fact]) -> set[Member]:
    """Return those who had no part in the game, although its end may have left them fit."""
    away: set[Member] = set()
    for fact in facts:
        match fact:
            case BattleStarted():
                away.clear()
            case AbsenceReported() | Convalesced() | EscapeTried() | OldWoundTried(opens=True):
                away.add(_member(fact.who))
    return away


def _verdict(game: GameRecord, lines: Report) -> StatedResult:
    for claim in lines.claims:
        return StatedResult(draw=True) if claim.claimed is Claimed.DRAW else StatedResult(claim.who)
    routed = {rout.who.warband for rout in lines.routs}
    return StatedResult(next(iter(results.judge(game.teams, routed, UNSAID).winners), None))
