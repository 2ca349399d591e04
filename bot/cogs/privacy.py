"""`/privacy`."""

from dataclasses import asdict

from discord.ext import commands

from bot.cards import privacy as cards
from bot.cards.card import Reply, previewed
from bot.locales.text import Text
from bot.services import privacy
from bot.services.call import Call
from bot.services.previews import Preview
from bot.services.view import private_text
from bot.services.workers import Cost
from bot.ui.handlers import pressed, slash


class Privacy(commands.Cog):
    @slash(cost=Cost.HEAVY)
    async def privacy(self, call: Call) -> Reply:
        return _kept(await private_text(call), call.player.id, await privacy.preview(call))

    @pressed("forget", cost=Cost.HEAVY)
    async def erase(self, call: Call, digest: str) -> Reply:
        preview = await privacy.preview(call, digest)
        if preview.stale:
            return _kept(await private_text(call), call.player.id, preview)
        await privacy.erase(call)
        return [cards.erased(await private_text(call))]


def _kept(t: Text, member: int, preview: Preview[privacy.Kept]) -> Reply:
    if not preview.content:
        return [cards.nothing_kept(t)]
    card = cards.kept(t, member, preview.digest, **asdict(preview.content))
    return previewed(t, card, stale=preview.stale)
