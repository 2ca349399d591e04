"""Which enemy felled him, where the attacker is unknown and several could be meant."""

from dataclasses import replace

from rules.campaign import Campaign
from rules.decision import Decision
from rules.facts import Who
from rules.script import Question, Side
from rules.skirmish.injuries import Blow
from rules.skirmish.links import NOBODY, Link
from rules.skirmish.soldier import Soldier
from rules.warband import Warband

ENEMY = "enemy"


def behind(campaign: Campaign, band: Warband, by: Who | None, blow: Blow) -> Blow:
    """The attacker's warband, unless that is on the victim's own side; else its enemies."""
    battle = band.fighting
    blow = replace(blow, attacker_link=Link(by.warband, by.member) if by else None)
    if by and by.warband not in battle.team_of(band.id):
        return _from(blow, campaign.warbands[by.warband].who())
    blow = replace(blow, comrade_in=campaign.warbands[by.warband].name if by else "")
    suspects = tuple(campaign.warbands[side].who() for side in battle.enemies_of(band.id))
    return _from(blow, suspects[0]) if len(suspects) == 1 else replace(blow, suspects=suspects)


def question(blow: Blow) -> Question:
    options = tuple(str(who.warband) for who in blow.suspects)
    return Question(ENEMY, Side.OWNER, options, options[0])


def is_needed_for(before: Soldier, after: Soldier) -> bool:
    """The roll has left a capture or a hatred with nobody to it."""
    new = after.wounds[len(before.wounds) :]
    return any((wound.is_capture or wound.is_hatred) and not wound.detail for wound in new)


def suspect(blow: Blow, answer: str) -> Who:
    return next(who for who in blow.suspects if str(who.warband) == answer)


def named(campaign: Campaign, injury: Decision, answer: str) -> Decision:
    """The same injury, with the same dice, and its enemy known."""
    who = suspect(injury.blow, answer)
    if enemy := campaign.get(who.warband):
        return replace(injury, blow=_from(injury.blow, enemy.who()), opponent=enemy.id)
    return replace(injury, blow=replace(_from(injury.blow, who), enemy_link=NOBODY))


def _from(blow: Blow, enemy: Who) -> Blow:
    return replace(blow, enemy=enemy.name, enemy_link=Link(enemy.warband), suspects=())
