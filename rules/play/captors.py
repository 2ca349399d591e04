"""What becomes of captives when the warband that holds them is no more."""

from dataclasses import replace

from rules.facts import Fact, Who
from rules.play.state import Play
from rules.skirmish.soldier import Fate
from rules.warband import Warband


class Released(Fact):
    captor: Who


def release(play: Play, captor: Warband) -> None:
    """They come home with their gear, as after a ransom."""
    for band, soldier in list(play.campaign.captives_of(captor)):
        play.put_soldier(band.id, replace(soldier, fate=Fate.FREE))
        play.note(Released(band.who(soldier), captor.who()))
