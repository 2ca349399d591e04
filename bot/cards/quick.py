"""Rolls with no set-up: the usual card, with what was assumed and how to have it remembered."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cards import facts, figures, injury_choices, morale, outcome, questions
from bot.cards.card import Card, Tone, route
from bot.locales.text import Text
from rules.book import Rulebook
from rules.journal import Entry
from rules.script import Question, Step
from rules.skirmish.injuries import Blow
from rules.skirmish.profile import Profile
from rules.skirmish.soldier import Soldier
from rules.troops.morale import rule_of
from rules.troops.troop import Troop


def morale_card(t: Text, book: Rulebook, entry: Entry, troop: Troop) -> Card:
    assumed = t(
        "quick-morale",
        dice=morale.throw(t, rule_of(book).dice),
        kind=troop.kind,
        quality=troop.quality,
        size=troop.size,
        sized=troop.start is not None,
    )
    return _quick(t, entry, assumed)


def rout_card(t: Text, entry: Entry, *, assumed: bool) -> Card:
    return _quick(t, entry, t("quick-rout", assumed=assumed, courage=Profile().courage))


def injury_card(t: Text, entry: Entry) -> Card:
    return _quick(t, entry, t("quick-injury", profile=figures.profile_line(t, Profile())))


def question_card(
    t: Text, entry: Entry, draft: int, blow: Blow, steps: Sequence[Step], question: Question
) -> Card:
    soldier = Soldier("")
    labels = {
        each: str(injury_choices.label(t.plain, soldier, steps, each)) for each in question.options
    }
    lines = [*injury_choices.stakes(t, soldier, blow, steps, question, t("the-opponent"))]
    lines += ["", t("quick-both-sides"), *facts.footnotes(t, entry)]
    title = t(f"question.{question.key}", decider=question.side, subject=t("the-soldier"))
    row = questions.controls(t, route("quick", draft, ""), question, labels)
    return Card(title, lines, Tone.QUESTION, [row])


def _quick(t: Text, entry: Entry, assumed: str) -> Card:
    card = outcome.entry_card(t, 0, entry)
    return replace(card, lines=[*card.lines, "", assumed], rows=())
