"""Who must agree before entries are taken back."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from rules.campaign import Campaign
from rules.decision import Player
from rules.journal import Entry
from rules.play.aftermath import TurnPassed
from rules.play.casualties import Injured
from rules.play.prisoners import captor_of
from rules.play.proposals import holdouts
from rules.play.routing import RoutTested
from rules.undo.steps import Step
from rules.warband import Warband


def has_dice(entries: Iterable[Entry]) -> bool:
    """A result from a real table counts as rolled."""
    return any(
        entry.dice or any(isinstance(fact, Injured | RoutTested) for fact in entry.facts)
        for entry in entries
    )


def has_a_stake(
    campaign: Campaign, entries: Iterable[Entry], steps: Sequence[Step], agreed: Collection[int]
) -> bool:
    """`agreed` are the players who want the undo."""
    authors = any(entry.player.id in agreed for entry in entries)
    return authors or any(band.obeys_any(agreed) for band in sides(campaign, steps))


def missing(
    campaign: Campaign,
    entries: Sequence[Entry],
    steps: Sequence[Step],
    agreed: Collection[int],
    asker: Player,
) -> list[Warband] | None:
    """The sides that have yet to agree: none if it takes a GM, and None if it can be done.

    `steps` are what the entries did, and the ends of battles that they decided.
    """
    if _is_for_a_gm(steps, asker):
        return []
    others = holdouts(sides(campaign, steps), agreed)
    if has_dice(entries):
        is_agreed = not others and len(agreed) > 1
    else:
        his_own = all(entry.player.id == asker.id and not entry.settles for entry in entries)
        decided_a_game = {step.entry.number for step in steps} - {e.number for e in entries}
        is_agreed = not others or (his_own and not decided_a_game)
    if is_agreed:
        return None
    return others if all(campaign.get(band.id) and band.owner.id for band in others) else []


def sides(campaign: Campaign, steps: Sequence[Step]) -> list[Warband]:
    """The warbands with a stake in these steps, each as it is now if it is still there."""
    found = {band.id: band for step in steps for band in _versions(step)}
    others = {number for step in steps for number in _others(campaign, step)}
    found |= {band.id: band for band in map(campaign.get, (*found, *others)) if band}
    return list(found.values())


def _is_for_a_gm(steps: Sequence[Step], player: Player) -> bool:
    """A turn is a GM's to take back, and so is a document that the player did not write."""
    return any(
        any(isinstance(fact, TurnPassed) for fact in step.entry.facts)
        or (not _versions(step) and (step.entry.as_gm or step.entry.player.id != player.id))
        for step in steps
    )


def _versions(step: Step) -> list[Warband]:
    return [each for each in (step.before, step.after) if isinstance(each, Warband)]


def _others(campaign: Campaign, step: Step) -> Iterator[int]:
    """Its enemies if dice fell, and the captor of a man whose captivity began or ended."""
    versions = _versions(step)
    for band in versions:
        if band.battle and has_dice([step.entry]):
            yield from band.battle.enemies_of(band.id)
        for soldier in band.captives:
            unchanged = all(soldier in other.soldiers for other in versions)
            if not unchanged and (captor := captor_of(campaign, soldier)):
                yield captor.id
