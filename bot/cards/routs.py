"""Rout tests and routs, under whichever rulebook."""

from bot.cards import figures
from bot.cards.card import Tone
from bot.cards.passage import Passage
from bot.locales.text import Markup, Text
from rules.book.standard import known
from rules.play.routing import Routed, RoutTested
from rules.skirmish.profile import Stat
from rules.skirmish.rout import Nerve


def tested(fact: RoutTested, t: Text) -> Passage:
    name = t.escape(fact.who.name) or t("a-warband")
    if fact.nerve is None:
        lines = [t("rout-entered", passed=fact.passed)]
    else:
        leader = t.escape(fact.leader.name) if fact.leader else t("the-leader")
        lines = [figures.dotted(leader, courage_line(t, fact.nerve)), _roll(t, fact.nerve)]
    if fact.passed:
        heading, after = t("rout-heading", warband=name), t("rout-next", owed=not fact.at_will)
        return Passage(lines, heading, Tone.GOOD, after)
    if fact.note:
        return Passage([*lines, t.escape(fact.note)], t("rout-failed", warband=name), Tone.WARNING)
    return Passage(lines)


def routed(fact: Routed, t: Text) -> Passage:
    name = t.escape(fact.who.name) or t("a-warband")
    line = t("routed", flight=fact.flight, goes_on=fact.goes_on, army=fact.army)
    after = t("routed-next", saved=bool(fact.who.warband), goes_on=fact.goes_on)
    if fact.army:
        after = t("routed-army-next")
    return Passage([line], t("routed-heading", warband=name), Tone.BAD, after)


def value(t: Text, nerve: Nerve) -> Markup:
    """What is tested, before any pressure."""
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


def _roll(t: Text, nerve: Nerve) -> Markup:
    thrown = figures.faces(nerve.dice, ", " if nerve.terms.dice.tens else " + ")
    dice = thrown if len(nerve.dice) == 1 else Markup(f"{thrown} = {nerve.total}")
    target = figures.number(nerve.target)
    return t("courage-roll", dice=dice, at_most=nerve.terms.at_most, target=target)
