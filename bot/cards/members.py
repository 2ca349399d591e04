"""One soldier: as a line in a warband's status, and as a sheet of his own."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bot.cards import figures, wounds
from bot.locales.text import Markup, Text
from bot.vocabulary.book import Term
from rules.book import Rulebook
from rules.decision import Matter
from rules.skirmish.profile import Stat
from rules.skirmish.soldier import Fate, Soldier, next_advance_at
from rules.warband import Warband


def soldier_line(t: Text, band: Warband, soldier: Soldier, book: Rulebook) -> Markup:
    name = t.bold(t.escape(soldier.name))
    if book.role(soldier.role) is not book.default_role:
        name = Markup(f"{name} ({role(t, book, soldier)})")
    if not soldier.serving:
        return figures.dotted(name, t.label(soldier.status))
    lasting = Counter(wounds.wound_name(t, each) for each in soldier.wounds if wounds.lasts(each))
    marks = [Markup(f"{mark} ×{n}") if n > 1 else mark for mark, n in lasting.items()]
    state = state_of(t, band, soldier)
    return figures.dotted(name, *state, experience(t, book, soldier), t.join(marks))


def soldier_sheet(
    t: Text, band: Warband, soldier: Soldier, book: Rulebook
) -> Iterator[Sequence[str]]:
    state = list(state_of(t, band, soldier)) if soldier.serving else []
    state = state or [t.label(soldier.status)]
    yield [figures.dotted(role(t, book, soldier), *state, experience(t, book, soldier))]
    if book.stats:
        legend = [t("profile-legend")] if figures.is_abbreviated(book.stats.values()) else []
        yield [t.bold(figures.profile_line(t, soldier.profile, book)), *legend]
    shooting = book.stats.get(Stat.SHOOTING)
    if shooting and shooting.lower_is_better and not soldier.profile.can_shoot:
        yield [t("sheet-cannot-shoot")]
    if soldier.gear:
        yield [t("gear-line", gear=figures.gear(t, soldier.gear))]
    yield from _advances(t, book, band, soldier)
    if changes := [change for change in soldier.changes if change.stat in book.stats]:
        joined_as = figures.profile_line(t, soldier.first_profile, book)
        yield ["", t("sheet-joined-as", profile=joined_as)]
        yield [t("explained", term=c.cause, effect=figures.change(t, c)) for c in changes]
    skills = [wounds.explained(t, s, wounds.skill_effect(t, s)) for s in soldier.skills]
    injuries = [
        wounds.explained(t, wounds.wound_name(t, each), wounds.wound_effect(t, each))
        for each in soldier.wounds
    ]
    noted = [Markup(f"• {t.escape(note)}") for note in notes(book, soldier)]
    noted += [t("notes-hint")] * bool(soldier.notes)
    sections = {"section-skills": skills, "section-injuries": injuries, "section-notes": noted}
    for heading, lines in sections.items():
        if lines:
            yield ["", t.bold(t(heading)), *lines]


def role(t: Text, book: Rulebook, soldier: Soldier) -> Markup:
    return Term.ROLE.label(t, book, book.role(soldier.role).key)


def notes(book: Rulebook, soldier: Soldier) -> list[str]:
    """His role's, then his own."""
    return list(filter(None, (book.role(soldier.role).note, *soldier.notes)))


def experience(t: Text, book: Rulebook, soldier: Soldier) -> Markup:
    step = next_advance_at(soldier, book)
    return t("xp", xp=soldier.xp, next=step) if step else t("xp-alone", xp=soldier.xp)


def _advances(t: Text, book: Rulebook, band: Warband, soldier: Soldier) -> Iterator[list[str]]:
    if queue := band.pending(Matter.ADVANCE, soldier.id):
        count = len(queue) + sum(each.further for each in queue)
        yield [t("sheet-advances", count=count, held=soldier.fate is Fate.CAPTIVE)]
    elif soldier.serving and book.role(soldier.role).advances_on_request:
        yield [t("sheet-may-advance")]


def state_of(t: Text, band: Warband, soldier: Soldier) -> Iterator[Markup]:
    """Why he cannot fight, and what hangs over him."""
    battle = band.battle
    if soldier.fate is Fate.CAPTIVE:
        yield t("state-held", captor=soldier.captor)
    elif band.pending(Matter.INJURY, soldier.id):
        yield t("state-injury-open")
    elif battle and any(casualty.soldier == soldier.id for casualty in battle.postponed):
        yield t("state-injury-later")
    elif battle and soldier.id in battle.fallen:
        # A lasting wound is listed anyway.
        passing = [wounds.row_name(t, w) for w in soldier.wounds[-1:] if not wounds.lasts(w)]
        yield t("state-fallen", injury=passing[0] if passing else None)
    elif battle and soldier.id in battle.deserted:
        yield t("state-deserted")
    elif battle and soldier.id not in battle.fielded and not soldier.misses:
        yield t("state-sits-out")
    if soldier.misses:
        poisoned = any(wound.turns for wound in soldier.wounds)
        yield t("state-misses", games=soldier.misses, poisoned=poisoned)
    if battle and soldier.id in battle.broken_shields:
        yield t("state-shield-broken")
