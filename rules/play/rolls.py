"""Starts, replays and applies the table rolls of a decision, under the rulebook it began with."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NoReturn

from rules.book import Rulebook, Table
from rules.decision import Decision, DecisionKind
from rules.facts import Who
from rules.play import treasury
from rules.play.state import Play
from rules.script import Misfit, Script, Unanswered
from rules.skirmish import advancement, captivity, injuries, tables
from rules.skirmish.injuries import Salvage
from rules.skirmish.results import Occasion, RowResult, coins_of
from rules.skirmish.rows import Chain
from rules.skirmish.soldier import Soldier
from rules.warband import Warband


def begin(script: Script, book: Rulebook, band: Warband, decision: Decision) -> Chain:
    """Start the chain of rolls for a decision.

    A whole warband rolls through a stand-in soldier, of whom only the coins are kept.
    """
    soldier = band.soldier(decision.soldier) if decision.soldier else Soldier.fresh("", book)
    match decision.matter:
        case DecisionKind.INTERROGATION:
            return captivity.under_torture(script, book, soldier, band.coins)
        case DecisionKind.INJURY:
            occasion = Occasion.INJURY
        case DecisionKind.ADVANCE:
            occasion = Occasion.ADVANCE
        case _:
            occasion = tables.occasion_of(table_of(book, decision), book)
    return Chain(script, book, soldier, occasion, coins=band.coins, foes=decision.blow.foes)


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
        DecisionKind.TABLE: lambda chain: tables.run(chain, table_of(book, decision)),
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
    """Store the outcome of a chain: the coins, the changed soldier and any recovered gear."""
    if coins := coins_of(marks):
        treasury.receive(play, who.warband, max(coins, -play[who.warband].coins))
    if not who.member:
        return
    book, band = play.campaign.rulebook, play[who.warband]
    if soldier.role != band.soldier(who.member).role:
        soldier = replace(soldier, role=book.role(soldier.role).key)
        band = make_way(band, soldier, book)
    play.put(band.with_soldier(soldier))
    keep_salvage(play, who.warband, salvage)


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


def _no_dice(sides: int) -> NoReturn:
    raise Misfit(str(sides))
