"""The options of a morale test, which `/morale`, `/odds` and the board share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from bot.core import lookup, options
from bot.core.change import Change
from bot.core.view import View
from bot.text.book_words import Term
from rules import limits, typed
from rules.book import Rulebook
from rules.errors import Refusal, within
from rules.facts import Who
from rules.play import morale
from rules.troops.morale import Threat, rule_of
from rules.troops.troop import Troop

UNSIZED = 100
"""Men in a quick roll's troop of no given size, so that deserters read as a percentage."""


class LostOfHowMany(Refusal):
    pass


@dataclass(frozen=True, slots=True)
class MoraleOptions:
    """What the player says has happened to a troop."""

    event: str | None = None
    label: str | None = None
    modifier: int | None = None
    lost: int | None = None

    @property
    def losses(self) -> int:
        return within("lost", self.lost or 0, limits.TROOP_SIZE)

    def threat(self, book: Rulebook) -> Threat | None:
        """Returns None for losses alone, which roll only the half and quarter tests."""
        tested = options.given(event=self.event, label=self.label, modifier=self.modifier)
        if self.lost is not None and not tested:
            return None
        rule_of(book)
        label = typed.name(self.label) if self.label else ""
        return Threat(Term.EVENT.read(book, self.event), label, options.modifier(self.modifier))


@dataclass(frozen=True, slots=True)
class QuickTroop:
    """The troop of a quick roll, as the player describes it."""

    kind: str | None = None
    quality: str | None = None
    size: int | None = None

    def troop(self, book: Rulebook, lost: int = 0) -> Troop:
        """Builds the troop. Without a size, it has no half or quarter strength."""
        rule = rule_of(book)
        kind = Term.KIND.read(book, self.kind) or rule.default_kind
        troop = Troop(
            "", kind, UNSIZED, Term.QUALITY.read(book, self.quality) or rule.default_quality
        )
        if self.size is not None:
            return replace(troop, size=within("size", self.size, limits.TROOP_SIZE[1:])).deployed()
        if lost:
            raise LostOfHowMany
        return troop


def forces(view: View, who: str) -> list[Who]:
    """Finds the troops and warbands in one name or a list of names.

    A troop whose whole warband is named too is left out, so that it tests only once.
    """
    named = view.find_all(who, lookup.FORCE)
    if len(named) > 1:
        # Beside others of its troops, a warband's name can only mean its namesake.
        named = [_namesake(view, each, named) for each in named]
    whole = {each.warband for each in named if not each.member}
    return [each for each in dict.fromkeys(named) if not each.member or each.warband not in whole]


def put_to_test(
    change: Change, troops: Iterable[Who], threat: Threat | None, lost: int = 0
) -> None:
    """Has each troop take its losses and its test.

    Either side may enter losses, but only the troop's own side may roll a test.
    """
    for who in troops:
        is_own_business = threat or change.secret
        (change.require_owner if is_own_business else change.require_side)(who.warband)
        morale.face(change.play, who, threat, lost)


def _namesake(view: View, who: Who, named: Sequence[Who]) -> Who:
    """Returns the troop that has its warband's name, if others of its troops are named too."""
    band = view.visibility.campaign().warbands[who.warband]
    namesake = next((t for t in band.troops if typed.key(t.name) == typed.key(band.name)), None)
    beside = any(other.warband == band.id and other.member for other in named)
    return band.who(namesake) if namesake and beside and not who.member else who
