"""Finding the battle that a command or a button means."""

from bot.core.view import View
from rules.errors import Refusal
from rules.warband import Warband


class BattleOver(Refusal):
    pass


class NoBattleHere(Refusal):
    pass


class WhichBattle(Refusal):
    warbands: tuple[str, ...]


class NobodyToJoin(Refusal):
    pass


def battle_meant(view: View, but: Warband | None = None) -> Warband:
    """Returns a warband of the battle that the caller means, leaving `but` aside.

    That is his own battle in this channel, else any in this channel, else his own anywhere.
    """
    fighting = [band for band in view.campaign.having("battle") if band is not but]
    here = [band for band in fighting if band.fighting.place.channel == view.call.place.channel]
    mine = [band for band in fighting if band.obeys(view.call.player)]
    bands = [band for band in here if band.obeys(view.call.player)] or here or mine
    battles = {band.fighting.id: band for band in bands}
    if len(battles) > 1:
        raise WhichBattle(tuple(band.name for band in battles.values()))
    if not battles:
        raise NobodyToJoin if but else NoBattleHere
    return bands[0]


def check_battle(band: Warband, battle_id: int) -> None:
    """Refuses a button of a battle that the warband is no longer in. The id 0 means no battle."""
    if (band.battle.id if band.battle else 0) != battle_id:
        raise BattleOver
