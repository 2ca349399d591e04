"""Finding the hero that a command means."""

from bot.core.view import View
from bot.text import talents
from rules import typed
from rules.campaign import Campaign
from rules.decision import Player
from rules.errors import Refusal
from rules.play import heroes, rallies
from rules.troops.hero import AttributeScore, Hero, Sheet


class NoHeroYet(Refusal):
    pass


class NoSuchHero(Refusal):
    typed: str
    near: tuple[str, ...]


class NotYourHero(Refusal):
    hero: str
    player: Player


def find(campaign: Campaign, player: Player, name: str | None) -> Hero:
    """Returns the hero with this name, or else the one that the player plays.

    A hero who is known only from rallies has the id 0, and counts as the asking player's.
    """
    if name is None:
        if hero := heroes.played_by(campaign, player):
            return hero
        if hero := _remembered(campaign, player, player.name):
            return hero
        raise NoHeroYet
    if hero := named(campaign, name) or _remembered(campaign, player, name):
        return hero
    raise NoSuchHero(name, talents.near(name, names(campaign)))


def named(campaign: Campaign, name: str) -> Hero | None:
    """Returns the hero with this name, or with this first name if no other has it."""
    if (hero := heroes.named(campaign, name)) or rallies.remembering(campaign, name):
        return hero
    alike = [h for h in campaign.all(Hero) if typed.key(h.name.split()[0]) == typed.key(name)]
    return alike[0] if len(alike) == 1 else None


def names(campaign: Campaign) -> list[str]:
    """Returns the names of all heroes, including those who are known only from rallies."""
    remembered = [each.name for band in campaign.having("heroes") for each in band.heroes]
    owned = [hero.name for hero in campaign.all(Hero)]
    return list({typed.key(name): name for name in remembered + owned}.values())


def require_own(view: View, hero: Hero) -> None:
    """Refuses unless the hero is the caller's, or the caller is a GM."""
    view.allow(view.is_me(hero.player), NotYourHero(hero.name, hero.player))


def _remembered(campaign: Campaign, player: Player, name: str) -> Hero | None:
    """Builds a hero from what rallies have kept under that name. Later values win."""
    sheet, known = Sheet(campaign.settings.edition), rallies.remembered(campaign, name, player)
    for each in known:
        used = talents.for_rally(each.talent, sheet.edition, each.skill)
        sheet = sheet.with_values(
            map(AttributeScore, used.attributes or (), each.attributes), [used]
        )
    return Hero(0, known[-1].name, player, sheet) if known else None
