"""Injury rolls: the dice that led to a row, and what the row did."""

from collections.abc import Iterator, Sequence

from bot.cards import figures
from bot.cards.card import Tone
from bot.cards.passage import Passage
from bot.locales.text import Markup, Text
from rules.play.aftermath import Convalesced
from rules.play.casualties import Injured
from rules.play.prisoners import Tortured
from rules.script import KEEP, Answer, Die, Step
from rules.skirmish.injuries import GEAR_RECOVERED_ON, Harm, Mark, Salvage
from rules.skirmish.soldier import AT_ZERO, Fate
from rules.skirmish.weapons import REROLL_ON, Weapon
from rules.skirmish.wounds import EVERYONE, TABLE, Injury, Wound

ROW_OF = {injury: row for row, injury in TABLE.items()}
HARMLESS = (Injury.RECOVERED, Injury.MIRACLE, Injury.HARDENED)


def injured(fact: Injured, t: Text) -> Passage:
    harm, name = fact.harm, t.escape(fact.who.name) or t("a-soldier")
    way = trail(t, fact.steps)
    as_rolled = bool(way) and not any(isinstance(step, Answer) for step in fact.steps)
    lines = [*marks(t, harm.marks, rolled=as_rolled), *_ending(t, harm)]
    lines += salvage(t, harm.salvage, harm.fate)
    lines += way[1:] if as_rolled else way
    first = harm.marks[0].wound.injury
    result = t.label(first) if harm.fate is Fate.FREE else t.label(harm.fate, "heading")
    tone = (
        Tone.BAD if harm.fate is not Fate.FREE else Tone.GOOD if first in HARMLESS else Tone.WARNING
    )
    held = harm.fate is Fate.CAPTIVE and fact.who.warband
    heading = t("injury-heading", soldier=name, result=result)
    return Passage(lines, heading, tone, t("captive-next") if held else "")


def tortured(fact: Tortured, t: Text) -> Passage:
    result = fact.interrogation
    talked = result.information is not None
    lines: list[str] = [
        t("torture-roll", die=result.die, talked=talked, resisted=bool(result.marks))
    ]
    lines += marks(t, result.marks, rolled=True, tortured=True)
    if result.marks and result.fate is not Fate.CAPTIVE:
        lines.append(t.label(result.fate, "ending"))
    if result.information:
        advantage, die = result.information.advantage, result.information_die
        lines.append(t("torture-gain", die=die, captor=fact.captor, advantage=advantage))
    if result.fate is Fate.CAPTIVE:
        lines.append(t("torture-survived"))
    return Passage(lines, t("torture-heading", soldier=fact.who, talked=talked), Tone.BAD)


def convalesced(fact: Convalesced, t: Text) -> Passage:
    line = t(
        "convalesced",
        soldier=fact.who,
        dice=figures.faces(fact.dice),
        died=fact.died,
        misses=fact.misses,
    )
    return Passage([line, *salvage(t, fact.salvage, Fate.DEAD)])


def trail(t: Text, steps: Sequence[Step]) -> list[str]:
    """From the first d20 to the final row."""
    lines: list[str] = []
    row = 0
    for step in steps:
        match step:
            case Die("injury" | "injury.again" as key, face=row):
                lines.append(t("trail-roll", again=key != "injury", row=row, injury=TABLE[row]))
            case Die("sword" | "mace" as key, face=face):
                lines.append(t("trail-weapon", weapon=Weapon(key), die=face, may=face >= REROLL_ON))
            case Answer("sword" | "mace", choice) if choice == KEEP:
                lines.append(t("trail-kept"))
            case Answer("shift" | "die_hard" as key, choice):
                moved, row = int(choice) != row, int(choice)
                own = key == "die_hard"
                lines.append(t("trail-shift", own=own, moved=moved, row=row, injury=TABLE[row]))
    return lines


def marks(t: Text, rows: Sequence[Mark], *, rolled: bool, tortured: bool = False) -> Iterator[str]:
    """`rolled` says that the first row is the die as it fell. Row 2's always are."""
    for count, mark in enumerate(rows):
        injury = mark.wound.injury
        deadly = tortured and injury in (Injury.ROBBED, Injury.CAPTURED)
        effect = t("mark-deadly") if deadly else _effect(t, mark)
        yield t(
            "mark", rolled=rolled or count > 0, row=ROW_OF[injury], injury=injury, effect=effect
        )


def salvage(t: Text, roll: Salvage | None, fate: Fate) -> list[str]:
    if roll is None:
        return []
    gear, needs = figures.gear(t, roll.gear), GEAR_RECOVERED_ON[fate]
    return [t("salvage", die=roll.die, needs=needs, recovered=roll.recovered, gear=gear)]


def wound_name(t: Text, wound: Wound) -> Markup:
    if wound.is_amputation:
        return t("wound-amputated", side=wound.detail)
    if wound.injury is Injury.HATRED:
        return t("wound-hatred", whom=_hated(t, wound))
    if wound.injury is Injury.CAPTURED and wound.detail:
        return t("wound-captured", captor=wound.detail)
    return t.label(wound.injury)


def _effect(t: Text, mark: Mark) -> Markup:
    wound, dice = mark.wound, figures.faces(mark.dice)
    changes = [figures.change(t, change) for change in mark.changes]
    match wound.injury:
        case Injury.ARM if wound.detail:
            return t.join([t("mark-amputated", dice=dice, side=wound.detail), *changes], "; ")
        case Injury.ARM | Injury.DEEP_WOUND:
            return t("mark-misses", dice=dice, games=mark.games)
        case Injury.BLOOD_POISONING:
            return t("mark-poisoned", dice=dice, games=mark.games)
        case Injury.HATRED:
            return t.join([*changes, t("mark-hatred", dice=dice, whom=_hated(t, wound))], "; ")
        case Injury.CAPTURED:
            return t("mark-captured", captor=wound.detail)
        case _:
            return t.join(changes) if changes else t.label(wound.injury, "effect")


def _hated(t: Text, wound: Wound) -> Markup:
    if wound.detail == EVERYONE:
        return t("hates-everyone")
    return t.escape(wound.detail) or t("hates-that-warband")


def _ending(t: Text, harm: Harm) -> Iterator[str]:
    """What the rows alone do not say."""
    zeros = [c.stat for m in harm.marks for c in m.changes if not c.after and c.stat in AT_ZERO]
    for stat in dict.fromkeys(zeros):
        if AT_ZERO[stat] is harm.fate:
            yield t("at-zero", stat=stat, ending=t.label(harm.fate, "ending"))
    wounds = [mark.wound for mark in harm.marks]
    retires_by_row = any(wound.injury is Injury.RETIRED for wound in wounds)
    if harm.fate is Fate.RETIRED and not zeros and not retires_by_row:
        yield t("no-arm-left")
    if harm.misses and sum(bool(mark.games) for mark in harm.marks) > 1:
        yield t("misses-overlap", games=harm.misses)
