"""One soldier attacks another, and what the battle remembers of it."""

from dataclasses import replace

from rules.book import BuiltIn
from rules.bounds import D6
from rules.errors import Refusal
from rules.facts import Fact, Who
from rules.play import casualties, deployment
from rules.play.state import Play
from rules.skirmish import attack
from rules.skirmish.attack import SAVES_ON, Attack, Fighter
from rules.skirmish.links import Link
from rules.skirmish.skills import Skill
from rules.skirmish.weapons import Weapon


class AttacksHimself(Refusal):
    soldier: str


class NoWeaponRules(Refusal):
    pass


class Attacked(Fact):
    target: Who
    attack: Attack


class SaveRolled(Fact):
    skill: Skill
    die: D6
    saved: bool


def strike(play: Play, by: Who, target: Who, weapon: Weapon | None, *, charge: bool) -> None:
    if BuiltIn.WEAPONS not in play.campaign.rulebook.uses:
        raise NoWeaponRules
    if by == target:
        raise AttacksHimself(by.name)
    attacker, defender = _fighter(play, by), _fighter(play, target)
    result = attack.attack(play.script, attacker, defender, weapon, charge=charge)
    play.note(Attacked(by, target, result))
    if result.breaks_shield:
        # A shield stays broken until the battle ends, so there has to be one.
        deployment.open_if_needed(play, target.warband)
        band = play[target.warband]
        broken = (*band.fighting.broken_shields, target.member)
        play.put(replace(band, battle=replace(band.fighting, broken_shields=broken)))


def roll_save(play: Play, who: Who, skill: Skill) -> None:
    die = play.script.roll("save", 6)
    play.note(SaveRolled(who, skill, die, die >= SAVES_ON))


def _fighter(play: Play, who: Who) -> Fighter:
    band, soldier = play[who.warband], play.soldier(who)
    casualties.check_standing(band, soldier)
    if band.battle is None:
        band.check_settled()  # Now, not after the axe's die is known.
    broken = band.battle is not None and soldier.id in band.battle.broken_shields
    armed = replace(soldier, gear=tuple(play.campaign.rulebook.arms(soldier.gear)))
    return Fighter(armed, band.name, broken, Link(band.id, soldier.id))
