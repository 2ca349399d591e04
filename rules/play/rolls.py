"""Starts, replays and applies the table rolls of a decision, under the rulebook it began with."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NoReturn

from rules import groups, limits, things
from rules.book import Rulebook, Table
from rules.book import limits as book_limits
from rules.decision import Decision, DecisionKind
from rules.facts import Who
from rules.play import holdings, treasury
from rules.play.state import Play
from rules.script import Misfit, Script, Unanswered
from rules.skirmish import advancement, captivity, injuries, tables
from rules.skirmish.injuries import Salvage
from rules.skirmish.prospects import Company
from rules.skirmish.results import Occasion, RowResult, coins_of, things_of
from rules.skirmish.rows import Chain
from rules.skirmish.soldier import Fate, Soldier
from rules.warband import Warband


def begin(script: Script, book: Rulebook, band: Warband, decision: Decision) -> Chain:
    """Start the chain of rolls for a decision.

    A whole warband rolls through a stand-in soldier, of whom only coins and things are kept.
    """
    soldier = band.soldier(decision.soldier) if decision.soldier else _stand_in(book)
    match decision.matter:
        case DecisionKind.INTERROGATION:
            return captivity.under_torture(script, book, soldier, band.coins)
        case DecisionKind.INJURY:
            occasion = Occasion.INJURY
        case DecisionKind.ADVANCE:
            occasion = Occasion.ADVANCE
        case _:
            occasion = tables.occasion_of(table_of(book, decision), book)
    mates = groups.mates(book, band, soldier) if decision.group else ()
    free = [mate for mate in mates if mate.fate is Fate.FREE]
    company = Company(
        stash=() if decision.soldier else band.stash + band.holdings,
        full=full_roles(book, band),
        mates={str(mate.id): mate.name for mate in free[: book_limits.MENU]},
    )
    foes = decision.blow.foes
    return Chain(script, book, soldier, occasion, coins=band.coins, foes=foes, company=company)


def full_roles(book: Rulebook, band: Warband) -> frozenset[str]:
    """Return the roles at their limit. A leader's never is, since he makes way for another."""
    counts = Counter(book.role(soldier.role).key for soldier in band.soldiers if soldier.serving)
    roles = (book.roles[key] for key in counts)
    return frozenset(r.key for r in roles if 0 < r.limit <= counts[r.key] and not r.leads)


def table_of(book: Rulebook, decision: Decision) -> Table:
    if table := book.tables.get(decision.table):
        return table
    raise Misfit(decision.table)


def paused(book: Rulebook, band: Warband, decision: Decision) -> Chain | None:
    """Replay a decision up to its open question. Return None if its steps no longer lead there."""
    procedures: dict[DecisionKind, Callable[[Chain], object]] = {
        DecisionKind.INJURY: lambda chain: injuries.run(
            chain, table_of(book, decision), decision.blow
        ),
        DecisionKind.ADVANCE: lambda chain: advancement.run(chain, table_of(book, decision)),
        DecisionKind.TABLE: lambda chain: tables.run(
            chain, table_of(book, decision), decision.measure
        ),
        DecisionKind.INTERROGATION: captivity.interrogate,
    }
    with suppress(Misfit):
        chain = begin(Script(_no_dice, stored=decision.steps), book, band, decision)
        try:
            procedures[decision.matter](chain)
        except Unanswered as pause:
            return chain if pause.question == decision.question else None
    return None


def apply(
    play: Play,
    who: Who,
    soldier: Soldier,
    marks: Sequence[RowResult],
    salvage: Salvage | None = None,
) -> None:
    """Store the outcome of a chain: coins, things, the changed soldier and any recovered gear."""
    if coins := coins_of(marks):
        treasury.receive(play, who.warband, max(coins, -play[who.warband].coins))
    if who.member:
        book, band = play.campaign.rulebook, play[who.warband]
        was = band.soldier(who.member)
        if soldier.role != was.role:
            soldier = replace(soldier, role=book.role(soldier.role).key)
            band = make_way(band, soldier, book)
        play.put(band.with_soldier(soldier))
        if soldier.xp != was.xp:
            play.put(groups.with_shared_xp(book, play[band.id], soldier))
        keep_salvage(play, who.warband, salvage)
    move_things(play, who, marks)


def move_things(play: Play, who: Who, marks: Sequence[RowResult]) -> None:
    """Apply what rows gained and lost. What a soldier cannot carry goes to the stash."""
    gained, lost = things_of(marks)
    if not (gained or lost):
        return
    book = play.campaign.rulebook
    (claimed, gained), (released, lost) = holdings.split(book, gained), holdings.split(book, lost)
    for holding in claimed:
        holdings.claim(play, who.warband, holding)
    for holding in things.without(holdings.of(book, play[who.warband]), released)[1]:
        holdings.move(play, holding, None)
    if who.member:
        soldier = play.soldier(who)
        gear = things.without(soldier.gear + gained, lost)[0]
        room = limits.GEAR if soldier.fate is Fate.FREE else len(soldier.gear)
        play.put_soldier(who.warband, replace(soldier, gear=gear[:room]))
        gained, lost = gear[room:], ()
    band = play[who.warband]
    stash = things.without(band.stash + gained, lost)[0]
    play.put(replace(band, stash=stash[: max(limits.STASH, len(band.stash))]))


def keep_salvage(play: Play, warband_id: int, salvage: Salvage | None) -> None:
    if salvage and salvage.recovered:
        play.stash(warband_id, salvage.gear)


def make_way(band: Warband, soldier: Soldier, book: Rulebook) -> Warband:
    """If the soldier is to lead, demote the old leader to the first role that does not."""
    ranks = next((role.key for role in book.roles.values() if not role.leads), None)
    if ranks and soldier.serving and book.role(soldier.role).leads:
        for other in band.soldiers:
            if other.id != soldier.id and other.serving and book.role(other.role).leads:
                band = band.with_soldier(replace(other, role=ranks))
    return band


def _stand_in(book: Rulebook) -> Soldier:
    return replace(Soldier.fresh("", book), xp=0, gear=())


def _no_dice(sides: int) -> NoReturn:
    raise Misfit(str(sides))
