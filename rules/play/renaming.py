"""Following a name by its spelling, as the first release offered. Play itself goes by `linking`."""

from functools import partial

from rules import typed
from rules.play import linking
from rules.play.state import Play
from rules.skirmish.links import Mention
from rules.warband import Warband


def follow(play: Play, old: str, new: str) -> None:
    """The names are a warband's, or a member's as `Warband/Name`."""
    for band in list(play.campaign.warbands.values()):
        play.put(linking.retouched(band, partial(_respelt, old, new)))


def remembers(band: Warband, name: str) -> bool:
    """Whether this warband knows another by that name, as a captor or an enemy."""
    return linking.retouched(band, partial(_respelt, name, "")) != band


def _respelt(old: str, new: str, mention: Mention) -> Mention:
    parts, depth = mention.name.split("/"), old.count("/") + 1
    if typed.key("/".join(parts[:depth])) != typed.key(old):
        return mention
    return mention._replace(name="/".join([new, *parts[depth:]]))
