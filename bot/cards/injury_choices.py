"""The choices inside an injury roll: what is at stake, and each outcome by name."""

from collections.abc import Iterator, Sequence

from bot.cards import figures
from bot.cards.injuries import trail
from bot.locales.text import Markup, Text
from rules.odds import reroll_odds
from rules.script import KEEP, REROLL, Answer, Die, Question, Step
from rules.skirmish import injuries
from rules.skirmish.injuries import Blow
from rules.skirmish.soldier import Fate, Soldier
from rules.skirmish.wounds import PROFILE_CHANGES, TABLE, Injury, Wound

SHIFTS = ("shift", "die_hard")
ROWS_EXPLAINED = 7


def stakes(
    t: Text, soldier: Soldier, blow: Blow, steps: Sequence[Step], question: Question, opponent: str
) -> Iterator[str]:
    yield from trail(t, steps)
    row = current_row(steps)
    if question.key in SHIFTS:
        own = question.key == "die_hard"
        yield t("stakes-shift", own=own, overkill=blow.overkill, aimed=blow.aimed_blow)
        if len(question.options) <= ROWS_EXPLAINED:
            yield from (_row(t, soldier, int(option)) for option in question.options)
        return
    yield t("stakes-kept", effect=_effect(t, soldier, TABLE[row]))
    if question.key == "sword" and blow.mace:
        yield t("stakes-mace", opponent=opponent)
    if blow.reach:
        deadly = row > 1 and 1 in injuries.rows_within(row, blow.reach)
        yield t("stakes-reach", opponent=opponent, reach=blow.reach, deadly=deadly, row=row)
    odds = reroll_odds(blow, steps)
    yield t(
        "stakes-odds",
        deadly=t("stakes-odds-reach", opponent=opponent) if blow.reach else t("stakes-odds-row"),
        kept=figures.percent(odds.kept),
        rerolled=figures.percent(odds.rerolled),
    )


def label(t: Text, soldier: Soldier, steps: Sequence[Step], option: str) -> Markup:
    if option == REROLL:
        return t("button-reroll")
    if option == KEEP:
        return t("button-keep", row=current_row(steps), injury=TABLE[current_row(steps)])
    injury = TABLE[int(option)]
    end = _end(soldier, injury)
    return t("button-row", row=int(option), injury=injury, end=end and t.label(end, "heading"))


def current_row(steps: Sequence[Step]) -> int:
    row = 0
    for step in steps:
        if isinstance(step, Die) and step.key.startswith("injury"):
            row = step.face
        elif isinstance(step, Answer) and step.key in SHIFTS:
            row = int(step.choice)
    return row


def _row(t: Text, soldier: Soldier, row: int) -> Markup:
    return t(
        "mark", rolled=False, row=row, injury=TABLE[row], effect=_effect(t, soldier, TABLE[row])
    )


def _effect(t: Text, soldier: Soldier, injury: Injury) -> Markup:
    if injury not in PROFILE_CHANGES or injury is Injury.HATRED:
        return t.label(injury, "effect")
    changes = injuries.inflict(soldier, Wound(injury)).changes[len(soldier.changes) :]
    parts = [figures.change(t, change) for change in changes]
    if end := _end(soldier, injury):
        parts.append(t.label(end, "heading"))
    return t.join(parts)


def _end(soldier: Soldier, injury: Injury) -> Fate | None:
    """The end that a lowered value would be for this man, though the row's name hides it."""
    after = injuries.inflict(soldier, Wound(injury))
    return after.fate if injury in PROFILE_CHANGES and not after.serving else None
