"""Parts of soldiers as the standard rulebook makes them."""

from dataclasses import replace

from rules.book import STANDARD
from rules.skirmish.profile import Profile
from rules.skirmish.soldier import StatChange
from rules.skirmish.wounds import Wound


def standard_profile(*in_order, **values):
    """The starting profile, but for these values."""
    return Profile.starting(STANDARD).with_values(
        dict(zip(STANDARD.stats, in_order, strict=False)) | values
    )


def standard_wound(injury, detail="", turns=0, **fields):
    return replace(Wound.named(injury, STANDARD, detail), turns=turns, **fields)


def standard_change(stat, before, after, cause):
    return StatChange(STANDARD.stats[stat], before, after, cause)
