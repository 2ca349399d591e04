"""Attacks, rout tests, experience and advances."""

from collections.abc import Iterator, Sequence

from bot.cards import figures
from bot.cards.card import Tone
from bot.cards.passage import Passage
from bot.locales.text import Markup, Text
from rules.play.deployment import SkillRecalled
from rules.play.experience import GainedExperience
from rules.play.fights import Attacked
from rules.play.routing import Routed, RoutTested
from rules.settings import CourageTest
from rules.skirmish.rout import Nerve
from rules.skirmish.weapons import MISSILES

NAMES_A_LINE = 12


def skill_recalled(fact: SkillRecalled, t: Text) -> Passage:
    effect = t.label(fact.skill, "effect")
    return Passage([t("moving-skill", skill=fact.skill, soldiers=fact.soldiers, effect=effect)])


def attacked(fact: Attacked, t: Text) -> Passage:
    attack = fact.attack
    heading = t("attack-heading", by=fact.who, target=fact.target, weapon=attack.weapon)
    if attack.ban:
        return Passage([t.label(attack.ban, soldier=fact.who)], heading, Tone.BAD)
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
    return Passage(lines, heading, next_step=t("attack-next"))


def rout_tested(fact: RoutTested, t: Text) -> Passage:
    name = t.escape(fact.who.name) or t("a-warband")
    heading = t("rout-heading", warband=name)
    if fact.nerve is None:
        lines = [t("rout-entered", passed=fact.passed)]
    else:
        leader = t.escape(fact.leader.name) if fact.leader else t("the-leader")
        lines = [figures.dotted(leader, courage_line(t, fact.nerve)), _roll(t, fact.nerve)]
    if fact.passed:
        return Passage(lines, heading, Tone.GOOD, t("rout-next"))
    return Passage(lines)


def routed(fact: Routed, t: Text) -> Passage:
    name = t.escape(fact.who.name) or t("a-warband")
    after = t("routed-next", saved=bool(fact.who.warband))
    return Passage([t.label(fact.flight)], t("routed-heading", warband=name), Tone.BAD, after)


def experience_lines(t: Text, gains: Sequence[GainedExperience]) -> Iterator[str]:
    """Those who gained alike share a line."""
    for points in sorted({gain.points for gain in gains}, reverse=True):
        totals = [
            Markup(f"{t.escape(g.who.name)} → {g.total}") for g in gains if g.points == points
        ]
        for start in range(0, len(totals), NAMES_A_LINE):
            yield t("experience-shared", points=points, totals=totals[start : start + NAMES_A_LINE])


def courage_line(t: Text, nerve: Nerve) -> Markup:
    pressure, parts = nerve.pressure, [t("courage-value", courage=nerve.courage)]
    if pressure.scars:
        parts.append(t("courage-scars"))
    if pressure.fearsome:
        parts.append(t("courage-fearsome"))
    if pressure.modifier:
        parts.append(figures.difficulty(t, pressure.modifier))
    return t.join(parts)


def _roll(t: Text, nerve: Nerve) -> Markup:
    return t(
        "courage-roll-d6" if nerve.method is CourageTest.D6 else "courage-roll-2d6",
        dice=figures.faces(nerve.dice, " + "),
        total=sum(nerve.dice),
        target=figures.number(nerve.target),
    )
