"""The odds of a morale test, through its retests and the half and quarter tests."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache

from rules.odds.tree import CERTAIN, Chances, chances_of, grouped, listed, mean, mix
from rules.settings import Settings
from rules.troops import morale
from rules.troops.morale import THRESHOLDS, Threat, TooManyLosses
from rules.troops.troop import Event, Faced, Reaction, Troop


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


def morale_odds(
    troop: Troop, threat: Threat | None, *, lost: int = 0, settings: Settings = Settings()
) -> MoraleOdds:
    """What `morale.face` would do. Only a deployed troop takes the half and quarter tests."""
    if lost > troop.size:
        raise TooManyLosses(lost, troop.size)
    full_strength, troop = troop.start or troop.size, replace(troop, size=troop.size - lost)
    forecast = _Forecast(settings)
    first, target = forecast.next_test(troop, threat) or (None, None)
    sizes = forecast.sizes(troop, threat)
    return MoraleOdds(
        threat=first,
        target=target,
        reactions={} if target is None else listed(_reactions(target), Reaction),
        sizes=dict(sorted(sizes.items())),
        expected_deserters=mean(sizes, lambda size: troop.size - size),
        below_half=mean(sizes, lambda size: THRESHOLDS[Event.HALF] * size < full_strength),
    )


def _reactions(target: int) -> Chances[Reaction]:
    return chances_of(lambda script: morale.react(script, target)[1])


class _Forecast:
    """Goes one test at a time, since a million ways to roll lead to a few hundred sizes."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._reactions = cache(_reactions)

    def next_test(self, troop: Troop, threat: Threat | None) -> tuple[Threat, int] | None:
        spirit, due = troop.morale(self._settings.hero_bonus), morale.next_threat(troop, threat)
        if spirit is None or due is None or not troop.size:
            return None
        return due, spirit - morale.difficulty(due, self._settings)

    def sizes(self, troop: Troop, threat: Threat | None) -> Chances[int]:
        troops = self._after_test(troop, threat)
        for _ in THRESHOLDS:
            troops = mix((self._after_test(each), chance) for each, chance in troops.items())
        return grouped(troops, lambda each: each.size)

    def _after_test(self, troop: Troop, threat: Threat | None = None) -> Chances[Troop]:
        test = self.next_test(troop, threat)
        if test is None:
            return {troop: CERTAIN}
        due, target = test
        # That it was faced is all that matters from here on, so every die is noted alike.
        faced = (*troop.faced, Faced(due.event or Event.OTHER, due.label, 1, Reaction.HOLDS))
        survivors = self._survivors(troop.size, target)
        return {replace(troop, size=size, faced=faced): p for size, p in survivors.items()}

    def _survivors(self, size: int, target: int | None) -> Chances[int]:
        if target is None or not size:
            return {size: CERTAIN}
        return mix(
            (self._survivors(size - morale.deserters(size, r), morale.retest_target(target, r)), p)
            for r, p in self._reactions(target).items()
        )
