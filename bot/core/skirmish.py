"""The options of an attack, an injury or a rout test, which commands, reports and `/odds` share."""

from dataclasses import dataclass, replace

from bot.core import lookup, options
from bot.core.view import View
from rules import limits
from rules.book import Rulebook
from rules.errors import within
from rules.facts import Who
from rules.play.fights import Assault, TooManyAttackers
from rules.skirmish import injuries
from rules.skirmish.fight import MOST_ATTACKERS
from rules.skirmish.injuries import Blow
from rules.skirmish.rout import Pressure
from rules.skirmish.soldier import Soldier
from rules.skirmish.weapons import Weapon


@dataclass(frozen=True, slots=True)
class BlowOptions:
    """What the players say about how a soldier fell."""

    overkill: int | None = None
    weapon: Weapon | None = None
    sword: bool | None = None
    row: int | None = None

    def blow(self, victim: Soldier, attacker: Soldier | None, book: Rulebook) -> Blow:
        """Checks the options, and combines them with the attacker's gear and skills."""
        overkill = within("overkill", self.overkill or 0, limits.OVERKILL)
        blow = injuries.blow_by(
            attacker, victim, weapon=self.weapon, sword=self.sword, overkill=overkill, book=book
        )
        if self.row is None:
            return blow
        return replace(blow, row=injuries.check_result(injuries.table_for(victim, book), self.row))


def attacker_of(view: View, by: Who | None) -> Soldier | None:
    """Returns the attacking soldier. A troop or a warband brings no weapon or skill, so is None."""
    member = view.warband(by.warband).member(by.member) if by else None
    if not isinstance(member, Soldier):
        return None
    member.check_serving()
    return member


def assault_of(view: View, by: str, target: str, weapon: Weapon | None, *, cover: bool) -> Assault:
    attackers = tuple(view.find_all(by, lookup.SOLDIER))
    if len(attackers) > MOST_ATTACKERS:
        raise TooManyAttackers(MOST_ATTACKERS)
    return Assault(attackers, view.find(target, lookup.SOLDIER), weapon, cover=cover)


def pressure_of(modifier: int | None, *, scars: bool, fearsome: bool) -> Pressure:
    """Checks the options that make a rout test easier or harder."""
    return Pressure(options.modifier(modifier), scars, fearsome)
