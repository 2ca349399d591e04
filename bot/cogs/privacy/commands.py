"""`/privacy`: what is kept about a member on one server, and erasing it."""

from contextlib import suppress
from dataclasses import asdict, dataclass

from discord.ext import commands

from bot.cogs.privacy import cards
from bot.core.call import Call, Saved
from bot.core.change import amending
from bot.core.previews import Preview, digest
from bot.core.view import private_text
from bot.core.workers import Cost
from bot.locales.text import Text
from bot.store import campaigns, personal_data
from bot.store.campaigns import CampaignGone
from bot.store.personal_data import PersonalData
from bot.store.transactions import Transaction
from bot.text.card import Reply, preview_cards
from bot.ui.handlers import pressed, slash


@dataclass(frozen=True, slots=True)
class Kept:
    """What the server's campaigns hold about one member."""

    names: list[str]
    owned: list[str]
    commanded: list[str]
    sheets: int
    entries: int
    drafts: int

    def __bool__(self) -> bool:
        return bool(self.names or self.drafts)


class PrivacyCommands(commands.Cog):
    @slash(cost=Cost.HEAVY)
    async def privacy(self, call: Call) -> Reply:
        """Shows what is kept about the caller, with a button that erases it."""
        return _kept(await private_text(call), call.player.id, await _preview_erasure(call))

    @pressed("forget", cost=Cost.HEAVY)
    async def erase(self, call: Call, digest: str) -> Reply:
        """Erases the caller's data. It leaves no entry, has no undo and is safe to repeat."""
        preview = await _preview_erasure(call, digest)
        if preview.stale:
            return _kept(await private_text(call), call.player.id, preview)
        # Until the last step is through, a failure must not claim that all is erased.
        working = call._replace(
            guild_id=_server(call), on_save=lambda _: call.on_save(Saved.PERHAPS)
        )
        async with call.database.reading() as connection:
            places = await campaigns.campaigns(connection, _server(call))
        for where in places:
            with suppress(CampaignGone):
                async with amending(working, where.campaign_id) as view:
                    connection = view.stored.connection
                    found = await PersonalData.find(connection, view.campaign.id, call.player)
                    await found.erase(connection)
        async with call.database.reading() as connection:
            drafts = await _drafts(call, connection)
        async with call.database.writing() as connection:
            await personal_data.drop_drafts(connection, drafts)
        call.on_save(Saved.EVERYTHING)
        await call.database.forget_erased()
        return [cards.erased(await private_text(call))]


async def _preview_erasure(call: Call, confirmed: str | None = None) -> Preview[Kept]:
    server = _server(call)
    async with call.database.reading() as connection:
        found = [
            await PersonalData.find(connection, where.campaign_id or 0, call.player)
            for where in await campaigns.campaigns(connection, server)
        ]
        drafts = await _drafts(call, connection)
    kept = Kept(
        names=sorted({name for each in found for name in each.names}),
        owned=[name for each in found for name in each.owned],
        commanded=[name for each in found for name in each.commanded],
        sheets=sum(each.own_documents for each in found),
        entries=sum(each.naming_entries for each in found),
        drafts=len(drafts),
    )
    # Only what he gives up counts: others could make it stale for ever by naming him in entries.
    return Preview(kept, digest(sorted(kept.owned), sorted(kept.commanded), kept.sheets), confirmed)


def _server(call: Call) -> int:
    """Returns the server's id, even where the bot was removed and the caller brought the app."""
    return call.guild_id or call.guest_of or 0


async def _drafts(call: Call, connection: Transaction) -> list[int]:
    servers = {_server(call), call.guild_id or 0}
    return [
        n
        for each in servers
        for n in await personal_data.drafts_about(connection, each, call.player)
    ]


def _kept(t: Text, member: int, preview: Preview[Kept]) -> Reply:
    if not preview.content:
        return [cards.nothing_kept(t)]
    card = cards.kept(t, member, preview.digest, **asdict(preview.content))
    return preview_cards(t, card, stale=preview.stale)
