"""Attacks, rout tests, experience and advances."""

from collections.abc import Iterator, Sequence

from bot.cards.card import Tone
from bot.cards.passage import Passage
from bot.locales.text import Markup, Text
from rules.play.casualties import Attacked
from rules.play.deployment import SkillRecalled
from rules.play.experience import GainedExperience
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


def experience_lines(t: Text, gains: Sequence[GainedExperience]) -> Iterator[str]:
    """Those who gained alike share a line."""
    for points in sorted({gain.points for gain in gains}, reverse=True):
        totals = [
            Markup(f"{t.escape(g.who.name)} → {g.total}") for g in gains if g.points == points
        ]
        for start in range(0, len(totals), NAMES_A_LINE):
            yield t("experience-shared", points=points, totals=totals[start : start + NAMES_A_LINE])
