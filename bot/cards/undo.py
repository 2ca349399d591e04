"""Taking entries back: the preview, the request to the other side, and the result."""

from collections.abc import Sequence

from bot.cards import journal, questions
from bot.cards.card import Button, Card, Tone, confirmation, route
from bot.locales.text import Text
from rules.decision import CONFIRM, Player
from rules.journal import Entry, Outcome

ENTRIES_SHOWN = 5


def preview(
    t: Text, campaign_id: int, entries: Sequence[Entry], consent: Sequence[Player] | None
) -> Card:
    lines = _retold(t, entries)
    if consent is not None:
        lines += ["", _needs(t, entries, consent)]
    label = "button-undo" if consent is None else "button-ask-undo"
    row = confirmation(t, label, "undo", campaign_id, entries[-1].number, 0)
    return Card(t("undo-heading"), lines, Tone.QUESTION, [row], private=True)


def request(
    t: Text, campaign_id: int, entries: Sequence[Entry], asker: Player, consent: Sequence[Player]
) -> Card:
    agree = route("undo", campaign_id, entries[-1].number, asker.id, CONFIRM)
    return Card(
        t("undo-request", player=asker),
        [*_retold(t, entries), "", _needs(t, entries, consent)],
        Tone.QUESTION,
        [[Button(t.plain("button-agree-undo"), agree, primary=True)]],
        pings=[player.id for player in consent],
    )


def done(t: Text, outcome: Outcome, entries: Sequence[Entry]) -> list[Card]:
    """What no longer holds, then the questions that are open again."""
    entry = outcome.entry
    restored = [fact.who for fact in entry.facts]
    rolled = any(each.dice for each in entries)
    lines = [t("undone", warbands=restored, rolled=rolled), *_retold(t, entries)]
    if entry.as_gm:
        lines += ["", t("as-gm", player=entry.player)]
    card = Card(t("undone-heading", player=entry.player), lines, Tone.WARNING)
    return [card, *questions.cards(t, outcome.campaign.id, outcome.asks, present=entry.player)]


def _needs(t: Text, entries: Sequence[Entry], consent: Sequence[Player]) -> str:
    rolled = any(entry.dice for entry in entries)
    return t("undo-needs" if rolled else "undo-needs-other-side", players=list(consent))


def _retold(t: Text, entries: Sequence[Entry]) -> list[str]:
    shown, rest = entries[:ENTRIES_SHOWN], entries[ENTRIES_SHOWN:]
    lines = [line for entry in shown for line in ("", *journal.entry_lines(t, entry)[0])]
    return [*lines, t("and-more", count=len(rest))] if rest else lines
