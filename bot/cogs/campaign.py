"""`/campaign`."""

from enum import StrEnum

import discord
from discord.ext import commands

from bot.cards import backups as backup_cards
from bot.cards import previews
from bot.cards.card import Reply
from bot.cards.chronicle import page
from bot.files.backups import backup
from bot.files.backups.backup import BackupTooLarge, Overwrite
from bot.services import backups, campaigns, turns
from bot.services.call import Call
from bot.services.throttle import Throttle
from bot.store import effort
from bot.ui import uploads
from bot.ui.handlers import pressed, slash
from bot.ui.options import WarbandName
from rules.settings import Consent, CourageTest, Edition, HeroBonus, Language, Points, UnseenUndead


class CardLanguage(StrEnum):
    SERVER = "server"
    EN = "en"
    DE = "de"
    IT = "it"


class Campaign(commands.GroupCog, name="campaign"):
    def __init__(self) -> None:
        self._throttle = Throttle()

    @slash(private=True)
    async def turn(self, call: Call, warband: WarbandName | None = None) -> Reply:
        campaign, bands, seq = await turns.preview(call, warband)
        return [previews.turn(call.private(campaign), campaign, bands, warband is not None, seq)]

    @pressed("turn")
    async def confirm_turn(self, call: Call, campaign: int, warband: int, previewed: int) -> Reply:
        return await turns.confirm(call, campaign, warband, previewed)

    @slash()
    async def settings(
        self,
        call: Call,
        name: str | None = None,
        language: CardLanguage | None = None,
        gm_role: discord.Role | None = None,
        no_gm_role: bool = False,
        deadline: int | None = None,
        unseen_undead: UnseenUndead | None = None,
        hero_bonus: HeroBonus | None = None,
        courage_test: CourageTest | None = None,
        consent: Consent | None = None,
        edition: Edition | None = None,
        points: str | None = None,
    ) -> Reply:
        typed = {
            "name": name,
            "gm_role": gm_role.id if gm_role else None,
            "deadline_hours": deadline,
            "unseen_undead": unseen_undead,
            "hero_bonus": hero_bonus,
            "courage_test": courage_test,
            "consent": consent,
            "edition": edition,
            "points": Points.read(points) if points else None,
        }
        changes: dict[str, object] = {
            key: value for key, value in typed.items() if value is not None
        }
        if language:
            changes["language"] = None if language is CardLanguage.SERVER else Language(language)
        if no_gm_role:
            changes["gm_role"] = None
        if changes:
            return await campaigns.configure(call, changes)
        campaign, on_server = await campaigns.on_server(call)
        return [previews.settings(call.private(campaign), campaign, on_server)]

    @slash()
    async def new(self, call: Call, name: str) -> Reply:
        return await campaigns.found(call, name)

    @slash()
    async def move(self, call: Call, name: str) -> Reply:
        return await campaigns.move(call, name)

    @slash(private=True)
    async def delete(self, call: Call) -> Reply:
        campaign, entries, server_wide = await campaigns.preview_erasure(call)
        return [
            previews.erasure(call.private(campaign), campaign, entries, server_wide=server_wide)
        ]

    @pressed("erase")
    async def confirm_delete(self, call: Call, campaign: int) -> Reply:
        erased = await campaigns.erase(call, campaign)
        return [previews.erased(call.public(erased), erased, call.player)]

    @slash(private=True)
    async def export(self, call: Call) -> Reply:
        self._archiving(call)
        campaign, made, files = await backups.export(call)
        return backup_cards.exported(call.private(campaign), campaign, made, files)

    @slash("import", private=True)
    async def import_(
        self,
        call: Call,
        file: discord.Attachment,
        part2: discord.Attachment | None = None,
        part3: discord.Attachment | None = None,
        part4: discord.Attachment | None = None,
    ) -> Reply:
        await backups.check_may_import(call)
        self._archiving(call)
        parts = filter(None, (file, part2, part3, part4))
        files = [await uploads.read(part, backup.MAX_BYTES, BackupTooLarge) for part in parts]
        result = await backups.import_files(call, files, backup_cards.is_legible)
        if isinstance(result, Overwrite):
            return [backup_cards.overwrite(call.private(result.campaign), result)]
        return result

    @pressed("restore")
    async def confirm_import(self, call: Call, campaign: int, draft: int) -> Reply:
        self._archiving(call)
        return await backups.confirm(call, campaign, draft, backup_cards.is_legible)

    @slash()
    async def chronicle(self, call: Call) -> Reply:
        self._archiving(call)
        campaign, files = await backups.chronicle(call, page.write)
        return backup_cards.chronicled(call.public(campaign), campaign, files)

    def _archiving(self, call: Call) -> None:
        self._throttle.check(call)
        effort.heavy()
