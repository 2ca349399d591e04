"""`/campaign turn`."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from discord.ext import commands

from bot.core.call import Call
from bot.core.change import changing
from bot.core.previews import Preview, Unconfirmed, digest
from bot.core.view import viewing
from bot.core.workers import Cost
from bot.text import previews
from bot.text.card import Reply, preview_cards
from bot.ui.handlers import pressed, slash
from bot.ui.options import WarbandName
from rules.campaign import Campaign
from rules.errors import Refusal
from rules.play import aftermath
from rules.play.aftermath import TurnInBattle, TurnPassed
from rules.warband import Warband

TURN = "turn"


class NothingToPass(Refusal):
    pass


class TurnAlreadyPassed(Refusal):
    player: str


@dataclass(frozen=True, slots=True)
class TurnPlan:
    """What a turn would do, as its preview shows it."""

    campaign: Campaign
    bands: list[Warband]
    """Those for whom it passes."""
    named: bool
    seq: int
    """The journal's last entry. A button works once, so it passes no turn that came after."""
    alone: dict[int, str]
    """If it passes for nobody: by warband, the digest of a turn for that one alone."""


class CampaignTurnCommands(commands.Cog):
    """The part of `/campaign` that passes time."""

    @slash(cost=Cost.GROWS)
    async def turn(self, call: Call, warband: WarbandName | None = None) -> Reply:
        """Previews a turn for one warband, or for all that are idle."""
        async with viewing(call) as view:
            view.require_gm()
            band = view.find_warband(warband) if warband else None
            preview = _preview(view.stored.campaign, band.id if band else 0, view.stored.seq, None)
        return _turn_preview(call, preview)

    @pressed("turn", cost=Cost.GROWS)
    async def confirm_turn(
        self, call: Call, campaign: int, warband: int, seq: int, digest: str
    ) -> Reply:
        """Passes the previewed turn, unless somebody else has passed it since."""
        with suppress(Unconfirmed):
            async with changing(call, campaign) as change:
                change.require_gm()
                band = change.warband(warband) if warband else None
                for entry in await change.use_up(TURN, since=seq):
                    passed = [
                        fact.who.warband for fact in entry.facts if isinstance(fact, TurnPassed)
                    ]
                    if band is None or band.id in passed:
                        raise TurnAlreadyPassed(entry.player.name)
                turn = _preview(change.campaign, warband, change.stored.seq - 1, digest)
                turn.require_confirmed()
                aftermath.pass_turn(change.play, warband or None)
            return change.outcome
        return _turn_preview(call, turn)


def _preview(
    campaign: Campaign, warband_id: int, seq: int, confirmed: str | None
) -> Preview[TurnPlan]:
    """Works out a turn for the warband, or a general turn if `warband_id` is 0."""
    bands = [campaign.warbands[warband_id]] if warband_id else aftermath.idle(campaign)
    if warband_id and bands[0].battle:
        raise TurnInBattle(bands[0].name)
    rested = [] if bands else [band for band in campaign.warbands.values() if band.fought]
    if not bands and not rested:
        raise NothingToPass
    alone = {band.id: _digest([band]) for band in rested}
    return Preview(
        TurnPlan(campaign, bands, bool(warband_id), seq, alone), _digest(bands), confirmed
    )


def _digest(bands: Iterable[Warband]) -> str:
    """Returns a digest of who would recover and who would try to escape."""
    return digest(
        [
            (band.id, [s.id for s in band.soldiers if s.misses], [s.id for s in band.captives])
            for band in bands
        ]
    )


def _turn_preview(call: Call, preview: Preview[TurnPlan]) -> Reply:
    turn, digest = preview.content, preview.digest
    t = call.private(turn.campaign)
    if turn.bands:
        card = previews.turn(t, turn.campaign, turn.bands, turn.seq, digest, named=turn.named)
    else:
        card = previews.turn_for_nobody(t, turn.campaign, turn.seq, digest, turn.alone)
    return preview_cards(t, card, stale=preview.stale)
