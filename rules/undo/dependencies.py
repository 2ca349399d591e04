"""What an entry's dice and choices rested on. If that is gone, the entry cannot stand."""

from collections.abc import Collection, Iterable

from rules import groups
from rules.board import Piece, contact_id
from rules.book import Rulebook
from rules.book.tables import Basis
from rules.campaign import Campaign
from rules.decision import DecisionKind
from rules.facts import Fact, Who
from rules.journal import Entry
from rules.league.rounds import Absentees, Round
from rules.league.standings import FinalTable
from rules.play import after_battle, holdings, turns
from rules.play.aftermath import Convalesced, Withdrew
from rules.play.captives import EscapeTried, GearSeized, Ransomed, Tortured
from rules.play.casualties import Fell, Injured
from rules.play.corrections import Removed
from rules.play.deployment import OldWoundTried
from rules.play.experience import Advanced
from rules.play.fights import Fought, PartingHits, Shot, Wounded
from rules.play.morale import MoraleTested
from rules.play.moves import Moved
from rules.play.muster import Recruited
from rules.play.results import ResultNamed
from rules.play.routing import Routed, RoutTested, tests_due
from rules.play.tables import DrawPutOff, Drew
from rules.play.treasury import Booked
from rules.play.troops import Regrouped, TroopsMerged, TroopSplit
from rules.play.turns import TurnEnded
from rules.play.upkeep import UpkeepOwed
from rules.record import GameRecord
from rules.skirmish import rout
from rules.skirmish.results import coins_of
from rules.skirmish.rout import Flight
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Fate, Soldier
from rules.skirmish.weapons import Weapon
from rules.skirmish.wounds import Injury
from rules.troops.morale import MoraleResult
from rules.troops.troop import Troop
from rules.undo.merge import Clash
from rules.undo.steps import Step
from rules.warband import Version, Warband


def check(book: Rulebook, entry: Entry, base: Warband, ours: Warband) -> None:
    """Raises `Clash` if something that the entry depended on is different in `ours`.

    `base` is the warband as the entry found it, and `ours` as it would have found it.
    """
    if _awaits(base, entry) and not _awaits(ours, entry):
        raise Clash
    for fact in entry.facts:
        if isinstance(fact, Drew) and _picks_another_row(book, fact, base, ours):
            raise Clash
        for who in (who for who in fact.involved() if who.warband == base.id):
            if _dependencies(book, entry, fact, who, base) != _dependencies(
                book, entry, fact, who, ours
            ):
                raise Clash


def check_game(entry: Entry, base: GameRecord, ours: GameRecord) -> None:
    """Raises `Clash` if the entry named a result, and the results before it have changed."""
    if base.results != ours.results and any(isinstance(f, ResultNamed) for f in entry.facts):
        raise Clash


def later_stages(campaign: Campaign, made: Iterable[Version]) -> set[int]:
    """Finds the league's stages, such as rounds, that came after the first such in `made`."""
    kinds = Absentees, Round, FinalTable
    first = min((each.id for each in made if isinstance(each, kinds)), default=None)
    stages = [each for kind in kinds for each in campaign.all(kind)] if first else []
    return {each.id for each in stages if first and each.id > first}


def later_turns(steps: Iterable[Step], dropped: Collection[int]) -> set[int]:
    """Finds the turns by post that were ended after a dropped one, in the same battle."""
    ends = [
        (step.entry.number, step.before.battle.id, fact.number)
        for step in steps
        if isinstance(step.before, Warband) and step.before.battle
        for fact in step.entry.facts
        if isinstance(fact, TurnEnded)
    ]
    gone = {battle: entry for entry, battle, _ in sorted(ends, reverse=True) if entry in dropped}
    return {entry for entry, battle, turn in ends if turn and entry > gone.get(battle, entry)}


def _awaits(band: Warband, entry: Entry) -> bool:
    """Checks whether the decision that the entry settles is open.

    Rout tests are left out: they depend on the losses, and not on the fall that raised the
    question.
    """
    return any(d.id == entry.settles and d.matter is not DecisionKind.ROUT for d in band.decisions)


def _picks_another_row(book: Rulebook, fact: Drew, base: Warband, ours: Warband) -> bool:
    """Checks a table that goes by a warband's size, or by its own and its enemies' ratings."""
    table, total = book.tables.get(fact.draw.table), fact.draw.total
    if table is None or total is None or not table.by:
        return False
    is_own = fact.who.warband == base.id
    if table.by is Basis.SIZE:
        more = is_own * (ours.headcount - base.headcount)
    else:
        was, now = (after_battle.rating_at_start(book, each) for each in (base, ours))
        more = was - now if is_own else now - was
    return table.nearest(total + more) is not table.nearest(total)


def _dependencies(book: Rulebook, entry: Entry, fact: Fact, who: Who, band: Warband) -> object:
    """Returns the values of `who` that the fact depended on, in a form that can be compared."""
    member = band.member(who.member)
    if member and isinstance(fact, Fought | Shot | PartingHits | Wounded | Moved):
        return _on_the_board(book, fact, band, member)
    if isinstance(fact, Recruited) and fact.group:
        return {
            each.xp for each in groups.named(band, fact.group) if groups.is_together(book, each)
        }
    if isinstance(member, Soldier):
        return _of_soldier(book, entry, fact, band, member)
    if isinstance(fact, MoraleTested) and (member or not who.member):
        return _of_troop(book, fact.ordeal, band.troop(who.member))
    if isinstance(member, Troop):
        return _of_ranks(fact, member)
    if not who.member:
        return _of_warband(book, fact, band) if who == fact.who else None
    # He would not be there. That counts where he matters to dice, and not for a point or a rest.
    return _GONE if isinstance(fact, _NEEDS_HIM) else None


_GONE = object()
_NEEDS_HIM = (
    Advanced,
    Fell,
    Fought,
    Injured,
    MoraleTested,
    Moved,
    PartingHits,
    Ransomed,
    Shot,
    Tortured,
    TroopsMerged,
    Wounded,
)


def _on_the_board(book: Rulebook, fact: Fact, band: Warband, member: Soldier | Troop) -> object:
    """Returns what a move, a fight or a wound rested on, for one of those in it."""
    battle = band.battle
    piece = battle.piece(member.id) if battle else Piece(member.id)
    is_there, acts = member in band.on_the_field, fact.who.is_same(band.who(member))
    if isinstance(fact, Wounded):
        # Fewer wounds before it change nothing, unless it felled him.
        return acts and (is_there, fact.left <= 0 and piece.wounds)
    turn = battle and acts and (battle.turn, turns.current(band))
    if isinstance(fact, Moved) or not isinstance(member, Soldier):
        return is_there, turn, piece.square
    arms = book.arms(member.gear), bool(battle and member.id in battle.broken_shields)
    # A shot is rolled alike whomever its target touches.
    met = (
        ()
        if isinstance(fact, Shot)
        else set(map(contact_id, fact.involved())) & set(piece.contacts)
    )
    return is_there, turn, piece.square, met, arms, member.profile, member.skills


def _of_soldier(
    book: Rulebook, entry: Entry, fact: Fact, band: Warband, soldier: Soldier
) -> object:
    match fact:
        case Fell() if fact.who.is_same(band.who(soldier)):
            return soldier in band.standing, _edge(
                book, entry, soldier, Weapon.SWORD, Skill.DIE_HARD
            )
        case Fell():
            # In a battle with the victim his point waits for the end. Else it comes at once.
            waits = bool(band.battle and fact.who.warband in band.battle.enemies_of(band.id))
            edge = _edge(book, entry, soldier, Weapon.MACE, Skill.AIMED_BLOW)
            return soldier.serving, waits, edge
        case Injured(harm=harm):
            waiting = band.battle and [c for c in band.battle.postponed if c.soldier == soldier.id]
            changes = [change for mark in harm.marks for change in mark.changes]
            at_an_end = [c.stat for c in changes if c.before == c.after or not c.after]
            wounds = [mark.wound for mark in harm.marks]
            stripped = harm.salvage or any(wound.effect.lose_gear for wound in wounds)
            return (
                soldier.fate,
                bool(waiting),
                [soldier.profile.get(stat) for stat in at_an_end],
                soldier.gear if stripped else None,
                # A row that left no coin may have wanted more.
                coins_of(harm.marks) < 0 and band.coins + coins_of(harm.marks) > 0,
                soldier.lost_arm if any(wound.is_amputation for wound in wounds) else None,
            )
        case Advanced():
            mates = [mate.id for mate in groups.mates(book, band, soldier)]
            return soldier.fate, book.role(soldier.role).advances_at(soldier.advanced_at), mates
        case Ransomed() | Tortured():
            return soldier.fate
        case EscapeTried() if fact.fate is not Fate.CAPTIVE:
            return soldier.fate
        case UpkeepOwed():
            return band.coins
        case GearSeized():
            return soldier.gear
        case Convalesced(died=True):
            return any(wound.turns for wound in soldier.wounds)
        case OldWoundTried(opens=True):
            return soldier.count(Injury.OLD_WOUND)
    return None


def _edge(book: Rulebook, entry: Entry, soldier: Soldier, weapon: Weapon, skill: Skill) -> object:
    """Checks for the weapon and the skill that give his side a say in an injury roll."""
    return bool(entry.dice) and (weapon in book.arms(soldier.gear), skill in soldier.skills)


def _of_troop(book: Rulebook, ordeal: MoraleResult, troop: Troop) -> object:
    if not ordeal.chains or not book.morale:
        return None
    left = troop.size - ordeal.lost
    lines = [
        100 * left < percent * (troop.start or troop.size)
        for event, percent in book.morale.below_percent.items()
        if any(chain.threat.event == event for chain in ordeal.chains)
    ]
    return troop.morale(book=book), lines, left if ordeal.deserters else left > 0


def _of_ranks(fact: Fact, troop: Troop) -> object:
    """Returns the troop's figures that a split, merge or regrouping shared out."""
    match fact:
        case TroopsMerged() if fact.joined.member != troop.id:
            # A smaller host gives up its tests and penalties.
            return troop.size >= fact.men or (troop.faced, troop.rallies)
        case TroopSplit() | TroopsMerged():
            figures = troop.size, troop.start, troop.deserted, troop.reinforced
            return figures, troop.faced, troop.rallies
        case Regrouped():
            return troop.deserted >= fact.men
    return None


def _of_warband(book: Rulebook, fact: Fact, band: Warband) -> object:
    battle = band.battle
    match fact:
        case RoutTested() if battle and band.standing:
            # Any other may be owed by a later loss: see `rout_tests`.
            is_due = (fact.routs or fact.at_will) and tests_due(book, band) > 0
            leader = rout.leader_of(band.standing, book)
            return is_due, battle.routed, fact.nerve and leader.id
        case Routed(flight=Flight.NOBODY_STANDING):
            return len(band.standing)
        case Booked(short=short) if short:
            return band.coins  # It took all that there was.
        case Drew(after_battle=True) | DrawPutOff():
            pools = filter(None, (book.tables[key].pool for key in book.after_battle))
            return [after_battle.pool_size(pool, band) for pool in pools]
        case Withdrew():
            return set(holdings.of(book, band))  # Each has paid its income.
        case Removed():
            return bool(battle and battle.declared)
    return None
