"""Who fights beside whom. The warbands of one team are allies, and win or lose together."""

from collections.abc import Iterable
from typing import Annotated

from rules import limits
from rules.bounds import AtMost
from rules.facts import Who

Teams = tuple[tuple[int, ...], ...]
"""The ids of each team's warbands."""
Lineup = Annotated[tuple[tuple[Who, ...], ...], AtMost(limits.SIDES)]
"""Each team's warbands, under the names that they had then."""


def teams_of(sides: Iterable[int], alliances: Teams) -> Teams:
    """Group the sides into teams. Whoever is in no alliance is a team by itself."""
    allied = {side: team for team in alliances for side in team}
    return tuple(dict.fromkeys(allied.get(side, (side,)) for side in sides))


def alliances_of(teams: Teams) -> Teams:
    return tuple(team for team in teams if len(team) > 1)


def ids_of(lineup: Lineup) -> Teams:
    return tuple(tuple(who.warband for who in team) for team in lineup)
