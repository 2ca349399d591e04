"""The odds of a morale test, through its retests and the half and quarter tests."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache

from rules.book import STANDARD, Band, Rulebook
from rules.odds.tree import CERTAIN, Chances, grouped, listed, mean, merge, mix
from rules.settings import Settings
from rules.troops import morale
from rules.troops.morale import Threat, TooManyLosses
from rules.troops.troop import Event, Faced, Reaction, Troop

MOST_STEPS = 100_000
"""A rulebook with many kinds of retest can lead to more sizes than are worth waiting for."""


@dataclass(frozen=True, slots=True)
class MoraleOdds:
    threat: Threat | None
    """What the first test is against. None, like the target, if nothing would be rolled."""
    target: int | None
    reactions: Chances[Reaction]
    """Of the first test, best first; empty if there is none."""
    sizes: Chances[int]
    """Of the troop when all is rolled, smallest first."""
    expected_deserters: Fraction
    below_half: Fraction
    """Of its size at the start of the battle or, outside one, before the losses."""
    bands: Chances[Band | None] = field(default_factory=dict)
    """Of the first test, as the rulebook has them. None is that it holds."""
    complete: bool = True
    """If not, only the first roll is counted, so at least this many desert."""


def morale_odds(
    troop: Troop,
    threat: Threat | None,
    *,
    lost: int = 0,
    settings: Settings = Settings(),
    book: Rulebook = STANDARD,
) -> MoraleOdds:
    """What `morale.face` would do. Only a deployed troop takes the half and quarter tests."""
    if lost > troop.size:
        raise TooManyLosses(lost, troop.size)
    full_strength, troop = troop.start or troop.size, replace(troop, size=troop.size - lost)
    forecast = _Forecast(settings, book)
    first, target = forecast.next_test(troop, threat) or (None, None)
    bands = {} if target is None else forecast.bands(target)
    try:
        sizes, complete = forecast.sizes(troop, threat), True
    except _TooManySteps:
        sizes = grouped(bands, lambda band: troop.size - morale.deserting(troop.size, band))
        complete = False
    return MoraleOdds(
        threat=first,
        target=target,
        reactions=listed(grouped(bands, morale.reaction_of), Reaction) if bands else {},
        sizes=dict(sorted(sizes.items())),
        expected_deserters=mean(sizes, lambda size: troop.size - size),
        below_half=mean(sizes, lambda size: 2 * size < full_strength),
        bands=listed(bands, (None, *morale.rule_of(book).bands)) if bands else {},
        complete=complete,
    )


class _TooManySteps(Exception):
    pass


class _Forecast:
    """Goes one roll at a time, since a million ways to roll lead to a few hundred sizes."""

    def __init__(self, settings: Settings, book: Rulebook) -> None:
        self._settings, self._book = settings, book
        self._steps = 0
        self.bands = cache(self._bands)

    def next_test(self, troop: Troop, threat: Threat | None) -> tuple[Threat, int] | None:
        spirit = troop.morale(self._settings.hero_bonus, book=self._book)
        due = morale.next_threat(troop, threat, book=self._book)
        if spirit is None or due is None or not troop.size:
            return None
        return due, spirit - morale.difficulty(due, self._settings, book=self._book)

    def sizes(self, troop: Troop, threat: Threat | None) -> Chances[int]:
        troops = self._after_test(troop, threat)
        while any(self.next_test(each, None) for each in troops):
            troops = mix((self._after_test(each), chance) for each, chance in troops.items())
        return grouped(troops, lambda each: each.size)

    def _bands(self, target: int) -> Chances[Band | None]:
        rule = morale.rule_of(self._book)
        ways = rule.dice.ways
        self._count(len(ways))
        throws = sum(ways.values())
        return merge((rule.band(die - target), Fraction(n, throws)) for die, n in ways.items())

    def _after_test(self, troop: Troop, threat: Threat | None = None) -> Chances[Troop]:
        self._count(1)
        test = self.next_test(troop, threat)
        if test is None:
            return {troop: CERTAIN}
        due, target = test
        # That it was faced is all that matters from here on, so every die is noted alike.
        faced = (*troop.faced, Faced(due.event or Event.OTHER, due.label, 1, Reaction.HOLDS))
        survivors = self._survivors(troop.size, target)
        return {replace(troop, size=size, faced=faced): p for size, p in survivors.items()}

    def _survivors(self, size: int, target: int) -> Chances[int]:
        done: list[tuple[int, Fraction]] = []
        testing = {(size, target): CERTAIN}
        while testing:
            again = []
            for (men, needs), chance in testing.items():
                for band, share in self.bands(needs).items():
                    self._count(1)
                    left = men - morale.deserting(men, band)
                    if left and band and band.retest_easier:
                        again.append(((left, needs + band.retest_easier), chance * share))
                    else:
                        done.append((left, chance * share))
            testing = merge(again)
        return merge(done)

    def _count(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MOST_STEPS:
            raise _TooManySteps
