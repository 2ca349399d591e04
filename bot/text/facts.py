"""Words any fact. Most need only their message, `fact-<name>`; the rest are registered here."""

from collections.abc import Callable
from functools import singledispatch
from typing import Any

from bot.locales.text import Markup, Text, kebab
from bot.text import (
    battles,
    choices,
    fights,
    figures,
    hero_sheets,
    heroes,
    injuries,
    morale,
    requests,
    skirmish,
    turns,
    warbands,
)
from bot.text.card import FactText
from rules.decision import CANCEL, DecisionKind
from rules.facts import Fact
from rules.journal import Entry
from rules.play.decisions import Decided
from rules.skirmish.captivity import SPARE, TORTURE

# How the fields of these names are shown, whichever fact has them.
FIELDS: dict[str, Callable[[Text, Any], object]] = {
    "gear": figures.gear,
    "dice": lambda _, dice: Markup(figures.faces(dice[:40]) + "…" * (len(dice) > 40)),
    "expression": lambda t, notation: t.escape(figures.lettered(notation, t("die-letter"))),
    "entries": figures.entries,
    "times": lambda t, times: times and figures.dice(t, times),
    "teams": battles.lineup,
    "score": battles.score,
    "channel": figures.channel,
    "purse": warbands.purse,
    "morale": lambda _, morale: None if morale is None else figures.number(morale),
}

# No other fact follows these answers, so they have to say how the matter ended.
LAST_WORDS = {
    (TORTURE, SPARE): "spared",
    (DecisionKind.RANSOM.value, CANCEL): "no-ransom",
    (DecisionKind.REQUEST.value, CANCEL): "request-declined",
}


@singledispatch
def fact_text(fact: Fact, t: Text) -> FactText:
    """Words a fact by its message, and by that message's `.heading` and `.next` if it has them."""
    message = f"fact-{kebab(type(fact))}"
    if isinstance(fact, Decided):
        message = LAST_WORDS.get((fact.question, fact.choice), message)
        message = "order-followed" if fact.by_order else message
    values = {k: FIELDS[k](t, v) if k in FIELDS else v for k, v in vars(fact).items()}
    if isinstance(fact, Decided):
        values["choice"] = choices.answer_given(t, fact.question, fact.choice)
    text, heading, next_step = (
        t(part, **values) if t.has(part) else ""
        for part in (message, f"{message}.heading", f"{message}.next")
    )
    return FactText([line for line in text.splitlines() if line], heading, next_step=next_step)


fact_text.register(requests.proposed)
fact_text.register(morale.tested)
fact_text.register(morale.counted)
fact_text.register(morale.merged)
fact_text.register(heroes.rallied)
fact_text.register(hero_sheets.saved)
fact_text.register(injuries.injured)
fact_text.register(injuries.tortured)
fact_text.register(injuries.convalesced)
fact_text.register(skirmish.skill_recalled)
fact_text.register(skirmish.attacked)
fact_text.register(fights.fought)
fact_text.register(fights.shot)
fact_text.register(fights.parting_hits)
fact_text.register(fights.wounded)
fact_text.register(fights.moved)
fact_text.register(fights.map_laid)
fact_text.register(turns.played_by_post)
fact_text.register(turns.story_told)
fact_text.register(skirmish.tested)
fact_text.register(skirmish.routed)
fact_text.register(skirmish.advanced)
fact_text.register(skirmish.drew)
fact_text.register(warbands.recruited)
fact_text.register(warbands.rarity_rolled)
fact_text.register(warbands.corrected)
fact_text.register(warbands.settings_changed)


def footnotes(t: Text, entry: Entry) -> list[str]:
    """Returns the lines that say which of an entry's dice came from a real table."""
    lines = []
    if table := [die.face for die in entry.dice if die.from_table]:
        rest = len(table) < len(entry.dice)
        lines.append(t("table-dice", dice=figures.faces(table), rest=rest))
    if entry.dropped:
        lines.append(t("table-dice-dropped", dice=figures.faces(entry.dropped)))
    return list(lines)
