"""A soldier falls: the loss, the takedown, and his injury, now or at the battle's end."""

from dataclasses import replace

from rules.battle import Casualty
from rules.bounds import Count
from rules.decision import Decision, Matter
from rules.errors import Refusal
from rules.facts import Fact, Who
from rules.play import chains, deployment, enemies, experience, prisoners
from rules.play.state import Play
from rules.script import Script, Side, Step, Unanswered
from rules.skirmish import injuries
from rules.skirmish.injuries import Blow, InjuryResult
from rules.skirmish.results import advances_of
from rules.skirmish.soldier import Fate, Soldier, Status
from rules.warband import Warband


class FelledByHimself(Refusal):
    soldier: str


class OffTheField(Refusal):
    """A cause that ends with the battle, which may simply be an old one left open."""

    soldier: str
    warband: Who


class AlreadyFell(OffTheField):
    pass


class AlreadyDeserted(OffTheField):
    pass


class NotFielded(OffTheField):
    pass


class CannotFight(Refusal):
    soldier: str
    status: Status


class Fell(Fact):
    by: Who | None
    losses: Count
    fielded: Count
    later: bool


class FallReported(Fell):
    """One of the falls that a report lists."""


class Injured(Fact):
    steps: tuple[Step, ...]
    harm: InjuryResult


def check_standing(band: Warband, soldier: Soldier) -> None:
    soldier.check_serving()
    if soldier in band.standing:
        return
    if band.battle and soldier.id in band.battle.fallen:
        raise AlreadyFell(soldier.name, band.who())
    if band.battle and soldier.id in band.battle.deserted:
        raise AlreadyDeserted(soldier.name, band.who())
    if soldier.status is Status.FIT:
        raise NotFielded(soldier.name, band.who())
    raise CannotFight(soldier.name, soldier.status)


def fall(play: Play, victim: Who, by: Who | None, blow: Blow, *, later: bool = False) -> None:
    """`by` is a soldier, a troop or a whole warband, in this battle or not."""
    if by == victim:
        raise FelledByHimself(victim.name)
    check_standing(play[victim.warband], play.soldier(victim))
    deployment.open_if_needed(play, victim.warband)
    band = play[victim.warband]
    hostile = by if by and by.warband != band.id else None
    known = by
    if by and hostile and play[by.warband].hidden:
        # A hatred would give his name away.
        known, blow = play[by.warband].who(), replace(blow, attacker="")
    blow = enemies.behind(play.campaign, band, known, blow)
    opponent = blow.enemy_link.warband if blow.enemy_link else None
    casualty = Casualty(victim.member, blow, opponent, play.moment.player)
    battle = replace(band.fighting, fallen=(*band.fighting.fallen, victim.member))
    if later:
        battle = replace(battle, postponed=(*battle.postponed, casualty))
    play.put(replace(band, battle=battle))
    play.note(Fell(victim, by, play[band.id].losses, len(battle.fielded), later))
    if not later:
        roll_injury(play, band.id, casualty)
    if hostile and isinstance(play[hostile.warband].member(hostile.member), Soldier):
        experience.take_down(play, hostile, victim)


def roll_injury(play: Play, warband_id: int, casualty: Casualty) -> None:
    """A role without an injury table is down for this battle, and no more."""
    band = play[warband_id]
    soldier = band.soldier(casualty.soldier)
    if table := play.campaign.rulebook.role(soldier.role).injury:
        who = band.who(soldier)
        decision = play.decision(Matter.INJURY, who, casualty.opponent)
        resume(play, who, replace(decision, blow=casualty.blow, asker=casualty.asker, table=table))


def resume(play: Play, who: Who, decision: Decision) -> None:
    book = play.campaign.rulebook_at(decision.revision)

    def procedure(script: Script) -> tuple[Soldier, Injured]:
        chain = chains.begin(script, book, play[who.warband], decision)
        blow = decision.blow
        try:
            soldier, harm = injuries.run(chain, chains.table_of(book, decision), blow)
        except Unanswered as pause:
            if blow.suspects and pause.question.side is Side.OPPONENT:
                raise Unanswered(enemies.question(blow)) from None
            raise
        if blow.suspects and enemies.is_needed_for(play.soldier(who), soldier):
            raise Unanswered(enemies.question(blow))
        return soldier, Injured(who, tuple(script.steps), harm)

    if result := play.conduct(who.warband, decision, procedure):
        soldier, injured = result
        chains.apply(play, who, soldier, injured.harm.marks, injured.harm.salvage)
        play.note(injured)
        catch_up(play, who, decision)
        experience.earn(play, who, advances_of(injured.harm.marks), decision.opponent)


def catch_up(play: Play, who: Who, injury: Decision) -> None:
    """The parts of the aftermath that had to wait for this injury."""
    if injury.torture_open and play.soldier(who).fate is Fate.CAPTIVE:
        prisoners.offer_torture(play, who)
    experience.gain(play, who, injury.experience, injury.opponent, injury.advance_dice)
