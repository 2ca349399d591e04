"""Words a whole rulebook as sections of labelled lines, by which two can be compared."""

from collections.abc import Collection, Iterator
from itertools import starmap
from typing import NamedTuple

from bot.locales.text import Markup, Text
from bot.text import effects, figures
from bot.text.book_words import Term
from rules.book import (
    STANDARD,
    Band,
    BuiltIn,
    MoraleRule,
    RoleRule,
    RoutRule,
    Rulebook,
    StatRule,
    Table,
    Throw,
    Ware,
)


class RuleLine(NamedTuple):
    label: str
    parts: tuple[str, ...]
    results: tuple[int, ...] = ()
    """Holds a row's results, since its label changes whenever a neighbour takes one of them."""

    @classmethod
    def of(cls, label: str, *parts: object) -> "RuleLine":
        """Builds a line from those of the parts that are text."""
        return cls(label, tuple(part for part in parts if isinstance(part, str) and part))


class Section(NamedTuple):
    heading: str
    lines: list[RuleLine]


def sections(t: Text, book: Rulebook) -> dict[str, Section]:
    """Returns the sections, tables first, by keys that are the same in every rulebook."""
    found = {f"[{key}]": table(t, book, each) for key, each in book.tables.items()}
    return found | parts(t, book)


def parts(t: Text, book: Rulebook, only: Collection[str] | None = None) -> dict[str, Section]:
    """Returns every section but the tables."""
    found: dict[str, Section] = {}
    listed = {
        "outline.stats": (_stat(t, book, stat) for stat in book.stats.values()),
        "outline.roles": (_role(t, book, role) for role in book.roles.values()),
        "outline.skills": _skills(t, book),
        "outline.battle": _battle(t, book),
        "outline.money": _money(t, book),
        "outline.prices": (_ware(t, thing, ware) for thing, ware in book.prices.items()),
        "outline.holdings": (
            RuleLine.of(t.escape(name), t("outline-holding", income=figures.dice(t, income)))
            for name, income in book.holdings.items()
        ),
        "outline.counts-as": (
            RuleLine.of(t.escape(gear), figures.thing(t, weapon))
            for gear, weapon in book.counts_as.items()
        ),
    }
    if morale := book.morale:
        listed["outline.morale"] = _morale(t, book, morale)
        listed["outline.events"] = (_event(t, book, morale, event) for event in morale.events)
        listed["outline.bands"] = (_band(t, band) for band in morale.bands)
    for message, lines in listed.items():
        wanted = only is None or message in only
        if wanted and (filled := [line for line in lines if line.parts]):
            found[message] = Section(t(message), filled)
    return found


def table(t: Text, book: Rulebook, shown: Table) -> Section:
    lines = [_basis(t, book, shown)]
    lines += (
        RuleLine(effects.span(shown, row.results), (effects.line(t, book, row),), row.results)
        for row in shown.rows
    )
    if shown.if_maxed is not None:
        picks = shown.if_maxed in ("owner", "opponent")
        then = t(f"outline-table.{shown.if_maxed}") if picks else effects.instead(t, shown.if_maxed)
        lines.append(RuleLine.of(t("outline-table.if-maxed"), then))
    return Section(Term.TABLE.label(t, book, shown.key), lines)


def _basis(t: Text, book: Rulebook, shown: Table) -> RuleLine:
    """Words what picks a table's row."""
    if shown.by:
        return RuleLine.of(t("outline-table.by"), t.label(shown.by))
    if pool := shown.pool:
        die, roles = (
            figures.dice(t, Throw(1, pool.sides)),
            [Term.ROLE.label(t, book, key) for key in pool.each],
        )
        return RuleLine.of(
            t("outline-table.dice"),
            t("outline-pool", die=die, roles=roles),
            pool.win and t("outline-pool.win", count=pool.win),
            pool.keep and t("outline-pool.keep", count=pool.keep),
            shown.matches
            and t("outline-pool.matches", table=Term.TABLE.label(t, book, shown.matches)),
        )
    dice = figures.dice(t, shown.dice) if shown.dice.count else t("outline-table.none")
    return RuleLine.of(t("outline-table.dice"), dice)


def _ware(t: Text, thing: str, ware: Ware) -> RuleLine:
    return RuleLine.of(
        figures.thing(t, thing),
        ware.price is not None and figures.dice(t, ware.price),
        ware.rare and t("outline-ware.rare", rare=ware.rare),
        ware.sells is not None and t("outline-ware.sells", coins=ware.sells),
    )


def rout_line(t: Text, book: Rulebook, rout: RoutRule) -> RuleLine:
    dice, stat = figures.dice(t, rout.dice), Term.STAT.label(t, book, rout.stat)
    return RuleLine.of(
        t("outline-rout"),
        t("outline-rout.due", percent=rout.at_percent),
        t("outline-rout.again", again=Markup(rout.again)),
        t("outline-rout.test", test=Markup(rout.test), dice=dice, stat=stat, needs=rout.needs),
        rout.note and t("row.note", note=rout.note),
    )


def _stat(t: Text, book: Rulebook, stat: StatRule) -> RuleLine:
    start, low, high = figures.stat_value(t, stat, stat.start), stat.min, stat.max
    parts = (
        t("outline-stat.range", start=start, min=figures.number(low), max=figures.number(high)),
        stat.at_zero and t("outline-stat.at-zero", fate=t("row.fate", fate=stat.at_zero)),
    )
    return RuleLine.of(Term.STAT.label(t, book, stat.key), *parts)


def _role(t: Text, book: Rulebook, role: RoleRule) -> RuleLine:
    counts = {
        "outline-role.limit": role.limit,
        "outline-role.xp": role.xp,
        "outline-role.survive": role.xp_survive,
        "outline-role.takedown": role.xp_takedown,
        "outline-role.win": role.xp_win,
        "outline-role.price": role.price,
        "outline-role.upkeep": role.upkeep,
        "outline-role.rating": role.rating,
    }
    parts = (
        role is book.default_role and t("outline-role.default"),
        t.escape(role.faction),
        *_own_stats(t, book, role),
        role.gear and t("outline-role.gear", gear=figures.gear(t, role.gear)),
        role.skills is not None
        and t("outline-role.skills", lists=[_list(t, key) for key in role.skills]),
        role.advances == "together" and t("outline-role.together"),
        role.leads and t("outline-role.leads"),
        role.torturable and t("outline-role.torturable"),
        role.injury and t("outline-role.injury", table=Term.TABLE.label(t, book, role.injury)),
        role.advance and _advances(t, Term.TABLE.label(t, book, role.advance), role.xp_steps),
        *(count and t(message, count=count) for message, count in counts.items()),
        role.note and t("row.note", note=role.note),
    )
    return RuleLine.of(
        Term.ROLE.label(t, book, role.key), *(parts if any(parts) else [t("row.nothing")])
    )


def _own_stats(t: Text, book: Rulebook, role: RoleRule) -> Iterator[str]:
    """Words the stats that a role has with another start or another bound."""
    for key, own in role.stats.items():
        if own != (usual := book.stats[key]):
            best = own.min if own.min != usual.min else own.max if own.max != usual.max else None
            start, label = figures.stat_value(t, own, own.start), Term.STAT.label(t, book, key)
            bound = None if best is None else figures.stat_value(t, own, best)
            yield t("outline-role.stat", stat=label, start=start, best=bound)


def _list(t: Text, key: str) -> Markup:
    return t("choice", choice=key) if key in STANDARD.skills else t.escape(key)


def _advances(t: Text, label: Markup, steps: int | tuple[int, ...]) -> Markup:
    if isinstance(steps, int):
        return t("outline-role.every", table=label, steps=steps)
    message = "outline-role.at" if steps else "outline-role.on-request"
    return t(message, table=label, steps=figures.faces(steps, "/"))


def _skills(t: Text, book: Rulebook) -> Iterator[RuleLine]:
    for key, skills in book.skills.items():
        yield RuleLine.of(_list(t, key), *(Term.SKILL.label(t, book, skill) for skill in skills))


def _battle(t: Text, book: Rulebook) -> Iterator[RuleLine]:
    if book.rout:
        yield rout_line(t, book, book.rout)
    salvage = (
        t("outline-salvage.on", fate=t("row.fate", fate=fate), needs=needs)
        for fate, needs in (("dead", book.salvage.dead), ("retired", book.salvage.retired))
        if needs
    )
    yield RuleLine.of(t("outline-salvage"), *salvage)
    yield RuleLine.of(
        t("outline-after-battle"), *(Term.TABLE.label(t, book, key) for key in book.after_battle)
    )
    yield RuleLine.of(t("outline-uses"), *(t.label(each) for each in BuiltIn if each in book.uses))


def _money(t: Text, book: Rulebook) -> Iterator[RuleLine]:
    money, rating = book.money, book.rating
    amounts = {
        "outline-money.start": money.start,
        "outline-money.income": money.income,
        "outline-money.income-win": money.income_win,
    }
    yield RuleLine.of(t("outline-money.name"), t.escape(money.name))
    yield from (
        RuleLine.of(t(key), each and figures.dice(t, each)) for key, each in amounts.items()
    )
    yield RuleLine.of(
        t("outline-money.trade"),
        money.sell_percent != 100 and t("outline-money.sell", percent=money.sell_percent),
        money.per_xp and t("outline-money.newcomer", coins=money.per_xp),
        money.unpaid == "ask" and t("outline-money.ask"),
    )
    yield RuleLine.of(
        t("outline-money.rating"),
        rating.per_xp and t("outline-money.per-xp", points=rating.per_xp),
        rating.add_value and t("outline-money.add-value"),
    )


def _morale(t: Text, book: Rulebook, morale: MoraleRule) -> Iterator[RuleLine]:
    def kind(key: str, value: int | None) -> str:
        shown = f"({t('outline-morale.never')})" if value is None else figures.number(value)
        return f"{Term.KIND.label(t, book, key)} {shown}"

    def quality(key: str, value: int) -> str:
        return f"{Term.QUALITY.label(t, book, key)} {figures.signed(value)}"

    yield RuleLine.of(t("outline-table.dice"), figures.dice(t, morale.dice))
    yield RuleLine.of(t("outline-morale.kinds"), *starmap(kind, morale.kinds.items()))
    yield RuleLine.of(t("outline-morale.qualities"), *starmap(quality, morale.qualities.items()))


def _event(t: Text, book: Rulebook, morale: MoraleRule, key: str) -> RuleLine:
    percent = morale.below_percent.get(key)
    parts = (
        figures.signed(morale.events[key]),
        percent and t("outline-morale.below", percent=percent),
    )
    return RuleLine.of(Term.EVENT.label(t, book, key), *parts)


def _band(t: Text, band: Band) -> RuleLine:
    span = {None: f"{band.lowest}+", band.lowest: str(band.lowest)}
    parts = (
        t.escape(band.name) or (band.id and t(f"reaction-{band.id}")),
        band.lose_actions and t("outline-morale.actions", count=band.lose_actions),
        band.desert_percent and t("outline-morale.desert", percent=band.desert_percent),
        band.retest_easier and t("outline-morale.retest", easier=band.retest_easier),
        band.note and t("row.note", note=band.note),
    )
    label = span.get(band.highest, f"{band.lowest}–{band.highest}")
    return RuleLine.of(label, *(parts if any(parts) else [t("row.nothing")]))
