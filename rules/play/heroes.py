"""The heroes of a campaign: whose they are, and which one each player plays."""

from dataclasses import replace

from rules import typed
from rules.campaign import Campaign
from rules.decision import Player
from rules.errors import Refusal
from rules.facts import NOBODY, Fact
from rules.play import rallies
from rules.play.state import Play
from rules.troops.hero import Hero, Sheet, SheetTalent

MOST_HEROES = 50


class TooManyHeroes(Refusal):
    limit: int


class HeroSaved(Fact):
    hero: str
    player: Player
    given: Sheet
    """The values that were typed. Of a file, only the attributes are here."""
    imported: int = 0
    """How many talents the file had."""
    spells_left_out: int = 0
    kept: tuple[SheetTalent, ...] = ()
    """What had been typed, and stays because the file lacks it."""


class HeroChosen(Fact):
    hero: str
    player: Player


class HeroRemoved(Fact):
    hero: str
    player: Player | None = None


def named(campaign: Campaign, name: str) -> Hero | None:
    key = typed.key(name)
    return next((hero for hero in campaign.all(Hero) if typed.key(hero.name) == key), None)


def of_player(campaign: Campaign, player: Player) -> list[Hero]:
    """Return a player's heroes, the one that he plays first."""
    own = (hero for hero in campaign.all(Hero) if hero.player.id == player.id)
    return sorted(own, key=lambda hero: -hero.chosen)


def played_by(campaign: Campaign, player: Player) -> Hero | None:
    return next(iter(of_player(campaign, player)), None)


def party(campaign: Campaign) -> list[Hero]:
    """Return the hero that each player plays."""
    players = {hero.player.id: hero.player for hero in campaign.all(Hero)}
    return [of_player(campaign, player)[0] for player in players.values()]


def save(play: Play, name: str, player: Player, sheet: Sheet) -> Hero:
    """Create or update a hero. One who is new to his player becomes the one that he plays."""
    known = named(play.campaign, name)
    hero = replace(known, sheet=sheet) if known else Hero(_new_id(play), name, player, sheet)
    if not known or known.player.id != player.id:
        hero = _as_chosen(play.campaign, replace(hero, player=player))
    play.save(hero)
    return hero


def choose(play: Play, hero: Hero) -> None:
    play.save(_as_chosen(play.campaign, hero))
    play.note(HeroChosen(NOBODY, hero.name, hero.player))


def remove(play: Play, name: str) -> None:
    """Delete a hero and the values that rallies remembered. What he did for a troop stays."""
    if hero := named(play.campaign, name):
        play.discard(hero)
    for band in rallies.remembering(play.campaign, name):
        others = (each for each in band.heroes if typed.key(each.name) != typed.key(name))
        play.put(replace(band, heroes=tuple(others)))
    play.note(HeroRemoved(NOBODY, name, hero.player if hero else None))


def _as_chosen(campaign: Campaign, hero: Hero) -> Hero:
    played = played_by(campaign, hero.player)
    return replace(hero, chosen=played.chosen + 1 if played else 0)


def _new_id(play: Play) -> int:
    """Return an unused id. One file may bring many, and a removed hero's stays free for undo."""
    ids = [hero.id for hero in play.campaign.all(Hero)]
    if len(ids) >= MOST_HEROES:
        raise TooManyHeroes(MOST_HEROES)
    return max([play.moment.entry * MOST_HEROES, *ids]) + 1
