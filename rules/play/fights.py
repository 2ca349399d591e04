"""Fights in a battle by post, with their contacts and parting hits, and wounds in any battle."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rules import board, limits
from rules.board import Distance
from rules.book import Rulebook
from rules.bounds import Count
from rules.campaign import Campaign
from rules.errors import Refusal
from rules.facts import Fact, Who
from rules.play import casualties, deployment, turns
from rules.play.state import Play
from rules.skirmish import attack, fight, injuries
from rules.skirmish.attack import Ban, Point
from rules.skirmish.fight import Aim, Combatant, Melee, Strike
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Soldier
from rules.skirmish.weapons import MISSILES, Weapon
from rules.warband import Warband


class NoFightRules(Refusal):
    pass


class NotAnEnemy(Refusal):
    soldier: Who
    target: Who


class HasFled(Refusal):
    soldier: Who


class AttacksUnseen(Refusal):
    """A hidden warband cannot be attacked, so it must show itself to attack."""

    warband: str


class OneShooterALine(Refusal):
    pass


class TooManyAttackers(Refusal):
    limit: int


class NothingToShootWith(Refusal):
    soldier: Who


class NotCarried(Refusal):
    soldier: Who
    weapon: Weapon


class WeaponBanned(Refusal):
    soldier: Who
    ban: Ban


class CoverInMelee(Refusal):
    pass


class HasFought(Refusal):
    soldier: Who


class ShootsInContact(Refusal):
    soldier: Who
    enemy: Who


class Reloading(Refusal):
    soldier: Who
    fast: bool


class NotPlaced(Refusal):
    soldier: Who


class NotAdjacent(Refusal):
    soldier: Who
    square: str
    target: Who
    target_square: str


class NoWoundsNamed(Refusal):
    pass


class NotWounded(Refusal):
    soldier: Who


class Fought(Fact):
    """A melee. `who` is its first attacker."""

    target: Who
    melee: Melee
    weapon: Weapon

    @property
    def attackers(self) -> list[Who]:
        return [roll.by for roll in self.melee.duel.attackers]

    def involved(self) -> Iterator[Who]:
        return iter((*self.attackers, self.target))


class Shot(Fact):
    target: Who
    weapon: Weapon
    aim: Aim
    strikes: tuple[Strike, ...]
    distance: Distance | None
    recalled: tuple[Point, ...]
    """His skills that concern range and movement, which the players judge."""


class PartingHits(Fact):
    strikes: tuple[Strike, ...]

    def involved(self) -> Iterator[Who]:
        return iter((self.who, *(strike.by for strike in self.strikes)))


class Wounded(Fact):
    by: Who | None
    taken: int
    """Below 0 if wounds were given back."""
    left: int
    full: Count
    by_hand: bool = False


@dataclass(frozen=True, slots=True)
class Assault:
    """An attack as a player orders it."""

    by: tuple[Who, ...]
    target: Who
    weapon: Weapon | None = None
    shoots: bool | None = None
    """None leaves it to the weapon."""
    cover: bool = False


def wounds_left(band: Warband, soldier: Soldier, book: Rulebook) -> int:
    """Return what a standing soldier has left. One who was stood up again has at least 1."""
    taken = band.battle.piece(soldier.id).wounds if band.battle else 0
    return max(1, fight.full_wounds(soldier, book) - taken)


def contacts(campaign: Campaign, who: Who) -> list[Who]:
    """Return the enemies with whom a soldier is in contact, in the order of their rosters."""
    band = campaign.warbands[who.warband]
    met = band.battle and band.battle.piece(who.member).contacts
    if not (met and fight.has_fight(campaign.rulebook)):
        return []
    return [
        side.who(each)
        for side in campaign.sides(band)
        for each in side.standing
        if board.contact_id(side.who(each)) in met
        if board.contact_id(who) in side.fighting.piece(each.id).contacts
    ]


def combatants(campaign: Campaign, assault: Assault) -> tuple[list[Combatant], Combatant]:
    """Return the attackers with their weapons and the target, or refuse what cannot be rolled."""
    if not fight.has_fight(campaign.rulebook):
        raise NoFightRules
    if assault.target in assault.by:
        raise casualties.AttacksHimself(assault.target.name)
    if len(assault.by) > fight.MOST_ATTACKERS:
        raise TooManyAttackers(fight.MOST_ATTACKERS)
    met = contacts(campaign, assault.target)
    attackers = [replace(_combatant(campaign, w), first_round=w not in met) for w in assault.by]
    attackers = _armed(campaign, attackers, assault)
    for each in attackers:
        if ban := attack.ban(each.soldier, each.weapon):
            raise WeaponBanned(each.who, ban)
    if assault.cover and attackers[0].weapon not in MISSILES:
        raise CoverInMelee
    first_round = any(each.first_round for each in attackers)
    return attackers, replace(_combatant(campaign, assault.target), first_round=first_round)


def objections(campaign: Campaign, assault: Assault) -> Iterator[Refusal]:
    """Yield each reason why only a GM may make this attack now."""
    attackers, _ = combatants(campaign, assault)
    if (enemy := campaign.warbands[assault.target.warband]).battle and enemy.battle.routed:
        yield HasFled(assault.target)
    for attacker in attackers:
        who, band = attacker.who, campaign.warbands[attacker.who.warband]
        if not (band.is_by_post and band.battle and assault.target.warband in band.battle.sides):
            raise NotAnEnemy(who, assault.target)
        if assault.target.warband not in band.battle.enemies_of(band.id):
            yield NotAnEnemy(who, assault.target)
        yield from turns.objections(campaign, band)
        if band.hidden:
            yield AttacksUnseen(band.name)
        if band.battle.piece(who.member).fought_in == band.battle.turn:
            yield HasFought(who)
        if attacker.weapon is not Weapon.OTHER and attacker.weapon not in attacker.soldier.gear:
            yield NotCarried(who, attacker.weapon)
        yield from _out_of_position(campaign, attacker, assault.target)


def resolve(play: Play, assault: Assault) -> None:
    """Roll a melee or a shot, and apply its wounds."""
    attackers, target = combatants(play.campaign, assault)
    for each in attackers:
        if turn := turns.current(play[each.who.warband]):
            play.put_piece(each.who, fought_in=turn)
            if each.weapon is Weapon.ARQUEBUS:
                play.put_piece(each.who, fired_in=turn)
    if attackers[0].weapon in MISSILES:
        _shoot(play, attackers[0], target, cover=assault.cover)
    else:
        _melee(play, attackers, target)


def leave_contact(play: Play, who: Who) -> bool:
    """Take a soldier out of contact, through each enemy's parting hits. Tells if he was in any."""
    if enemies := contacts(play.campaign, who):
        leaving = _combatant(play.campaign, who)
        strikes = (fight.strike(_combatant(play.campaign, each), leaving) for each in enemies)
        hits = PartingHits(who, tuple(each.rolled(play.script) for each in strikes))
        play.note(hits)
        _apply(play, hits.strikes)
    play.put_piece(who, contacts=())
    return bool(enemies)


def wound(play: Play, who: Who, wounds: int, by: Who | None, weapon: Weapon | None) -> None:
    """Enter wounds by hand, or with a negative number give them back."""
    if not wounds:
        raise NoWoundsNamed
    if by == who:
        raise casualties.FelledByHimself(who.name)
    victim = _combatant(play.campaign, who)
    deployment.open_if_needed(play, who.warband)
    if wounds < 0 and not play.piece(who).wounds:
        raise NotWounded(who)
    used, attacker = weapon or Weapon.OTHER, _soldier(play, by)
    if attacker:
        attacker.check_serving()
        arms = tuple(play.campaign.rulebook.arms(attacker.gear))
        used = weapon or attack.weapon_in_hand(replace(attacker, gear=arms))
    _, more = attack.against_cavalry(used, victim.soldier)
    _take(play, who, wounds * (1 + more) if wounds > 0 else wounds, by, weapon, by_hand=True)


def _combatant(campaign: Campaign, who: Who) -> Combatant:
    band, fighter = campaign.warbands[who.warband], casualties.fighter(campaign, who)
    left = wounds_left(band, fighter.soldier, campaign.rulebook)
    return Combatant(who, fighter, fight.melee_weapon(fighter.soldier), left)


def _armed(campaign: Campaign, attackers: list[Combatant], assault: Assault) -> list[Combatant]:
    """Give the attackers the weapon that was named. Of several, only those who carry it use it."""
    first, weapon, shoots = attackers[0], assault.weapon, assault.shoots
    if shoots is None and weapon:
        shoots = weapon in MISSILES
    elif shoots is None:
        is_free = len(attackers) == 1 and not contacts(campaign, first.who)
        shoots = assault.cover or (is_free and attack.weapon_in_hand(first.soldier) in MISSILES)
    if shoots or weapon in MISSILES:
        if len(attackers) > 1:
            raise OneShooterALine
        weapon = weapon or fight.weapon_for(first.soldier, shot=True)
        if weapon not in MISSILES:
            raise NothingToShootWith(first.who)
    if weapon is None:
        return attackers
    users = [each for each in attackers if weapon in each.soldier.gear] or attackers
    return [replace(each, weapon=weapon) if each in users else each for each in attackers]


def _out_of_position(campaign: Campaign, attacker: Combatant, target: Who) -> Iterator[Refusal]:
    who, battle = attacker.who, campaign.warbands[attacker.who.warband].fighting
    piece = battle.piece(who.member)
    theirs = campaign.warbands[target.warband].fighting.piece(target.member).square
    if battle.grid and not piece.square:
        yield NotPlaced(who)
    elif attacker.weapon not in MISSILES:
        # One who was never placed can be met anywhere, or staying off the map would protect him.
        if battle.grid and theirs in battle.grid and not board.are_neighbours(piece.square, theirs):
            yield NotAdjacent(who, piece.square, target, theirs)
    elif enemies := contacts(campaign, who):
        enemy = campaign.warbands[enemies[0].warband]
        yield ShootsInContact(who, enemy.who() if enemy.hidden else enemies[0])
    elif attacker.weapon is Weapon.ARQUEBUS and 0 < piece.fired_in == battle.turns:
        fast = Skill.FAST_RELOAD in attacker.soldier.skills
        if not fast or piece.moved_in == battle.turn:
            yield Reloading(who, fast)


def _melee(play: Play, attackers: Sequence[Combatant], target: Combatant) -> None:
    melee = fight.melee(play.script, attackers, target)
    play.note(Fought(attackers[0].who, target.who, melee, attackers[0].weapon))
    if any(axe.breaks for axe in melee.axes):
        casualties.break_shield(play, target.who)
    for each in attackers:
        _meet(play, each.who, target.who)
        _meet(play, target.who, each.who)
    _apply(play, melee.strikes)


def _meet(play: Play, who: Who, enemy: Who) -> None:
    met = {*play.piece(who).contacts, board.contact_id(enemy)}
    play.put_piece(who, contacts=tuple(sorted(met)))


def _shoot(play: Play, by: Combatant, target: Combatant, *, cover: bool) -> None:
    aim, strikes = fight.shot(play.script, by, target, cover=cover)
    grid = play[by.who.warband].fighting.grid
    squares = play.piece(by.who).square, play.piece(target.who).square
    distance = grid.distance(*squares) if grid else None
    points = attack.shooting_points(by.soldier, by.weapon)
    recalled = tuple(each for each in points if each not in (Point.MARKSMAN, Point.FAST_RELOAD))
    play.note(Shot(by.who, target.who, by.weapon, aim, strikes, distance, recalled))
    _apply(play, strikes)


def _apply(play: Play, strikes: Sequence[Strike]) -> None:
    """Apply strikes at one soldier. He falls to the one that takes his last wound."""
    if not (hits := [each for each in strikes if each.taken]):
        return
    who = hits[0].target
    left = wounds_left(play[who.warband], play.soldier(who), play.campaign.rulebook)
    for last in hits:
        if (left := left - last.taken) <= 0:
            break
    _take(play, who, sum(each.taken for each in hits), last.by, last.weapon)


def _take(
    play: Play,
    who: Who,
    wounds: int,
    by: Who | None,
    weapon: Weapon | None,
    *,
    by_hand: bool = False,
) -> None:
    book, soldier = play.campaign.rulebook, play.soldier(who)
    full, had = fight.full_wounds(soldier, book), wounds_left(play[who.warband], soldier, book)
    left = min(full, had - wounds)
    play.put_piece(who, wounds=full - max(0, left))
    play.note(Wounded(who, by, had - left, left, full, by_hand))
    if left <= 0:
        overkill = min(-left, limits.OVERKILL[-1])
        attacker = _soldier(play, by)
        blow = injuries.blow_by(attacker, soldier, weapon=weapon, overkill=overkill, book=book)
        casualties.fall(play, who, by, blow)


def _soldier(play: Play, who: Who | None) -> Soldier | None:
    """Return the soldier behind a wound, or None if it came from a troop or a warband."""
    member = play[who.warband].member(who.member) if who else None
    return member if isinstance(member, Soldier) else None
