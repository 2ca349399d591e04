"""A season as the campaign's records tell it, so that undo and amendments need no help."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from rules.campaign import Campaign
from rules.errors import Refusal
from rules.league import pairing
from rules.league.pairing import Pair
from rules.league.rounds import Absentees, Pairing, Round
from rules.league.standings import Entrant, FinalTable, Standing, rating, standings
from rules.record import GameRecord


class NoSuchSeason(Refusal):
    number: int
    latest: int


@dataclass(frozen=True)
class Season:
    """One season. Its games and its table are worked out on demand from the game records."""

    campaign: Campaign
    number: int
    began: int
    """The entry that ended the season before."""
    rounds: Sequence[Round]
    final: FinalTable | None

    @property
    def stage(self) -> int:
        """The entry that last moved the league on."""
        return self.rounds[-1].id if self.rounds else self.began

    @cached_property
    def battles(self) -> list[GameRecord]:
        """The season's battles, with those that a warband fought alone."""
        return [each for each in self.campaign.all(GameRecord) if self._spans(each.entry)]

    @cached_property
    def games(self) -> list[GameRecord]:
        return [each for each in self.battles if len(each.teams) > 1]

    @cached_property
    def scored(self) -> list[GameRecord]:
        return [game for game in self.games if game.has_result]

    @cached_property
    def byes(self) -> Counter[int]:
        """Each warband's byes. Removed ones count too, since an ended season's table lists them."""
        rounds = self.campaign.all(Round)
        return Counter(each.bye for each in rounds if each.bye and self._spans(each.id))

    @cached_property
    def table(self) -> tuple[Standing, ...]:
        if final := self.final:
            return standings(final.entrants, self.scored, self.byes, final.points)
        return standings(self.entrants, self.scored, self.byes, self.campaign.settings.points)

    @property
    def entrants(self) -> tuple[Entrant, ...]:
        book, bands = self.campaign.rulebook, self.campaign.warbands.values()
        return tuple(Entrant(band.who(), rating(book, band)) for band in bands)

    @property
    def absent(self) -> tuple[int, ...]:
        """The warbands that the next round leaves out."""
        if self.rounds:
            return self.rounds[-1].absent
        lists = [each.warbands for each in self.campaign.all(Absentees) if self._spans(each.id)]
        return tuple(filter(self.campaign.get, lists[-1])) if lists else ()

    def games_of(self, number: int) -> list[GameRecord]:
        """Return the games of a round. Round 0 is whatever came before the first."""
        return self._by_round[number]

    def unplayed(self, number: int) -> list[Pairing]:
        """Return the pairings of a round that no game with a result has closed."""
        scored = [game.results for game in self.games_of(number) if game.has_result]
        return [
            each
            for each in self.rounds[number - 1].pairings
            if not any(each.first in played and each.second in played for played in scored)
        ]

    def next_round(self, entry: int) -> Round:
        absent = self.absent
        order = [row.who.warband for row in self.table if row.who.warband not in absent]
        met = Counter(two for game in self.games for two in _meetings(game))
        bye = pairing.bye(order, self.byes, met.keys())
        paired = {frozenset(p.warbands) for each in self.rounds for p in each.pairings}
        pairs = pairing.pair([each for each in order if each != bye], met, paired)
        return Round(entry, tuple(Pairing(*two) for two in pairs), bye, absent)

    @cached_property
    def _by_round(self) -> list[list[GameRecord]]:
        found: list[list[GameRecord]] = [[] for _ in range(len(self.rounds) + 1)]
        for game in self.games:
            found[sum(each.id < game.entry for each in self.rounds)].append(game)
        return found

    def _spans(self, entry: int) -> bool:
        return self.began <= entry and not (self.final and self.final.id < entry)


def seasons(campaign: Campaign) -> list[Season]:
    """Return all seasons, from the campaign's start to the one being played."""
    rounds = [_without_the_removed(campaign, each) for each in campaign.all(Round)]
    found: list[Season] = []
    for before, final in pairwise([None, *campaign.all(FinalTable), None]):
        began = before.id if before else 0
        own = [each for each in rounds if began <= each.id and not (final and final.id < each.id)]
        found.append(Season(campaign, len(found) + 1, began, own, final))
    return found


def season(campaign: Campaign, number: int | None = None) -> Season:
    found = seasons(campaign)
    if number is None:
        return found[-1]
    if not 1 <= number <= len(found):
        raise NoSuchSeason(number, len(found))
    return found[number - 1]


def season_of(campaign: Campaign, game: GameRecord) -> Season:
    return next(each for each in reversed(seasons(campaign)) if each.began <= game.entry)


def has_league(campaign: Campaign) -> bool:
    return bool(campaign.all(Round) or campaign.all(FinalTable))


def _without_the_removed(campaign: Campaign, stored: Round) -> Round:
    known = set(campaign.warbands)
    return replace(
        stored,
        pairings=tuple(each for each in stored.pairings if known.issuperset(each.warbands)),
        bye=stored.bye if stored.bye in known else None,
        absent=tuple(each for each in stored.absent if each in known),
    )


def _meetings(game: GameRecord) -> Iterator[Pair]:
    """Yield each pair of enemies in a game. Allies have not met."""
    for who in game.warbands:
        enemies = (enemy.warband for enemy in game.enemies_of(who.warband))
        yield from (frozenset((who.warband, other)) for other in enemies if who.warband < other)
