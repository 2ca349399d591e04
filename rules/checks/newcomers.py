"""The check that nobody brings a stranger into a battle that was accepted without him."""

from collections.abc import Collection, Iterator

from rules.acceptance import admits
from rules.decision import Player
from rules.errors import Refusal
from rules.play.state import Play
from rules.settings import Consent


class StrangerInBattle(Refusal):
    warband: str
    player: Player
    owner: Player
    """The owner of another warband in the battle, who has not accepted the player."""


def objections(play: Play, agreed: Collection[int]) -> Iterator[Refusal]:
    """Yield a refusal for each new owner or commander of a fighting warband whom a side distrusts.

    Such a player could fell the other sides' men.
    """
    campaign = play.campaign
    if campaign.settings.consent is not Consent.ONCE:
        return
    for was in filter(None, play.before.values()):
        now = campaign.get(was.id)
        if not (now and now.battle and was.battle):
            continue
        for player in (each for each in (now.owner, *now.commanders) if not was.obeys(each)):
            for side in filter(None, map(campaign.get, now.battle.sides)):
                if not side.obeys_any(agreed) and not admits(campaign, side, player):
                    yield StrangerInBattle(now.name, player, side.owner)
