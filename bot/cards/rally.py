"""A hero's rally."""

from bot.cards import checks
from bot.cards.card import Tone
from bot.cards.figures import dotted, faces, number
from bot.cards.passage import Passage
from bot.locales.text import Markup, Text
from bot.vocabulary import talents
from rules.play.rallies import Rallied
from rules.settings import Edition
from rules.troops import talent
from rules.troops.talent import Talent, Verdict


def rallied(fact: Rallied, t: Text) -> Passage:
    before, after = number(fact.before), number(fact.after)
    lines = [t("rally-morale", before=before, after=after, verdict=fact.verdict, hero=fact.hero)]
    success = fact.verdict is Verdict.SUCCESS
    if check := fact.check:
        lines.append(dotted(talent_name(t, fact.talent, check.edition), checks.values(t, check)))
        lines.append(Markup(f"🎲 {faces(check.dice)}: {checks.result(t, check)}"))
    elif success and fact.edition is Edition.DSA5:
        quality = talent.quality(fact.points)
        lines.append(t("rally-entered-quality", quality=quality, points=fact.points))
    else:
        lines.append(t("rally-entered", verdict=fact.verdict, points=fact.points))
    return Passage(
        lines,
        t("rally-heading", hero=fact.hero, troop=fact.who, verdict=fact.verdict),
        Tone.GOOD if success else Tone.BAD,
        t("rally-next") if success else "",
    )


def talent_name(t: Text, used: Talent, edition: Edition) -> Markup:
    """With its attributes, on which the editions differ."""
    return Markup(
        f"{t.label(used)} ({'/'.join(talents.for_rally(used, edition).attributes or ())})"
    )
