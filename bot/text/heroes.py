"""Words talent checks and rallies."""

from bot.locales.text import Markup, Text
from bot.text import talents
from bot.text.card import FactText, Tone
from bot.text.figures import difficulty, dotted, faces, number
from rules.play.rallies import Rallied
from rules.settings import Edition
from rules.troops import talent
from rules.troops.talent import Check, Talent, Verdict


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


def rallied(fact: Rallied, t: Text) -> FactText:
    before, after = number(fact.before), number(fact.after)
    lines = [t("rally-morale", before=before, after=after, verdict=fact.verdict, hero=fact.hero)]
    success = fact.verdict is Verdict.SUCCESS
    if check := fact.check:
        lines.append(dotted(talent_name(t, fact.talent, check.edition), values(t, check)))
        lines.append(Markup(f"🎲 {faces(check.dice)}: {result(t, check)}"))
    elif success and fact.edition is Edition.DSA5:
        quality = talent.quality(fact.points)
        lines.append(t("rally-entered-quality", quality=quality, points=fact.points))
    else:
        lines.append(t("rally-entered", verdict=fact.verdict, points=fact.points))
    return FactText(
        lines,
        t("rally-heading", hero=fact.hero, troop=fact.who, verdict=fact.verdict),
        Tone.GOOD if success else Tone.BAD,
        t("rally-next", troop=fact.who, hero=fact.hero) if success else "",
    )


def talent_name(t: Text, used: Talent, edition: Edition) -> Markup:
    """Names a rally's talent with its attributes, on which the editions differ."""
    return Markup(
        f"{t.label(used)} ({'/'.join(talents.for_rally(used, edition).attributes or ())})"
    )
