"""Starting and ending battles, and passing campaign turns."""

from bot.services.call import Call
from bot.services.change import View, changing, viewing
from rules.campaign import Campaign
from rules.decision import Matter
from rules.errors import Refusal
from rules.journal import Outcome
from rules.play import aftermath, deployment
from rules.play.aftermath import TurnInBattle, TurnPassed
from rules.warband import Warband

TURN = "turn"


class UnderWay(Refusal):
    """A side is in a battle that opened by itself: the caller must say what becomes of it."""

    campaign: Campaign
    sides: tuple[Warband, ...]


class BattleOver(Refusal):
    pass


class NoBattleHere(Refusal):
    pass


class WhichBattle(Refusal):
    warbands: tuple[str, ...]


class NothingToPass(Refusal):
    pass


class TurnAlreadyPassed(Refusal):
    player: str


async def start(call: Call, warband: str, against: str | None, rolled: str | None) -> Outcome:
    async with changing(call, rolled=rolled) as change:
        bands = [change.find_warband(name) for name in (warband, against) if name is not None]
        change.require_owner(bands[0].id)
        deployment.check_may_start(bands)
        if any(band.battle for band in bands):
            raise UnderWay(change.campaign, tuple(bands))
        deployment.start(change.play, tuple(band.id for band in bands))
    return change.outcome


async def start_after(
    call: Call, campaign_id: int, battles: dict[int, int], *, carry_on: bool
) -> Outcome:
    """`battles` has each side's battle at the time of asking, or 0."""
    async with changing(call, campaign_id) as change:
        bands = [change.warband(side) for side in battles]
        change.require_owner(bands[0].id)
        deployment.check_may_start(bands)
        for band in bands:
            _check_battle(band, battles[band.id])
            if band.battle and not carry_on:
                change.require_owner(band.id)
        for band in bands:
            if band.battle and not carry_on:
                aftermath.end(change.play, band.id)
        # Refusing now would throw away dice that have been rolled, so the end stands alone.
        if held := [band for band in bands if change.play[band.id].pending(Matter.INJURY)]:
            change.play.note(deployment.StartPutOff(held[0].who()))
        else:
            deployment.start(change.play, tuple(battles))
    return change.outcome


async def end(call: Call, warband: str | None, *, cancel: bool, rolled: str | None) -> Outcome:
    async with changing(call, rolled=rolled) as change:
        band = change.find_warband(warband) if warband else _battle_meant(change)
        change.require_side(band.id)
        aftermath.end(change.play, band.id, cancel=cancel)
    return change.outcome


async def end_this(
    call: Call, campaign_id: int, warband_id: int, battle_id: int, *, cancel: bool
) -> Outcome:
    async with changing(call, campaign_id) as change:
        _check_battle(change.warband(warband_id), battle_id)
        change.require_side(warband_id)
        aftermath.end(change.play, warband_id, cancel=cancel)
    return change.outcome


async def preview_turn(call: Call, warband: str | None) -> tuple[Campaign, list[Warband], int]:
    """Whom the turn would pass for, and the journal's last entry as of now."""
    async with viewing(call) as view:
        view.require_gm()
        bands = [view.find_warband(warband)] if warband else aftermath.idle(view.campaign)
        if warband and bands[0].battle:
            raise TurnInBattle(bands[0].name)
        if not bands and not any(band.fought for band in view.campaign.warbands.values()):
            raise NothingToPass
        return view.campaign, bands, view.stored.seq


async def pass_turn(call: Call, campaign_id: int, warband_id: int, previewed: int) -> Outcome:
    async with changing(call, campaign_id) as change:
        change.require_gm()
        band = change.warband(warband_id) if warband_id else None
        for entry in await change.use_up(TURN, since=previewed):
            passed = [fact.who.warband for fact in entry.facts if isinstance(fact, TurnPassed)]
            if band is None or band.id in passed:
                raise TurnAlreadyPassed(entry.player.name)
        aftermath.pass_turn(change.play, warband_id or None)
    return change.outcome


def _check_battle(band: Warband, battle_id: int) -> None:
    if (band.battle.id if band.battle else 0) != battle_id:
        raise BattleOver


def _battle_meant(view: View) -> Warband:
    """Mine in this channel, else any in this channel, else mine anywhere."""
    fighting = view.campaign.having("battle")
    here = [band for band in fighting if band.fighting.place.channel == view.call.place.channel]
    mine = [band for band in fighting if view.is_me(band.owner)]
    bands = [band for band in here if view.is_me(band.owner)] or here or mine
    battles = {band.fighting.id: band for band in bands}
    if len(battles) > 1:
        raise WhichBattle(tuple(band.name for band in battles.values()))
    if not battles:
        raise NoBattleHere
    return bands[0]
