"""`/warband`."""

import discord
from discord.ext import commands

from bot.cogs.history.commands import read_excerpt, subject, warband
from bot.cogs.market.commands import MarketCommands
from bot.cogs.morale.commands import share
from bot.cogs.rosters import cards as roster_cards
from bot.cogs.rosters import commands as rosters
from bot.cogs.rosters.commands import Format, Imported, Plan, Result
from bot.cogs.rosters.files import roster
from bot.cogs.rosters.sheet import page
from bot.cogs.skirmish.commands import advance
from bot.cogs.warbands import cards, changes, edits
from bot.core.call import Call
from bot.core.previews import Preview
from bot.core.view import private_text
from bot.core.workers import Cost
from bot.locales.text import Text
from bot.text import journal, outcome, status, words
from bot.text.card import Reply, previewed, refusal_card
from bot.ui import uploads
from bot.ui.handlers import pressed, slash
from bot.ui.options import (
    AnyName,
    InjuryName,
    KindName,
    QualityName,
    RoleName,
    SoldierName,
    WarbandName,
    owner_of,
)
from rules.errors import Refusal
from rules.skirmish.edit import Edit
from rules.skirmish.soldier import Status


class WarbandCommands(MarketCommands, commands.GroupCog, name="warband"):
    @slash()
    async def create(
        self,
        call: Call,
        name: str,
        kind: KindName | None = None,
        quality: QualityName | None = None,
        size: int | None = None,
        owner: discord.User | None = None,
        hidden: bool = False,
    ) -> Reply:
        return await changes.create(
            call, name, kind=kind, quality=quality, size=size, owner=owner_of(owner), hidden=hidden
        )

    @slash()
    async def recruit(
        self,
        call: Call,
        warband: WarbandName,
        name: str,
        role: RoleName | None = None,
        profile: str | None = None,
        gear: str | None = None,
        cost: int | None = None,
        rolled: str | None = None,
    ) -> Reply:
        return await changes.recruit(
            call, warband, name, role=role, profile=profile, gear=gear, cost=cost, rolled=rolled
        )

    @slash()
    async def troop(
        self,
        call: Call,
        warband: WarbandName,
        name: str,
        kind: KindName,
        size: int,
        quality: QualityName | None = None,
        morale: int | None = None,
        hidden: bool = False,
    ) -> Reply:
        return await changes.add_troop(
            call, warband, name, kind=kind, size=size, quality=quality, morale=morale, hidden=hidden
        )

    @slash()
    async def share(
        self, call: Call, warband: WarbandName, player: discord.User, remove: bool = False
    ) -> Reply:
        commander = owner_of(player)
        assert commander is not None
        return await share(call, warband, commander, remove=remove)

    @slash(cost=Cost.GROWS)
    async def status(self, call: Call, who: AnyName | None = None) -> Reply:
        campaign, about = await subject(call, who)
        return [status.card(call.public(campaign), campaign, about)]

    @slash()
    async def sheet(self, call: Call, who: WarbandName | None = None) -> Reply:
        campaign, band = await warband(call, who)
        return [page.card(call.private(campaign), campaign, band, call.now)]

    @slash(cost=Cost.GROWS)
    async def history(self, call: Call, who: AnyName) -> Reply:
        campaign, about, excerpt = await read_excerpt(call, who)
        return [journal.history_card(call.public(campaign), campaign, about, excerpt)]

    @slash()
    async def edit(
        self,
        call: Call,
        who: AnyName,
        name: str | None = None,
        role: RoleName | None = None,
        profile: str | None = None,
        move: int | None = None,
        xp: str | None = None,
        gear: str | None = None,
        take: str | None = None,
        stow: str | None = None,
        skills: str | None = None,
        injure: str | None = None,
        heal: InjuryName | None = None,
        status: Status | None = None,
        captor: WarbandName | None = None,
        misses: int | None = None,
        standing: bool | None = None,
        kind: KindName | None = None,
        quality: QualityName | None = None,
        size: int | None = None,
        coins: str | None = None,
        stash: str | None = None,
        routed: bool | None = None,
        owner: discord.User | None = None,
        reason: str | None = None,
    ) -> Reply:
        edit = Edit(
            name=name,
            move=move,
            xp=edits.amount("xp", xp),
            gear=edits.list_edit("gear", gear, words.gear),
            take=words.gear(take) if take else None,
            stow=words.gear(stow) if stow else None,
            status=status,
            captor=captor,
            misses=misses,
            standing=standing,
            kind=kind,
            quality=quality,
            size=size,
            coins=edits.amount("coins", coins),
            stash=edits.list_edit("stash", stash, words.gear),
            routed=routed,
            owner=owner_of(owner),
        )
        return await changes.correct(
            call, who, edit, edits.Words(role, profile, skills, injure, heal), reason
        )

    @slash()
    async def advance(self, call: Call, who: SoldierName, rolled: str | None = None) -> Reply:
        return await advance(call, who, rolled)

    @slash()
    async def remove(self, call: Call, who: AnyName) -> Reply:
        return await changes.remove(call, who)

    @slash()
    async def ransom(self, call: Call, who: SoldierName, coins: int) -> Reply:
        return await changes.ransom(call, who, coins)

    @slash()
    async def rarity(
        self,
        call: Call,
        warband: WarbandName,
        item: str | None = None,
        dice: str | None = None,
        rolled: str | None = None,
    ) -> Reply:
        return await changes.rarity(call, warband, item, dice, rolled)

    @slash()
    async def note(
        self, call: Call, who: SoldierName, add: str | None = None, remove: str | None = None
    ) -> Reply:
        if add is None and remove is None:
            campaign, soldier = await changes.read(call, who)
            return cards.cards(call.private(campaign), soldier)
        return await changes.write(call, who, add, remove)

    @slash("import")
    async def import_(
        self,
        call: Call,
        name: str,
        file: discord.Attachment | None = None,
        owner: discord.User | None = None,
        hidden: bool = False,
    ) -> Reply:
        if file is None:
            draft = await rosters.await_paste(call, name, owner_of(owner), hidden=hidden)
            return roster_cards.paste_form(await private_text(call), draft)
        data = await uploads.read(call, file, roster.MAX_BYTES)
        result = await rosters.import_file(
            call, name, owner_of(owner), data, file.filename, hidden=hidden
        )
        return await _delivered(call, result)

    @pressed("roster", cost=Cost.HEAVY)
    async def import_paste(self, call: Call, draft: int, text: str) -> Reply:
        try:
            return await _delivered(call, await rosters.import_paste(call, draft, text))
        except Refusal as refusal:
            kept = await rosters.keep_paste(call, draft, text)
            t = await private_text(call)
            return [refusal_card(t, refusal, roster_cards.retype_button(t, "repaste", kept))]

    @pressed("repaste", spend=False)
    async def paste_again(self, call: Call, draft: int) -> Reply:
        return roster_cards.paste_form(
            await private_text(call), draft, await rosters.kept_paste(call, draft)
        )

    @pressed("import", cost=Cost.HEAVY)
    async def confirm_import(self, call: Call, draft: int, digest: str) -> Reply:
        return await _delivered(call, await rosters.confirm(call, draft, digest))

    @slash(cost=Cost.GROWS)
    async def export(self, call: Call, who: AnyName, format: Format = Format.CSV) -> Reply:  # noqa: A002
        if format is Format.JSON:
            return roster_cards.exported_whole(
                await private_text(call), *await rosters.export_json(call, who)
            )
        name, files = await rosters.export_csv(call, who)
        return [roster_cards.exported(await private_text(call), name, files)]


async def _delivered(call: Call, result: Result) -> Reply:
    if isinstance(result, Preview):
        return _import_preview(await private_text(call), result)
    if not isinstance(result, Imported):
        return result
    t = call.public(result.outcome.campaign)
    read = roster_cards.notes(t, result.roster, result.outcome.campaign.rulebook)
    return [*outcome.cards(t, result.outcome), *read]


def _import_preview(t: Text, preview: Preview[Plan]) -> Reply:
    plan, parts = preview.content, (preview.draft, preview.digest)
    if isinstance(plan.arriving, roster.Roster):
        card, *rest = roster_cards.preview(t, plan.name, plan.arriving, plan.old, plan.book, *parts)
    else:
        card, rest = roster_cards.replacement(t, plan.name, plan.arriving, plan.old, *parts), []
    card = roster_cards.with_revived(t, card, plan.revived)
    return previewed(t, card, *rest, stale=preview.stale)
