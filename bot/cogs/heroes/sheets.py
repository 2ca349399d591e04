"""Bringing heroes in, and finding the one that a command means."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.cogs.heroes import files
from bot.cogs.heroes.files import ImportedHero
from bot.cogs.heroes.values import converted, imported, read
from bot.core.call import Call
from bot.core.change import Change, changing
from bot.core.lookup import MOST_SUGGESTIONS
from bot.core.view import ButtonOutdated, View, campaign_here, viewing
from bot.text import talents
from rules import typed
from rules.campaign import Campaign
from rules.decision import Player
from rules.errors import Refusal
from rules.facts import NOBODY
from rules.journal import Outcome
from rules.play import heroes, rallies
from rules.play.heroes import HeroSaved
from rules.settings import Edition
from rules.troops.hero import Hero, Score, Sheet

MOST_FOR_A_PLAYER = 10


class NoHeroYet(Refusal):
    pass


class NoSuchHero(Refusal):
    typed: str
    near: tuple[str, ...]


class NotYourHero(Refusal):
    hero: str
    player: Player


class TooManyOwnHeroes(Refusal):
    limit: int


class NotInHeroFile(Refusal):
    typed: str
    names: tuple[str, ...]


class NoHeroValues(Refusal):
    pass


@dataclass(frozen=True, slots=True)
class Shown:
    campaign: Campaign
    hero: Hero | None
    """None for a player who has none. One whom only rallies remember has the id 0."""


def find(campaign: Campaign, player: Player, name: str | None) -> Hero:
    """The player's own, unless one is named. One whom only rallies remember is anyone's."""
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
    """By his name, or by a first name that is no other's."""
    if (hero := heroes.named(campaign, name)) or rallies.recall(campaign, name, None):
        return hero
    alike = [h for h in campaign.all(Hero) if typed.key(h.name.split()[0]) == typed.key(name)]
    return alike[0] if len(alike) == 1 else None


def names(campaign: Campaign) -> list[str]:
    remembered = [each.name for band in campaign.having("heroes") for each in band.heroes]
    owned = [hero.name for hero in campaign.all(Hero)]
    return list({typed.key(name): name for name in remembered + owned}.values())


def require_own(view: View, hero: Hero) -> None:
    view.allow(view.is_me(hero.player), NotYourHero(hero.name, hero.player))


async def import_file(call: Call, data: bytes, name: str | None, owner: Player | None) -> Outcome:
    """Every hero of the file. A name picks one of several, and renames an only one."""
    found = _picked(files.read(data), name)
    async with changing(call) as change:
        for each in found:
            called = typed.name(each.name or call.player.name)
            known = heroes.named(change.campaign, called)
            old = known.sheet if known else Sheet(each.sheet.edition)
            hero = _save(change, called, owner, imported(each.sheet, old))
            given, count = replace(each.sheet, talents=()), len(each.sheet.talents)
            kept = tuple(talent for talent in hero.sheet.talents if not talent.from_file)
            change.play.note(
                HeroSaved(NOBODY, hero.name, hero.player, given, count, each.spells_left_out, kept)
            )
    return change.outcome


async def set_values(
    call: Call, values: str | None, name: str | None, edition: Edition | None, owner: Player | None
) -> Outcome:
    """Of the hero named, or else of the one that is played. Either may be new."""
    async with changing(call) as change:
        campaign, player = change.campaign, owner or call.player
        try:
            known = find(campaign, player, name)
        except (NoHeroYet, NoSuchHero):
            known = None
        if not (values or (known and (edition or owner))):
            raise NoHeroValues
        sheet = known.sheet if known else Sheet(campaign.settings.edition)
        sheet = converted(sheet, edition or sheet.edition)
        given = read(values or "", sheet)
        called = known.name if known else typed.name(name or player.name)
        hero = _save(change, called, owner, sheet.with_values(given.scores, given.talents))
        change.play.note(HeroSaved(NOBODY, hero.name, hero.player, given))
    return change.outcome


async def play(call: Call, name: str) -> Outcome:
    async with changing(call) as change:
        hero = find(change.campaign, call.player, name)
        heroes.choose(change.play, _save(change, hero.name, None, hero.sheet))
    return change.outcome


async def remove(call: Call, name: str) -> Outcome:
    async with changing(call) as change:
        hero = find(change.campaign, call.player, name)
        require_own(change, hero)
        if not hero.id:  # Remembered values are the warband's.
            for band in rallies.remembering(change.campaign, hero.name):
                change.require_owner(band.id)
        heroes.remove(change.play, hero.name)
    return change.outcome


async def show(call: Call, name: str | None) -> Shown:
    async with viewing(call) as view:
        try:
            return Shown(view.campaign, find(view.campaign, call.player, name))
        except NoHeroYet:
            return Shown(view.campaign, None)


async def show_again(call: Call, campaign_id: int, hero_id: int) -> Shown:
    async with viewing(call, campaign_id) as view:
        if hero := view.campaign.find(Hero, hero_id):
            return Shown(view.campaign, hero)
    raise ButtonOutdated


async def suggest(call: Call, text: str) -> dict[str, str]:
    """The player's own come first."""
    campaign = await campaign_here(call)
    own = (hero.name for hero in heroes.of_player(campaign, call.player))
    fitting = talents.matching(text, (*own, *names(campaign)))
    return {name: name for name in fitting[:MOST_SUGGESTIONS]}


def _save(change: Change, name: str, owner: Player | None, sheet: Sheet) -> Hero:
    campaign, known = change.campaign, heroes.named(change.campaign, name)
    player = owner or (known.player if known else change.call.player)
    if known:
        require_own(change, known)
    elif len(heroes.of_player(campaign, player)) >= MOST_FOR_A_PLAYER:
        change.allow(False, TooManyOwnHeroes(MOST_FOR_A_PLAYER))
    if not change.is_me(player):
        change.require_gm()
    return heroes.save(change.play, name, player, sheet)


def _picked(found: Sequence[ImportedHero], name: str | None) -> Sequence[ImportedHero]:
    if name is None:
        return found
    if len(found) == 1:
        return [replace(found[0], name=name)]
    if picked := [each for each in found if typed.key(each.name) == typed.key(name)]:
        return picked
    raise NotInHeroFile(name, tuple(each.name for each in found))


def _remembered(campaign: Campaign, player: Player, name: str) -> Hero | None:
    """What rallies have kept under that name, as a hero. Of two values, the later counts."""
    sheet, known = Sheet(campaign.settings.edition), rallies.remembered(campaign, name)
    for each in known:
        used = talents.for_rally(each.talent, sheet.edition, each.skill)
        sheet = sheet.with_values(map(Score, used.attributes or (), each.attributes), [used])
    return Hero(0, known[-1].name, player, sheet) if known else None
