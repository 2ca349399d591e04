"""Draws the card that ends a player's aftermath: what came in, and what there is still to do."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from bot.locales.text import Text
from bot.text import figures, questions, status, warbands
from bot.text.card import Button, Card, first_lines, route, shortened
from rules.campaign import Campaign
from rules.facts import Fact
from rules.journal import Entry
from rules.play.aftermath import BattleEnded, Withdrew
from rules.play.casualties import Injured
from rules.play.experience import Advanced
from rules.play.holdings import HoldingTaken
from rules.play.reports import SpoilsTaken
from rules.play.results import ResultNamed
from rules.play.tables import DrawPutOff, Drew
from rules.play.treasury import Booked, Haggled
from rules.skirmish.results import RowResult, coins_of, things_of
from rules.warband import Warband

MOST_CHOICES_LISTED = 5


class Errand(StrEnum):
    SELL = "sell"
    BUY = "buy"
    RECRUIT = "recruit"


def cards(t: Text, campaign: Campaign, entry: Entry) -> list[Card]:
    """Returns a card for each warband whose aftermath this entry ran, if the rulebook has trade."""
    if not campaign.rulebook.has_economy:
        return []
    bands = filter(None, map(campaign.get, dict.fromkeys(_concluded(entry.facts))))
    return [_card(t, campaign, band, entry.facts) for band in bands if band.soldiers]


def _concluded(facts: Sequence[Fact]) -> Iterator[int]:
    ended = any(isinstance(fact, BattleEnded) and not fact.cancelled for fact in facts)
    named = any(isinstance(fact, ResultNamed) for fact in facts)
    for fact in facts:
        if (ended and isinstance(fact, Withdrew)) or (named and isinstance(fact, Drew)):
            yield fact.who.warband


def _card(t: Text, campaign: Campaign, band: Warband, facts: Sequence[Fact]) -> Card:
    book, own = campaign.rulebook, [fact for fact in facts if fact.who.warband == band.id]
    coins = sum(map(_coins, own))
    came_in = [
        *([warbands.coins(t, book, coins)] if coins > 0 else []),
        *figures.gear(
            t, (thing for fact in own for thing in _things(fact) if not book.holding(thing))
        ),
        *(t.escape(fact.holding) for fact in own if isinstance(fact, HoldingTaken)),
    ]
    lines: list[str] = [t("aftermath.came-in", things=came_in)] if came_in else []
    lines += [t("aftermath.treasury", coins=warbands.coins(t, book, band.coins))]
    lines += status.belongings(t, book, band)
    if asks := campaign.asks(band):
        lines += ["", t("aftermath.to-decide")]
        titles = [f"• {questions.title(t, ask)}" for ask in asks]
        lines += first_lines(t, titles, MOST_CHOICES_LISTED)
    if any(isinstance(fact, DrawPutOff) for fact in own):
        lines += ["", t("fact-draw-put-off", who=band.who())]
    elif not asks:
        lines += ["", t("aftermath.all-decided")]
    buttons = [
        Button(
            f"{shortened(band.name, 20)}: {t.plain.label(errand)}",
            route("shop", campaign.id, band.id, errand),
        )
        for errand in Errand
    ]
    return Card(t("aftermath", warband=band.name), lines, rows=[buttons])


def _coins(fact: Fact) -> int:
    """Returns the coins that a fact brought in. What was paid does not count."""
    match fact:
        case Booked(purse=purse) | SpoilsTaken(purse=purse) if purse:
            return max(0, purse.gained)
        case Haggled():
            return fact.die
    return max(0, coins_of(_marks(fact)))


def _things(fact: Fact) -> tuple[str, ...]:
    return fact.gear if isinstance(fact, SpoilsTaken) else things_of(_marks(fact))[0]


def _marks(fact: Fact) -> Sequence[RowResult]:
    match fact:
        case Drew():
            return fact.draw.marks
        case Injured():
            return fact.harm.marks
        case Advanced():
            return fact.gain.marks
    return ()
