"""What the bot posts by itself about a choice that is still open."""

from collections.abc import Sequence
from dataclasses import replace

from bot.locales.text import Text
from bot.text import questions
from bot.text.card import Card, Tone
from rules.campaign import Ask


def reminder(t: Text, campaign_id: int, asks: Sequence[Ask], gm: int | None) -> list[Card]:
    head = Card(t("reminder-heading"), [t("reminder", count=len(asks))], Tone.WARNING)
    return [head, *questions.cards(t, campaign_id, asks, gm)]


def overdue(t: Text, campaign_id: int, asks: Sequence[Ask]) -> list[Card]:
    def pings(*chosen: Ask) -> list[int]:
        return [ask.waiting.id for ask in chosen if ask.waiting]

    shown, rest = asks[: questions.MOST_AT_ONCE], asks[questions.MOST_AT_ONCE :]
    made = [replace(questions.overdue_card(t, campaign_id, a), pings=pings(a)) for a in shown]
    return [*made, questions.more_card(t, len(rest), pings(*rest))] if rest else made


def hidden(t: Text, asks: Sequence[Ask], gm: int | None, *, overdue: bool) -> Card:
    """It names only who should look into `/todo`: not the warband, the matter or how many."""
    players = dict.fromkeys(ask.waiting if overdue else ask.decider for ask in asks)
    message = "overdue-hidden" if overdue else "reminder-hidden"
    lines = [t(message, player=questions.name_or_gm(t, player)) for player in players]
    pings = list(filter(None, (player.id if player else gm for player in players)))
    return Card(t("reminder-heading"), lines, Tone.WARNING, pings=pings)
