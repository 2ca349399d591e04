"""Starting and joining a battle, the dice before the game, and who still holds the field."""

from collections.abc import Iterator
from dataclasses import field, replace
from itertools import chain
from typing import Any, Self

from rules import limits
from rules.battle import Battle
from rules.bounds import D6, Count, Id, Men
from rules.campaign import Campaign
from rules.errors import Refusal
from rules.facts import Fact, Who
from rules.league.standings import rating
from rules.play import captives
from rules.play.state import Play
from rules.skirmish.captivity import Advantage, Information
from rules.skirmish.links import Mention
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Status
from rules.skirmish.wounds import Injury
from rules.teams import Lineup, Teams, alliances_of
from rules.warband import Warband

OLD_WOUND_OPENS_ON = 1
TACTICIAN_HELPS_ON = 4
MOVING_SKILLS = (Skill.ATHLETIC, Skill.SKIRMISHER)


class GameOver(Refusal):
    warband: str


class AgainstItself(Refusal):
    warband: str


class AlreadyInBattle(Refusal):
    warband: str


class TooManySides(Refusal):
    limit: int


class BattleOpened(Fact):
    """A battle opened by itself, for this warband alone."""


class Meeting(Fact):
    """A fact about all the warbands of a battle."""

    against: Who | None
    teams: Lineup = field(default=(), kw_only=True)
    """Empty for a duel, where `who` and `against` name them all."""

    @classmethod
    def between(cls, teams: Lineup, *values: Any, **named: Any) -> Self:
        who, against = teams[0][0], teams[1][0] if teams[1:] else None
        duel = len(teams) <= 2 and all(len(team) == 1 for team in teams)
        return cls(who, against, *values, teams=() if duel else teams, **named)

    @property
    def lineup(self) -> Lineup:
        return self.teams or tuple((who,) for who in (self.who, self.against) if who)

    def involved(self) -> Iterator[Who]:
        return chain(*self.lineup)


class BattleStarted(Meeting):
    pass


class BattleJoined(Fact):
    host: Who
    allied: bool
    teams: Lineup

    def involved(self) -> Iterator[Who]:
        return chain(*self.teams)


class CarriedOn(Fact):
    """A warband took the battle that had opened by itself into a declared one."""


class StartPutOff(Fact):
    """Ending the last battle left an injury to settle first."""


class SatOut(Fact):
    status: Status


class SatOutUnpaid(Fact):
    pass


class AbsenceReported(Fact):
    pass


class OldWoundTried(Fact):
    dice: tuple[D6, ...]
    opens: bool


class TacticsTried(Fact):
    die: D6
    helps: bool


class SkillRecalled(Fact):
    """A reminder, at the start, of a skill that matters only in moving, which no command sees."""

    skill: Skill
    soldiers: tuple[Who, ...]


class InformationUsed(Fact):
    against: Who
    advantage: Advantage


class Deployed(Fact):
    soldiers: Count
    troops: Count
    men: Count
    sizes: tuple[tuple[Id, Men], ...] = ()
    """Each troop's size, so that the totals can be recounted without the hidden ones."""


def standing_teams(campaign: Campaign, battle: Battle) -> Teams:
    """Return the teams with a warband that has not routed."""
    return tuple(
        team
        for team in battle.teams
        if not all(campaign.warbands[side].fighting.routed for side in team)
    )


def is_decided(campaign: Campaign, battle: Battle) -> bool:
    """Whether routs have left too few teams for the battle to go on."""
    return len(standing_teams(campaign, battle)) < min(2, len(battle.teams))


def is_over_for(campaign: Campaign, band: Warband) -> bool:
    """Whether the warband has routed, or routs have decided its battle."""
    return band.fighting.routed or is_decided(campaign, band.fighting)


def open_if_needed(play: Play, warband_id: int) -> None:
    """Open a battle, without dice, for a warband that is in none."""
    band = play[warband_id]
    if band.battle is None:
        band.check_settled()
        play.note(BattleOpened(band.who()))
        moment = play.moment
        _take_field(play, band, Battle(moment.entry, (band.id,), moment.place, moment.now, False))
    elif band.battle.declared:
        captives.lapse_tortures(play, band.battle.sides)  # Another may have started it.


def check_may_start(bands: list[Warband]) -> None:
    _check_distinct(bands)
    for band in bands:
        if band.battle and band.battle.declared:
            raise AlreadyInBattle(band.name)
        band.check_settled()


def start(play: Play, sides: tuple[int, ...]) -> None:
    """Start a battle in which each of these warbands fights for itself."""
    start_teams(play, tuple((side,) for side in sides))


def start_teams(play: Play, teams: Teams, *, absent: frozenset[Who] | None = None) -> None:
    """Start a battle between teams.

    A warband whose battle opened by itself carries that on. For a game already played at a real
    table, `absent` says who sat out, and no die is rolled.
    """
    moment = play.moment
    battle = _with_teams(Battle(moment.entry, (), moment.place, moment.now, True), teams)
    check_may_start([play[side] for side in battle.sides])
    play.note(BattleStarted.between(lineup(play.campaign, teams)))
    for side in battle.sides:
        _deploy(play, play[side], battle, absent)
    for side in battle.sides:
        _use_information(play, play[side])


def check_may_join(campaign: Campaign, band: Warband, host: Warband) -> None:
    sides = [campaign.warbands[side] for side in host.fighting.sides]
    check_may_start([band])
    _check_distinct([*sides, band])
    if is_decided(campaign, host.fighting):
        raise GameOver(host.name)


def join(play: Play, warband_id: int, host_id: int, *, allied: bool) -> None:
    """Add a warband to the host's battle, on the host's team or as a team of its own."""
    band, host = play[warband_id], play[host_id]
    check_may_join(play.campaign, band, host)
    old = host.fighting
    teams = tuple((*team, band.id) if allied and host.id in team else team for team in old.teams)
    if not allied:
        teams += ((band.id,),)
    for side in old.sides:
        play.put(replace(play[side], battle=_with_teams(play[side].fighting, teams)))
    play.note(BattleJoined(band.who(), host.who(), allied, lineup(play.campaign, teams)))
    # A latecomer plays last in this round of turns, or with its ally.
    playing = (each for each in play.campaign.sides(host) if not each.fighting.routed)
    turns = old.turns if allied else min(each.fighting.turns for each in playing)
    battle = Battle(old.id, (), old.place, old.began, True, day=old.day, round=old.round)
    _deploy(play, band, _with_teams(battle.in_place_of(replace(old, turns=turns)), teams), None)
    for side in (*old.sides, band.id):
        _use_information(play, play[side])


def lineup(campaign: Campaign, teams: Teams) -> Lineup:
    return tuple(tuple(campaign.warbands[side].who() for side in team) for team in teams)


def informed(campaign: Campaign, band: Warband, information: Information) -> Warband | None:
    """Return the enemy who has the information. An unknown captor is whoever they meet next."""
    captor = Mention(information.captor, information.link)
    enemies = (campaign.warbands[side] for side in band.fighting.enemies_of(band.id))
    return next((e for e in enemies if not captor.name or captor.means(e.id, e.name)), None)


def _check_distinct(bands: list[Warband]) -> None:
    ids = [band.id for band in bands]
    for band in bands:
        if ids.count(band.id) > 1:
            raise AgainstItself(band.name)
    if len(bands) > limits.SIDES:
        raise TooManySides(limits.SIDES)


def _with_teams(battle: Battle, teams: Teams) -> Battle:
    return replace(battle, sides=tuple(chain(*teams)), alliances=alliances_of(teams), declared=True)


def _deploy(play: Play, band: Warband, battle: Battle, absent: frozenset[Who] | None) -> None:
    if band.battle:
        play.put(replace(band, battle=band.battle.in_place_of(battle)))
        play.note(CarriedOn(band.who()))
        captives.lapse_torture(play, band.id)
    elif absent is None:
        _take_field(play, band, battle, _roll_call(play, band))
        _consult_tactician(play, band)
    else:
        _take_field(play, band, battle, absent)
    band = play[band.id]
    sizes = tuple((troop.id, troop.size) for troop in band.troops)
    men = sum(troop.size for troop in band.troops)
    play.note(Deployed(band.who(), len(band.fighting.fielded), len(sizes), men, sizes))
    if absent is None:
        _recall_skills(play, band)


def _roll_call(play: Play, band: Warband) -> frozenset[Who]:
    """Note who sits out, roll for old wounds, and return those whom one keeps away."""
    absent = set()
    for soldier in band.soldiers:
        who = band.who(soldier)
        if soldier.status in (Status.CAPTIVE, Status.RECOVERING):
            play.note(SatOut(who, soldier.status))
        elif soldier.id in band.unpaid:
            play.note(SatOutUnpaid(who))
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
        play.put_battle(band.id, tactics=die >= TACTICIAN_HELPS_ON)


def _recall_skills(play: Play, band: Warband) -> None:
    for skill in MOVING_SKILLS:
        if skilled := tuple(band.who(s) for s in band.standing if skill in s.skills):
            play.note(SkillRecalled(band.who(), skill, skilled))


def _take_field(
    play: Play, band: Warband, battle: Battle, absent: frozenset[Who] = frozenset()
) -> None:
    if play.campaign.rulebook.after_battle:
        battle = replace(battle, rating=rating(play.campaign.rulebook, band))
    play.put(play[band.id].deployed(battle, absent))
    captives.lapse_torture(play, band.id)


def _use_information(play: Play, band: Warband) -> None:
    """Let the enemies use what this warband's sergeants gave away under torture."""
    battle, kept = band.fighting, []
    for information in band.betrayed:
        if enemy := informed(play.campaign, band, information):
            play.note(InformationUsed(enemy.who(), band.who(), information.advantage))
            battle = replace(battle, information=(*battle.information, information))
        else:
            kept.append(information)
    play.put(replace(band, betrayed=tuple(kept), battle=battle))
