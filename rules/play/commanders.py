"""The players whom an owner lets run his warband with him."""

from dataclasses import replace

from rules.decision import Player
from rules.errors import Refusal
from rules.facts import Fact
from rules.play.state import Play
from rules.warband import MOST_COMMANDERS


class CommandsAlready(Refusal):
    player: Player
    warband: str


class NoCommander(Refusal):
    player: Player
    warband: str


class TooManyCommanders(Refusal):
    limit: int


class CommanderNamed(Fact):
    player: Player


class CommanderRelieved(Fact):
    player: Player


def name(play: Play, warband_id: int, player: Player) -> None:
    band = play[warband_id]
    if band.obeys(player):
        raise CommandsAlready(player, band.name)
    if len(band.commanders) >= MOST_COMMANDERS:
        raise TooManyCommanders(MOST_COMMANDERS)
    play.put(replace(band, commanders=(*band.commanders, player)))
    play.note(CommanderNamed(band.who(), player))


def relieve(play: Play, warband_id: int, player: Player) -> None:
    band = play[warband_id]
    others = tuple(each for each in band.commanders if each.id != player.id)
    if others == band.commanders:
        raise NoCommander(player, band.name)
    play.put(replace(band, commanders=others))
    play.note(CommanderRelieved(band.who(), player))
