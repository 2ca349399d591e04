"""`/hero` and `/check`."""

import discord
from discord.ext import commands

from bot.cards import attempts
from bot.cards import heroes as cards
from bot.cards.card import Reply
from bot.files.heroes import LARGEST_FILE, HeroFileTooLarge
from bot.services import checks, heroes, options
from bot.services.call import Call
from bot.ui import uploads
from bot.ui.handlers import pressed, slash
from bot.ui.options import HeroName, TalentName, owner_of
from rules.settings import Edition


class Hero(commands.GroupCog, name="hero"):
    @slash("import")
    async def import_(
        self,
        call: Call,
        file: discord.Attachment,
        name: str | None = None,
        owner: discord.User | None = None,
    ) -> Reply:
        data = await uploads.read(call, file, LARGEST_FILE, HeroFileTooLarge)
        return await heroes.import_file(call, data, name, owner_of(owner))

    @slash()
    async def set(
        self,
        call: Call,
        values: str | None = None,
        name: HeroName | None = None,
        edition: Edition | None = None,
        owner: discord.User | None = None,
    ) -> Reply:
        return await heroes.set_values(call, values, name, edition, owner_of(owner))

    @slash()
    async def show(self, call: Call, name: HeroName | None = None) -> Reply:
        shown = await heroes.show(call, name)
        return [cards.sheet(call.private(shown.campaign), shown.campaign, shown.hero)]

    @pressed("hero", spend=False)
    async def turn_page(self, call: Call, campaign: int, hero: int, page: int) -> Reply:
        shown = await heroes.show_again(call, campaign, hero)
        return [cards.sheet(call.private(shown.campaign), shown.campaign, shown.hero, page)]

    @slash()
    async def play(self, call: Call, name: HeroName) -> Reply:
        return await heroes.play(call, name)

    @slash()
    async def remove(self, call: Call, name: HeroName) -> Reply:
        return await heroes.remove(call, name)


class Checks(commands.Cog):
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
            return [attempts.call(t, called.campaign, called.draft, called.summons)]
        campaign, attempt, entry = await checks.check(call, talent, hero, modifier, rolled)
        t = call.text(campaign, private=private)
        return [attempts.card(t, attempt, entry, private=private)]

    @pressed("check", spend=False)
    async def answer(self, call: Call, campaign: int, draft: int) -> Reply:
        called = await checks.answer(call, campaign, draft)
        found, summons = called.campaign, called.summons
        if summons.secret:
            return [attempts.card(call.private(found), summons.attempts[-1], None, private=True)]
        return [attempts.call(call.public(found), found, draft, summons)]

    @pressed("checked", spend=False)
    async def results(self, call: Call, campaign: int, draft: int) -> Reply:
        called = await checks.results(call, campaign, draft)
        return [attempts.results(call.private(called.campaign), called.campaign, called.summons)]
