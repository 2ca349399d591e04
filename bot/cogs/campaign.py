"""`/campaign`."""

from enum import StrEnum

import discord
from discord.ext import commands

from bot.cards import backups as backup_cards
from bot.cards import previews
from bot.cards.card import Reply, previewed
from bot.cards.chronicle import page
from bot.files.backups import backup
from bot.files.backups.backup import BackupTooLarge, Overwrite
from bot.services import backups, campaigns, turns
from bot.services.call import Call
from bot.services.previews import Preview
from bot.services.throttle import Throttle
from bot.services.workers import Cost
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

    @slash(cost=Cost.GROWS)
    async def turn(self, call: Call, warband: WarbandName | None = None) -> Reply:
        return _turn_preview(call, await turns.preview(call, warband))

    @pressed("turn", cost=Cost.GROWS)
    async def confirm_turn(
        self, call: Call, campaign: int, warband: int, seq: int, digest: str
    ) -> Reply:
        result = await turns.confirm(call, campaign, warband, seq, digest)
        return _turn_preview(call, result) if isinstance(result, Preview) else result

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

    @slash()
    async def delete(self, call: Call) -> Reply:
        return _erasure_preview(call, await campaigns.preview_erasure(call))

    @pressed("erase", cost=Cost.GROWS)
    async def confirm_delete(self, call: Call, campaign: int, digest: str) -> Reply:
        result = await campaigns.erase(call, campaign, digest)
        if isinstance(result, Preview):
            return _erasure_preview(call, result)
        return [previews.erased(call.public(result), result, call.player)]

    @slash(cost=Cost.HEAVY)
    async def export(self, call: Call) -> Reply:
        self._throttle.check(call)
        campaign, made, files = await backups.export(call)
        return backup_cards.exported(call.private(campaign), campaign, made, files)

    @slash("import")
    async def import_(
        self,
        call: Call,
        file: discord.Attachment,
        part2: discord.Attachment | None = None,
        part3: discord.Attachment | None = None,
        part4: discord.Attachment | None = None,
    ) -> Reply:
        await backups.check_may_import(call)
        self._throttle.check(call)
        parts = filter(None, (file, part2, part3, part4))
        files = [await uploads.read(call, part, backup.MAX_BYTES, BackupTooLarge) for part in parts]
        result = await backups.import_files(call, files, backup_cards.is_legible)
        return _overwrite_preview(call, result) if isinstance(result, Preview) else result

    @pressed("restore", cost=Cost.HEAVY)
    async def confirm_import(self, call: Call, campaign: int, draft: int, digest: str) -> Reply:
        self._throttle.check(call)
        result = await backups.confirm(call, campaign, draft, digest, backup_cards.is_legible)
        return _overwrite_preview(call, result) if isinstance(result, Preview) else result

    @slash(cost=Cost.HEAVY)
    async def chronicle(self, call: Call) -> Reply:
        self._throttle.check(call)
        campaign, files = await backups.chronicle(call, page.write)
        return backup_cards.chronicled(call.public(campaign), campaign, files)


def _turn_preview(call: Call, preview: Preview[turns.Turn]) -> Reply:
    turn, digest = preview.content, preview.digest
    t = call.private(turn.campaign)
    if turn.bands:
        card = previews.turn(t, turn.campaign, turn.bands, turn.seq, digest, named=turn.named)
    else:
        card = previews.turn_for_nobody(t, turn.campaign, turn.seq, digest, turn.alone)
    return previewed(t, card, stale=preview.stale)


def _erasure_preview(call: Call, preview: Preview[campaigns.Erasure]) -> Reply:
    plan, digest = preview.content, preview.digest
    t = call.private(plan.campaign)
    card = previews.erasure(t, plan.campaign, plan.entries, digest, server_wide=plan.server_wide)
    return previewed(t, card, stale=preview.stale)


def _overwrite_preview(call: Call, preview: Preview[Overwrite]) -> Reply:
    t = call.private(preview.content.campaign)
    card = backup_cards.overwrite(t, preview.content, preview.draft, preview.digest)
    return previewed(t, card, stale=preview.stale)
