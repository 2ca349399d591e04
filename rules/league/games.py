"""The campaign's games, each put together from the records of the warbands that played it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import chain

from rules.battle import Ending, Game, GameResult
from rules.campaign import Campaign
from rules.facts import Who
from rules.teams import Lineup
from rules.warband import Warband


@dataclass(frozen=True)
class Played:
    entry: int
    """The journal entry that ended it, or 0 if it is from before format 2."""
    ended: datetime
    teams: Lineup
    lines: Mapping[int, int]
    """For each of its warbands that is still here, the place of this game in its record."""
    records: Mapping[int, Game]
    """What stands at those places."""
    scenario: str

    @cached_property
    def results(self) -> Mapping[int, GameResult]:
        return {side: own.result for side, own in self.records.items()}

    @property
    def forfeit(self) -> bool:
        return not any(own.played for own in self.records.values())

    @property
    def by_rout(self) -> bool:
        """The winners put all their enemies to flight."""
        records = self.records.values()
        return any(own.ending is Ending.ENEMY_ROUTED and not own.named for own in records)

    @property
    def warbands(self) -> tuple[Who, ...]:
        return tuple(chain(*self.teams))

    @property
    def winners(self) -> tuple[Who, ...]:
        won = GameResult.WON
        return tuple(who for who in self.warbands if self.results.get(who.warband) is won)

    @property
    def drawn(self) -> bool:
        return GameResult.DRAWN in self.results.values()

    @property
    def has_result(self) -> bool:
        return GameResult.UNKNOWN not in self.results.values()

    def enemies_of(self, warband_id: int) -> list[int]:
        teams = ([who.warband for who in team] for team in self.teams)
        return [other for team in teams if warband_id not in team for other in team]


def of_campaign(campaign: Campaign) -> list[Played]:
    """Oldest first."""
    firsts = {
        (game.entry, game.ended, *next(iter(sorted(game.lines.items())))): game
        for band in campaign.warbands.values()
        for game in of_warband(campaign, band)
    }
    return [firsts[key] for key in sorted(firsts)]


def of_warband(campaign: Campaign, band: Warband) -> Iterator[Played]:
    """Latest first. A line that its opponent's record does not bear out is no game of theirs."""
    for place in reversed(range(len(band.record))):
        game = band.record[place]
        teams = _teams(band, game)
        others = (campaign.get(who.warband) for who in chain(*teams) if who.warband != band.id)
        sides = [band, *filter(None, others)]
        found = {side.id: _place_in(side, band, place) for side in sides}
        lines = {side: line for side, line in found.items() if line is not None}
        if lines == found and (game.encounter or game.opponent):
            yield Played(
                entry=game.encounter.ended if game.encounter else 0,
                ended=game.ended,
                teams=teams,
                lines=lines,
                records={side.id: side.record[lines[side.id]] for side in sides},
                scenario=game.scenario,
            )


def ended_at(campaign: Campaign, band: Warband, entry: int) -> Played | None:
    return next((game for game in of_warband(campaign, band) if game.entry == entry), None)


def _teams(band: Warband, game: Game) -> Lineup:
    if game.encounter:
        return game.encounter.teams
    sides = [band.who(), *([Who(game.opponent, 0, game.opponent_name)] if game.opponent else [])]
    return tuple((who,) for who in sorted(sides, key=lambda who: who.warband))


def _place_in(side: Warband, band: Warband, place: int) -> int | None:
    """Where `side` has the game that `band` has at this place."""
    game = band.record[place]
    if side is band:
        return place
    if game.encounter:
        entries = (line.encounter and line.encounter.ended for line in side.record)
        return next((n for n, entry in enumerate(entries) if entry == game.encounter.ended), None)
    # Without entries to go by, games that ended in the same instant are matched in order.
    ours, theirs = _old_games(band, side, game.ended), _old_games(side, band, game.ended)
    return dict(zip(ours, theirs, strict=False)).get(place)


def _old_games(band: Warband, enemy: Warband, ended: datetime) -> list[int]:
    return [
        place
        for place, game in enumerate(band.record)
        if not game.encounter and (game.opponent, game.ended) == (enemy.id, ended)
    ]
