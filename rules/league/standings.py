"""The table: by points, then by the games between those who are level, then by wins."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated

from rules import limits, things
from rules.book import Rating, Rulebook
from rules.bounds import AtMost, Count, Huge, Id
from rules.documents import Document
from rules.facts import Who
from rules.record import GameRecord, GameResult
from rules.settings import Points
from rules.skirmish.soldier import Soldier
from rules.warband import Warband

A_SOLDIER = 5
"""What a soldier adds to a rating beside his XP, where the rulebook says nothing of ratings."""


def rating(book: Rulebook, band: Warband) -> int:
    serving = [soldier for soldier in band.soldiers if soldier.serving]
    if book.rating == Rating() and not any(role.rating for role in book.roles.values()):
        return sum(A_SOLDIER + soldier.xp for soldier in serving)
    return sum(
        book.role(soldier.role).rating
        + book.rating.per_xp * soldier.xp
        + (worth(book, soldier) if book.rating.add_value else 0)
        for soldier in serving
    )


def worth(book: Rulebook, soldier: Soldier) -> int:
    """Return a soldier's price with his gear's and what rows added. Rolled ones count at lowest."""
    role = book.role(soldier.role)
    prices = filter(None, map(book.price, things.without(soldier.gear, role.gear)[0]))
    return role.price + sum(price.lowest for price in prices) + soldier.value


@dataclass(frozen=True, slots=True)
class Standing:
    who: Who
    rank: Id
    """The place in the table, which warbands share if no tie-break parts them."""
    won: Count
    drawn: Count
    lost: Count
    points: Count
    rating: Huge

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost


@dataclass(frozen=True, slots=True)
class Entrant:
    who: Who
    rating: Huge


class FinalTable(Document):
    """What an ended season's table needs beside its games. Its id is the entry that ended it."""

    entrants: Annotated[tuple[Entrant, ...], AtMost(limits.WARBANDS)] = ()
    points: Points = Points()


def standings(
    entrants: Iterable[Entrant], games: Sequence[GameRecord], byes: Counter[int], points: Points
) -> tuple[Standing, ...]:
    """Rank the entrants. Their games against warbands that are no entrants count too."""
    ratings = {each.who: each.rating for each in entrants}
    worth = {
        GameResult.WON: points.win,
        GameResult.DRAWN: points.draw,
        GameResult.LOST: points.loss,
    }
    scores = defaultdict[int, Counter[GameResult]](Counter)
    for game in games:
        for warband, score in game.results.items():
            scores[warband][score] += 1
    for warband, count in byes.items():
        scores[warband][GameResult.WON] += count
    total = {
        who.warband: sum(worth[score] * count for score, count in scores[who.warband].items())
        for who in ratings
    }
    among_level = Counter[int]()
    for game in games:
        for warband, score in game.results.items():
            enemies = (total.get(who.warband) for who in game.enemies_of(warband))
            if warband in total and total[warband] in enemies:
                among_level[warband] += worth[score]
    merit = {each: (total[each], among_level[each], scores[each][GameResult.WON]) for each in total}
    order = sorted(ratings, key=lambda who: merit[who.warband], reverse=True)
    merits = [merit[who.warband] for who in order]
    return tuple(
        Standing(
            who,
            rank=merits.index(merit[who.warband]) + 1,
            won=scores[who.warband][GameResult.WON],
            drawn=scores[who.warband][GameResult.DRAWN],
            lost=scores[who.warband][GameResult.LOST],
            points=total[who.warband],
            rating=ratings[who],
        )
        for who in order
    )


def champions(table: Iterable[Standing]) -> list[Standing]:
    return [standing for standing in table if standing.rank == 1 and standing.played]
