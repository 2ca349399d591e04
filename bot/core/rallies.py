"""The options that say who rallies and with which values, for `/rally` and `/odds rally`."""

from contextlib import suppress
from dataclasses import dataclass

from bot.core import heroes
from bot.text import talents
from rules import limits, typed
from rules.campaign import Campaign
from rules.decision import Player
from rules.errors import Refusal, within
from rules.play import rallies
from rules.play.heroes import played_by
from rules.settings import Edition
from rules.troops import rally, talent
from rules.troops.hero import Hero, LacksAttribute, OpenTalent
from rules.troops.talent import Attributes, Talent


class ThreeAttributes(Refusal):
    typed: str


class HeroUnknown(Refusal):
    hero: str
    talent: Talent
    attributes: str
    """The three that the talent takes."""


@dataclass(frozen=True, slots=True)
class Speaker:
    """The hero who rallies."""

    name: str
    player: Player
    edition: Edition
    hero: Hero | None


@dataclass(frozen=True, slots=True)
class RallyOptions:
    """What the player says about the hero who rallies."""

    hero: str | None = None
    talent: Talent | None = None
    attributes: str | None = None
    skill: int | None = None

    def speaker(self, campaign: Campaign, player: Player) -> Speaker:
        """Returns the hero named, else the one that the player plays, else the player himself."""
        edition = campaign.settings.edition
        hero = heroes.named(campaign, self.hero) if self.hero else played_by(campaign, player)
        if hero is None:
            return Speaker(typed.name(self.hero or player.name), player, edition, None)
        if self.attributes is None or self.skill is None:
            edition = hero.sheet.edition
        return Speaker(hero.name, hero.player, edition, hero)

    def values(self, campaign: Campaign, speaker: Speaker) -> rally.RememberedHero:
        """Returns the typed values, completed from the hero's sheet or from his last rally."""
        attributes = _attributes(self.attributes) if self.attributes else None
        used, skill = self.talent or Talent.WARFARE, self.skill
        name, player = speaker.name, speaker.player
        if known := self._own(speaker) or rallies.recall(campaign, name, self.talent, player):
            used, attributes = known.talent, attributes or known.attributes
            skill = known.skill if skill is None else skill
        usual = talents.for_rally(used, speaker.edition)
        if speaker.hero and attributes is None:
            with suppress(LacksAttribute):
                attributes = speaker.hero.attributes_for(usual)
        if attributes is None or skill is None:
            raise HeroUnknown(speaker.name, used, "/".join(usual.attributes or ()))
        skill = within("skill", skill, talent.SKILLS[speaker.edition])
        return rally.RememberedHero(speaker.name, used, attributes, skill, entry=0)

    def _own(self, speaker: Speaker) -> rally.RememberedHero | None:
        """Returns the sheet's values for the talent named, or else for the best of the three."""
        hero, known = speaker.hero, []
        if hero is None or (self.attributes and self.skill is not None):
            return None
        for each in [self.talent] if self.talent else Talent:
            if used := talents.usable(hero.sheet, talents.FOR_RALLY[each]):
                with suppress(LacksAttribute, OpenTalent):
                    attributes = hero.attributes_for(used)
                    known.append(
                        rally.RememberedHero(hero.name, each, attributes, used.value, entry=0)
                    )
        return max(known, key=lambda values: values.skill, default=None)


def _attributes(text: str) -> Attributes:
    values = typed.numbers("attributes", text)
    if len(values) != 3:
        raise ThreeAttributes(text)
    first, second, third = (within("attributes", value, limits.ATTRIBUTE) for value in values)
    return first, second, third
