"""What becomes of captives when the warband that holds them is no more."""

from dataclasses import replace

from rules.decision import Matter
from rules.facts import Fact, Who
from rules.play import linking
from rules.play.state import Play
from rules.skirmish.links import NOBODY, Link, Mention
from rules.skirmish.soldier import Fate
from rules.warband import Warband


class Released(Fact):
    captor: Who


def release(play: Play, captor: Warband) -> None:
    """They come home with their gear, as after a ransom."""
    for band, soldier in list(play.campaign.captives_of(captor)):
        play.put_soldier(band.id, replace(soldier, fate=Fate.FREE))
        play.note(Released(band.who(soldier), captor.who()))
    for band in play.campaign.linked_to(captor.id):
        if band.pending(Matter.INJURY) or (band.battle and band.battle.postponed):
            play.rewrite(_unclaimed(band, Link(captor.id)))


def _unclaimed(band: Warband, gone: Link) -> Warband:
    """An injury still to be settled may end in a capture. A GM then acts for the captor."""
    new = linking.retouched(band, lambda m: Mention(m.name, NOBODY) if m.link == gone else m)
    return replace(new, soldiers=band.soldiers)
