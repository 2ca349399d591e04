"""How strong a warband is on paper."""

from rules.book import Rating, Rulebook
from rules.skirmish.soldier import Soldier
from rules.warband import Warband

A_SOLDIER = 5
"""With his XP, where the rulebook says nothing of ratings."""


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
    """His price, his gear's, and what rows have added. A rolled price counts at its lowest."""
    prices = filter(None, map(book.price, soldier.gear))
    return book.role(soldier.role).price + sum(price.lowest for price in prices) + soldier.value
