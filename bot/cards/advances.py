"""Advances, and rolls on a rulebook's other tables."""

from bot.cards import figures, injuries, wounds
from bot.cards.card import Tone
from bot.cards.passage import Passage
from bot.locales.text import Markup, Text
from bot.vocabulary.book import Term
from rules.book import STANDARD
from rules.play.experience import Advanced
from rules.play.tables import Drew
from rules.skirmish.advancement import Advance, Gain
from rules.skirmish.profile import name_of
from rules.skirmish.results import RowResult, Void
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Fate


def advanced(fact: Advanced, t: Text) -> Passage:
    gain = fact.gain
    has_its_line = _spelled_out(gain) == gain.marks
    label = label_of(t, gain.marks[0])
    lines = [rolled(t, _dice(gain), label)] if gain.thrown and not has_its_line else []
    heading = t("advance-heading", soldier=fact.who, result=gained(t, gain))
    tone = Tone.GOOD if gain.fate is Fate.FREE else Tone.BAD
    return Passage([*lines, *_details(t, gain, with_die=not lines)], heading, tone)


def in_brief(t: Text, fact: Advanced) -> list[str]:
    """The heading names the result, so of the roll only the die is news."""
    gain = fact.gain
    heading = t("advance-heading", soldier=fact.who, result=gained(t, gain))
    head = t("advance-brief", heading=heading, die=_dice(gain)) if gain.thrown else t.bold(heading)
    return [head, *_details(t, gain, with_die=False)]


def drew(fact: Drew, t: Text) -> Passage:
    draw, who = fact.draw, fact.who
    table = t.escape(draw.name) or Term.TABLE.label(t, STANDARD, draw.table)
    fate = draw.fate if who.member else Fate.FREE
    lines: list[str] = [*wounds.mark_lines(t, draw.marks, fate, rolled=bool(draw.dice))]
    if len(draw.dice) > 1:
        lines.append(t("entry-dice", dice=figures.faces(draw.dice)))
    if who.member:
        lines += [*injuries.ending(t, draw.marks, fate), *injuries.salvage(t, draw.salvage)]
    elif who.warband:
        lines.append(t("draw-for-warband"))
    subject = t("draw-subject", name=who, table=table) if who.warband else table
    heading = t("injury-heading", soldier=subject, result=injuries.result(t, draw.marks, fate))
    return Passage(lines, heading, Tone.BAD if fate is not Fate.FREE else Tone.PLAIN)


def rolled(t: Text, die: object, label: str) -> Markup:
    return t("advance-roll", die=die, advance=label)


def label_of(t: Text, mark: RowResult) -> Markup:
    """Its row's name, or else what it is about."""
    effect = mark.wound.effect
    about = [name_of(shift.stat) for shift in effect.shifts] + [Advance.SKILL] * len(effect.skills)
    return wounds.row_name(t, mark.wound) or t.join(about)


def gained(t: Text, gain: Gain) -> Markup:
    if gain.fate is not Fate.FREE:
        return t.label(gain.fate, "heading")
    if counted := [mark for mark in gain.marks if not mark.void]:
        named = [each for mark in counted if (each := wounds.summary(t, mark))]
        return t.join(named[:3]) or wounds.what_it_did(t, counted[0])
    maxed = all(mark.void is Void.MAXED for mark in gain.marks)
    return t("advance-lapsed" if maxed else "row.nothing")


def _dice(gain: Gain) -> Markup:
    """With those of a further roll, if that needs no line of its own."""
    counted = [mark for mark in gain.marks if not mark.void]
    brief = len(counted) == 1 and wounds.is_told_by_summary(counted[0])
    explained = isinstance(gain.skill, Skill)  # Its dice stand before its effect.
    return figures.faces([gain.die, *(counted[0].dice[:10] if brief and not explained else ())])


def _spelled_out(gain: Gain) -> tuple[RowResult, ...]:
    """The rows that need lines of their own."""
    first_maxed = gain.marks[0].void is Void.MAXED
    marks = gain.marks[first_maxed:]
    return marks if len(marks) > 1 or not all(map(wounds.is_told_by_summary, marks)) else ()


def _details(t: Text, gain: Gain, *, with_die: bool) -> list[str]:
    """What the heading and the first roll leave unsaid."""
    lines: list[str] = []
    if marks := _spelled_out(gain):
        lines += wounds.mark_lines(t, marks, gain.fate, rolled=with_die)
    elif gain.skill and (effect := wounds.skill_effect(t, gain.skill)):
        if gain.skill_dice:
            dice = figures.faces(gain.skill_dice[:40])
            lines.append(t("advance-skill-roll", dice=dice, effect=effect))
        else:
            lines.append(t("explained", term=gain.skill, effect=effect))
    lines += injuries.ending(t, gain.marks, gain.fate)
    return lines + injuries.salvage(t, gain.salvage)
