"""A question inside a roll, whether a campaign waits for it or a quick roll does."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.locales.text import Markup, Text
from bot.text import figures, injury_choices, row_choices
from bot.text.card import Form, route
from bot.text.injury_choices import Roll
from rules.book import STANDARD
from rules.book.standard import known
from rules.campaign import Ask
from rules.checks.attackers import HIDDEN_CHOICE
from rules.decision import MISFIT, ROLLS
from rules.play import rolls
from rules.play.casualties import ENEMY
from rules.play.experience import GO_ON
from rules.script import WRITE, Question
from rules.skirmish.injuries import SHIFTS, Blow, table_for
from rules.skirmish.rows import ENDLESS, SKILL_NAME, Chain
from rules.skirmish.skills import Skill
from rules.skirmish.wounds import Injury

_MASTERY = tuple(option.stat for option in STANDARD.tables["advance"][1].choose)


@dataclass(frozen=True, slots=True)
class InRow:
    chain: Chain | None
    """None if the soldier has changed, so that the steps no longer lead to the question."""


Scene = Roll | InRow


def of(ask: Ask) -> Scene | None:
    band, decision, key = ask.warband, ask.decision, ask.question.key
    if decision.matter not in ROLLS or key in (MISFIT, GO_ON.key, ENEMY, HIDDEN_CHOICE):
        return None
    if key in injury_choices.KEYS:
        table, soldier = rolls.table_of(ask.book, decision), band.soldier(decision.soldier)
        return Roll(ask.book, table, soldier, decision.blow, decision.steps)
    return InRow(rolls.paused(ask.book, band, decision))


def in_chain(chain: Chain, blow: Blow, question: Question) -> Scene:
    if question.key not in injury_choices.KEYS:
        return InRow(chain)
    table = table_for(chain.soldier, chain.book)
    return Roll(chain.book, table, chain.soldier, blow, chain.script.steps)


def title(t: Text, question: Question, decider: object, subject: str) -> Markup:
    """A row's id is its question's key, and may stand over other options than the standard's."""
    key = question.key.replace(".", "_")
    own = f"question.{key}" if key != "mastery" or question.options == _MASTERY else ""
    message = next(filter(t.has, (own, f"row-question.{key}")), "row-question.choose")
    return t(message, decider=decider, subject=subject)


def skill_form(t: Text, *parts: object) -> Form:
    words = (t.plain(f"skill-form.{part}") for part in ("title", "label", "placeholder"))
    return Form(route("skill-named", *parts), *words)


def label(t: Text, scene: Scene, question: Question, answer: str) -> str:
    if isinstance(scene, Roll):
        return injury_choices.label(t, scene, answer)
    words = row_choices.label(t, scene.chain, question, answer)
    return figures.capital(words) if row_choices.is_ours(scene.chain, answer) else words


def default(t: Text, scene: Scene, question: Question) -> str:
    if isinstance(scene, InRow):
        return row_choices.label(t, scene.chain, question, question.default)
    if question.key in SHIFTS:
        return t("choice-row", row=injury_choices.named(t, scene, int(question.default), ", "))
    return question.default


def answer_given(t: Text, question: str, answer: str) -> object:
    """As far as the answer alone tells. The result that follows it says the rest."""
    if answer.isdecimal():
        return t("choice-row" if question in SHIFTS else "choice-place", row=int(answer))
    if question in (ENDLESS, SKILL_NAME) and not answer.startswith(WRITE):
        return t("button-row-answer", choice=answer)
    return known(answer.removeprefix(WRITE), Skill, Injury)


def stakes(t: Text, scene: Scene, question: Question, opponent: str) -> Iterator[str]:
    if isinstance(scene, Roll):
        yield from injury_choices.stakes(t, scene, question, opponent)
    elif scene.chain:
        yield from row_choices.stakes(t, scene.chain, question)
