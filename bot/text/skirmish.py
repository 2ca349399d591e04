"""Words attacks, rout tests, experience and advances."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.locales.text import Markup, Text
from bot.text import effects, figures, injuries
from bot.text.book_words import Term
from bot.text.card import FactText, Tone
from rules.book import STANDARD
from rules.book.standard import known
from rules.play.casualties import Attacked
from rules.play.deployment import SkillRecalled
from rules.play.experience import Advanced, GainedExperience
from rules.play.routing import Routed, RoutTested
from rules.play.tables import Drew
from rules.skirmish.advancement import Advance, Gain
from rules.skirmish.profile import Stat, name_of
from rules.skirmish.results import RowResult, Void
from rules.skirmish.rout import Nerve
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Fate
from rules.skirmish.tables import Draw
from rules.skirmish.weapons import MISSILES

NAMES_A_LINE = 12


def advanced(fact: Advanced, t: Text) -> FactText:
    gain = fact.gain
    has_its_line = _spelled_out(gain) == gain.marks
    label = label_of(t, gain.marks[0])
    lines = [rolled(t, _dice(gain), label)] if gain.thrown and not has_its_line else []
    heading = t(
        "advance-heading-group" if fact.members else "advance-heading",
        soldier=fact.who,
        result=gained(t, gain),
    )
    tone = Tone.GOOD if gain.fate is Fate.FREE else Tone.BAD
    return FactText([*lines, *_details(t, gain, with_die=not lines)], heading, tone)


def in_brief(t: Text, fact: Advanced) -> list[str]:
    """Words an advance that does not title its card: the result, with the die beside it."""
    gain = fact.gain
    heading = t(
        "advance-heading-group" if fact.members else "advance-heading",
        soldier=fact.who,
        result=gained(t, gain),
    )
    head = t("advance-brief", heading=heading, die=_dice(gain)) if gain.thrown else t.bold(heading)
    return [head, *_details(t, gain, with_die=False)]


def drew(fact: Drew, t: Text) -> FactText:
    draw, who = fact.draw, fact.who
    table = t.escape(draw.name) or Term.TABLE.label(t, STANDARD, draw.table)
    fate = draw.fate if who.member else Fate.FREE
    lines: list[str] = [*effects.mark_lines(t, draw.marks, fate, rolled=bool(draw.dice))]
    if basis := _basis(t, draw):
        lines.insert(0, basis)
    elif len(draw.dice) > 1:
        lines.append(t("entry-dice", dice=figures.faces(draw.dice)))
    if who.member:
        lines += [*injuries.ending(t, draw.marks, fate), *injuries.salvage(t, draw.salvage)]
    elif who.warband and not all(
        effects.is_for_a_warband(m, with_xp=fact.after_battle) for m in draw.marks
    ):
        lines.append(t("draw-for-warband"))
    subject = t("draw-subject", name=who, table=table) if who.warband else table
    heading = t("injury-heading", soldier=subject, result=injuries.result(t, draw.marks, fate))
    return FactText(lines, heading, Tone.BAD if fate is not Fate.FREE else Tone.PLAIN)


def drew_in_brief(t: Text, fact: Drew) -> list[str]:
    """Words a table after a battle, under its name and what picked its row."""
    draw = fact.draw
    table = t.escape(draw.name) or Term.TABLE.label(t, STANDARD, draw.table)
    dice = Markup(f"🎲 {figures.faces(draw.dice)}") if draw.dice else None
    head = figures.dotted(
        t.bold(t("draw-subject", name=fact.who, table=table)), _basis(t, draw) or dice
    )
    marks = [replace(mark, row=0) for mark in draw.marks]
    return [head, *(f"> {line}" for line in effects.mark_lines(t, marks, Fate.FREE))]


def _basis(t: Text, draw: Draw) -> Markup | None:
    """Words what picked the row of a table that has no dice of its own."""
    if draw.total is None:
        return None
    if draw.by:
        return t.label(draw.by, "value", value=draw.total)
    return t("draw-pool", dice=figures.faces(draw.dice[:40]) or None, total=draw.total)


def rolled(t: Text, die: object, label: str) -> Markup:
    return t("advance-roll", die=die, advance=label)


def label_of(t: Text, mark: RowResult) -> Markup:
    """Returns the name of an advance's row, or else the stats and skills that it changes."""
    effect = mark.wound.effect
    about = [name_of(shift.stat) for shift in effect.shifts] + [Advance.SKILL] * len(effect.skills)
    return effects.row_name(t, mark.wound) or t.join(about)


def gained(t: Text, gain: Gain) -> Markup:
    if gain.fate is not Fate.FREE:
        return t.label(gain.fate, "heading")
    if counted := [mark for mark in gain.marks if not mark.void]:
        named = [each for mark in counted if (each := effects.summary(t, mark))]
        return t.join(named[:3]) or effects.what_it_did(t, counted[0])
    maxed = all(mark.void is Void.MAXED for mark in gain.marks)
    return t("advance-lapsed" if maxed else "row.nothing")


def skill_recalled(fact: SkillRecalled, t: Text) -> FactText:
    effect = t.label(fact.skill, "effect")
    return FactText([t("moving-skill", skill=fact.skill, soldiers=fact.soldiers, effect=effect)])


def attacked(fact: Attacked, t: Text) -> FactText:
    attack = fact.attack
    heading = t("attack-heading", by=fact.who, target=fact.target, weapon=attack.weapon)
    if attack.ban:
        return FactText([t.label(attack.ban, soldier=fact.who)], heading, Tone.BAD)
    lines = [
        t(
            "attack-values",
            shot=attack.weapon in MISSILES,
            mastery=attack.mastery,
            strength=attack.strength,
            modified=attack.strength != attack.own_strength,
            own=attack.own_strength,
            defence=attack.defence,
        )
    ]
    if attack.extra_wounds:
        lines.append(t("attack-wounds", count=attack.extra_wounds))
    for remark in attack.remarks:
        lines.append(t.label(remark.point, soldier=remark.about, weapon=attack.weapon))
    if attack.axe_die:
        breaks = attack.breaks_shield
        lines.append(t("attack-axe", die=attack.axe_die, breaks=breaks, target=fact.target))
    if attack.save:
        lines.append(t("attack-save", target=fact.target, skill=attack.save))
    return FactText(lines, heading, next_step=t("attack-next"))


def experience_lines(t: Text, gains: Sequence[GainedExperience]) -> Iterator[str]:
    """Lists gains of experience. Soldiers who gained the same share a line."""
    for points in sorted({gain.points for gain in gains}, reverse=True):
        totals = [
            Markup(f"{t.escape(g.who.name)} → {g.total}") for g in gains if g.points == points
        ]
        for start in range(0, len(totals), NAMES_A_LINE):
            yield t("experience-shared", points=points, totals=totals[start : start + NAMES_A_LINE])


def tested(fact: RoutTested, t: Text) -> FactText:
    name = t.escape(fact.who.name) or t("a-warband")
    if fact.nerve is None:
        lines = [t("rout-entered", passed=fact.passed)]
    else:
        leader = t.escape(fact.leader.name) if fact.leader else t("the-leader")
        lines = [figures.dotted(leader, courage_line(t, fact.nerve)), _roll(t, fact.nerve)]
    if fact.passed:
        heading, after = t("rout-heading", warband=name), t("rout-next", owed=not fact.at_will)
        return FactText(lines, heading, Tone.GOOD, after)
    if fact.note:
        return FactText([*lines, t.escape(fact.note)], t("rout-failed", warband=name), Tone.WARNING)
    return FactText(lines)


def routed(fact: Routed, t: Text) -> FactText:
    name = t.escape(fact.who.name) or t("a-warband")
    line = t("routed", flight=fact.flight, goes_on=fact.goes_on, army=fact.army)
    after = t("routed-next", saved=bool(fact.who.warband), goes_on=fact.goes_on)
    if fact.army:
        after = t("routed-army-next")
    elif fact.fought_here:
        after = Markup("")
    lines = [f"✋ {line}" if fact.reported else line]
    return FactText(lines, t("routed-heading", warband=name), Tone.BAD, after)


def value(t: Text, nerve: Nerve) -> Markup:
    """Words the value that a rout test is rolled against, before any modifier."""
    stat = nerve.terms.stat
    if stat == Stat.COURAGE:
        return t("courage-value", courage=nerve.courage)
    if not stat:
        return t("rout-standing", count=nerve.courage)
    return Markup(f"{figures.word(t, known(stat, Stat))} {figures.number(nerve.courage)}")


def courage_line(t: Text, nerve: Nerve) -> Markup:
    pressure, parts = nerve.pressure, [value(t, nerve)]
    if pressure.scars:
        parts.append(t("courage-scars"))
    if pressure.fearsome:
        parts.append(t("courage-fearsome"))
    if pressure.modifier:
        parts.append(figures.difficulty(t, pressure.modifier))
    return t.join(parts)


def needed(t: Text, nerve: Nerve) -> Markup:
    terms, target = nerve.terms, figures.number(nerve.target)
    dice = figures.dice(t, terms.dice)
    return t("odds-courage", dice=dice, at_most=terms.at_most, target=target)


def _dice(gain: Gain) -> Markup:
    """Writes an advance's die, with those of a further roll that needs no line of its own."""
    counted = [mark for mark in gain.marks if not mark.void]
    brief = len(counted) == 1 and effects.is_told_by_summary(counted[0])
    explained = isinstance(gain.skill, Skill)  # Its dice stand before its effect.
    return figures.faces([gain.die, *(counted[0].dice[:10] if brief and not explained else ())])


def _spelled_out(gain: Gain) -> tuple[RowResult, ...]:
    """Returns the rows of an advance that need lines of their own."""
    first_maxed = gain.marks[0].void is Void.MAXED
    marks = gain.marks[first_maxed:]
    return marks if len(marks) > 1 or not all(map(effects.is_told_by_summary, marks)) else ()


def _details(t: Text, gain: Gain, *, with_die: bool) -> list[str]:
    """Returns the lines for what an advance's heading and first roll leave unsaid."""
    lines: list[str] = []
    if marks := _spelled_out(gain):
        lines += effects.mark_lines(t, marks, gain.fate, rolled=with_die)
    elif gain.skill and (effect := effects.skill_effect(t, gain.skill)):
        if gain.skill_dice:
            dice = figures.faces(gain.skill_dice[:40])
            lines.append(t("advance-skill-roll", dice=dice, effect=effect))
        else:
            lines.append(t("explained", term=gain.skill, effect=effect))
    lines += injuries.ending(t, gain.marks, gain.fate)
    return lines + injuries.salvage(t, gain.salvage)


def _roll(t: Text, nerve: Nerve) -> Markup:
    thrown = figures.faces(nerve.dice, ", " if nerve.terms.dice.tens else " + ")
    dice = thrown if len(nerve.dice) == 1 else Markup(f"{thrown} = {nerve.total}")
    target = figures.number(nerve.target)
    return t("courage-roll", dice=dice, at_most=nerve.terms.at_most, target=target)
