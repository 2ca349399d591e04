"""A game that both of its players report must count once."""

from datetime import datetime, timedelta
from itertools import takewhile

from rules.campaign import Campaign
from rules.league.games import Played, of_warband
from rules.play.reports import is_open
from rules.report import Claimed, Report

WITHIN = timedelta(days=3)


def find(campaign: Campaign, report: Report, now: datetime) -> Played | None:
    """A recent game of the same warbands with the same casualties: most likely this very one."""
    bands = [campaign.warbands[side] for side in report.warbands]
    if is_open(bands):
        return None
    for game in takewhile(lambda g: now - g.ended <= WITHIN, of_warband(campaign, bands[0])):
        same = {who.warband for who in game.warbands} == set(report.warbands)
        if same and _tolls(game) == report.tolls:
            return game
    return None


def contradicts(report: Report, game: Played) -> bool:
    """It claims a result that the game on record does not have."""
    winners = {who.warband for who in game.winners}
    return any(
        (claim.claimed is Claimed.DRAW and not game.drawn)
        or (claim.claimed is Claimed.WON and claim.who.warband not in winners)
        for claim in report.claims
    )


def _tolls(game: Played) -> dict[tuple[int, int], int] | None:
    tolls: dict[tuple[int, int], int] = {}
    for side, own in game.records.items():
        if own.encounter is None:
            return None
        tolls |= {(side, toll.member): toll.men for toll in own.encounter.tolls}
    return tolls
