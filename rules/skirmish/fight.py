"""A fight by dice: the axe, the duel or the shot, then wounds and saves.

The texts give modifiers and no rolls, so the procedure is ours.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from math import comb

from rules import typed
from rules.book import BuiltIn, Rulebook
from rules.bounds import D6, Count
from rules.facts import Who
from rules.script import Script
from rules.skirmish import attack
from rules.skirmish.attack import SAVES_ON, Fighter
from rules.skirmish.profile import Stat
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Soldier
from rules.skirmish.weapons import ARMS, AXE_BREAKS_ON, MISSILES, Weapon

STATS = (Stat.MELEE, Stat.SHOOTING, Stat.STRENGTH, Stat.DEFENCE, Stat.ATTACKS, Stat.WOUNDS)
MOST_ATTACKS = 10
MOST_ATTACKERS = 8
TIE_FOR_ATTACKERS = 3
"""The highest face that gives a tied duel to the attackers."""


class Edge(StrEnum):
    """A rule that has changed a roll."""

    WEAPON_MASTER = "weapon_master"
    HATRED = "hatred"
    SEASONED_FIGHTER = "seasoned_fighter"
    CAVALRY = "cavalry"
    TOUGH = "tough"
    SHIELD = "shield"
    COVER = "cover"
    MARKSMAN = "marksman"


@dataclass(frozen=True, slots=True)
class Combatant:
    """A soldier as he enters one fight."""

    who: Who
    fighter: Fighter
    weapon: Weapon
    wounds_left: int
    first_round: bool = True
    """He meets an enemy with whom he is not yet in contact."""

    @property
    def soldier(self) -> Soldier:
        return self.fighter.soldier

    @property
    def attacks(self) -> int:
        """How many dice he rolls to wound."""
        if self.weapon in MISSILES:
            return 1
        return max(1, min(self.fighter.value(Stat.ATTACKS), MOST_ATTACKS))

    @property
    def uses_shield(self) -> bool:
        return self.fighter.uses_shield(self.weapon)

    def without_shield(self) -> "Combatant":
        return replace(self, fighter=replace(self.fighter, shield_broken=True))


@dataclass(frozen=True, slots=True)
class AxeRoll:
    by: Who
    die: D6

    @property
    def breaks(self) -> bool:
        return self.die == AXE_BREAKS_ON


@dataclass(frozen=True, slots=True)
class DuelRoll:
    by: Who
    count: Count
    edges: tuple[Edge, ...]
    dice: tuple[D6, ...] = ()


@dataclass(frozen=True, slots=True)
class Duel:
    attackers: tuple[DuelRoll, ...]
    target: DuelRoll
    attackers_win: bool
    melee: tuple[int, int] | None = None
    """After a tie, the attackers' best melee value and the target's."""
    die: D6 | None = None
    """Rolled if those are equal too."""


@dataclass(frozen=True, slots=True)
class Aim:
    die: D6
    needs: int

    @property
    def hits(self) -> bool:
        return self.die >= self.needs


@dataclass(frozen=True, slots=True)
class WoundRoll:
    die: D6
    wounds: bool
    save: D6 | None = None


@dataclass(frozen=True, slots=True)
class Strike:
    """One soldier's attempts to wound another."""

    by: Who
    target: Who
    weapon: Weapon
    attacks: Count
    strength: int
    defence: int
    edges: tuple[Edge, ...]
    save: Skill | None
    damage: Count
    """What each wound takes from the target."""
    rolls: tuple[WoundRoll, ...] = ()

    @property
    def needs(self) -> int:
        """The least that a die must show to wound."""
        margin = self.defence - self.strength
        return 3 + (margin >= -1) + (margin >= 1) + (margin >= 3)

    @property
    def taken(self) -> int:
        return self.damage * sum(roll.wounds for roll in self.rolls)

    @property
    def chances(self) -> dict[int, Fraction]:
        """The chance of each number of wounds that it may take."""
        each = Fraction(7 - self.needs, 6) * (Fraction(SAVES_ON - 1, 6) if self.save else 1)
        return {
            n * self.damage: comb(self.attacks, n) * each**n * (1 - each) ** (self.attacks - n)
            for n in range(self.attacks + 1)
        }

    def rolled(self, script: Script) -> "Strike":
        return replace(self, rolls=tuple(self._roll(script) for _ in range(self.attacks)))

    def _roll(self, script: Script) -> WoundRoll:
        die = script.roll("wound", 6)
        if die < self.needs or not self.save:
            return WoundRoll(die, die >= self.needs)
        save = script.roll("save", 6)
        return WoundRoll(die, save < SAVES_ON, save)


@dataclass(frozen=True, slots=True)
class Melee:
    axes: tuple[AxeRoll, ...]
    duel: Duel
    strikes: tuple[Strike, ...]


def has_fight(book: Rulebook) -> bool:
    return BuiltIn.FIGHT in book.uses and all(stat in book.stats for stat in STATS)


def full_wounds(soldier: Soldier, book: Rulebook) -> int:
    """Return the wounds that he starts a battle with: his stat `wounds` or `W`, or else 1."""
    names = {Stat.WOUNDS.value, "w"}
    stats = (s for s in book.stats.values() if names & {typed.key(s.key), typed.key(s.name)})
    return max(1, next(map(soldier.profile.of, stats), 1))


def weapon_for(soldier: Soldier, *, shot: bool) -> Weapon | None:
    """Return the first weapon of that sort that he carries, one that he can use if there is any."""
    carried = [Weapon(each) for each in soldier.gear if each in ARMS and (each in MISSILES) == shot]
    return min(carried, key=lambda weapon: bool(attack.ban(soldier, weapon)), default=None)


def melee_weapon(soldier: Soldier) -> Weapon:
    weapon = weapon_for(soldier, shot=False)
    return weapon if weapon and not attack.ban(soldier, weapon) else Weapon.OTHER


def melee(script: Script, attackers: Sequence[Combatant], target: Combatant) -> Melee:
    axes = []
    for each in attackers:
        if each.weapon is Weapon.AXE and target.uses_shield:
            axes.append(AxeRoll(each.who, script.roll("axe", 6)))
            target = target.without_shield() if axes[-1].breaks else target
    duel = _duel(script, attackers, target)
    if duel.attackers_win:
        strikes = [strike(each, target) for each in attackers]
    else:
        strikes = [strike_back(target, attackers)]
    return Melee(tuple(axes), duel, tuple(each.rolled(script) for each in strikes))


def shot(
    script: Script, by: Combatant, target: Combatant, *, cover: bool
) -> tuple[Aim, tuple[Strike, ...]]:
    aim = Aim(script.roll("shot", 6), by.fighter.value(Stat.SHOOTING))
    return aim, (strike(by, target, cover=cover).rolled(script),) if aim.hits else ()


def duel_rolls(attackers: Sequence[Combatant], target: Combatant) -> list[DuelRoll]:
    """Return how many dice each attacker rolls in the duel, and last the target."""
    rolls = [_duel_roll(each, hates=each.fighter.hates(target.fighter)) for each in attackers]
    if len(attackers) > 1 and Skill.SEASONED_FIGHTER in target.soldier.skills:
        last = rolls[-1]
        rolls[-1] = replace(last, count=last.count - 1, edges=(*last.edges, Edge.SEASONED_FIGHTER))
    return [*rolls, _duel_roll(target, hates=False)]


def melee_values(attackers: Sequence[Combatant], target: Combatant) -> tuple[int, int]:
    """Return the attackers' best melee value and the target's, which settle a tie."""
    best = max(each.fighter.value(Stat.MELEE) for each in attackers)
    return best, target.fighter.value(Stat.MELEE)


def strike(by: Combatant, target: Combatant, *, cover: bool = False) -> Strike:
    """Return a strike without its dice."""
    edges = tuple(_edges(by, target, cover=cover))
    _, more_wounds = attack.against_cavalry(by.weapon, target.soldier)
    return Strike(
        by.who,
        target.who,
        by.weapon,
        by.attacks,
        attack.strength_against(by.fighter, by.weapon, target.soldier),
        target.fighter.value(Stat.DEFENCE) + (Edge.SHIELD in edges) + (Edge.COVER in edges),
        edges,
        attack.save_against(by.weapon, target.soldier),
        1 + more_wounds,
    )


def strike_back(winner: Combatant, attackers: Sequence[Combatant]) -> Strike:
    """Return his strike at the attacker whom he is likeliest to fell, or the first of equals."""

    def fells(attacker: Combatant) -> Fraction:
        chances = strike(winner, attacker).chances.items()
        return sum((p for taken, p in chances if taken >= attacker.wounds_left), Fraction(0))

    return strike(winner, max(attackers, key=fells))


def _duel(script: Script, attackers: Sequence[Combatant], target: Combatant) -> Duel:
    *ours, theirs = (
        replace(roll, dice=tuple(script.roll("duel", 6) for _ in range(roll.count)))
        for roll in duel_rolls(attackers, target)
    )
    highest = max(die for roll in ours for die in roll.dice)
    if highest != max(theirs.dice):
        return Duel(tuple(ours), theirs, highest > max(theirs.dice))
    best, own = values = melee_values(attackers, target)
    if best != own:
        return Duel(tuple(ours), theirs, best > own, values)
    die = script.roll("tie", 6)
    return Duel(tuple(ours), theirs, die <= TIE_FOR_ATTACKERS, values, die)


def _duel_roll(by: Combatant, *, hates: bool) -> DuelRoll:
    """Mastery and hatred each give a die in a first round, but never two together."""
    is_master = Skill.WEAPON_MASTER in by.soldier.skills
    if by.first_round and (is_master or hates):
        return DuelRoll(by.who, by.attacks + 1, (Edge.WEAPON_MASTER if is_master else Edge.HATRED,))
    return DuelRoll(by.who, by.attacks, ())


def _edges(by: Combatant, target: Combatant, *, cover: bool) -> Iterator[Edge]:
    if any(attack.against_cavalry(by.weapon, target.soldier)):
        yield Edge.CAVALRY
    if Skill.TOUGH in target.soldier.skills:
        yield Edge.TOUGH
    if target.uses_shield:
        yield Edge.SHIELD
    if cover:
        yield Edge.MARKSMAN if Skill.MARKSMAN in by.soldier.skills else Edge.COVER
