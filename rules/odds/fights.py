"""The odds of a melee or a shot.

They are worked out from each roll's own chances, since a tree of all the dice would be too large.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from rules.odds.tree import CERTAIN, Chances, mean, merge, mix
from rules.skirmish import fight
from rules.skirmish.fight import Combatant, DuelRoll, Strike
from rules.skirmish.profile import Stat
from rules.skirmish.weapons import MISSILES, Weapon

FACE = Fraction(1, 6)


@dataclass(frozen=True, slots=True)
class Toll:
    """What a fight may cost one soldier."""

    soldier: Combatant
    taken: Chances[int]
    """By the number of wounds."""

    @property
    def falls(self) -> Fraction:
        return mean(self.taken, lambda wounds: wounds >= self.soldier.wounds_left)

    @property
    def wounded(self) -> Fraction:
        """The chance that he loses wounds and still stands."""
        return mean(self.taken, lambda wounds: 0 < wounds < self.soldier.wounds_left)


@dataclass(frozen=True, slots=True)
class FightOdds:
    wins: Fraction
    """The chance that the attackers win the duel, or that the shot hits."""
    shield_breaks: Fraction
    target: Toll
    attacker: Toll | None
    """In melee, the one whom the target would strike."""
    strikes: tuple[Strike, ...]
    """Each strike that may come, without its dice and before any axe."""
    duel: tuple[DuelRoll, ...] = ()


def fight_odds(attackers: Sequence[Combatant], target: Combatant, *, cover: bool) -> FightOdds:
    if attackers[0].weapon in MISSILES:
        hits = FACE * sum(face >= attackers[0].fighter.value(Stat.SHOOTING) for face in range(1, 7))
        strike = fight.strike(attackers[0], target, cover=cover)
        return FightOdds(hits, Fraction(0), _toll(target, strike.chances, hits), None, (strike,))
    duel = tuple(fight.duel_rolls(attackers, target))
    wins = _wins_duel(duel, *fight.melee_values(attackers, target))
    axes = sum(each.weapon is Weapon.AXE for each in attackers) if target.uses_shield else 0
    holds = (1 - FACE) ** axes
    shields = (target, holds), (target.without_shield(), 1 - holds)
    taken = mix((_together(attackers, each), chance) for each, chance in shields)
    back = fight.strike_back(target, attackers)
    struck = next(each for each in attackers if each.who == back.target)
    strikes = (*(fight.strike(each, target) for each in attackers), back)
    tolls = _toll(target, taken, wins), _toll(struck, back.chances, 1 - wins)
    return FightOdds(wins, 1 - holds, *tolls, strikes, duel)


def _wins_duel(duel: Sequence[DuelRoll], best: int, own: int) -> Fraction:
    ours, theirs = _highest(sum(roll.count for roll in duel[:-1])), _highest(duel[-1].count)
    tie = FACE * fight.TIE_FOR_ATTACKERS if best == own else Fraction(best > own)
    return mean(ours, lambda die: mean(theirs, lambda other: tie if die == other else die > other))


def _highest(dice: int) -> Chances[int]:
    return {face: (FACE * face) ** dice - (FACE * (face - 1)) ** dice for face in range(1, 7)}


def _together(attackers: Sequence[Combatant], target: Combatant) -> Chances[int]:
    """Return the chances of the wounds that all of them take from the target."""
    total = {0: CERTAIN}
    for attacker in attackers:
        more = fight.strike(attacker, target).chances
        total = merge((a + b, p * q) for a, p in total.items() for b, q in more.items())
    return total


def _toll(soldier: Combatant, taken: Chances[int], struck: Fraction) -> Toll:
    return Toll(soldier, mix([(taken, struck), ({0: CERTAIN}, 1 - struck)]))
