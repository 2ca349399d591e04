"""`/campaign`."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum

import discord
from discord.ext import commands

from bot.cogs.backups import commands as backups
from bot.cogs.backups import writer
from bot.cogs.backups.cards import chronicled, exported, is_legible, overwrite
from bot.cogs.backups.writer import BackupTooLarge, Overwrite
from bot.cogs.campaigns import places
from bot.cogs.history.chronicle import page
from bot.core.call import Call
from bot.core.change import changing
from bot.core.previews import Preview, Unconfirmed, digest
from bot.core.throttle import Throttle
from bot.core.view import viewing
from bot.core.workers import Cost
from bot.text import previews
from bot.text.card import Reply, previewed
from bot.ui import uploads
from bot.ui.handlers import pressed, slash
from bot.ui.options import WarbandName
from rules.campaign import Campaign
from rules.errors import Refusal
from rules.journal import Outcome
from rules.play import aftermath
from rules.play.aftermath import TurnInBattle, TurnPassed
from rules.settings import Consent, CourageTest, Edition, HeroBonus, Language, Points, UnseenUndead
from rules.warband import Warband

TURN = "turn"


class NothingToPass(Refusal):
    pass


class TurnAlreadyPassed(Refusal):
    player: str


@dataclass(frozen=True, slots=True)
class Turn:
    campaign: Campaign
    bands: list[Warband]
    """Those for whom it passes."""
    named: bool
    seq: int
    """The journal's last entry. A button works once, so it passes no turn that came after."""
    alone: dict[int, str]
    """If it passes for nobody: by warband, the digest of a turn for that one alone."""


async def preview(call: Call, warband: str | None) -> Preview[Turn]:
    async with viewing(call) as view:
        view.require_gm()
        band = view.find_warband(warband) if warband else None
        return _preview(view.stored.campaign, band.id if band else 0, view.stored.seq, None)


async def confirm(
    call: Call, campaign_id: int, warband_id: int, previewed: int, confirmed: str
) -> Preview[Turn] | Outcome:
    with suppress(Unconfirmed):
        async with changing(call, campaign_id) as change:
            change.require_gm()
            band = change.warband(warband_id) if warband_id else None
            for entry in await change.use_up(TURN, since=previewed):
                passed = [fact.who.warband for fact in entry.facts if isinstance(fact, TurnPassed)]
                if band is None or band.id in passed:
                    raise TurnAlreadyPassed(entry.player.name)
            turn = _preview(change.campaign, warband_id, change.stored.seq - 1, confirmed)
            turn.require_confirmed()
            aftermath.pass_turn(change.play, warband_id or None)
        return change.outcome
    return turn


def _preview(campaign: Campaign, warband_id: int, seq: int, confirmed: str | None) -> Preview[Turn]:
    """Without a warband, of a general turn."""
    bands = [campaign.warbands[warband_id]] if warband_id else aftermath.idle(campaign)
    if warband_id and bands[0].battle:
        raise TurnInBattle(bands[0].name)
    rested = [] if bands else [band for band in campaign.warbands.values() if band.fought]
    if not bands and not rested:
        raise NothingToPass
    alone = {band.id: _digest([band]) for band in rested}
    return Preview(Turn(campaign, bands, bool(warband_id), seq, alone), _digest(bands), confirmed)


def _digest(bands: Iterable[Warband]) -> str:
    """Of who recovers and who tries to escape."""
    return digest(
        [
            (band.id, [s.id for s in band.soldiers if s.misses], [s.id for s in band.captives])
            for band in bands
        ]
    )


class CardLanguage(StrEnum):
    SERVER = "server"
    EN = "en"
    DE = "de"
    IT = "it"


class CampaignCommands(commands.GroupCog, name="campaign"):
    def __init__(self) -> None:
        self._throttle = Throttle()

    @slash(cost=Cost.GROWS)
    async def turn(self, call: Call, warband: WarbandName | None = None) -> Reply:
        return _turn_preview(call, await preview(call, warband))

    @pressed("turn", cost=Cost.GROWS)
    async def confirm_turn(
        self, call: Call, campaign: int, warband: int, seq: int, digest: str
    ) -> Reply:
        result = await confirm(call, campaign, warband, seq, digest)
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
            return await places.configure(call, changes)
        campaign, on_server = await places.on_server(call)
        return [previews.settings(call.private(campaign), campaign, on_server)]

    @slash()
    async def new(self, call: Call, name: str) -> Reply:
        return await places.found(call, name)

    @slash()
    async def move(self, call: Call, name: str) -> Reply:
        return await places.move(call, name)

    @slash()
    async def delete(self, call: Call) -> Reply:
        return _erasure_preview(call, await places.preview_erasure(call))

    @pressed("erase", cost=Cost.GROWS)
    async def confirm_delete(self, call: Call, campaign: int, digest: str) -> Reply:
        result = await places.erase(call, campaign, digest)
        if isinstance(result, Preview):
            return _erasure_preview(call, result)
        return [previews.erased(call.public(result), result, call.player)]

    @slash(cost=Cost.HEAVY)
    async def export(self, call: Call) -> Reply:
        self._throttle.check(call)
        campaign, made, files = await backups.export(call)
        return exported(call.private(campaign), campaign, made, files)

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
        files = [await uploads.read(call, part, writer.MAX_BYTES, BackupTooLarge) for part in parts]
        result = await backups.import_files(call, files, is_legible)
        return _overwrite_preview(call, result) if isinstance(result, Preview) else result

    @pressed("restore", cost=Cost.HEAVY)
    async def confirm_import(self, call: Call, campaign: int, draft: int, digest: str) -> Reply:
        self._throttle.check(call)
        result = await backups.confirm(call, campaign, draft, digest, is_legible)
        return _overwrite_preview(call, result) if isinstance(result, Preview) else result

    @slash(cost=Cost.HEAVY)
    async def chronicle(self, call: Call) -> Reply:
        self._throttle.check(call)
        campaign, files = await backups.chronicle(call, page.write)
        return chronicled(call.public(campaign), campaign, files)


def _turn_preview(call: Call, preview: Preview[Turn]) -> Reply:
    turn, digest = preview.content, preview.digest
    t = call.private(turn.campaign)
    if turn.bands:
        card = previews.turn(t, turn.campaign, turn.bands, turn.seq, digest, named=turn.named)
    else:
        card = previews.turn_for_nobody(t, turn.campaign, turn.seq, digest, turn.alone)
    return previewed(t, card, stale=preview.stale)


def _erasure_preview(call: Call, preview: Preview[places.Erasure]) -> Reply:
    plan, digest = preview.content, preview.digest
    t = call.private(plan.campaign)
    card = previews.erasure(t, plan.campaign, plan.entries, digest, server_wide=plan.server_wide)
    return previewed(t, card, stale=preview.stale)


def _overwrite_preview(call: Call, preview: Preview[Overwrite]) -> Reply:
    t = call.private(preview.content.campaign)
    card = overwrite(t, preview.content, preview.draft, preview.digest)
    return previewed(t, card, stale=preview.stale)


class LanguageCommands(commands.Cog):
    @pressed("speak")
    async def speak(self, call: Call, language: Language) -> Reply:
        return await places.configure(call, {"language": language})
