"""A GM passes a campaign turn, after a preview."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from bot.services.call import Call
from bot.services.change import changing
from bot.services.previews import Preview, Unconfirmed, digest
from bot.services.view import viewing
from rules.campaign import Campaign
from rules.errors import Refusal
from rules.journal import Outcome
from rules.play import aftermath
from rules.play.aftermath import TurnInBattle, TurnPassed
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
