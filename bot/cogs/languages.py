"""The button that gives a campaign its GM's language."""

from discord.ext import commands

from bot.cards.card import Reply
from bot.services import campaigns
from bot.services.call import Call
from bot.ui.handlers import pressed
from rules.settings import Language


class Languages(commands.Cog):
    @pressed("speak")
    async def speak(self, call: Call, language: Language) -> Reply:
        return await campaigns.configure(call, {"language": language})
