"""A DSA check in words. The editions differ in sign, so it is always harder or easier."""

from bot.cards.figures import difficulty, faces, number
from bot.locales.text import Markup, Text
from rules.settings import Edition
from rules.troops import talent
from rules.troops.talent import Check, Verdict


def values(t: Text, check: Check) -> Markup:
    return stakes(t, check.attributes, check.skill, check.modifier, check.edition)


def stakes(
    t: Text, attributes: tuple[int, ...], skill: int, harder: int, edition: Edition
) -> Markup:
    message = "check-values-dsa5" if edition is Edition.DSA5 else "check-values"
    line = t(message, attributes=faces(attributes, "/"), skill=number(skill))
    return Markup(f"{line}, {difficulty(t, harder)}") if harder else line


def result(t: Text, check: Check) -> Markup:
    if check.edition is Edition.DSA5 and check.verdict is Verdict.SUCCESS:
        return t("check-quality", quality=talent.quality(check.points), points=check.points)
    return t("check-result", verdict=check.verdict, points=check.points)
