"""Taking entries back: the preview, the request to the other side, and the result."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cards import journal, outcome, requests
from bot.cards.card import Card, Tone, confirmation
from bot.locales.text import Markup, Text
from rules.campaign import Ask, Campaign
from rules.decision import Player
from rules.facts import Who
from rules.journal import Entry, Outcome, Undone
from rules.requests import UndoRequest
from rules.undo.consent import has_dice

ENTRIES_SHOWN = 5


def preview(
    t: Text,
    campaign: Campaign,
    entries: Sequence[Entry],
    dependent: Sequence[Entry],
    target: tuple[int, int, int],
    consent: Sequence[Player] | None,
) -> Card:
    """`target` is the entry, and the warband and the soldier whose share of it is meant, or 0."""
    own = [entry for entry in entries if entry not in dependent]
    _, share, member = target
    about = None if member else _share(entries, share)
    lines = _retold(t, own, about)
    title, label = t("undo-heading"), "button-undo"
    if dependent:
        title, label = t("refused"), "button-undo-all"
        first = Markup(own[0].number)
        why = t("undo-depends", number=first, later=_numbers(dependent), player=dependent[0].player)
        lines = [why, *lines, *_retold(t, dependent, None)]
    elif about:
        lines = [t("undo-share", warband=about), *lines]
    if consent is not None:
        needs = "undo-needs" if has_dice(entries) else "undo-needs-other-side"
        lines += ["", t(needs, players=list(consent))]
        label = "button-ask-undo"
    row = confirmation(t, label, "revert", campaign.id, *target, len(entries))
    return Card(title, lines, Tone.QUESTION, [row], private=True)


def cards(t: Text, result: Outcome, entries: Sequence[Entry], share: int = 0) -> list[Card]:
    """The entries are told again, whether they have been taken back or that has been asked for."""
    card, *questions = outcome.cards(t, result)
    retold = _retold(t, entries, _share(entries, share))
    if any(isinstance(fact, Undone) for fact in result.entry.facts):
        retold = ["", t("undone-no-longer"), *retold]
    return [replace(card, lines=[*card.lines, *retold]), *questions]


@requests.wording.register
def _request(request: UndoRequest, t: Text, ask: Ask) -> requests.Wording:
    entries = [Markup(f"#{number}") for number in request.entries]
    return requests.plainly(request, t, ask, entries=entries, one_fall=bool(request.member))


def _share(entries: Sequence[Entry], warband_id: int) -> Who | None:
    named = (who for entry in entries for who in entry.involved() if who.warband == warband_id)
    who = min(named, key=lambda who: who.member, default=None)
    return who and replace(who, member=0)


def _numbers(entries: Sequence[Entry]) -> list[Markup]:
    return [Markup(f"#{entry.number}") for entry in entries]


def _retold(t: Text, entries: Sequence[Entry], about: Who | None) -> list[str]:
    shown, rest = entries[:ENTRIES_SHOWN], entries[ENTRIES_SHOWN:]
    lines = [
        line
        for each in shown
        if each.facts
        for line in ("", *journal.entry_lines(t, each, about)[0])
    ]
    return [*lines, t("and-more", count=len(rest))] if rest else lines
