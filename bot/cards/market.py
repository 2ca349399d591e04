"""Coins, gear and command changing hands."""

from bot.cards import figures, requests
from bot.cards.requests import Wording
from bot.locales.text import Markup, Text
from rules.book import Rulebook
from rules.campaign import Ask
from rules.play.treasury import Purse
from rules.requests import Gift, Succession


def purse(t: Text, moved: Purse | None) -> Markup | None:
    if moved is None:
        return None
    return t("purse", before=moved.before, after=moved.after, money=moved.money)


def coins(t: Text, book: Rulebook, count: int) -> Markup:
    name = book.money.name
    return t("named-coins", count=count, money=name) if name else t("coins", count=count)


@requests.wording.register
def _gift(gift: Gift, t: Text, ask: Ask) -> Wording:
    return requests.plainly(gift, t, ask, gear=figures.gear(t, gift.gear))


@requests.wording.register
def _succession(request: Succession, t: Text, ask: Ask) -> Wording:
    plain = requests.plainly(request, t, ask)
    names = {str(each.member): t.escape(each.name) for each in request.candidates}
    return plain._replace(labels={**plain.labels, **names})
