"""Coins and gear changing hands."""

from bot.locales.text import Markup, Text
from rules.play.treasury import Purse


def purse(t: Text, moved: Purse) -> Markup:
    return t("purse", before=moved.before, after=moved.after, money=moved.money)
