"""What must hold after every change, whichever command, file or undo has made it.

Stored data may break any of these already. It plays on, and only what makes it worse is refused.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import NamedTuple

from rules import bounds, limits
from rules.book import Rulebook
from rules.decision import ROLLS, DecisionKind
from rules.errors import Refusal
from rules.play import muster
from rules.play.state import Play
from rules.warband import Warband

_ROLLS = (*ROLLS, DecisionKind.TORTURE)

Find = Callable[[int], Warband | None]


class OutOfBounds(Refusal):
    name: str
    place: str
    cause: Refusal


class RollFull(Refusal):
    warband: str
    limit: int


class SecondLeader(Refusal):
    warband: str
    leaders: tuple[str, ...]


class CaptorGone(Refusal):
    soldier: str
    captor: str


class OwnCaptive(Refusal):
    warband: str


class BattleOneSided(Refusal):
    warband: str


class Breach(NamedTuple):
    refusal: Refusal
    about: Hashable = None
    """Tells it from other breaches of its kind."""
    size: int = 1


def check(play: Play) -> None:
    campaign = play.campaign

    def earlier(warband_id: int) -> Warband | None:
        return play.before.get(warband_id, campaign.get(warband_id))

    concerned = set(play.before)
    for warband_id, was in play.before.items():
        if (band := campaign.get(warband_id)) is None:
            concerned.update(other.id for other in campaign.linked_to(warband_id))
        else:
            check_alone(campaign.rulebook, was, band)
            muster.check_admits(campaign, band, was)
        concerned.update(was.battle.sides if was and was.battle else ())
    for band in filter(None, map(campaign.get, concerned)):
        was = earlier(band.id)
        _refuse_worse(_among_others(band, campaign.get), _among_others(was, earlier) if was else ())
    for key, old in play.replaced.items():
        for place, cause in bounds.faults(new, old) if (new := campaign.documents.get(key)) else ():
            raise OutOfBounds(campaign.settings.name, place, cause)


def check_alone(book: Rulebook, was: Warband | None, band: Warband) -> None:
    """All that can be told without a look at any other warband."""
    for place, cause in bounds.faults(band, was):
        raise OutOfBounds(band.name, place, cause)
    if was is None or was.soldiers is not band.soldiers or was.troops is not band.troops:
        muster.check_roster(band, was)
        _refuse_worse(_in_the_ranks(book, band), _in_the_ranks(book, was) if was else ())
    if was and was.soldiers is not band.soldiers:
        earlier = {soldier.id: soldier for soldier in was.soldiers}
        # An open roll finishes under the rulebook that began it, whatever the bounds are now.
        rolling = {d.soldier for d in (*was.decisions, *band.decisions) if d.matter in _ROLLS}
        for soldier in band.soldiers:
            if (old := earlier.get(soldier.id, soldier)) is soldier or soldier.id in rolling:
                continue
            if (old.profile, old.serving) != (soldier.profile, soldier.serving):
                soldier.checked(book, was=old)


def _refuse_worse(now: Iterator[Breach], before: Iterable[Breach]) -> None:
    if breaches := list(now):
        known = {(type(each.refusal), each.about): each.size for each in before}
        for each in breaches:
            if each.size > known.get((type(each.refusal), each.about), 0):
                raise each.refusal


def _in_the_ranks(book: Rulebook, band: Warband) -> Iterator[Breach]:
    if len(band.soldiers) > limits.ROLL:
        yield Breach(RollFull(band.name, limits.ROLL), size=len(band.soldiers))
    leaders = tuple(s.name for s in band.soldiers if s.serving and book.role(s.role).leads)
    if len(leaders) > 1:
        yield Breach(SecondLeader(band.name, leaders[:5]), size=len(leaders))


def _among_others(band: Warband, find: Find) -> Iterator[Breach]:
    for soldier in band.captives:
        if (link := soldier.captor_link) and link.warband == band.id:
            yield Breach(OwnCaptive(band.name), soldier.id)
        elif link and link.warband and not find(link.warband):
            yield Breach(CaptorGone(soldier.name, soldier.captor), soldier.id)
    if ours := band.battle:
        for other in map(find, ours.sides):
            theirs = other and other.battle
            if not theirs or (theirs.id, theirs.sides) != (ours.id, ours.sides):
                yield Breach(BattleOneSided(band.name))
