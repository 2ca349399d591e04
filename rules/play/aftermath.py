"""The end of a battle, and the campaign turn that it stands for."""

from collections.abc import Collection
from dataclasses import replace

from rules.battle import Battle, Ending, Game
from rules.bounds import D6, Count, Men
from rules.campaign import Campaign
from rules.decision import Matter
from rules.errors import Refusal
from rules.facts import NOBODY, Fact, Who
from rules.play import casualties, experience, prisoners, treasury
from rules.play.state import Play
from rules.skirmish import injuries
from rules.skirmish.injuries import Salvage
from rules.skirmish.soldier import Fate
from rules.warband import Warband


class TurnInBattle(Refusal):
    warband: str


class BattleEnded(Fact):
    against: Who | None
    cancelled: bool


class Withdrew(Fact):
    """How one side left the field."""

    ending: Ending
    fielded: Count
    losses: Count
    takedowns: Count


class TroopCounted(Fact):
    start: Men
    size: Men


class GeneralTurn(Fact):
    """A turn for every idle warband, of which there may be none."""

    idle: int


class TurnPassed(Fact):
    pass


class Convalesced(Fact):
    dice: tuple[D6, ...]
    misses: int
    died: bool
    salvage: Salvage | None


def end(play: Play, warband_id: int, *, cancel: bool = False) -> None:
    """Warband by warband. A cancelled battle rolls its injuries and skips the rest."""
    bands = [play[side] for side in play[warband_id].fighting.sides]
    play.note(BattleEnded(bands[0].who(), bands[1].who() if len(bands) > 1 else None, cancel))
    for band in bands:
        enemy = next((other for other in bands if other is not band), None)
        battle, game = band.fighting, _game(play, band, enemy)
        _report_losses(play, band, game.ending)
        _roll_postponed(play, band, battle)
        _leave_field(play, play[band.id], game, cancel=cancel)
        _offer_torture(play, play[band.id], battle)
        if not cancel:
            _let_time_pass(play, band.id, battle.recovering, battle.captive)
            _award_experience(play, band.id, battle)
            treasury.haggle(play, band.id)


def idle(campaign: Campaign) -> list[Warband]:
    """The warbands that a general campaign turn passes for."""
    return [band for band in campaign.warbands.values() if not band.fought and not band.battle]


def pass_turn(play: Play, warband_id: int | None = None) -> None:
    bands = [play[warband_id]] if warband_id else idle(play.campaign)
    if not warband_id:
        play.note(GeneralTurn(NOBODY, len(bands)))
    for band in bands:
        if band.battle:
            raise TurnInBattle(band.name)
        play.note(TurnPassed(band.who()))
        prisoners.lapse_torture(play, band.id)
        recovering = [s.id for s in band.soldiers if s.misses]
        captive = [s.id for s in band.captives]
        _let_time_pass(play, band.id, recovering, captive)
    for side in [warband_id] if warband_id else list(play.campaign.warbands):
        play.put(replace(play[side], fought=False))


def _game(play: Play, band: Warband, enemy: Warband | None) -> Game:
    ending = Ending.FOUGHT
    if band.fighting.routed:
        ending = Ending.ROUTED
    elif enemy and enemy.fighting.routed:
        ending = Ending.ENEMY_ROUTED
    return Game(play.moment.now, ending, band.opponent, enemy.name if enemy else "")


def _report_losses(play: Play, band: Warband, ending: Ending) -> None:
    battle = band.fighting
    play.note(Withdrew(band.who(), ending, len(battle.fielded), band.losses, len(battle.takedowns)))
    for troop in band.troops:
        if troop.start:
            play.note(TroopCounted(band.who(troop), troop.start, troop.size))


def _roll_postponed(play: Play, band: Warband, battle: Battle) -> None:
    postponed = {casualty.soldier: casualty for casualty in battle.postponed}
    for soldier in band.soldiers:
        if soldier.id in postponed and soldier.fate is Fate.FREE:
            casualties.roll_injury(play, band.id, postponed[soldier.id])


def _leave_field(play: Play, band: Warband, game: Game, *, cancel: bool) -> None:
    if cancel:
        band = replace(band, betrayed=band.betrayed + band.fighting.information)
    else:
        band = replace(band, record=(*band.record, game), fought=True)
    play.put(replace(band, battle=None, troops=tuple(troop.rested() for troop in band.troops)))
    play.close(band.id, *band.pending(Matter.ROUT))


def _offer_torture(play: Play, band: Warband, battle: Battle) -> None:
    for soldier in band.soldiers:
        if open_injury := band.pending(Matter.INJURY, soldier.id):
            play.keep(band.id, replace(open_injury[0], torture_open=True))
        elif soldier.fate is Fate.CAPTIVE and soldier.id in battle.fallen:
            prisoners.offer_torture(play, band.who(soldier))


def _let_time_pass(
    play: Play, warband_id: int, recovering: Collection[int], captive: Collection[int]
) -> None:
    band = play[warband_id]
    for soldier in band.soldiers:
        if soldier.id in recovering and soldier.misses:
            _convalesce(play, band.who(soldier))
    for soldier in play[warband_id].soldiers:
        if soldier.id in captive and soldier.fate is Fate.CAPTIVE:
            prisoners.try_escape(play, band.who(soldier))


def _convalesce(play: Play, who: Who) -> None:
    patient = play.soldier(who)
    soldier, dice = injuries.convalesce(play.script, patient)
    if patient.fate is Fate.CAPTIVE:
        play.note(Convalesced(who, dice, soldier.misses, not soldier.serving, None))
        prisoners.update_captive(play, who, soldier)
        return
    soldier, salvage = injuries.salvage(play.script, soldier)
    play.note(Convalesced(who, dice, soldier.misses, not soldier.serving, salvage))
    play.put_soldier(who.warband, soldier)
    casualties.keep_salvage(play, who.warband, salvage)


def _award_experience(play: Play, warband_id: int, battle: Battle) -> None:
    band = play[warband_id]
    for soldier in band.soldiers:
        points = (soldier.id in battle.fielded) + battle.takedowns.count(soldier.id)
        if open_injury := band.pending(Matter.INJURY, soldier.id):
            play.keep(band.id, replace(open_injury[0], experience=points))
        elif points:
            experience.gain(play, band.who(soldier), points)
        elif soldier.serving:
            experience.take_advances(play, band.who(soldier))
