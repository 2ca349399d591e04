"""What becomes of captives when their captor is no more, or their death is corrected."""

from dataclasses import replace

from rules.decision import Matter
from rules.facts import Fact, Who
from rules.play import linking
from rules.play.state import Play
from rules.skirmish.edit import reequipped
from rules.skirmish.links import NOBODY, Link, Mention
from rules.skirmish.soldier import Fate, Soldier
from rules.warband import Warband


class Released(Fact):
    captor: Who


class GearReturned(Fact):
    """By the captor, who is its subject."""

    to: Who
    gear: tuple[str, ...]


def revived(play: Play, who: Who, soldier: Soldier) -> Soldier:
    """One who died in captivity is held again, with what his captor still has of his gear."""
    if not (soldier.serving and soldier.remains and (held_by := soldier.remains.held_by)):
        return soldier
    captor = play.campaign.get(held_by.warband)
    whole, stash = reequipped(soldier, captor.stash if captor else soldier.remains.gear)
    if captor and stash != captor.stash:
        play.put(replace(captor, stash=stash))
        play.note(GearReturned(captor.who(), who, whole.gear[len(soldier.gear) :]))
    return whole.meeting(Fate.CAPTIVE) if captor or held_by == NOBODY else whole


def release(play: Play, captor: Warband) -> None:
    """They come home with their gear, as after a ransom."""
    for band, soldier in list(play.campaign.captives_of(captor)):
        play.put_soldier(band.id, replace(soldier, fate=Fate.FREE))
        play.note(Released(band.who(soldier), captor.who()))
    for band in play.campaign.linked_to(captor.id):
        if band.pending(Matter.INJURY) or (band.battle and band.battle.postponed):
            play.put(_unclaimed(band, Link(captor.id)))


def _unclaimed(band: Warband, gone: Link) -> Warband:
    """An injury still to be settled may end in a capture. A GM then acts for the captor."""
    new = linking.retouched(band, lambda m: Mention(m.name, NOBODY) if m.link == gone else m)
    return replace(new, soldiers=band.soldiers)
