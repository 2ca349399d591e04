"""Attacks, injuries and rout tests."""

from dataclasses import dataclass, replace
from enum import StrEnum

from bot.services import lookup, options
from bot.services.call import Call
from bot.services.change import changing
from bot.services.view import ButtonOutdated, View
from bot.store import attacks
from bot.vocabulary.book import Term
from rules import limits
from rules.book import Rulebook
from rules.decision import Matter
from rules.errors import Refusal, within
from rules.facts import Who
from rules.journal import Outcome
from rules.play import casualties, experience, routing, tables
from rules.play.casualties import Attacked
from rules.skirmish import injuries
from rules.skirmish.injuries import Blow
from rules.skirmish.rout import Pressure
from rules.skirmish.soldier import Soldier
from rules.skirmish.weapons import Weapon


class RoutResult(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    FLEE = "flee"


class SaveAlreadyRolled(Refusal):
    player: str


@dataclass(frozen=True, slots=True)
class Felling:
    """What the players say about how a soldier fell."""

    overkill: int | None = None
    weapon: Weapon | None = None
    sword: bool | None = None
    row: int | None = None

    def blow(self, victim: Soldier, attacker: Soldier | None, book: Rulebook) -> Blow:
        overkill = within("overkill", self.overkill or 0, limits.OVERKILL)
        blow = injuries.blow_by(
            attacker, victim, weapon=self.weapon, sword=self.sword, overkill=overkill, book=book
        )
        if self.row is None:
            return blow
        return replace(blow, row=injuries.check_result(injuries.table_for(victim, book), self.row))


def attacker_of(view: View, by: Who | None) -> Soldier | None:
    """None for a troop or a whole warband, which bring no weapon or skill to the blow."""
    member = view.warband(by.warband).member(by.member) if by else None
    if not isinstance(member, Soldier):
        return None
    member.check_serving()
    return member


async def injure(
    call: Call, who: str, by: str | None, felling: Felling, *, later: bool, rolled: str | None
) -> Outcome:
    async with changing(call, rolled=rolled) as change:
        victim = change.find(who, lookup.SOLDIER)
        change.require_side(victim.warband)
        foe = change.find(by) if by else None
        attacker = attacker_of(change, foe)
        if foe and attacker and felling.weapon is None:
            felling = replace(felling, weapon=await _last_weapon(change, foe, victim))
        blow = felling.blow(change.play.soldier(victim), attacker, change.campaign.rulebook)
        casualties.fall(change.play, victim, foe, blow, later=later)
    return change.outcome


async def _last_weapon(view: View, by: Who, victim: Who) -> Weapon | None:
    """In this battle. Anyone may look an attack up, so only the two sides and the caller count."""
    bands = view.warband(by.warband), view.warband(victim.warband)
    players = {each.id for band in bands for each in (band.owner, *band.commanders)}
    battle = bands[1].battle
    return await attacks.last_weapon(
        view.stored.connection,
        view.campaign.id,
        by,
        victim,
        since=battle.id if battle and battle.declared else 0,
        authors={view.call.player.id, *players},
    )


async def draw(call: Call, table: str, who: str, rolled: str | None) -> Outcome:
    async with changing(call, rolled=rolled) as change:
        book, subject = change.campaign.rulebook, change.find(who)
        change.require_owner(subject.warband)
        if not isinstance(change.play[subject.warband].member(subject.member), Soldier):
            subject = change.play[subject.warband].who()
        tables.draw(change.play, subject, book.tables[Term.TABLE.read(book, table)])
    return change.outcome


async def advance(call: Call, who: str, rolled: str | None) -> Outcome:
    async with changing(call, rolled=rolled) as change:
        soldier = change.find(who, lookup.SOLDIER)
        change.require_owner(soldier.warband)
        experience.request_advance(change.play, soldier)
    return change.outcome


async def attack(
    call: Call, by: str, target: str, weapon: Weapon | None, *, charge: bool, rolled: str | None
) -> Outcome:
    async with changing(call, rolled=rolled) as change:
        attacker, defender = change.find(by, lookup.SOLDIER), change.find(target, lookup.SOLDIER)
        casualties.strike(change.play, attacker, defender, weapon, charge=charge)
        # Anyone may read the modifiers. The axe's die can change the target's warband.
        if change.play.script.thrown:
            change.require_side(defender.warband)
    return change.outcome


async def roll_save(call: Call, campaign_id: int, entry: int) -> Outcome:
    async with changing(call, campaign_id) as change:
        if earlier := await change.use_up(f"save.{entry}", since=entry):
            raise SaveAlreadyRolled(earlier[0].player.name)
        entries = await change.stored.journal.get([entry])
        facts = [fact for each in entries if not each.undone_by for fact in each.facts]
        attacked = next((fact for fact in facts if isinstance(fact, Attacked)), None)
        if attacked is None or attacked.attack.save is None:
            raise ButtonOutdated
        target = change.who(attacked.target.warband, attacked.target.member)
        change.require_owner(target.warband)
        casualties.check_standing(change.play[target.warband], change.play.soldier(target))
        casualties.roll_save(change.play, target, attacked.attack.save)
    return change.outcome


def pressure_of(modifier: int | None, *, scars: bool, fearsome: bool) -> Pressure:
    return Pressure(options.modifier(modifier), scars, fearsome)


async def rout(
    call: Call,
    who: str,
    courage: int | None,
    pressure: Pressure,
    *,
    result: RoutResult | None,
    rolled: str | None,
) -> Outcome:
    async with changing(call, rolled=rolled) as change:
        band = change.find_warband(who)
        change.require_owner(band.id)
        change.settles = next((due.id for due in band.pending(Matter.ROUT)), None)
        if result is RoutResult.FLEE:
            routing.flee(change.play, band.id)
        elif result:
            routing.enter_result(change.play, band.id, passed=result is RoutResult.PASSED)
        else:
            routing.roll_test(change.play, band.id, pressure, courage)
    return change.outcome
