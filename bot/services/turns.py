"""A GM passes a campaign turn, after a preview."""

from bot.services.call import Call
from bot.services.change import changing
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


async def preview(call: Call, warband: str | None) -> tuple[Campaign, list[Warband], int]:
    """Whom the turn would pass for, and the journal's last entry as of now."""
    async with viewing(call) as view:
        view.require_gm()
        bands = [view.find_warband(warband)] if warband else aftermath.idle(view.campaign)
        if warband and bands[0].battle:
            raise TurnInBattle(bands[0].name)
        if not bands and not any(band.fought for band in view.campaign.warbands.values()):
            raise NothingToPass
        return view.campaign, bands, view.stored.seq


async def confirm(call: Call, campaign_id: int, warband_id: int, previewed: int) -> Outcome:
    async with changing(call, campaign_id) as change:
        change.require_gm()
        band = change.warband(warband_id) if warband_id else None
        for entry in await change.use_up(TURN, since=previewed):
            passed = [fact.who.warband for fact in entry.facts if isinstance(fact, TurnPassed)]
            if band is None or band.id in passed:
                raise TurnAlreadyPassed(entry.player.name)
        aftermath.pass_turn(change.play, warband_id or None)
    return change.outcome
