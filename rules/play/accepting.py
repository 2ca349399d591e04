"""How players come to accept each other under `consent:once`, and how one withdraws."""

from collections.abc import Iterator
from dataclasses import replace

from rules.acceptance import Pair, acceptances, have_accepted, pair
from rules.decision import Player
from rules.errors import Refusal
from rules.facts import NOBODY, Fact
from rules.journal import AcceptanceWithdrawn
from rules.play.aftermath import BattleEnded
from rules.play.casualties import Fell, Injured
from rules.play.fights import Attacked
from rules.play.formations import MoraleTested
from rules.play.rallies import Rallied
from rules.play.rounds import DayBegan, RoundBegan
from rules.play.routing import Routed, RoutTested
from rules.play.state import Play
from rules.settings import Consent

_PLAY = (Attacked, DayBegan, Fell, Injured, MoraleTested, Rallied, RoundBegan, Routed, RoutTested)


class NothingToWithdraw(Refusal):
    player: Player


def accept(play: Play, other: int) -> None:
    """The player who acts and the member with this id accept each other."""
    known, both = acceptances(play.campaign), pair(play.moment.player.id, other)
    if other not in (0, play.moment.player.id) and both not in known.accepted:
        withdrawn = _without(known.withdrawn, both)
        play.save(replace(known, accepted=(*known.accepted, both), withdrawn=withdrawn))


def withdraw(play: Play, other: Player) -> None:
    me = play.moment.player
    if not have_accepted(play.campaign, me.id, other.id):
        raise NothingToWithdraw(other)
    known, both = acceptances(play.campaign), pair(me.id, other.id)
    accepted = _without(known.accepted, both)
    play.save(replace(known, accepted=accepted, withdrawn=(*known.withdrawn, both)))
    play.note(AcceptanceWithdrawn(NOBODY, me, other))


def strangers_played(play: Play) -> Iterator[tuple[int, set[int]]]:
    """Each battle in which this change is the player's own play, with its players new to him."""
    campaign, me = play.campaign, play.moment.player
    if campaign.settings.consent is not Consent.ONCE:
        return
    concerned = {fact.who.warband for fact in play.facts if _is_play(fact)}
    bands = (play.before.get(number) or campaign.get(number) for number in concerned)
    battles = {band.battle.id: band.battle for band in bands if band and band.battle}
    for number, battle in battles.items():
        sides = filter(None, map(campaign.get, battle.sides))
        players = {each.id for side in sides for each in (side.owner, *side.commanders)}
        if me.id in players and len(battle.sides) > 1:
            known = acceptances(campaign)
            settled = (*known.accepted, *known.withdrawn)
            if new := {each for each in players - {me.id} if pair(me.id, each) not in settled}:
                yield number, new


def _is_play(fact: Fact) -> bool:
    """Calling a battle off, or asking for an undo, may be a way out of one that he never wanted."""
    return isinstance(fact, _PLAY) or (isinstance(fact, BattleEnded) and not fact.cancelled)


def _without(pairs: tuple[Pair, ...], gone: Pair) -> tuple[Pair, ...]:
    return tuple(each for each in pairs if each != gone)
