"""What a campaign plays: its games, the pages that apply to it, and those that a reader needs."""

from enum import StrEnum
from functools import lru_cache
from itertools import chain, islice

from bot.cogs.help import house_rules
from bot.cogs.help.topics import SUBJECTS, Topic
from bot.locales.text import id_of
from rules.book import Rulebook
from rules.campaign import Campaign
from rules.decision import Player
from rules.league.season import has_league

WARBANDS_LOOKED_AT = 6
OPENING_TOPICS = 6


class Game(StrEnum):
    MASS_BATTLE = "mass_battle"
    SKIRMISH = "skirmish"


_TOPICS_OF = {
    Game.MASS_BATTLE: (
        Topic.MORALE,
        Topic.BOARD,
        Topic.RALLY,
        Topic.TROOPS,
        Topic.HEROES,
        Topic.SECRETS,
    ),
    Game.SKIRMISH: (
        Topic.INJURY_ROLL,
        Topic.BY_POST,
        Topic.BATTLES,
        Topic.REPORT,
        Topic.ROUT,
        Topic.EXPERIENCE,
    ),
}


def played(campaign: Campaign, player: Player, *, gm: bool) -> list[Game]:
    """Tells the games from the rulebook, a player's own warbands, or else the campaign's first.

    A new campaign plays both. To a GM and its first owner, it is new until its second warband.
    """
    book = campaign.rulebook
    if book.morale is None:
        return [Game.SKIRMISH]
    if not any(role.injury for role in book.roles.values()):
        return [Game.MASS_BATTLE]
    bands = [band for band in campaign.led_by(player)[:WARBANDS_LOOKED_AT] if band.members]
    if (gm or bands) and len(campaign.warbands) < 2:
        return list(Game)
    if gm or not bands:
        bands += islice(campaign.warbands.values(), WARBANDS_LOOKED_AT)
    found = {Game.MASS_BATTLE if band.troops else Game.SKIRMISH for band in bands if band.members}
    return [game for game in Game if game in found or not found]


def opening_topics(
    campaign: Campaign, player: Player, games: list[Game], *, gm: bool
) -> list[Topic]:
    """Picks a few topics: first for what the reader is in the middle of, then of each game."""
    by_post = any(band.is_by_post and band.obeys(player) for band in campaign.having("battle"))
    wanted = (
        *[Topic.BY_POST, Topic.FIGHTS] * by_post,
        *[Topic.LEAGUE] * has_league(campaign),
        *[Topic.CAMPAIGN] * gm,
        *chain.from_iterable(zip(*(_TOPICS_OF[game] for game in games), strict=True)),
    )
    off = switched_off(campaign.rulebook)
    return [topic for topic in dict.fromkeys(wanted) if id_of(topic) not in off][:OPENING_TOPICS]


@lru_cache(maxsize=256)
def switched_off(book: Rulebook) -> frozenset[str]:
    """Returns the ids of the pages about what this rulebook does not use."""
    return frozenset(page for page, each in SUBJECTS.items() if house_rules.lacks(book, each))
