"""The end of a battle, and the campaign turn that it stands for."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from rules import groups
from rules.battle import Battle
from rules.book import Rulebook
from rules.bounds import D6, Count, Label, Men
from rules.campaign import Campaign
from rules.decision import DecisionKind
from rules.errors import Refusal
from rules.facts import NOBODY, Fact, Who
from rules.play import (
    after_battle,
    captives,
    casualties,
    deployment,
    experience,
    holdings,
    results,
    rolls,
    treasury,
    upkeep,
)
from rules.play.deployment import Meeting
from rules.play.results import UNSAID, Score, StatedResult
from rules.play.state import Play
from rules.record import Ending, GameRecord, GameResult, Participant, record_id
from rules.report import Merit
from rules.skirmish import injuries
from rules.skirmish.injuries import Salvage
from rules.skirmish.soldier import Fate, Soldier
from rules.troops.troop import Troop
from rules.warband import Warband


class TurnInBattle(Refusal):
    warband: str


class TroopCounted(Fact):
    """A troop's figures at the end of a battle, over all its days."""

    start: Count
    size: Men
    reinforced: Count = 0
    deserted: Count | None = None
    """None in format 1, which did not tell deserters from the fallen."""

    @property
    def fallen(self) -> int:
        return self.start + self.reinforced - self.size - (self.deserted or 0)


class BattleEnded(Meeting):
    cancelled: bool
    score: Score = Score()
    scenario: Label = ""


class Withdrew(Fact):
    """How one side left the field."""

    ending: Ending
    fielded: Count
    losses: Count
    takedowns: Count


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


def count_troops(band: Warband) -> list[TroopCounted]:
    """Return the figures of every troop that has had a man in the field."""
    fielded = (troop for troop in band.troops if troop.start or troop.losses)
    return [count_troop(band.who(troop), troop) for troop in fielded]


def count_troop(who: Who, troop: Troop) -> TroopCounted:
    return TroopCounted(who, troop.mustered, troop.size, troop.reinforced, troop.deserted)


def end(
    play: Play,
    warband_id: int,
    *,
    cancel: bool = False,
    verdict: StatedResult = UNSAID,
    scenario: str = "",
    merits: Collection[Merit] = (),
) -> None:
    """End a battle, record the game and run each warband's aftermath in turn.

    A cancelled battle rolls its injuries and skips the rest.
    """
    battle = play[warband_id].fighting
    teams = deployment.lineup(play.campaign, battle.teams)
    bands = [play[side] for side in battle.sides]
    routed = {band.id for band in bands if band.fighting.routed}
    score = Score() if cancel else results.judge(teams, routed, verdict)
    play.note(BattleEnded.between(teams, cancel, score=score, scenario=scenario))
    if battle.declared and not cancel:
        captives.lapse_tortures(play, battle.sides)
    participants = tuple(
        _participant(play, band, routed, merits, played=verdict.is_played_by(band.id, teams))
        for band in bands
    )
    game = GameRecord(
        record_id(play.moment.entry, battle.sides[0]),
        play.moment.now,
        teams,
        tuple(each.with_result(score.of(each.id)) for each in participants),
        battle.id,
        scenario,
        play.campaign.revision,
    )
    if not cancel:
        play.save(game := holdings.with_stake(play.campaign, game, battle.stake))
        holdings.follow_result(play, game)
    for band in bands:
        _conclude(play, play[band.id], game, bands, merits, cancel=cancel)
    captives.settle_lapsed_torture(play, battle.sides, cancelled=cancel)


def earned(
    book: Rulebook, battle: Battle, mates: Iterable[Soldier], *, won: bool, bonus: int
) -> int:
    """Return the XP that a battle brings a soldier, or a group: what its best man has earned.

    `bonus` comes from the tables after it, and is for those survivors who can advance.
    """

    def own(soldier: Soldier) -> int:
        role = book.role(soldier.role)
        present = role.xp_survive + won * role.xp_win + bool(role.advance) * bonus
        present *= soldier.id in battle.fielded
        return present + battle.takedowns.count(soldier.id) * role.xp_takedown

    return max(map(own, mates))


def award_experience(
    play: Play,
    warband_id: int,
    battle: Battle,
    merits: Collection[Merit],
    *,
    won: bool = False,
    bonus: int = 0,
) -> None:
    """Give the XP of a battle and of its report. An open injury holds its soldier's back."""
    book, band = play.campaign.rulebook, play[warband_id]
    for mates in list(groups.earners(book, band.soldiers)):
        soldier, ids = mates[0], {each.id for each in mates}
        own = [each for each in merits if each.who.warband == band.id and each.who.member in ids]
        extra = (sum(each.points for each in own if each.who.member == one) for one in ids)
        points = earned(book, battle, mates, won=won, bonus=bonus) + max(extra)
        dice = tuple(face for merit in own for face in merit.dice)
        if injury := experience.held_back_by(book, play[band.id], soldier):
            points, dice = injury.experience + points, injury.advance_dice + dice
            play.keep(band.id, replace(injury, experience=points, advance_dice=dice))
            continue
        experience.gain(play, band.who(soldier), points, dice=dice)
        if not points:
            experience.take_advances(play, band.who(soldier))
    gone = {soldier.id for soldier in band.soldiers if not soldier.serving}
    for merit in merits:
        if merit.who.warband == band.id and merit.who.member in gone:
            play.dropped += merit.dice


def idle(campaign: Campaign) -> list[Warband]:
    """Return the warbands that a general campaign turn passes for."""
    return [band for band in campaign.warbands.values() if not band.fought and not band.battle]


def pass_turn(play: Play, warband_id: int | None = None) -> None:
    """Pass a campaign turn for one warband, or with no id for all that are idle."""
    if warband_id:
        pass_turns(play, [warband_id])
        return
    resting = [band.id for band in idle(play.campaign)]
    play.note(GeneralTurn(NOBODY, len(resting)))
    pass_turns(play, resting)
    for band in list(play.campaign.warbands.values()):
        if band.fought:
            play.put(replace(band, fought=False))


def pass_turns(play: Play, warband_ids: Collection[int]) -> None:
    """Pass one campaign turn for each of these warbands."""
    for warband_id in warband_ids:
        if (band := play[warband_id]).battle:
            raise TurnInBattle(band.name)
    captives.lapse_tortures(play, warband_ids)
    for warband_id in warband_ids:
        band = play[warband_id]
        play.note(TurnPassed(band.who()))
        play.put(replace(band, fought=False))
        recovering = [s.id for s in band.soldiers if s.misses]
        _let_time_pass(play, band.id, recovering, [s.id for s in band.captives])


def roll_postponed(play: Play, band: Warband) -> None:
    postponed = {casualty.soldier: casualty for casualty in band.fighting.postponed}
    for soldier in band.soldiers:
        if soldier.id in postponed and soldier.fate is Fate.FREE:
            casualties.roll_injury(play, band.id, postponed[soldier.id])


def offer_torture(play: Play, band: Warband, battle: Battle) -> None:
    """Offer the torture of this battle's captives. For an open injury, the offer waits."""
    for soldier in band.soldiers:
        if open_injury := band.pending(DecisionKind.INJURY, soldier.id):
            play.keep(band.id, replace(open_injury[0], torture_open=True))
        elif soldier.fate is Fate.CAPTIVE and soldier.id in battle.fallen:
            captives.offer_torture(play, band.who(soldier))


def _conclude(
    play: Play,
    band: Warband,
    game: GameRecord,
    sides: Collection[Warband],
    merits: Collection[Merit],
    *,
    cancel: bool,
) -> None:
    battle, own = band.fighting, game.participant(band.id)
    if own.played:
        _report_losses(play, band, own.ending)
    roll_postponed(play, band)
    _leave_field(play, play[band.id], cancel=cancel)
    offer_torture(play, play[band.id], battle)
    if cancel:
        return
    _let_time_pass(play, band.id, battle.recovering, battle.captive)
    if own.played:
        won = own.result is GameResult.WON
        bonus = after_battle.run(play, game, band, sides)
        award_experience(play, band.id, battle, merits, won=won, bonus=bonus)
        if won:
            results.pay_winnings(play, play.campaign.rulebook, game.id, band.id)
        treasury.collect_income(play, band.id)
        upkeep.charge(play, band.id)


def _participant(
    play: Play, band: Warband, routed: set[int], merits: Collection[Merit], *, played: bool
) -> Participant:
    battle, book = band.fighting, play.campaign.rulebook
    fielded = set(battle.fielded)
    return Participant(
        band.id,
        Ending.of(band.id, battle.enemies_of(band.id), routed),
        played=played,
        contenders=tuple(
            s.id for s in band.soldiers if s.id in fielded and book.role(s.role).xp_win
        ),
        merited=tuple(merit.who.member for merit in merits if merit.who.warband == band.id),
    )


def _report_losses(play: Play, band: Warband, ending: Ending) -> None:
    battle = band.fighting
    play.note(Withdrew(band.who(), ending, len(battle.fielded), band.losses, len(battle.takedowns)))
    for counted in count_troops(band):
        play.note(counted)


def _leave_field(play: Play, band: Warband, *, cancel: bool) -> None:
    if cancel:
        band = replace(band, betrayed=band.betrayed + band.fighting.information)
    else:
        soldiers = tuple(replace(s, searched=False) if s.searched else s for s in band.soldiers)
        band = replace(band, fought=True, soldiers=soldiers)
    play.put(band.withdrawn())


def _let_time_pass(
    play: Play, warband_id: int, recovering: Collection[int], captive: Collection[int]
) -> None:
    """Let the recovering convalesce, and the captives try to escape."""
    band, recovering, captive = play[warband_id], set(recovering), set(captive)
    # All in one step: a warband that is rewritten for each man costs the square of its size.
    rested = tuple(
        _convalesce(play, band, soldier) if soldier.id in recovering and soldier.misses else soldier
        for soldier in band.soldiers
    )
    play.put(replace(play[warband_id], soldiers=rested))
    captives.try_escapes(play, warband_id, captive)


def _convalesce(play: Play, band: Warband, patient: Soldier) -> Soldier:
    who, salvage = band.who(patient), None
    soldier, dice = injuries.convalesce(play.script, patient)
    if not soldier.serving and patient.fate is not Fate.CAPTIVE:
        soldier, salvage = injuries.salvage(play.script, soldier, book=play.campaign.rulebook)
        rolls.keep_salvage(play, band.id, salvage)
    play.note(Convalesced(who, dice, soldier.misses, not soldier.serving, salvage))
    if not soldier.serving and patient.fate is Fate.CAPTIVE:
        captives.update_captive(play, who, soldier)
        return play.soldier(who)
    return soldier
