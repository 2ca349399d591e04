"""The tables that a rulebook has each warband roll on after a battle."""

from collections.abc import Iterable
from dataclasses import replace

from rules import limits
from rules.book import Rulebook, Table
from rules.book.tables import Basis, Pool
from rules.league.standings import rating
from rules.play import experience, tables
from rules.play.state import Play
from rules.record import GameRecord, GameResult, OwedTable
from rules.warband import Warband


def rating_gap(book: Rulebook, band: Warband, sides: Iterable[Warband]) -> int:
    """Return by how much the strongest enemy outrated a warband when their battle began."""
    enemies, own = band.fighting.enemies_of(band.id), rating_at_start(book, band)
    return max([0, *(rating_at_start(book, side) - own for side in sides if side.id in enemies)])


def rating_at_start(book: Rulebook, band: Warband) -> int:
    """Return a warband's rating as its battle began, or as its next one would."""
    stored = band.battle.rating if band.battle else None
    return rating(book, band) if stored is None else stored


def pool_size(pool: Pool, band: Warband) -> int:
    return sum(soldier.role in pool.each or not pool.each for soldier in band.standing)


def run(play: Play, game: GameRecord, fought: Warband, sides: Iterable[Warband]) -> int:
    """Run a warband's tables, and return the XP that they bring each of its survivors.

    `fought` and `sides` are as the battle's end found them. A table that asks who won waits for
    the result, and one that comes to a choice gives its XP when that is made.
    """
    book, band = play.campaign.rulebook, play[fought.id]
    fielded = set(fought.fighting.fielded)
    survivors = tuple(s.id for s in band.soldiers if s.serving and s.id in fielded)
    result, points, owed = game.results[band.id], 0, []
    for table in (book.tables[key] for key in book.after_battle):
        due = OwedTable(table.key, _measure(play, game, table, fought, sides), survivors)
        if result is GameResult.UNKNOWN and len(game.teams) > 1 and table.pool and table.pool.win:
            owed.append(due)
        else:
            points += _roll(play, game, band.id, due)
    if owed:
        _owe(play, game, band.id, tuple(owed))
        play.note(tables.DrawPutOff(band.who()))
    return points


def run_owed(play: Play, game: GameRecord) -> None:
    """Run the tables that have waited for this game's result, now that it has one."""
    for own in game.participants:
        if own.owed and own.result is not GameResult.UNKNOWN and play.campaign.get(own.id):
            _owe(play, game, own.id, ())
            for due in own.owed:
                experience.gain_all(play, own.id, due.survivors, _roll(play, game, own.id, due))


def _measure(
    play: Play, game: GameRecord, table: Table, fought: Warband, sides: Iterable[Warband]
) -> int:
    """Return the number that picks the table's row, or the dice of its pool before a win's."""
    if pool := table.pool:
        return pool_size(pool, fought)
    if table.by is Basis.SIZE:
        return play[fought.id].headcount
    if table.by is Basis.RATING_GAP:
        gap = min(rating_gap(play.campaign.rulebook, fought, sides), limits.COINS[-1])
        # The exact gap would tell a hidden enemy's rating.
        hides = any(play[who.warband].hidden for who in game.enemies_of(fought.id))
        return table.nearest(gap).results[0] if hides else gap
    return 0


def _roll(play: Play, game: GameRecord, warband_id: int, due: OwedTable) -> int:
    table = play.campaign.rulebook_at(game.revision).tables.get(due.table)
    if table is None:
        return 0
    won = game.results[warband_id] is GameResult.WON
    measure = due.measure + (table.pool.win if table.pool and won else 0)
    who, enemy = play[warband_id].who(), game.seen_by(warband_id).opponent
    decision = tables.begin(play, who, table, enemy)
    decision = replace(decision, revision=game.revision, measure=measure, earners=due.survivors)
    return tables.proceed(play, who, decision)


def _owe(play: Play, game: GameRecord, warband_id: int, owed: tuple[OwedTable, ...]) -> None:
    stored = play.campaign.find(GameRecord, game.id) or game
    play.save(stored.with_participant(replace(stored.participant(warband_id), owed=owed)))
