"""Words injury rolls and torture: the dice that led to a row, and the soldier's fate."""

from collections.abc import Iterable, Iterator, Sequence

from bot.locales.text import Markup, Text
from bot.text import effects, figures
from bot.text.card import FactText, Tone
from rules.play.aftermath import Convalesced
from rules.play.captives import Tortured
from rules.play.casualties import Injured
from rules.skirmish.injuries import AGAIN, FIRST, SHIFTS, InjuryStep, Salvage
from rules.skirmish.profile import name_of
from rules.skirmish.results import RowResult
from rules.skirmish.soldier import Fate
from rules.skirmish.weapons import REROLL_ON, Weapon


def injured(fact: Injured, t: Text) -> FactText:
    harm, name = fact.harm, t.escape(fact.who.name) or t("a-soldier")
    way = harm.way
    as_rolled = bool(way) and all(turn.key == FIRST or turn.die for turn in way)
    lines: list[str] = [*effects.mark_lines(t, harm.marks, harm.fate, rolled=as_rolled)]
    # A numbered row that no die led to was entered from a real table.
    if lines and not way and harm.marks[0].row != 0:
        lines[0] = f"✋ {lines[0]}"
    lines += ending(t, harm.marks, harm.fate)
    if harm.misses and sum(bool(mark.games) for mark in harm.marks) > 1:
        lines.append(t("misses-overlap", games=harm.misses))
    lines += salvage(t, harm.salvage)
    lines += trail(t, way[1:] if as_rolled else way)
    if harm.unused_overkill:
        lines.append(t("did.overkill-unused", overkill=harm.unused_overkill, given=not way))
    held = harm.fate is Fate.CAPTIVE and fact.who.warband
    heading = t("injury-heading", soldier=name, result=result(t, harm.marks, harm.fate))
    next_step = t("captive-next", escapes=harm.escapes) if held else ""
    return FactText(lines, heading, tone(harm.marks, harm.fate), next_step)


def tortured(fact: Tortured, t: Text) -> FactText:
    result = fact.interrogation
    talked = result.information is not None
    lines: list[str] = [
        t("torture-roll", die=result.die, talked=talked, resisted=bool(result.marks))
    ]
    lines += effects.mark_lines(t, result.marks, result.fate, tortured=True)
    if result.marks and result.fate is not Fate.CAPTIVE:
        lines.append(t.label(result.fate, "ending"))
    if result.information:
        advantage, die = result.information.advantage, result.information_die
        lines.append(t("torture-gain", die=die, captor=fact.captor, advantage=advantage))
    if result.fate is Fate.CAPTIVE:
        lines.append(t("torture-survived"))
    return FactText(lines, t("torture-heading", soldier=fact.who, talked=talked), Tone.BAD)


def convalesced(fact: Convalesced, t: Text) -> FactText:
    line = t(
        "convalesced",
        soldier=fact.who,
        dice=figures.faces(fact.dice),
        died=fact.died,
        misses=fact.misses,
    )
    return FactText([line, *salvage(t, fact.salvage)])


def result(t: Text, marks: Sequence[RowResult], fate: Fate) -> Markup:
    """Words the outcome of a roll for its heading."""
    if fate is not Fate.FREE:
        return t.label(fate, "heading")
    if (first := effects.outcome_of(marks)) is None:
        return t("row.nothing")
    if first.wound.is_amputation:
        return effects.wound_name(t, first.wound)
    name = effects.row_name(t, first.wound) or effects.summary(t, first)
    standard = str(first.wound.injury) if first.wound.is_standard else ""
    return t("did.heading", id=Markup(standard), name=name or effects.what_it_did(t, first))


def tone(marks: Sequence[RowResult], fate: Fate) -> Tone:
    if fate is not Fate.FREE:
        return Tone.BAD
    harmless = all(effects.is_harmless(mark) for mark in marks if not mark.void)
    return Tone.GOOD if harmless else Tone.WARNING


def trail(t: Text, way: Iterable[InjuryStep]) -> Iterator[str]:
    """Yields a line for each step from the first roll to the final row."""
    for turn in way:
        row = {"row": turn.row, "injury": turn.label or "…"}
        if turn.key in (FIRST, AGAIN):
            yield t("trail-roll", again=turn.key == AGAIN, **row)
        elif turn.key in SHIFTS:
            yield t("trail-shift", own=turn.key == "die_hard", moved=not turn.kept, **row)
        elif turn.die:
            may = turn.die >= REROLL_ON
            yield t("trail-weapon", weapon=Weapon(turn.key), die=turn.die, may=may)
        elif turn.kept:
            yield t("trail-kept")


def salvage(t: Text, roll: Salvage | None) -> list[str]:
    if roll is None:
        return []
    gear = figures.gear(t, roll.gear)
    if not roll.die:
        return [t("did.gear-lost", gear=gear)]
    return [t("salvage", die=roll.die, needs=roll.needs, recovered=roll.recovered, gear=gear)]


def ending(t: Text, marks: Sequence[RowResult], fate: Fate) -> Iterator[str]:
    """Explains a fate that no row states: a stat at zero, or no arm left."""
    zeros = [c.rule for mark in marks for c in mark.changes if not c.after and c.rule.at_zero]
    for stat in dict.fromkeys(zeros):
        if stat.at_zero == fate:
            yield t("at-zero", stat=name_of(stat), ending=t.label(fate, "ending"))
    retires_by_row = any(mark.wound.effect.fate == "retired" for mark in marks)
    if fate is Fate.RETIRED and not zeros and not retires_by_row:
        yield t("no-arm-left")
