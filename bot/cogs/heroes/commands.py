"""`/hero` and `/check`."""

import discord
from discord.ext import commands

from bot.cogs.heroes import cards, checks, sheets
from bot.cogs.heroes.files import LARGEST_FILE, HeroFileTooLarge
from bot.core import options
from bot.core.call import Call
from bot.text import hero_sheets
from bot.text.card import Reply
from bot.ui import uploads
from bot.ui.handlers import pressed, slash
from bot.ui.options import HeroName, TalentName, owner_of
from rules.settings import Edition


class HeroCommands(commands.GroupCog, name="hero"):
    @slash("import")
    async def import_(
        self,
        call: Call,
        file: discord.Attachment,
        name: str | None = None,
        owner: discord.User | None = None,
    ) -> Reply:
        data = await uploads.read(call, file, LARGEST_FILE, HeroFileTooLarge)
        return await sheets.import_file(call, data, name, owner_of(owner))

    @slash()
    async def set(
        self,
        call: Call,
        values: str | None = None,
        name: HeroName | None = None,
        edition: Edition | None = None,
        owner: discord.User | None = None,
    ) -> Reply:
        return await sheets.set_values(call, values, name, edition, owner_of(owner))

    @slash()
    async def show(self, call: Call, name: HeroName | None = None) -> Reply:
        shown = await sheets.show(call, name)
        return [hero_sheets.sheet(call.private(shown.campaign), shown.campaign, shown.hero)]

    @pressed("hero", spend=False)
    async def turn_page(self, call: Call, campaign: int, hero: int, page: int) -> Reply:
        shown = await sheets.show_again(call, campaign, hero)
        return [hero_sheets.sheet(call.private(shown.campaign), shown.campaign, shown.hero, page)]

    @slash()
    async def play(self, call: Call, name: HeroName) -> Reply:
        return await sheets.play(call, name)

    @slash()
    async def remove(self, call: Call, name: HeroName) -> Reply:
        return await sheets.remove(call, name)


class CheckCommands(commands.Cog):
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
            called = await checks.summon(call, talent, modifier, secret=private)
            t = call.public(called.campaign)
            return [cards.call(t, called.campaign, called.draft, called.summons)]
        campaign, attempt, entry = await checks.check(call, talent, hero, modifier, rolled)
        t = call.text(campaign, private=private)
        return [cards.card(t, attempt, entry, private=private)]

    @pressed("check", spend=False)
    async def answer(self, call: Call, campaign: int, draft: int) -> Reply:
        called = await checks.answer(call, campaign, draft)
        found, summons = called.campaign, called.summons
        if summons.secret:
            return [cards.card(call.private(found), summons.attempts[-1], None, private=True)]
        return [cards.call(call.public(found), found, draft, summons)]

    @pressed("checked", spend=False)
    async def results(self, call: Call, campaign: int, draft: int) -> Reply:
        called = await checks.results(call, campaign, draft)
        return [cards.results(call.private(called.campaign), called.campaign, called.summons)]
