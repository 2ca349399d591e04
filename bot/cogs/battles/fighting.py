"""Starting, joining and cancelling battles, with the other players' consent where it is needed."""

from datetime import timedelta

from bot.core import sides
from bot.core.battles import NoBattleHere, WhichBattle, battle_meant
from bot.core.change import Change
from bot.core.decisions import grant
from bot.core.previews import Preview, digest
from bot.core.view import View
from rules.campaign import Ask, Campaign
from rules.checks.by_post import must_agree
from rules.decision import DecisionKind
from rules.errors import Refusal
from rules.play import aftermath, consent, deployment, holdings, turns
from rules.play.results import StatedResult
from rules.record import GameRecord
from rules.requests import CancelRequest, Challenge, EndRequest, JoinRequest
from rules.teams import Teams, ids_of
from rules.warband import Warband

AN_EVENING = timedelta(hours=6)
SIDES_ON_A_BUTTON = 5
"""A button's id has room for no more."""


class UnderWay(Refusal):
    """A side is in a battle that opened by itself: the caller must say what becomes of it."""

    campaign: Campaign
    teams: Teams
    by_post: bool

    def preview(self, confirmed: str | None) -> Preview["UnderWay"]:
        """Its digest covers the battles that are in the way, and their losses."""
        bands = (self.campaign.warbands[side] for team in self.teams for side in team)
        battles = [(band.id, band.battle.id, band.losses) for band in bands if band.battle]
        return Preview(self, digest(battles), confirmed)


class Joinable(Refusal):
    """The warbands to be fought are in a battle already, which this one could join."""

    campaign: Campaign
    band: Warband
    host: Warband
    allied: bool

    def preview(self, confirmed: str | None) -> Preview["Joinable"]:
        """Its digest covers the battle's teams and all their players, who could fell its men."""
        battle = self.host.fighting
        bands = (self.campaign.warbands[side] for side in battle.sides)
        players = [each.id for band in bands for each in (band.owner, *band.commanders)]
        return Preview(self, digest(battle.teams, players), confirmed)


def start(change: Change, teams: Teams, *, by_post: bool = False, stake: str = "") -> None:
    """Starts a battle, or raises `Joinable` or `UnderWay` if another one is in the way."""
    own, *others = bands = sides.bands(change, teams)
    running = {band.battle.id if band.battle and band.battle.declared else None for band in others}
    if stake and (engaged := [band for band in bands if band.battle]):
        raise deployment.AlreadyInBattle(engaged[0].name)  # No button could carry the stake.
    if len(running) == 1 and None not in running and not (own.battle and own.battle.declared):
        raise Joinable(change.campaign, own, others[0], allied=len(teams[0]) > 1)
    deployment.check_may_start(bands)
    if busy := [band for band in bands if band.battle]:
        if len(bands) > SIDES_ON_A_BUTTON:
            raise deployment.AlreadyInBattle(busy[0].name)
        raise UnderWay(change.campaign, teams, by_post)
    challenge(change, teams, by_post=by_post, stake=stake)


def start_after(change: Change, teams: Teams, *, carry_on: bool, by_post: bool) -> None:
    """Starts a battle that carries on those that opened by themselves, or ends those first."""
    bands = sides.bands(change, teams)
    to_end = [] if carry_on else [band for band in bands if band.battle]
    for band in to_end:
        change.require_owner(band.id)
    for band in to_end:
        aftermath.end(change.play, band.id)
    # Refusing now would throw away dice that have been rolled, so the end stands alone.
    if held := [band for band in bands if change.play[band.id].pending(DecisionKind.INJURY)]:
        change.play.note(deployment.StartPutOff(held[0].who()))
    else:
        challenge(change, teams, by_post=by_post)


def challenge(change: Change, teams: Teams, *, by_post: bool, stake: str = "") -> None:
    """Starts a battle, or first asks a player who has to accept it, as the stake's holder must."""
    lineup, bands = deployment.lineup(change.campaign, teams), sides.bands(change, teams)
    holdings.check_stake(change.campaign, stake, [band.id for band in bands])
    asked = [*sides.strangers(change, bands), *sides.at_risk(change, stake)]
    if not sides.consent_first(change, Challenge(lineup[0][0], lineup, by_post, stake), asked):
        deployment.start_teams(change.play, teams)
        if stake:
            holdings.stake(change.play, bands[0].id, stake)
        if by_post:
            turns.begin(change.play, teams[0][0])


def join(change: Change, band: Warband, host: Warband, *, allied: bool) -> None:
    """Adds a warband to the host's battle, or first asks a player who has to accept it."""
    deployment.check_may_join(change.campaign, band, host)
    request = JoinRequest(band.who(), host.fighting.id, host.who(), allied)
    strangers = sides.distrusting(change, sides.bands(change, host.fighting.teams), [band])
    if not sides.consent_first(change, request, [*strangers, *must_agree(change.campaign, host)]):
        deployment.join(change.play, band.id, host.id, allied=allied)


def cancel(change: Change, band: Warband) -> None:
    """Cancels the warband's battle on behalf of the caller's own side in it."""
    change.require_side(band.id)
    _call_off(change, sides.own_side(change, band))


def just_ended(view: View, band: Warband) -> GameRecord | None:
    """Returns the warband's last game, if `/battle end` can still name its result.

    It cannot once another battle has begun, or an evening after a game that has a result.
    """
    game = None if band.battle else view.campaign.last_game(band.id)
    return None if game and game.has_result and view.call.now - game.ended > AN_EVENING else game


def battle_won(view: View, verdict: StatedResult) -> Warband:
    """Returns a warband of the battle to end: the channel's battle, or else the winner's."""
    try:
        return battle_meant(view)
    except (NoBattleHere, WhichBattle):
        winner = verdict.winner and view.warband(verdict.winner.warband)
        if winner and (winner.battle or just_ended(view, winner)):
            return winner
        raise


@grant.register
async def _accept_challenge(request: Challenge, change: Change, ask: Ask) -> None:
    sides.take_up(change, request)
    deployment.check_may_start(sides.bands(change, ids_of(request.teams)))
    challenge(change, ids_of(request.teams), by_post=request.by_post, stake=request.stake)


@grant.register
async def _accept_joining(request: JoinRequest, change: Change, ask: Ask) -> None:
    sides.take_up(change, request)
    band, host = (change.warband(who.warband) for who in (request.by, request.host))
    join(change, band, host, allied=request.allied)


@grant.register
async def _accept_cancelling(request: CancelRequest, change: Change, ask: Ask) -> None:
    sides.take_up(change, request)
    _call_off(change, change.warband(request.by.warband))


@grant.register
async def _accept_ending(request: EndRequest, change: Change, ask: Ask) -> None:
    sides.take_up(change, request)
    verdict = StatedResult(request.winner, request.draw)
    sides.end_battle(change, change.warband(request.by.warband), verdict, request.scenario)


def _call_off(change: Change, by: Warband) -> None:
    """Cancels a battle. Once it has begun, the others must agree: they may lose a win by it."""
    bands = sides.bands(change, by.fighting.teams)
    request = CancelRequest(by.who(), by.fighting.id)
    asked = bands if consent.has_begun(bands) else must_agree(change.campaign, by)
    if not sides.consent_first(change, request, asked):
        aftermath.end(change.play, by.id, cancel=True)
