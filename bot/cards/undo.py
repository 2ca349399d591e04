"""Taking entries back: the preview, and the request to the other side."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from bot.cards import facts, journal, requests
from bot.cards.card import Card, Tone, confirmation
from bot.locales.text import Markup, Text
from rules.campaign import Ask, Campaign
from rules.decision import Player
from rules.facts import Who
from rules.journal import Entry
from rules.requests import UndoRequest
from rules.undo import endings
from rules.undo.consent import has_dice


def preview(
    t: Text,
    campaign: Campaign,
    entries: Sequence[Entry],
    dependent: Sequence[Entry],
    ends: Sequence[Entry],
    target: tuple[int, int, int],
    consent: Sequence[Player] | None,
) -> Card:
    """`target` is the entry, and the warband and the soldier whose share of it is meant, or 0."""
    own = [entry for entry in entries if entry not in dependent]
    _, share, member = target
    about = None if member else _share(entries, share)
    lines = journal.retold(t, own)
    title, label = t("undo-heading"), "button-undo"
    if dependent:
        title, label = t("refused"), "button-undo-all"
        first = Markup(own[0].number)
        why = t("undo-depends", number=first, later=_numbers(dependent), player=dependent[0].player)
        lines = [why, *lines, *journal.retold(t, dependent)]
    elif about:
        lines = [t("undo-share", warband=about), *lines]
    for fact in chain(*map(endings.announced, ends)):
        lines += ["", *facts.passage(fact, t).lines]
    if consent is not None:
        needs = "undo-needs" if has_dice(entries) else "undo-needs-other-side"
        lines += ["", t(needs, players=list(consent))]
        label = "button-ask-undo"
    row = confirmation(t, label, "revert", campaign.id, *target, len(entries))
    return Card(title, lines, Tone.QUESTION, [row], private=True)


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
