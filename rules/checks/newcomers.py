"""The checks on new ties between strangers: by a battle, a handover or a captive."""

from collections.abc import Collection, Iterator

from rules import limits
from rules.acceptance import admits, trusts
from rules.campaign import Campaign
from rules.checks.notifications import BY_HAND
from rules.decision import Player
from rules.errors import Refusal
from rules.play.captives import GearReturned, captor_of
from rules.play.state import Play
from rules.settings import Consent
from rules.warband import Warband


class StrangerInBattle(Refusal):
    warband: str
    player: Player
    owner: Player
    """The owner of another warband in the battle, who has not accepted the player."""


class NoRoomForUnasked(Refusal):
    warband: str
    player: Player


class CaptorIsAStranger(Refusal):
    warband: str
    owner: Player


def objections(play: Play, agreed: Collection[int]) -> Iterator[Refusal]:
    """Yield each reason why only a GM may make this change while the campaign asks once."""
    if play.campaign.settings.consent is Consent.ONCE:
        yield from _check_battles(play, agreed)
        yield from _check_handovers(play, agreed)
        yield from _check_captors(play, agreed)


def _check_battles(play: Play, agreed: Collection[int]) -> Iterator[Refusal]:
    """Yield a refusal for each new owner or commander of a fighting warband whom a side distrusts.

    Such a player could fell the other sides' men.
    """
    campaign = play.campaign
    for was in filter(None, play.before.values()):
        now = campaign.get(was.id)
        if not (now and now.battle and was.battle):
            continue
        for player in (each for each in (now.owner, *now.commanders) if not was.obeys(each)):
            for side in filter(None, map(campaign.get, now.battle.sides)):
                if not side.obeys_any(agreed) and not admits(campaign, side, player):
                    yield StrangerInBattle(now.name, player, side.owner)


def _check_handovers(play: Play, agreed: Collection[int]) -> Iterator[Refusal]:
    """Object to passing a warband to a stranger once half of the places are taken.

    Otherwise one member could fill the campaign, or another's allowance, in other people's names.
    """
    campaign = play.campaign
    for was in filter(None, play.before.values()):
        if (now := campaign.get(was.id)) is None:
            continue
        for player in (each for each in (now.owner, *now.commanders) if each.id):
            is_new_owner = player.id == now.owner.id != was.owner.id
            if (was.obeys(player) and not is_new_owner) or _trusts_any(campaign, player, agreed):
                continue
            owned = sum(band.owner.id == player.id for band in campaign.led_by(player))
            has_many = is_new_owner and 2 * owned > limits.OWN_WARBANDS
            if has_many or 2 * len(campaign.warbands) > limits.WARBANDS:
                yield NoRoomForUnasked(now.name, player)


def _check_captors(play: Play, agreed: Collection[int]) -> Iterator[Refusal]:
    """Object to a correction or a file that makes a stranger a captor, or takes from her stash."""
    campaign = play.campaign
    captors = [play[fact.who.warband] for fact in play.facts if isinstance(fact, GearReturned)]
    by_hand = dict.fromkeys(fact.who.warband for fact in play.facts if isinstance(fact, BY_HAND))
    for band in filter(None, map(campaign.get, by_hand)):
        captors += _new_captors(campaign, play.before.get(band.id, band), band)
    for captor in captors:
        if not captor.obeys_any(agreed) and not _trusts_any(campaign, captor.owner, agreed):
            yield CaptorIsAStranger(captor.name, captor.owner)


def _new_captors(campaign: Campaign, was: Warband | None, now: Warband) -> Iterator[Warband]:
    """Yield the warbands that newly hold one of its men, but for those of its latest battle."""
    held = {each.id: captor_of(campaign, each) for each in (was.captives if was else ())}
    for soldier in now.captives:
        captor = captor_of(campaign, soldier)
        if captor and captor != held.get(soldier.id) and not _have_just_met(campaign, now, captor):
            yield captor


def _have_just_met(campaign: Campaign, band: Warband, other: Warband) -> bool:
    if band.battle and other.id in band.battle.sides:
        return True
    game = campaign.last_game(band.id)
    return game is not None and other.id in game.results


def _trusts_any(campaign: Campaign, player: Player, others: Collection[int]) -> bool:
    return any(trusts(campaign, player.id, other) for other in others)
