"""A hero in the ranks raises a troop's morale, or lowers it by trying."""

from dataclasses import dataclass, replace

from rules.book import BuiltIn, Rulebook
from rules.bounds import Modifier, Name
from rules.decision import Player
from rules.errors import Refusal
from rules.settings import HeroBonus
from rules.troops.talent import Attributes, Talent, Verdict
from rules.troops.troop import FAILURE_COSTS, Rally, Troop, botch_costs


@dataclass(frozen=True, slots=True)
class RememberedHero:
    """A hero's values for one talent, kept so that nobody types them twice."""

    name: Name
    talent: Talent
    attributes: Attributes
    skill: Modifier
    entry: int
    """The journal entry that gave them; the latest counts."""
    player: Player | None = None
    """Whose hero it is. None up to format 2."""


class NoRallies(Refusal):
    """The rulebook does not use rallies."""


class UndeadCannotRally(Refusal):
    troop: str


class NobodyToRally(Refusal):
    troop: str


class AlreadyRallied(Refusal):
    hero: str
    troop: str


class HeroNotThere(Refusal):
    hero: str
    troop: str


def half(number: int) -> int:
    """Return half of a number, rounded up. `round` would round 2.5 down."""
    return (number + 1) // 2


def effect(morale: int, verdict: Verdict, points: int) -> int:
    """Return the change in morale that a rally with this result makes."""
    match verdict:
        case Verdict.SUCCESS:
            return half(max(1, points))
        case Verdict.FAILURE:
            return -FAILURE_COSTS
        case Verdict.BOTCH:
            return -botch_costs(morale)


def check_may_rally(troop: Troop, hero: str, book: Rulebook) -> None:
    if BuiltIn.RALLY not in book.uses or book.morale is None:
        raise NoRallies
    if troop.usual_morale(book) is None:
        raise UndeadCannotRally(troop.name)
    if not troop.size:
        raise NobodyToRally(troop.name)
    if troop.rally_by(hero):
        raise AlreadyRallied(hero, troop.name)


def rally(
    troop: Troop,
    hero: str,
    verdict: Verdict,
    points: int = 0,
    hero_bonus: HeroBonus = HeroBonus.STACK,
    *,
    book: Rulebook,
    player: Player | None = None,
) -> Troop:
    check_may_rally(troop, hero, book)
    change = effect(troop.morale(hero_bonus, book=book) or 0, verdict, points)
    return replace(troop, rallies=(*troop.rallies, Rally(hero, verdict, change, player=player)))


def is_with(troop: Troop, hero: str) -> bool:
    attempt = troop.rally_by(hero)
    return attempt is not None and attempt.present


def presence(troop: Troop, hero: str) -> Rally:
    """Return the rally with which a hero joined the troop, or refuse if he is not with it."""
    attempt = troop.rally_by(hero)
    if attempt is None or not attempt.present:
        raise HeroNotThere(hero, troop.name)
    return attempt


def without(troop: Troop, attempt: Rally) -> Troop:
    """Return the troop after the hero of this rally has left it."""
    rallies = tuple(replace(r, present=False) if r is attempt else r for r in troop.rallies)
    return replace(troop, rallies=rallies)
