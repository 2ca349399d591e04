"""Saving the sheets of heroes, whether typed or imported."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.heroes.files import ImportedHero
from bot.cogs.heroes.values import imported
from bot.core.change import Change
from bot.core.heroes import NotYourHero, require_own
from rules import typed
from rules.decision import Player
from rules.errors import Refusal
from rules.facts import NOBODY
from rules.play import heroes, rallies
from rules.play.heroes import HeroSaved
from rules.troops.hero import Hero, Sheet

MOST_FOR_A_PLAYER = 10


class TooManyOwnHeroes(Refusal):
    limit: int


class NotInHeroFile(Refusal):
    typed: str
    names: tuple[str, ...]


def save(change: Change, name: str, owner: Player | None, sheet: Sheet) -> Hero:
    """Creates or updates a hero. Only a GM may do so for another player."""
    campaign, known = change.campaign, heroes.named(change.campaign, name)
    player = owner or (known.player if known else change.call.player)
    if known:
        require_own(change, known)
    elif len(heroes.of_player(campaign, player)) >= MOST_FOR_A_PLAYER:
        change.allow(False, TooManyOwnHeroes(MOST_FOR_A_PLAYER))
    # A sheet goes before the values that rallies have kept, so it must not take a stranger's name.
    first = None if known else next(iter(rallies.kept_under(campaign, name)), None)
    if first and first.player and not rallies.is_shared_with(campaign, first, player):
        change.allow(False, NotYourHero(first.name, first.player))
    if not change.is_me(player):
        change.require_gm()
    return heroes.save(change.play, name, player, sheet)


def save_imported(change: Change, new: ImportedHero, owner: Player | None) -> None:
    """Saves a hero from a file, and keeps the talents that were typed into his old sheet."""
    name = typed.name(new.name or change.call.player.name)
    known = heroes.named(change.campaign, name)
    old = known.sheet if known else Sheet(new.sheet.edition)
    hero = save(change, name, owner, imported(new.sheet, old))
    given, count = replace(new.sheet, talents=()), len(new.sheet.talents)
    kept = tuple(talent for talent in hero.sheet.talents if not talent.from_file)
    change.play.note(
        HeroSaved(NOBODY, hero.name, hero.player, given, count, new.spells_left_out, kept)
    )


def pick(found: Sequence[ImportedHero], name: str | None) -> Sequence[ImportedHero]:
    """Returns the heroes to import. A name picks one of several, or renames an only one."""
    if name is None:
        return found
    if len(found) == 1:
        return [replace(found[0], name=name)]
    if picked := [each for each in found if typed.key(each.name) == typed.key(name)]:
        return picked
    raise NotInHeroFile(name, tuple(each.name for each in found))
