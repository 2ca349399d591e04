"""How a troop's ranks change without a fight. Its figures still add up, and nothing is rolled."""

from collections.abc import Sequence
from dataclasses import replace

from rules import limits, typed
from rules.book import Rulebook
from rules.errors import Refusal, within
from rules.troops.morale import lines_crossed
from rules.troops.talent import Verdict
from rules.troops.troop import Rally, Troop


class TooFewToSplit(Refusal):
    troop: str
    men: int
    size: int


class MergesWithItself(Refusal):
    troop: str


class FearlessStayApart(Refusal):
    """Those who never test, like the undead, make no troop with those who do."""

    fearless: str
    other: str


class TroopTooLarge(Refusal):
    troop: str
    limit: int


class TooFewDeserters(Refusal):
    troop: str
    men: int
    deserted: int


def resized(troop: Troop, size: int, book: Rulebook) -> Troop:
    """Return the troop with its size corrected, and without tests for lines it is now above."""
    within("size", size, limits.TROOP_SIZE)
    if troop.start is None:
        return replace(troop, size=size)
    new = replace(troop, size=size)
    if troop.size == troop.start:
        # Nobody has been lost today, so the day began with the wrong figure.
        earlier = troop.earlier_losses and troop.earlier_losses + troop.size - size
        new = replace(new, start=size, earlier_losses=earlier)
    void = set(lines_crossed(troop, book)).difference(lines_crossed(new, book))
    faced = tuple(each for each in troop.faced if each.label or each.event not in void)
    return replace(new, faced=faced).settled()


def split(troop: Troop, men: int) -> tuple[Troop, Troop]:
    """Return the rest of the troop and the part, with its share of every figure. Heroes stay."""
    if within("size", men, limits.TROOP_SIZE[1:]) >= troop.size:
        raise TooFewToSplit(troop.name, men, troop.size)
    if troop.start is None:
        return replace(troop, size=troop.size - men), replace(troop, size=men)

    def share(whole: int) -> int:
        return (2 * whole * men + troop.size) // (2 * troop.size)

    part = replace(
        troop,
        size=men,
        start=share(troop.start),
        earlier_losses=share(troop.earlier_losses),
        rallies=tuple(replace(rally, present=False) for rally in troop.rallies),
    )
    # Rounding must leave neither of them more deserters than losses, or more newcomers than men.
    part = replace(
        part,
        deserted=max(share(troop.deserted), part.losses - troop.fallen),
        reinforced=max(share(troop.reinforced), part.size + part.losses - troop.mustered),
    ).settled()
    return _with_figures_of(troop, part, sign=-1), part


def merged(troop: Troop, into: Troop, book: Rulebook) -> Troop:
    """Merge two troops: the kind and quality of `into`, the tests and penalties of the larger."""
    if troop.id == into.id:
        raise MergesWithItself(troop.name)
    fearless, other = sorted((troop, into), key=lambda each: each.usual_morale(book) is not None)
    if fearless.usual_morale(book) is None and other.usual_morale(book) is not None:
        raise FearlessStayApart(fearless.name, other.name)
    larger, smaller = (troop, into) if troop.size > into.size else (into, troop)
    whole = replace(
        _with_figures_of(into, troop, sign=+1),
        faced=larger.faced,
        rallies=_with_heroes(larger.rallies, smaller.rallies),
        actions_lost=larger.actions_lost,
        hidden=troop.hidden or into.hidden,
    )
    return _checked(whole)


def reinforced(troop: Troop, men: int) -> Troop:
    within("men", men, limits.TROOP_SIZE[1:])
    newcomers = Troop("", troop.kind, men, start=men, reinforced=men)
    return _checked(_with_figures_of(troop, newcomers, sign=+1))


def regrouped(troop: Troop, men: int) -> Troop:
    if within("men", men, limits.TROOP_SIZE[1:]) > troop.deserted:
        raise TooFewDeserters(troop.name, men, troop.deserted)
    return _checked(replace(troop, size=troop.size + men, deserted=troop.deserted - men).settled())


def _with_figures_of(troop: Troop, other: Troop, *, sign: int) -> Troop:
    """Return the troop with the other's figures added, or taken away."""
    if troop.start is None:
        return replace(troop, size=troop.size + sign * other.size)
    return replace(
        troop,
        size=troop.size + sign * other.size,
        start=troop.start + sign * (other.start or other.size),
        deserted=troop.deserted + sign * other.deserted,
        reinforced=troop.reinforced + sign * other.reinforced,
        earlier_losses=troop.earlier_losses + sign * other.earlier_losses,
    )


def _with_heroes(larger: Sequence[Rally], smaller: Sequence[Rally]) -> tuple[Rally, ...]:
    """Return the larger part's rallies, and the smaller's without their penalties.

    An attempt that both know from a split keeps its place, since a botch halves what precedes it.
    """

    def attempt(rally: Rally) -> tuple[str, Verdict, bool]:
        return typed.key(rally.hero), rally.verdict, rally.secret

    rallies = list(larger)
    places = {attempt(rally): place for place, rally in enumerate(larger)}
    for rally in smaller:
        place, succeeded = places.get(attempt(rally)), rally.verdict is Verdict.SUCCESS
        if place is None:
            rallies.append(rally if succeeded else replace(rally, change=0))
        elif rally.present:
            rallies[place] = rally if succeeded else replace(rallies[place], present=True)
    return tuple(rallies)


def _checked(troop: Troop) -> Troop:
    if (troop.start or troop.size) not in limits.TROOP_SIZE:
        raise TroopTooLarge(troop.name, limits.TROOP_SIZE[-1])
    return troop
