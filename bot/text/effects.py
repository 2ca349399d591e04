"""Words what a row of a rulebook's table does.

A `Row` is the rule, with dice and options still open: see `effects`, and `effects_on` for one
soldier. A `RowResult` is what came of it: see `mark_lines` and `what_it_did`. A `Wound` is what a
soldier keeps of that: see `wound_name` and `wound_effect`.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from bot.locales.text import Markup, Text
from bot.text import figures
from bot.text.book_words import Term
from rules.book import STANDARD, Amount, Lot, Row, Rulebook, StatRule, Table, Trait
from rules.book.dice import ONCE, spelled
from rules.book.standard import known
from rules.book.tables import Basis, Match
from rules.skirmish.advancement import Advance
from rules.skirmish.edit import inflict
from rules.skirmish.profile import name_of
from rules.skirmish.results import RowResult
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Fate, Role, Soldier
from rules.skirmish.wounds import Effect, Injury, Wound

_LASTING_TRAITS = (Trait.OLD_WOUND, Trait.SCARS, Trait.HATRED, Trait.AMPUTATION)

_STANDARD_ROWS = {row.id: replace(row, results=()) for row in STANDARD.injuries if row.id}


def span(table: Table, results: Iterable[int]) -> Markup:
    """Writes a set of a table's results as ranges, such as `2–4`."""
    if table.by is Basis.MATCHES:
        return Markup(" / ".join(str(Match.of_result(result)) for result in results))
    return Markup(spelled(set(results), table.dice.results).replace("-up", "+").replace("-", "–"))


def name(t: Text, row: Row) -> Markup:
    """Returns the row's name, which is empty if it has neither a name nor an id."""
    if not row.name:
        for message in (f"injury-{row.id}", f"advance-{row.id}"):
            if row.id.isidentifier() and t.has(message):
                return t(message)
    return t.escape(row.name or row.id)


def line(t: Text, book: Rulebook, row: Row) -> Markup:
    """Words a row with its name, such as `Limp: move 1 worse`."""
    label, does = name(t, row), effects(t, book, row)
    return Markup(f"{label}: {does}") if label else does


def effects(t: Text, book: Rulebook, row: Row) -> Markup:
    """Lists what a row does, as the rulebook states it."""
    return Markup(", ".join(_effects(t, book, row)) or t("row.nothing"))


def effects_on(t: Text, book: Rulebook, soldier: Soldier, row: Row) -> Markup:
    """Words what a row would do to this soldier, for a player who has to choose.

    A row that only changes stats, perhaps for a price, is shown with his own numbers.
    """
    if not only_changes_stats(replace(row, spend=Amount(), pay=Amount())):
        return _in_general(t, book, row)
    parts = [figures.change(t, c) for c in _with_stats_changed(book, soldier, row).changes]
    if row.spend or row.pay:
        parts.append(effects(t, book, Row(spend=row.spend, pay=row.pay)))
    if end := end_for(book, soldier, row):
        parts.append(t.label(end, "heading"))
    return t.join(parts)


def end_for(book: Rulebook, soldier: Soldier, row: Row) -> Fate | None:
    """Returns the fate that the row's lowered stats would bring him, or None if he serves on."""
    after = _with_stats_changed(book, soldier, row)
    return None if after.serving else after.fate


def only_changes_stats(row: Row) -> bool:
    bare = Row(row.results, row.name, row.id, worse=row.worse, better=row.better)
    return bool(row.worse or row.better) and row == bare


def instead(t: Text, result: int | str) -> Markup:
    """Words what replaces a row that has reached its limit: another row, or a new roll."""
    return t("row.result", result=result) if isinstance(result, int) else t("row.reroll")


def step(t: Text, stat: StatRule, steps: int) -> Markup:
    """Words a change of one stat, such as `Strength +1`."""
    label = figures.word(t, name_of(stat))
    if stat.lower_is_better:
        return t("row.better" if steps > 0 else "row.worse", stat=label, steps=abs(steps))
    return Markup(f"{label} {figures.signed(steps)} {t.escape(stat.unit)}".rstrip())


def row_name(t: Text, wound: Wound) -> Markup:
    """Returns the name of the row that caused the wound, or an empty text if it had none."""
    standard = known(wound.injury, Advance)
    return figures.word(t, wound.name or (standard if isinstance(standard, Advance) else ""))


def wound_name(t: Text, wound: Wound) -> Markup:
    """Names a wound with its arm, foe or captor. One without a name is named by its effect."""
    if wound.effect.name:
        return t.escape(wound.effect.name)
    if wound.is_amputation:
        return t("wound-amputated", side=wound.detail)
    if wound.is_hatred:
        return t("wound-hatred", whom=_hated(t, wound))
    if wound.is_capture and wound.detail:
        return t("wound-captured", captor=wound.detail)
    return row_name(t, wound) or t.join(list(_lasting(t, wound))) or t("did.passing-wound")


def wound_effect(t: Text, wound: Wound) -> Markup:
    """Words what a wound still does to the soldier, which may be nothing."""
    if wound.turns:
        return t("wound-poison-effect", turns=wound.turns)
    if wound.is_standard and wound.injury is Injury.ARM:
        return t("wound-arm-effect", side=wound.detail or "healed")
    if wound.is_standard:
        return t.label(Injury(wound.injury), "effect") if lasts(wound) else Markup()
    return t.join(list(_lasting(t, wound)), "; ") if wound.name else Markup()


def injuries(book: Rulebook, soldier: Soldier) -> list[Wound]:
    """Returns a soldier's wounds without the results that do nothing, such as a full recovery."""

    def is_harmless(wound: Wound) -> bool:
        row = book.rows.get(wound.injury)
        does_nothing = row is not None and row == Row(row.results, row.name, row.id)
        return does_nothing and wound.effect == Effect(wound.effect.name)

    return [wound for wound in soldier.wounds if not is_harmless(wound)]


def lasts(wound: Wound) -> bool:
    return bool(wound.effect.shifts) or wound.effect.trait in _LASTING_TRAITS


def skill_effect(t: Text, skill: str) -> Markup:
    """Words what a built-in skill does. Any other skill is only a name, and gets no text."""
    standard = known(skill, Skill)
    return t.label(standard, "effect") if isinstance(standard, Skill) else Markup()


def explained(t: Text, term: object, effect: str) -> Markup:
    return t("explained", term=term, effect=effect) if effect else t.join([term])


def mark_lines(
    t: Text, marks: Sequence[RowResult], end: Fate, *, rolled: bool = True, tortured: bool = False
) -> Iterator[Markup]:
    """Yields a line for each row that was applied.

    `end` is the soldier's fate after all of them. `rolled` says that the first row is the die as it
    fell.
    """
    for count, mark in enumerate(marks):
        effect = mark.wound.effect
        deadly = tortured and (effect.lose_gear or effect.fate == "captive")
        did = t("mark-deadly") if deadly else what_it_did(t, mark, end)
        name = row_name(t, mark.wound) or (summary(t, mark) if mark.void else "")
        if is_idle(mark) and any(not chosen.rolled for chosen in marks[count + 1 : count + 2]):
            did = Markup()  # The option that was chosen has the next line.
        if told := wound_line(t, mark.row, name, did, rolled=mark.rolled and (rolled or count > 0)):
            yield told


def wound_line(t: Text, number: int, name: str, effect: str, *, rolled: bool = False) -> Markup:
    head = " ".join(filter(None, (str(number or ""), name)))
    told = explained(t, t.bold(head), effect) if head else effect
    return Markup(f"🎲 {told}" if rolled and number else told)


def what_it_did(t: Text, mark: RowResult, end: Fate = Fate.FREE) -> Markup:
    """Lists what an applied row did, with the dice that it rolled."""
    wound, effect = mark.wound, mark.wound.effect
    if mark.void:
        return _with_dice(mark, t.label(mark.void))
    before, after = list(_costs(t, mark)), list(_consequences(t, mark, end))
    changes = [t.join([figures.change(t, each) for each in mark.changes])] if mark.changes else []
    if effect.trait is Trait.HATRED:
        hatred = t("did.hatred", whom=_hated(t, wound))
        if not before:
            return t.join([*changes, _with_dice(mark, hatred), *after], "; ")
        after.insert(0, hatred)
    return _with_dice(mark, t.join([*before, *changes, *after], "; ") or _nothing(t, wound))


def summary(t: Text, mark: RowResult) -> Markup:
    """Words an applied row in a few words, for a heading."""
    effect = mark.wound.effect
    if mark.void:
        return t.join([name_of(shift.stat) for shift in effect.shifts])
    parts = [*(figures.change(t, each) for each in mark.changes), *_skills(t, effect)]
    return t.escape(effect.name) or t.join(parts) or row_name(t, mark.wound)


def is_told_by_summary(mark: RowResult) -> bool:
    """Checks that `summary` leaves out nothing that the row did."""
    effect = mark.wound.effect
    plain = Effect(shifts=effect.shifts, skills=effect.skills)
    return effect == plain and all(effect.skills) and not (mark.void or mark.rolls)


def is_idle(mark: RowResult) -> bool:
    """Checks that the row has done nothing by itself."""
    effect = mark.wound.effect
    return effect == Effect(effect.name) and not (mark.void or mark.rolls)


def outcome_of(marks: Sequence[RowResult]) -> RowResult | None:
    """Returns the first row that was not void."""
    return next((mark for mark in marks if not mark.void), None)


def is_for_a_warband(mark: RowResult, *, with_xp: bool) -> bool:
    """Checks that the row did nothing that only a soldier could receive. A note is just shown."""
    effect = replace(mark.wound.effect, name="", paid=0, coins=0, gained=(), lost=(), notes=())
    return effect == Effect(xp=effect.xp * with_xp)


def is_harmless(mark: RowResult) -> bool:
    effect = mark.wound.effect
    costs = effect.lays_up or effect.lose_gear or effect.spent or effect.paid or effect.notes
    return not (
        costs or effect.lost or effect.trait or any(shift.steps < 0 for shift in effect.shifts)
    )


def _effects(t: Text, book: Rulebook, row: Row) -> Iterator[str]:
    money = book.money.name or t("row.money")
    amounts = {
        "row.miss": row.miss,
        "row.xp": row.xp,
        "row.spend": row.spend,
        "row.pay": row.pay,
        "row.coins": row.coins,
    }
    yield from (
        t(key, amount=figures.dice(t, each), money=money) for key, each in amounts.items() if each
    )
    for message, lots in (("row.gain", row.gain), ("row.lose", row.lose)):
        if lots:
            yield t(message, things=[_lot(t, lot) for lot in lots])
    if row.trait:
        yield t.label(row.trait)
    yield from (step(t, book.stats[key], steps) for key, steps in row.steps)
    if row.lose_gear:
        yield t("row.lose-gear")
    if row.value:
        yield t("row.value", value=figures.signed(row.value))
    if row.role:
        yield t("row.role", role=Term.ROLE.label(t, book, row.role))
    if row.note:
        yield t("row.note", note=row.note)
    if row.fate:
        yield t("row.fate", fate=row.fate)
    yield from _follow_ups(t, book, row)


def _lot(t: Text, lot: Lot) -> Markup:
    thing = figures.thing(t, lot.thing)
    return thing if lot.amount == ONCE else Markup(f"{figures.dice(t, lot.amount)} × {thing}")


def _follow_ups(t: Text, book: Rulebook, row: Row) -> Iterator[str]:
    if row.choose:
        options = Markup(" / ".join(_nested_row(t, book, option) for option in row.choose))
        yield t("row.choose", by=row.by, options=options)
    if row.skill:
        yield t("row.skill", skill=row.skill)
    if row.roll:
        times = None if row.times == ONCE else figures.dice(t, row.times)
        yield t("row.roll", table=Term.TABLE.label(t, book, row.roll), times=times)
    if row.ignoring:
        yield t("row.ignoring", results=span(book.tables[row.roll], row.ignoring))
    if row.limit:
        then = _nested_row(t, book, row.then) if isinstance(row.then, Row) else instead(t, row.then)
        yield t("row.limit", limit=row.limit, then=then)


def _nested_row(t: Text, book: Rulebook, row: Row) -> Markup:
    label, does = name(t, row), effects(t, book, row)
    return Markup(f"{label} ({does})") if label else does


def _costs(t: Text, mark: RowResult) -> Iterator[Markup]:
    effect = mark.wound.effect
    if mark.games:
        poisoned = effect.trait is Trait.BLOOD_POISONING
        yield t("did.poisoned" if poisoned else "did.misses", games=mark.games)
    money = mark.money or t("row.money")
    amounts = {"xp": effect.xp, "spend": effect.spent, "pay": effect.paid, "coins": effect.coins}
    yield from (t(f"row.{key}", amount=n, money=money) for key, n in amounts.items() if n)
    for message, things in (("row.gain", effect.gained), ("row.lose", effect.lost)):
        if things:
            yield t(message, things=figures.gear(t, things))
    if effect.trait is Trait.AMPUTATION:
        yield t("did.amputated", side=mark.wound.detail)


def _consequences(t: Text, mark: RowResult, end: Fate) -> Iterator[Markup]:
    wound, effect = mark.wound, mark.wound.effect
    if effect.trait in (Trait.OLD_WOUND, Trait.SCARS):
        yield t.label(Injury(effect.trait), "effect")
    if effect.lose_gear:
        yield t.label(Injury.ROBBED, "effect")
    if effect.value:
        yield t("row.value", value=figures.signed(effect.value))
    if effect.role:
        yield t("row.role", role=known(effect.role, Role))
    yield from (t("row.note", note=note) for note in effect.notes)
    if effect.fate and end.outranks(Fate(effect.fate)):
        yield t("did.outranked", captive=effect.fate == "captive")
    elif effect.fate == "captive":
        yield t("mark-captured", captor=wound.detail)
    elif effect.fate:
        yield t.label(Injury(effect.fate), "effect")
    for skill, name in zip(effect.skills, _skills(t, effect), strict=True):
        yield Markup(f"{name} ({does})") if (does := skill_effect(t, skill)) else name
    if rolls := mark.rolls:
        standard = rolls == 2 and wound.injury is Injury.MULTIPLE
        yield t.label(Injury.MULTIPLE, "effect") if standard else t("did.rolls", rolls=rolls)


def _lasting(t: Text, wound: Wound) -> Iterator[Markup]:
    effect = wound.effect
    yield from (step(t, shift.stat, shift.steps) for shift in effect.shifts)
    if wound.is_amputation:
        yield t("did.amputated", side=wound.detail)
    elif wound.is_hatred:
        yield t("did.hatred", whom=_hated(t, wound))
    elif effect.trait in _LASTING_TRAITS:
        yield t.label(Injury(effect.trait), "effect")


def _skills(t: Text, effect: Effect) -> list[Markup]:
    return [figures.word(t, known(s, Skill)) or t("did.unnamed-skill") for s in effect.skills]


def _nothing(t: Text, wound: Wound) -> Markup:
    if wound.injury in (Injury.RECOVERED, Injury.MIRACLE) and isinstance(wound.injury, Injury):
        return t.label(wound.injury, "effect")
    return t("row.nothing")


def _with_dice(mark: RowResult, words: Markup) -> Markup:
    return Markup(f"🎲 {figures.faces(mark.dice[:40])}, {words}") if mark.dice else words


def _hated(t: Text, wound: Wound) -> Markup:
    if wound.hates_everyone:
        return t("hates-everyone")
    warband, slash, soldier = wound.detail.rpartition("/")
    if slash and warband and (wound.link is None or wound.link.member):
        return t("did.foe-of", soldier=soldier, warband=warband)
    return t.escape(wound.detail) or t("hates-that-warband")


def _in_general(t: Text, book: Rulebook, row: Row) -> Markup:
    """Words a row for any soldier. A row that equals the standard's keeps its wording."""
    if row.id in _STANDARD_ROWS and _STANDARD_ROWS[row.id] == replace(row, results=()):
        arm = row.roll and book.tables[row.roll].rows != STANDARD.tables[row.roll].rows
        if not (row.id == Injury.ARM and arm):
            return t.label(Injury(row.id), "effect")
    return effects(t, book, row)


def _with_stats_changed(book: Rulebook, soldier: Soldier, row: Row) -> Soldier:
    wound = Wound("", effect=Effect(shifts=Effect.of(row, book).shifts))
    return inflict(replace(soldier, changes=()), wound, book=book)
