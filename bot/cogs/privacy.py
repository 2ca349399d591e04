"""`/privacy`."""

from dataclasses import asdict

from discord.ext import commands

from bot.cards import privacy as cards
from bot.cards.card import Reply
from bot.services import privacy
from bot.services.call import Call
from bot.services.view import private_text
from bot.ui.handlers import pressed, slash


class Privacy(commands.Cog):
    @slash(private=True)
    async def privacy(self, call: Call) -> Reply:
        t, kept = await private_text(call), await privacy.kept(call)
        return [cards.kept(t, call.player.id, **asdict(kept)) if kept else cards.nothing_kept(t)]

    @pressed("forget")
    async def erase(self, call: Call) -> Reply:
        await privacy.erase(call)
        return [cards.erased(await private_text(call))]
