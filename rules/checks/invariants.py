"""What must hold after every change, whichever command, file or undo has made it.

Stored data may break any of these already. It plays on, and only what makes it worse is refused.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import NamedTuple

from rules import bounds, limits
from rules.book import Rulebook
from rules.decision import ROLLS, DecisionKind
from rules.errors import Refusal
from rules.play import holdings, muster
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


class HeldTwice(Refusal):
    holding: str


class BattleOneSided(Refusal):
    warband: str


class Violation(NamedTuple):
    """One broken invariant, with a size by which to tell whether a change has made it worse."""

    refusal: Refusal
    about: Hashable = None
    """What tells it from other violations of its kind, such as a soldier's id."""
    size: int = 1


def check(play: Play) -> None:
    """Raise a refusal if the change breaks an invariant, or worsens one that was broken."""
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
            for holding in set(band.holdings).difference(was.holdings if was else ()):
                if len(holdings.holders(campaign, holding)) > 1:
                    raise HeldTwice(holding)
        concerned.update(was.battle.sides if was and was.battle else ())
    for band in filter(None, map(campaign.get, concerned)):
        was = earlier(band.id)
        _refuse_worse(
            _link_violations(band, campaign.get), _link_violations(was, earlier) if was else ()
        )
    for key, old in play.replaced.items():
        for place, cause in bounds.faults(new, old) if (new := campaign.documents.get(key)) else ():
            raise OutOfBounds(campaign.settings.name, place, cause)


def check_alone(book: Rulebook, was: Warband | None, band: Warband) -> None:
    """Check the invariants of one warband that need no look at any other."""
    for place, cause in bounds.faults(band, was):
        raise OutOfBounds(band.name, place, cause)
    if was is None or was.soldiers is not band.soldiers or was.troops is not band.troops:
        muster.check_roster(band, was)
        _refuse_worse(_roster_violations(book, band), _roster_violations(book, was) if was else ())
    if was and was.soldiers is not band.soldiers:
        earlier = {soldier.id: soldier for soldier in was.soldiers}
        # An open roll finishes under the rulebook that began it, whatever the bounds are now.
        rolling = {d.soldier for d in (*was.decisions, *band.decisions) if d.matter in _ROLLS}
        shared = {d.group for d in (*was.decisions, *band.decisions) if d.group}
        rolling |= {soldier.id for soldier in was.soldiers if soldier.group in shared}
        for soldier in band.soldiers:
            if (old := earlier.get(soldier.id, soldier)) is soldier or soldier.id in rolling:
                continue
            if (old.profile, old.serving) != (soldier.profile, soldier.serving):
                soldier.checked(book, was=old)


def _refuse_worse(now: Iterator[Violation], before: Iterable[Violation]) -> None:
    if violations := list(now):
        known = {(type(each.refusal), each.about): each.size for each in before}
        for each in violations:
            if each.size > known.get((type(each.refusal), each.about), 0):
                raise each.refusal


def _roster_violations(book: Rulebook, band: Warband) -> Iterator[Violation]:
    if len(band.soldiers) > limits.ROLL:
        yield Violation(RollFull(band.name, limits.ROLL), size=len(band.soldiers))
    leaders = tuple(s.name for s in band.soldiers if s.serving and book.role(s.role).leads)
    if len(leaders) > 1:
        yield Violation(SecondLeader(band.name, leaders[:5]), size=len(leaders))


def _link_violations(band: Warband, find: Find) -> Iterator[Violation]:
    for soldier in band.captives:
        if (link := soldier.captor_link) and link.warband == band.id:
            yield Violation(OwnCaptive(band.name), soldier.id)
        elif link and link.warband and not find(link.warband):
            yield Violation(CaptorGone(soldier.name, soldier.captor), soldier.id)
    if ours := band.battle:
        for other in map(find, ours.sides):
            theirs = other and other.battle
            if not theirs or (theirs.id, theirs.sides) != (ours.id, ours.sides):
                yield Violation(BattleOneSided(band.name))
