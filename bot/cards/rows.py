"""A rulebook's row in words, before any of its dice are rolled."""

from collections.abc import Iterable, Iterator

from bot.cards import figures
from bot.locales.text import Markup, Text
from bot.vocabulary.book import Term
from rules.book import Row, Rulebook, StatRule, Table
from rules.book.dice import ONCE, spelled
from rules.skirmish.profile import name_of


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
