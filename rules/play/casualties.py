"""Attacks and falls: the loss, the enemy behind it, the takedown and the injury."""

from dataclasses import replace

from rules.battle import Casualty
from rules.book import BuiltIn
from rules.bounds import D6, Count
from rules.campaign import Campaign
from rules.decision import Decision, DecisionKind
from rules.errors import Refusal
from rules.facts import Fact, Who
from rules.play import captives, deployment, experience, rolls
from rules.play.state import Play
from rules.script import Question, Script, Side, Step, Unanswered
from rules.skirmish import attack, injuries
from rules.skirmish.attack import SAVES_ON, Attack, Fighter
from rules.skirmish.injuries import Blow, InjuryResult
from rules.skirmish.links import NOBODY, Link
from rules.skirmish.results import advances_of
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Fate, Soldier, Status
from rules.skirmish.weapons import Weapon
from rules.warband import Warband

ENEMY = "enemy"


class FelledByHimself(Refusal):
    soldier: str


class OffTheField(Refusal):
    """The soldier is out of this battle, which may simply be an old one that was left open."""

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


class AttacksHimself(Refusal):
    soldier: str


class NoWeaponRules(Refusal):
    pass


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


class Attacked(Fact):
    target: Who
    attack: Attack


class SaveRolled(Fact):
    skill: Skill
    die: D6
    saved: bool


def enemy_behind(campaign: Campaign, band: Warband, by: Who | None, blow: Blow) -> Blow:
    """Return the blow with its enemy: the attacker's warband, if that is not an ally.

    Otherwise it is the victim's only enemy, or the blow lists the suspects.
    """
    battle = band.fighting
    blow = replace(blow, attacker_link=Link(by.warband, by.member) if by else None)
    if by and by.warband not in battle.team_of(band.id):
        return _with_enemy(blow, campaign.warbands[by.warband].who())
    blow = replace(blow, comrade_in=campaign.warbands[by.warband].name if by else "")
    suspects = tuple(campaign.warbands[side].who() for side in battle.enemies_of(band.id))
    return (
        _with_enemy(blow, suspects[0]) if len(suspects) == 1 else replace(blow, suspects=suspects)
    )


def enemy_question(blow: Blow) -> Question:
    options = tuple(str(who.warband) for who in blow.suspects)
    return Question(ENEMY, Side.OWNER, options, options[0])


def needs_an_enemy(before: Soldier, after: Soldier) -> bool:
    """Whether the roll has left a capture or a hatred that names nobody."""
    new = after.wounds[len(before.wounds) :]
    return any((wound.is_capture or wound.is_hatred) and not wound.detail for wound in new)


def suspect(blow: Blow, answer: str) -> Who:
    return next(who for who in blow.suspects if str(who.warband) == answer)


def with_enemy_named(campaign: Campaign, injury: Decision, answer: str) -> Decision:
    """Return the injury with the chosen suspect as its enemy, and the same dice."""
    who = suspect(injury.blow, answer)
    if enemy := campaign.get(who.warband):
        return replace(injury, blow=_with_enemy(injury.blow, enemy.who()), opponent=enemy.id)
    return replace(injury, blow=replace(_with_enemy(injury.blow, who), enemy_link=NOBODY))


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
    """Take a soldier out of the battle and roll his injury, unless that is left for `later`.

    `by` is a soldier, a troop or a whole warband, in this battle or not.
    """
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
    blow = enemy_behind(play.campaign, band, known, blow)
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
    """Roll a fallen soldier's injury. A role without an injury table is only down."""
    band = play[warband_id]
    soldier = band.soldier(casualty.soldier)
    if table := play.campaign.rulebook.role(soldier.role).injury:
        who = band.who(soldier)
        decision = play.decision(DecisionKind.INJURY, who, casualty.opponent)
        resume(play, who, replace(decision, blow=casualty.blow, asker=casualty.asker, table=table))


def resume(play: Play, who: Who, decision: Decision) -> None:
    """Run an injury roll up to its result, which is applied, or up to its next question."""
    book = play.campaign.rulebook_at(decision.revision)

    def procedure(script: Script) -> tuple[Soldier, Injured]:
        chain = rolls.begin(script, book, play[who.warband], decision)
        blow = decision.blow
        try:
            soldier, outcome = injuries.run(chain, rolls.table_of(book, decision), blow)
        except Unanswered as pause:
            if blow.suspects and pause.question.side is Side.OPPONENT:
                raise Unanswered(enemy_question(blow)) from None
            raise
        if blow.suspects and needs_an_enemy(play.soldier(who), soldier):
            raise Unanswered(enemy_question(blow))
        return soldier, Injured(who, tuple(script.steps), outcome)

    if result := play.conduct(who.warband, decision, procedure):
        soldier, injured = result
        rolls.apply(play, who, soldier, injured.harm.marks, injured.harm.salvage)
        play.note(injured)
        catch_up(play, who, decision)
        experience.earn(play, who, advances_of(injured.harm.marks), decision.opponent)


def catch_up(play: Play, who: Who, injury: Decision) -> None:
    """Run the parts of the aftermath that had to wait for this injury."""
    if injury.torture_open and play.soldier(who).fate is Fate.CAPTIVE:
        captives.offer_torture(play, who)
    experience.gain(play, who, injury.experience, injury.opponent, injury.advance_dice)


def strike(play: Play, by: Who, target: Who, weapon: Weapon | None, *, charge: bool) -> None:
    """Roll one soldier's attack on another."""
    if BuiltIn.WEAPONS not in play.campaign.rulebook.uses:
        raise NoWeaponRules
    if by == target:
        raise AttacksHimself(by.name)
    attacker, defender = fighter(play.campaign, by), fighter(play.campaign, target)
    result = attack.attack(play.script, attacker, defender, weapon, charge=charge)
    play.note(Attacked(by, target, result))
    if result.breaks_shield:
        break_shield(play, target)


def fighter(campaign: Campaign, who: Who) -> Fighter:
    """Return a standing soldier with his gear as the standard arms that it counts as."""
    band = campaign.warbands[who.warband]
    soldier = band.soldier(who.member)
    check_standing(band, soldier)
    if band.battle is None:
        band.check_settled()  # Now, not after the axe's die is known.
    broken = band.battle is not None and soldier.id in band.battle.broken_shields
    armed = replace(soldier, gear=tuple(campaign.rulebook.arms(soldier.gear)))
    return Fighter(armed, band.name, broken, Link(band.id, soldier.id))


def break_shield(play: Play, who: Who) -> None:
    # A shield stays broken until the battle ends, so there has to be one.
    deployment.open_if_needed(play, who.warband)
    broken = play[who.warband].fighting.broken_shields
    play.put_battle(who.warband, broken_shields=(*broken, who.member))


def roll_save(play: Play, who: Who, skill: Skill) -> None:
    die = play.script.roll("save", 6)
    play.note(SaveRolled(who, skill, die, die >= SAVES_ON))


def _with_enemy(blow: Blow, enemy: Who) -> Blow:
    return replace(blow, enemy=enemy.name, enemy_link=Link(enemy.warband), suspects=())
