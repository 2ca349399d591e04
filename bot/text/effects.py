"""What a rulebook's row does, in words: before it is rolled, and after."""

from collections.abc import Iterable, Iterator, Sequence

from bot.locales.text import Markup, Text
from bot.text import figures
from bot.text.book_words import Term
from rules.book import Row, Rulebook, StatRule, Table, Trait
from rules.book.dice import ONCE, spelled
from rules.book.standard import known
from rules.skirmish.advancement import Advance
from rules.skirmish.profile import name_of
from rules.skirmish.results import RowResult
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Fate, Role
from rules.skirmish.wounds import Effect, Injury, Wound


def span(table: Table, results: Iterable[int]) -> Markup:
    return Markup(spelled(set(results), table.dice.results).replace("-", "–"))


def name(t: Text, row: Row) -> Markup:
    """Empty for a row that has only its effects to go by."""
    if not row.name:
        for message in (f"injury-{row.id}", f"advance-{row.id}"):
            if row.id.isidentifier() and t.has(message):
                return t(message)
    return t.escape(row.name or row.id)


def line(t: Text, book: Rulebook, row: Row) -> Markup:
    """`Limp: move 1 worse`."""
    label, does = name(t, row), effects(t, book, row)
    return Markup(f"{label}: {does}") if label else does


def effects(t: Text, book: Rulebook, row: Row) -> Markup:
    return Markup(", ".join(_effects(t, book, row)) or t("row.nothing"))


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
    yield from _sequels(t, book, row)


def _sequels(t: Text, book: Rulebook, row: Row) -> Iterator[str]:
    if row.choose:
        options = Markup(" / ".join(_inner(t, book, option) for option in row.choose))
        yield t("row.choose", by=row.by, options=options)
    if row.skill:
        yield t("row.skill", skill=row.skill)
    if row.roll:
        times = None if row.times == ONCE else figures.dice(t, row.times)
        yield t("row.roll", table=Term.TABLE.label(t, book, row.roll), times=times)
    if row.ignoring:
        yield t("row.ignoring", results=span(book.tables[row.roll], row.ignoring))
    if row.limit:
        then = _inner(t, book, row.then) if isinstance(row.then, Row) else instead(t, row.then)
        yield t("row.limit", limit=row.limit, then=then)


def instead(t: Text, result: int | str) -> Markup:
    """Another row by its number, or a new roll."""
    return t("row.result", result=result) if isinstance(result, int) else t("row.reroll")


def _inner(t: Text, book: Rulebook, row: Row) -> Markup:
    label, does = name(t, row), effects(t, book, row)
    return Markup(f"{label} ({does})") if label else does


def step(t: Text, stat: StatRule, steps: int) -> Markup:
    label = figures.word(t, name_of(stat))
    if stat.lower_is_better:
        return t("row.better" if steps > 0 else "row.worse", stat=label, steps=abs(steps))
    return Markup(f"{label} {figures.signed(steps)} {t.escape(stat.unit)}".rstrip())


_STAYS = (Trait.OLD_WOUND, Trait.SCARS, Trait.HATRED, Trait.AMPUTATION)


def row_name(t: Text, wound: Wound) -> Markup:
    """Empty if its row had neither name nor id."""
    standard = known(wound.injury, Advance)
    return figures.word(t, wound.name or (standard if isinstance(standard, Advance) else ""))


def wound_name(t: Text, wound: Wound) -> Markup:
    """With its arm, its foe or its captor. One without a name goes by what it did."""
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
    """What it still means for him, if anything."""
    if wound.turns:
        return t("wound-poison-effect", turns=wound.turns)
    if wound.is_standard and wound.injury is Injury.ARM:
        return t("wound-arm-effect", side=wound.detail or "healed")
    if wound.is_standard:
        return t.label(Injury(wound.injury), "effect") if lasts(wound) else Markup()
    return t.join(list(_lasting(t, wound)), "; ") if wound.name else Markup()


def lasts(wound: Wound) -> bool:
    return bool(wound.effect.shifts) or wound.effect.trait in _STAYS


def skill_effect(t: Text, skill: str) -> Markup:
    """A skill that is not built in is only a name."""
    standard = known(skill, Skill)
    return t.label(standard, "effect") if isinstance(standard, Skill) else Markup()


def explained(t: Text, term: object, effect: str) -> Markup:
    return t("explained", term=term, effect=effect) if effect else t.join([term])


def mark_lines(
    t: Text, marks: Sequence[RowResult], end: Fate, *, rolled: bool = True, tortured: bool = False
) -> Iterator[Markup]:
    """`end` is how he came out of them. `rolled` says that the first row is the die as it fell."""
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
    """In a few words, for a heading."""
    effect = mark.wound.effect
    if mark.void:
        return t.join([name_of(shift.stat) for shift in effect.shifts])
    parts = [*(figures.change(t, each) for each in mark.changes), *_skills(t, effect)]
    return t.escape(effect.name) or t.join(parts) or row_name(t, mark.wound)


def is_told_by_summary(mark: RowResult) -> bool:
    effect = mark.wound.effect
    plain = Effect(shifts=effect.shifts, skills=effect.skills)
    return effect == plain and all(effect.skills) and not (mark.void or mark.rolls)


def is_idle(mark: RowResult) -> bool:
    """It has done nothing by itself."""
    effect = mark.wound.effect
    return effect == Effect(effect.name) and not (mark.void or mark.rolls)


def outcome_of(marks: Sequence[RowResult]) -> RowResult | None:
    """The first that counted."""
    return next((mark for mark in marks if not mark.void), None)


def is_harmless(mark: RowResult) -> bool:
    effect = mark.wound.effect
    costs = effect.lays_up or effect.lose_gear or effect.spent or effect.paid or effect.notes
    return not (costs or effect.trait or any(shift.steps < 0 for shift in effect.shifts))


def _costs(t: Text, mark: RowResult) -> Iterator[Markup]:
    effect = mark.wound.effect
    if mark.games:
        poisoned = effect.trait is Trait.BLOOD_POISONING
        yield t("did.poisoned" if poisoned else "did.misses", games=mark.games)
    money = mark.money or t("row.money")
    amounts = {"xp": effect.xp, "spend": effect.spent, "pay": effect.paid, "coins": effect.coins}
    yield from (t(f"row.{key}", amount=n, money=money) for key, n in amounts.items() if n)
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
    elif effect.trait in _STAYS:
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
