"""A hero's rally."""

from bot.cards.card import Tone
from bot.cards.figures import difficulty, dotted, faces, number
from bot.cards.passage import Passage
from bot.locales.text import Markup, Text
from rules.play.rallies import Rallied
from rules.troops.talent import Check, Verdict


def rallied(fact: Rallied, t: Text) -> Passage:
    lines = [
        t(
            "rally-morale",
            before=number(fact.before),
            after=number(fact.after),
            verdict=fact.verdict,
            hero=fact.hero,
        )
    ]
    if fact.check:
        lines += [dotted(t.label(fact.talent), check_values(t, fact.check))]
        lines += [check_roll(t, fact.check)]
    else:
        lines += [t("rally-entered", verdict=fact.verdict, points=fact.points)]
    success = fact.verdict is Verdict.SUCCESS
    return Passage(
        lines,
        t("rally-heading", hero=fact.hero, troop=fact.who, verdict=fact.verdict),
        Tone.GOOD if success else Tone.BAD,
        t("rally-next") if success else "",
    )


def check_values(t: Text, check: Check) -> Markup:
    values = t("check-values", attributes=faces(check.attributes, "/"), skill=number(check.skill))
    return Markup(f"{values}, {difficulty(t, check.modifier)}") if check.modifier else values


def check_roll(t: Text, check: Check) -> Markup:
    return t("check-roll", dice=faces(check.dice), verdict=check.verdict, points=check.points)
