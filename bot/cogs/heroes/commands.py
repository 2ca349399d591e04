"""`/hero` keeps a hero's sheet, `/check` rolls on it, and `/rally` has him rally a troop."""

from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.heroes import cards, checks, files, rallies, sheets
from bot.cogs.heroes.values import converted, read
from bot.core import drafts, heroes, lookup, options
from bot.core.call import Call
from bot.core.change import changing, locking
from bot.core.quick_rolls import unsaved_entry
from bot.core.rallies import RallyOptions
from bot.core.view import ButtonOutdated, viewing
from bot.files import structured
from bot.store import codec
from bot.text import hero_sheets, talents
from bot.text.card import Reply
from bot.ui import uploads
from bot.ui.handlers import pressed, slash
from bot.ui.options import ForceName, HeroName, Suggested, owner_of
from rules import typed
from rules.errors import Refusal
from rules.facts import NOBODY
from rules.play import heroes as hero_rules
from rules.play.heroes import MOST_HEROES, HeroSaved, TooManyHeroes
from rules.play.rallies import remembering
from rules.script import Script
from rules.settings import Edition
from rules.troops.hero import Hero, Sheet, Summons
from rules.troops.talent import Talent, harder

TalentName = app_commands.Transform[str, Suggested(checks.suggest)]


class NoHeroValues(Refusal):
    pass


class AlreadyChecked(Refusal):
    hero: str


class HeroCommands(commands.GroupCog, name="hero"):
    @slash("import")
    async def import_(
        self,
        call: Call,
        file: discord.Attachment,
        name: str | None = None,
        owner: discord.User | None = None,
    ) -> Reply:
        data = await uploads.read(call, file, structured.MAX_BYTES, files.HeroFileTooLarge)
        player = owner_of(owner)
        found = sheets.pick(files.read(data), name)
        async with changing(call) as change:
            for each in found:
                sheets.save_imported(change, each, player)
        return change.outcome

    @slash()
    async def set(
        self,
        call: Call,
        values: str | None = None,
        name: HeroName | None = None,
        edition: Edition | None = None,
        owner: discord.User | None = None,
    ) -> Reply:
        """Sets values of the hero named, or else of the one that is played. Either may be new."""
        new_owner = owner_of(owner)
        async with changing(call) as change:
            campaign, player = change.campaign, new_owner or call.player
            try:
                known = heroes.find(campaign, player, name)
            except (heroes.NoHeroYet, heroes.NoSuchHero):
                known = None
            if not (values or (known and (edition or new_owner))):
                raise NoHeroValues
            sheet = known.sheet if known else Sheet(campaign.settings.edition)
            sheet = converted(sheet, edition or sheet.edition)
            given = read(values or "", sheet)
            called = known.name if known else typed.name(name or player.name)
            sheet = sheet.with_values(given.scores, given.talents)
            hero = sheets.save(change, called, new_owner, sheet)
            change.play.note(HeroSaved(NOBODY, hero.name, hero.player, given))
        return change.outcome

    @slash()
    async def show(self, call: Call, name: HeroName | None = None) -> Reply:
        async with viewing(call) as view:
            try:
                hero = heroes.find(view.campaign, call.player, name)
            except heroes.NoHeroYet:
                hero = None
        return [hero_sheets.sheet(call.private(view.campaign), view.campaign, hero)]

    @pressed("hero", spend=False)
    async def turn_page(self, call: Call, campaign: int, hero_id: int, page: int) -> Reply:
        async with viewing(call, campaign) as view:
            hero = view.campaign.find(Hero, hero_id)
        if hero is None:
            raise ButtonOutdated
        return [hero_sheets.sheet(call.private(view.campaign), view.campaign, hero, page)]

    @slash()
    async def play(self, call: Call, name: HeroName) -> Reply:
        async with changing(call) as change:
            hero = heroes.find(change.campaign, call.player, name)
            hero_rules.choose(change.play, sheets.save(change, hero.name, None, hero.sheet))
        return change.outcome

    @slash()
    async def remove(self, call: Call, name: HeroName) -> Reply:
        async with changing(call) as change:
            hero = heroes.find(change.campaign, call.player, name)
            heroes.require_own(change, hero)
            if not hero.id:  # Values that only rallies have kept belong to the warband.
                for band in remembering(change.campaign, hero.name):
                    change.require_owner(band.id)
            hero_rules.remove(change.play, hero.name)
        return change.outcome


class CheckCommands(commands.Cog):
    """Like `/roll`, a check changes nothing and enters no journal, so a private one stays so."""

    @slash()
    async def check(
        self,
        call: Call,
        talent: TalentName,
        modifier: int | None = None,
        hero: HeroName | None = None,
        everyone: bool = False,
        private: bool = False,
        rolled: str | None = None,
    ) -> Reply:
        if everyone:
            options.forbid_with("everyone", hero=hero, rolled=rolled)
            return await _call_on_everyone(call, talent, modifier, secret=private)
        async with viewing(call) as view:
            found = heroes.find(view.campaign, call.player, hero)
            heroes.require_own(view, found)
        script = call.script(rolled)
        difficulty = harder(options.modifier(modifier), found.sheet.edition)
        attempt = found.attempt(script, talents.find(found, talent), difficulty)
        t = call.text(view.campaign, private=private)
        return [cards.check(t, attempt, unsaved_entry(call, script), private=private)]

    @pressed("check", spend=False)
    async def answer(self, call: Call, campaign: int, draft: int) -> Reply:
        """Rolls the check that a GM has called for, with the caller's hero."""
        async with locking(call, campaign) as view:
            summons = await checks.load_summons(view.stored.drafts, draft)
            hero = heroes.find(view.campaign, call.player, None)
            if summons.answered_by(hero):
                raise AlreadyChecked(hero.name)
            if len(summons.attempts) >= MOST_HEROES:
                raise TooManyHeroes(MOST_HEROES)
            used = talents.find(hero, summons.talent)
            attempt = hero.attempt(Script(call.dice), used, summons.harder)
            summons = replace(summons, attempts=(*summons.attempts, attempt))
            await view.stored.drafts.rewrite(draft, codec.dump(summons))
        if summons.secret:
            return [cards.check(call.private(view.campaign), attempt, None, private=True)]
        return [cards.call(call.public(view.campaign), view.campaign, draft, summons)]

    @pressed("checked", spend=False)
    async def results(self, call: Call, campaign: int, draft: int) -> Reply:
        """Shows a GM the results of a secret call."""
        async with viewing(call, campaign) as view:
            view.require_gm()
            summons = await checks.load_summons(view.stored.drafts, draft)
        return [cards.results(call.private(view.campaign), view.campaign, summons)]


class RallyCommands(commands.Cog):
    @slash()
    async def rally(
        self,
        call: Call,
        who: ForceName,
        hero: HeroName | None = None,
        talent: Talent | None = None,
        attributes: str | None = None,
        skill: int | None = None,
        modifier: int | None = None,
        result: str | None = None,
        rolled: str | None = None,
        private: bool = False,
    ) -> Reply:
        """Rolls a rally, or enters the `result` of one, which may be that the hero leaves."""
        rally_options = RallyOptions(hero, talent, attributes, skill)
        leaves = False
        if result is not None:
            options.forbid_with("result", modifier=modifier, rolled=rolled)
            leaves = rallies.read_result(result) == "leaves"
        async with changing(call, rolled=rolled, secret=private) as change:
            force = change.find(who, lookup.FORCE)
            if leaves:
                speaker = rally_options.speaker(change.campaign, call.player)
                rallies.leave(change, force, hero or "", speaker)
            else:
                rallies.try_to_rally(
                    change, force, rally_options, options.modifier(modifier), result
                )
        return change.outcome

    @pressed("rally", spend=False)
    async def with_own_hero(self, call: Call, campaign: int, warband: int, troop: int) -> Reply:
        async with changing(call, campaign) as change:
            rallies.try_to_rally(change, change.who(warband, troop), RallyOptions())
        return change.outcome


async def _call_on_everyone(
    call: Call, talent: str, modifier: int | None, *, secret: bool
) -> Reply:
    """Posts a GM's call for a check. Its modifier is in the campaign's edition for every hero."""
    async with viewing(call) as view:
        view.require_gm()
    campaign = view.campaign
    difficulty = harder(options.modifier(modifier), campaign.settings.edition)
    summons = Summons(checks.called_for(campaign, talent), difficulty, secret)
    draft = await drafts.keep(call, campaign.id, summons)
    return [cards.call(call.public(campaign), campaign, draft, summons)]
