"""Taking entries back: the preview, and the request to the other side."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, islice

from bot.locales.text import Markup, Text
from bot.text import facts, figures, journal, requests
from bot.text.card import Card, Tone, confirmation
from rules.campaign import Ask
from rules.facts import Who
from rules.journal import Entry
from rules.requests import UndoRequest
from rules.undo import endings
from rules.undo.consent import has_dice
from rules.undo.steps import Undoing


def preview(t: Text, undoing: Undoing, digest: str) -> Card:
    target, campaign = undoing.target, undoing.campaign
    title, label = t("undo-heading"), "button-undo"
    if target.player:
        lines = _of_member(t, undoing)
        action, parts = "revertall", [campaign.id, target.player]
    else:
        lines = _of_entry(t, undoing)
        action, parts = "revert", [campaign.id, target.entry, *target.part]
        if undoing.dependent:
            title, label = t("refused"), "button-undo-all"
    lines += journal.reinstated(t, undoing.reinstated)
    for fact in islice(chain(*map(endings.announced, undoing.ends)), journal.ENTRIES_RETOLD):
        lines += ["", *facts.fact_text(fact, t).lines]
    if undoing.staying:
        lines += ["", t("undo-stays", entries=figures.entries(t, undoing.staying))]
    if undoing.consent is not None:
        rolled = has_dice((*undoing.entries, *undoing.reinstated))
        needs = "undo-needs" if rolled else "undo-needs-other-side"
        lines += ["", t(needs, players=list(undoing.consent))]
        label = "button-ask-undo"
    row = confirmation(t, label, action, *parts, digest)
    return Card(title, lines, Tone.QUESTION, [row], private=True)


def _of_entry(t: Text, undoing: Undoing) -> list[str]:
    entries, dependent = undoing.entries, undoing.dependent
    own = [entry for entry in entries if entry not in dependent]
    lines = journal.retold(t, own)
    if dependent:
        first, later = Markup(own[0].number), figures.entries(t, [e.number for e in dependent])
        why = t("undo-depends", number=first, later=later, player=dependent[0].player)
        return [why, *lines, *journal.retold(t, dependent)]
    about = None if undoing.target.member else _share(entries, undoing.target.share)
    return [t("undo-share", warband=about), *lines] if about else lines


def _of_member(t: Text, undoing: Undoing) -> list[str]:
    own = [entry for entry in undoing.entries if entry.player.id == undoing.target.player]
    lines: list[str] = [t("undo-member", count=len(own), player=own[-1].player)]
    if others := undoing.dependent:
        numbers = figures.entries(t, [entry.number for entry in others])
        players = list(dict.fromkeys(entry.player for entry in others))[: journal.ENTRIES_RETOLD]
        lines.append(t("undo-member-others", entries=numbers, players=players))
    return [*lines, *journal.retold(t, own[::-1])]


@requests.wording.register
def _request(request: UndoRequest, t: Text, ask: Ask) -> requests.RequestWording:
    entries = figures.entries(t, request.entries)
    return requests.from_message(request, t, ask, entries=entries, one_fall=bool(request.member))


def _share(entries: Sequence[Entry], warband_id: int) -> Who | None:
    named = (who for entry in entries for who in entry.involved() if who.warband == warband_id)
    who = min(named, key=lambda who: who.member, default=None)
    return who and replace(who, member=0)
