"""Who must agree before entries are taken back."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace

from rules.campaign import Campaign
from rules.checks import by_post, permissions
from rules.decision import Place, Player
from rules.documents import WARBAND, Key
from rules.journal import Entry, Undone
from rules.play import turns
from rules.play.aftermath import TurnPassed
from rules.play.captives import captor_of
from rules.play.casualties import Injured
from rules.play.moves import Moved
from rules.play.routing import RoutTested
from rules.play.state import Moment, Play
from rules.record import GameRecord
from rules.script import Script
from rules.undo.steps import Step
from rules.warband import Version, Warband


def has_dice(entries: Iterable[Entry]) -> bool:
    """Checks whether any of the entries rolled dice. A result from a real table counts."""
    return any(
        entry.dice or any(isinstance(fact, Injured | RoutTested) for fact in entry.facts)
        for entry in entries
    )


def has_a_stake(
    campaign: Campaign, entries: Iterable[Entry], steps: Sequence[Step], agreed: Collection[int]
) -> bool:
    """Checks whether any of the players who want the undo, `agreed`, may ask for it."""
    authors = any(entry.player.id in agreed for entry in entries)
    return authors or any(band.obeys_any(agreed) for band in sides(campaign, steps))


def missing(
    campaign: Campaign,
    entries: Sequence[Entry],
    steps: Sequence[Step],
    left: Mapping[Key, Version],
    agreed: Collection[int],
    asker: Player,
) -> list[Warband] | None:
    """Returns the sides that must still agree: empty if it takes a GM, None if it may go ahead.

    `steps` are what the entries did, and the ends of battles that they decided. `left` is what the
    undo would leave. Today's permissions count, whoever had them when the entries were made.
    """
    if _is_for_a_gm(steps, asker):
        return []
    others = [band for band in sides(campaign, steps) if not _agrees(campaign, band, left, agreed)]
    if has_dice(entries):
        is_agreed = not others and len(agreed) > 1
    else:
        is_agreed = not others or _is_his_alone(campaign, entries, steps, left, others, asker)
    if is_agreed:
        return None
    return others if all(campaign.get(band.id) and band.owner.id for band in others) else []


def _agrees(
    campaign: Campaign, band: Warband, left: Mapping[Key, Version], agreed: Collection[int]
) -> bool:
    """Checks that a side agrees. A commander may, unless the undo decides who has the warband."""
    now = left.get(Key(WARBAND, band.id), band)
    stays = campaign.get(band.id) is not None
    if not stays or permissions.needs_the_owner(
        band, now if isinstance(now, Warband) else None, agreed
    ):
        return band.owner.id in agreed
    return band.obeys_any(agreed)


def _is_his_alone(
    campaign: Campaign,
    entries: Sequence[Entry],
    steps: Sequence[Step],
    left: Mapping[Key, Version],
    others: Sequence[Warband],
    asker: Player,
) -> bool:
    """Checks that the asker did this to the others as an outsider, and could reverse it today."""
    if not all(e.player.id == asker.id and not (e.settles or e.as_gm or e.undo) for e in entries):
        return False
    theirs = {band.id for band in others}
    versions = (band for step in steps for band in _versions(step))
    commanded_then = any(band.id in theirs and band.obeys(asker) for band in versions)
    if commanded_then or any(_games(each) or _enemies_by_post(campaign, each) for each in steps):
        return False
    trial = replace(campaign, warbands=copy(campaign.warbands))
    play = Play(trial, Script(lambda _: 1), Moment(0, entries[0].at, asker, Place(0)))
    for key, version in left.items():
        if isinstance(version, Warband):
            play.put(version)
        elif key.kind == WARBAND and trial.get(key.id):
            play.strike(key.id)
    return not any(permissions.objections(play, [asker.id]))


def sides(campaign: Campaign, steps: Sequence[Step]) -> list[Warband]:
    """Returns the warbands with a stake in these steps, each as it is now if it still exists."""
    found = {band.id: band for step in steps for band in _versions(step)}
    others = {number for step in steps for number in _others(campaign, step)}
    found |= {band.id: band for band in map(campaign.get, (*found, *others)) if band}
    return list(found.values())


def _is_for_a_gm(steps: Sequence[Step], player: Player) -> bool:
    """Checks whether the steps pass a turn, or change a document that the player did not write."""
    return any(
        any(isinstance(fact, TurnPassed) for fact in step.entry.facts)
        or (not _versions(step) and not _games(step) and not _is_by(step.entry, player))
        for step in steps
    )


def _is_by(entry: Entry, player: Player) -> bool:
    return entry.player.id == player.id and not entry.as_gm


def _games(step: Step) -> list[GameRecord]:
    return [each for each in (step.before, step.after) if isinstance(each, GameRecord)]


def _versions(step: Step) -> list[Warband]:
    return [each for each in (step.before, step.after) if isinstance(each, Warband)]


def _others(campaign: Campaign, step: Step) -> Iterator[int]:
    """Yields a game's sides, the enemies if dice fell, and the captor of a man taken or freed."""
    for game in _games(step):
        yield from game.results
    yield from _enemies_by_post(campaign, step)
    versions = _versions(step)
    for band in versions:
        if band.battle and has_dice([step.entry]):
            yield from band.battle.enemies_of(band.id)
        for soldier in band.captives:
            unchanged = all(soldier in other.soldiers for other in versions)
            if not unchanged and (captor := captor_of(campaign, soldier)):
                yield captor.id


def _enemies_by_post(campaign: Campaign, step: Step) -> tuple[int, ...]:
    """Returns the enemies of a warband that plays by post, if the step bears on that game.

    A move in the turn that it is still playing is its own affair.
    """
    versions = _versions(step)
    band = campaign.get(versions[0].id) if versions else None
    if not (band and band.is_by_post) or by_post.is_on_trust(campaign):
        return ()
    was, battle = versions[0], band.fighting
    before, after = (
        (each.battle, each.hidden, by_post.fighting_state(each, battle.fielded))
        for each in (was, versions[-1])
    )
    only_moves = all(isinstance(fact, Moved | Undone) for fact in step.entry.facts)
    then, now = turns.open_turn(was), turns.open_turn(band)
    is_same_turn = then and now and then.id == now.id
    return () if before == after or (only_moves and is_same_turn) else battle.enemies_of(band.id)
