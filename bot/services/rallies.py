"""A hero rallies a troop."""

from dataclasses import dataclass, replace

from bot.services import lookup, options
from bot.services.call import Call
from bot.services.change import changing
from bot.vocabulary import words
from bot.vocabulary.terms import RallyWord
from rules import limits, typed
from rules.campaign import Campaign
from rules.decision import Player
from rules.errors import Refusal, within
from rules.journal import Outcome
from rules.play import formations
from rules.troops import rally, talent
from rules.troops.rally import Hero, Talent
from rules.troops.talent import Attributes, Verdict


class ThreeAttributes(Refusal):
    typed: str


class HeroUnknown(Refusal):
    hero: str
    talent: Talent


@dataclass(frozen=True, slots=True)
class Rallier:
    """What the player says about the hero who rallies."""

    hero: str | None = None
    talent: Talent | None = None
    attributes: str | None = None
    skill: int | None = None

    def name(self, player: Player) -> str:
        return typed.name(self.hero or player.name)

    def values(self, campaign: Campaign, name: str) -> Hero:
        """What was typed, and for the rest what the campaign remembers."""
        attributes = _attributes(self.attributes) if self.attributes else None
        used, skill = self.talent or Talent.WARFARE, self.skill
        if known := formations.recall(campaign, name, self.talent):
            used, attributes = known.talent, attributes or known.attributes
            skill = known.skill if skill is None else skill
        if attributes is None or skill is None:
            raise HeroUnknown(name, used)
        return Hero(name, used, attributes, within("skill", skill, limits.MODIFIER), entry=0)


async def rally_by_check(
    call: Call, who: str, rallier: Rallier, modifier: int | None, rolled: str | None
) -> Outcome:
    async with changing(call, rolled=rolled) as change:
        play = change.play
        force, name = change.find(who, lookup.FORCE), rallier.name(call.player)
        rally.check_may_rally(formations.single(play[force.warband], force.member), name)
        hero = rallier.values(change.campaign, name)
        check = talent.check(play.script, hero.attributes, hero.skill, options.modifier(modifier))
        formations.rally_troop(play, force, name, hero.talent, check)
        formations.remember(play, force.warband, replace(hero, entry=play.moment.entry))
    return change.outcome


async def rally_by_result(call: Call, who: str, rallier: Rallier, result: str) -> Outcome:
    entered = words.rally_result(result)
    async with changing(call) as change:
        force, name = change.find(who, lookup.FORCE), rallier.name(call.player)
        if entered == "leaves":
            formations.hero_leaves(change.play, force, name)
        else:
            used = rallier.talent or Talent.WARFARE
            formations.rally_troop(change.play, force, name, used, _verdict(entered))
    return change.outcome


def _verdict(entered: int | RallyWord) -> tuple[Verdict, int]:
    """With its points, of which a success has at least one."""
    if isinstance(entered, int):
        return Verdict.SUCCESS, max(1, within("result", entered, limits.POINTS))
    return (Verdict.BOTCH if entered == "botch" else Verdict.FAILURE), 0


def _attributes(text: str) -> Attributes:
    values = typed.numbers("attributes", text)
    if len(values) != 3:
        raise ThreeAttributes(text)
    first, second, third = (within("attributes", value, limits.ATTRIBUTE) for value in values)
    return first, second, third
