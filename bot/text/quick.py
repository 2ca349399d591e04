"""Draws rolls that need no set-up: the usual card, with a note on what was assumed."""

from dataclasses import replace
from itertools import count

from bot.locales.text import Text
from bot.text import choices, facts, figures, morale, outcome, questions, skirmish
from bot.text.card import Card, Tone, route
from rules.book import Rulebook
from rules.campaign import Campaign
from rules.journal import Entry
from rules.play.routing import RoutTested
from rules.script import Question, Side
from rules.skirmish.injuries import Blow
from rules.skirmish.profile import Profile
from rules.skirmish.rows import Chain
from rules.troops.morale import rule_of
from rules.troops.troop import Troop


def example_name(t: Text, campaign: Campaign, game: str) -> str:
    """Names a warband for a hint. It is numbered if it is taken, so the hint works as printed."""
    name = str(t.plain(f"example-name.{game}"))
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in names if campaign.named(each) is None)


def morale_card(t: Text, campaign: Campaign, entry: Entry, troop: Troop) -> Card:
    assumed = t(
        "quick-morale",
        dice=morale.throw(t, rule_of(campaign.rulebook).dice),
        name=example_name(t, campaign, "mass_battle"),
        kind=troop.kind,
        quality=troop.quality,
        size=troop.size,
        sized=troop.start is not None,
    )
    return _quick(t, entry, assumed)


def rout_card(t: Text, entry: Entry, *, assumed: bool) -> Card:
    nerve = next(fact.nerve for fact in entry.facts if isinstance(fact, RoutTested) and fact.nerve)
    return _quick(t, entry, t("quick-rout", assumed=assumed, value=skirmish.value(t, nerve)))


def rolled_card(t: Text, entry: Entry, book: Rulebook, *, injury: bool) -> Card:
    if not injury:
        return _quick(t, entry, t("quick-table"))
    profile = figures.profile_line(t, Profile.starting(book), book)
    return _quick(t, entry, t("quick-injury", profile=profile or t("nothing")))


def question_card(
    t: Text, entry: Entry, draft: int, chain: Chain, blow: Blow, question: Question
) -> Card:
    context = choices.context_in_chain(chain, blow, question)
    labels = {each: choices.label(t.plain, context, question, each) for each in question.options}
    lines = [*choices.stakes(t, context, question, t("the-opponent"))]
    lines += ["", t("quick-both-sides"), *facts.footnotes(t, entry)]
    decider = t("a-gm") if question.side is Side.GM else question.side
    title = choices.title(t, question, decider, t("the-soldier"))
    rows = questions.controls(t, route("quick", draft, ""), question, labels)
    return Card(title, lines, Tone.QUESTION, rows)


def _quick(t: Text, entry: Entry, assumed: str) -> Card:
    card = outcome.entry_card(t, 0, entry)
    return replace(card, lines=[*card.lines, "", assumed], rows=())
