"""Starting a battle: who takes the field, and the dice before the game."""

from dataclasses import replace

from rules import typed
from rules.battle import Battle
from rules.bounds import D6, Count
from rules.errors import Refusal
from rules.facts import Fact, Who
from rules.play import prisoners
from rules.play.state import Play
from rules.skirmish.captivity import Advantage
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Fate, Status
from rules.skirmish.wounds import Injury
from rules.warband import Warband

OLD_WOUND_OPENS_ON = 1
TACTICIAN_HELPS_ON = 4
MOVING_SKILLS = (Skill.ATHLETIC, Skill.SKIRMISHER)


class AgainstItself(Refusal):
    warband: str


class AlreadyInBattle(Refusal):
    warband: str


class BattleOpened(Fact):
    """By itself, for this warband alone."""


class BattleStarted(Fact):
    against: Who | None


class CarriedOn(Fact):
    pass


class StartPutOff(Fact):
    """Ending the last battle left an injury to settle first."""


class SatOut(Fact):
    status: Status


class AbsenceReported(Fact):
    pass


class OldWoundTried(Fact):
    dice: tuple[D6, ...]
    opens: bool


class TacticsTried(Fact):
    die: D6
    helps: bool


class SkillRecalled(Fact):
    """It matters only while moving, which no command sees, so the start is the time to say it."""

    skill: Skill
    soldiers: tuple[Who, ...]


class InformationUsed(Fact):
    against: Who
    advantage: Advantage


class Deployed(Fact):
    soldiers: Count
    troops: Count
    men: Count


def open_if_needed(play: Play, warband_id: int) -> None:
    """Nobody has to start a battle first: one opens, with no dice."""
    band = play[warband_id]
    if band.battle is None:
        band.check_settled()
        play.note(BattleOpened(band.who()))
        _take_field(play, band, (band.id,), declared=False)


def check_may_start(bands: list[Warband]) -> None:
    if len({band.id for band in bands}) < len(bands):
        raise AgainstItself(bands[0].name)
    for band in bands:
        if band.battle and band.battle.declared:
            raise AlreadyInBattle(band.name)
        band.check_settled()


def start(play: Play, sides: tuple[int, ...], *, absent: frozenset[Who] | None = None) -> None:
    """A warband whose battle opened by itself carries that one on.

    For a game already played at a real table, `absent` says who sat out, and no die is rolled.
    """
    bands = [play[side] for side in sides]
    check_may_start(bands)
    play.note(BattleStarted(bands[0].who(), bands[1].who() if len(bands) > 1 else None))
    for side in sides:
        band = play[side]
        if band.battle:
            battle = replace(band.battle, id=play.moment.entry, sides=sides, declared=True)
            play.put(replace(band, battle=replace(battle, place=play.moment.place)))
            play.note(CarriedOn(band.who()))
            prisoners.lapse_torture(play, side)
        elif absent is None:
            _take_field(play, band, sides, absent=_roll_call(play, band))
            _consult_tactician(play, band)
        else:
            _take_field(play, band, sides, absent=absent)
        band = play[side]
        men = sum(troop.size for troop in band.troops)
        play.note(Deployed(band.who(), len(band.fighting.fielded), len(band.troops), men))
        if absent is None:
            _recall_skills(play, band)
    for side in sides:
        _use_information(play, play[side])


def _roll_call(play: Play, band: Warband) -> frozenset[Who]:
    """Those whom an old wound keeps away."""
    absent = set()
    for soldier in band.soldiers:
        who = band.who(soldier)
        if soldier.status in (Status.CAPTIVE, Status.RECOVERING):
            play.note(SatOut(who, soldier.status))
        elif soldier.serving and (wounds := soldier.count(Injury.OLD_WOUND)):
            dice = tuple(play.script.roll("old_wound", 6) for _ in range(wounds))
            play.note(OldWoundTried(who, dice, OLD_WOUND_OPENS_ON in dice))
            if OLD_WOUND_OPENS_ON in dice:
                absent.add(who)
    return frozenset(absent)


def _consult_tactician(play: Play, band: Warband) -> None:
    if tacticians := band.skilled(Skill.TACTICIAN):
        die = play.script.roll("tactician", 6)
        play.note(TacticsTried(band.who(tacticians[0]), die, die >= TACTICIAN_HELPS_ON))


def _recall_skills(play: Play, band: Warband) -> None:
    for skill in MOVING_SKILLS:
        if skilled := tuple(band.who(s) for s in band.standing if skill in s.skills):
            play.note(SkillRecalled(band.who(), skill, skilled))


def _take_field(
    play: Play,
    band: Warband,
    sides: tuple[int, ...],
    *,
    declared: bool = True,
    absent: frozenset[Who] = frozenset(),
) -> None:
    battle = Battle(
        id=play.moment.entry,
        sides=sides,
        place=play.moment.place,
        began=play.moment.now,
        declared=declared,
        fielded=tuple(s.id for s in band.standing if band.who(s) not in absent),
        recovering=tuple(s.id for s in band.soldiers if s.misses),
        captive=tuple(s.id for s in band.soldiers if s.fate is Fate.CAPTIVE),
    )
    troops = tuple(troop.deployed() for troop in band.troops)
    play.put(replace(play[band.id], battle=battle, troops=troops))
    prisoners.lapse_torture(play, band.id)


def _use_information(play: Play, band: Warband) -> None:
    """What this warband's sergeants gave away. An unknown captor is whoever they meet next."""
    if (enemy := play.campaign.get(band.opponent)) is None:
        return
    used = tuple(i for i in band.betrayed if typed.key(i.captor) in ("", typed.key(enemy.name)))
    for information in used:
        play.note(InformationUsed(enemy.who(), band.who(), information.advantage))
    kept = tuple(information for information in band.betrayed if information not in used)
    play.put(replace(band, betrayed=kept, battle=replace(band.fighting, information=used)))
