"""Who must hear of a change that somebody else has made."""

from collections import Counter
from collections.abc import Hashable, Iterator

from rules.campaign import Campaign
from rules.decision import Player
from rules.play.aftermath import TurnPassed
from rules.play.captives import TortureLapsed
from rules.play.consent import ProposalDropped
from rules.play.corrections import Corrected, Removed
from rules.play.deployment import BattleJoined, Meeting
from rules.play.morale import DayBegan, RoundBegan
from rules.play.muster import RosterImported
from rules.play.state import Play
from rules.play.transfer import WarbandImported
from rules.skirmish.soldier import Cause, Fate, Soldier
from rules.warband import Warband

PASSING_TIME = (DayBegan, RoundBegan, TurnPassed)
BY_HAND = (Corrected, Removed, RosterImported, WarbandImported)


def affected(play: Play) -> Iterator[Player]:
    """Yield the owners of the warbands that the change concerns and its author does not command."""
    for game in play.games_changed:
        sides = play.campaign.sides_of(game)
        yield from (band.owner for band in sides if not band.obeys(play.moment.player))
    for fact in play.facts:
        if isinstance(fact, TortureLapsed | ProposalDropped):
            # The captor or the asker loses something, although his warband stays as it was.
            bands = (play.campaign.get(who.warband) for who in fact.involved())
            yield from (band.owner for band in bands if band)
        elif not isinstance(fact, PASSING_TIME):
            for who in fact.involved() if isinstance(fact, Meeting | BattleJoined) else (fact.who,):
                if (was := play.before.get(who.warband)) and not was.obeys(play.moment.player):
                    yield was.owner


def opponents_to_notify(play: Play) -> Iterator[Player]:
    """Yield the opponents of each warband in which a correction has reversed what the dice did."""
    by_hand = {fact.who.warband for fact in play.facts if isinstance(fact, BY_HAND)}
    for was in filter(None, map(play.before.get, by_hand)):
        now = play.campaign.get(was.id)
        if now and (_setbacks(was) - _setbacks(now) or any(_restored_stats(was, now))):
            yield from (
                band.owner
                for band in map(play.campaign.get, _opponents(play.campaign, was, now))
                if band
            )


def _setbacks(band: Warband) -> Counter[Hashable]:
    """Count the wounds, losses and other results of dice that an owner might want to edit away."""
    setbacks = Counter[Hashable](band.betrayed)
    for soldier in band.soldiers:
        setbacks.update((soldier.id, wound.injury) for wound in soldier.wounds)
        setbacks[soldier.id, "misses"] = soldier.misses
        setbacks[soldier.id, soldier.fate] = soldier.fate is not Fate.FREE
    for troop in band.troops:
        setbacks.update((troop.id, faced.event) for faced in troop.faced)
        setbacks[troop.id, "losses"] = troop.losses
    if battle := band.battle:
        setbacks.update((*battle.fallen, *battle.deserted))
        setbacks["routed"] = battle.routed
    return setbacks


def _restored_stats(was: Warband, now: Warband) -> Iterator[bool]:
    """Yield, for each soldier whose stats changed, whether that reverses the effect of a wound."""
    before = {soldier.id: soldier for soldier in was.soldiers}
    for soldier in now.soldiers:
        if (old := before.get(soldier.id)) and old.profile != soldier.profile:
            yield _undoes_a_wound(old, soldier)


def _undoes_a_wound(old: Soldier, new: Soldier) -> bool:
    return any(
        (change.after - change.before) * (new.profile.of(change.rule) - old.profile.of(change.rule))
        < 0
        for change in old.changes
        if change.cause not in tuple(Cause)
    )


def _opponents(campaign: Campaign, was: Warband, now: Warband) -> set[int]:
    """Return the warbands that the reversed wounds name, and its present or last enemies."""
    named = was.links - now.links
    if was.battle and (enemies := was.battle.enemies_of(was.id)):
        return named.union(enemies)
    if game := campaign.last_game(was.id):
        named |= game.results.keys()
    return named - {was.id}
