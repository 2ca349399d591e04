"""From a rulebook's text to its value, or to all that is wrong with it."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from rules import limits as game
from rules import things
from rules.book import arms, limits, standard
from rules.book.dice import NOTHING, Amount
from rules.book.faults import (
    BookBadName,
    BookEmpty,
    BookEmptyList,
    BookOutside,
    BookReserved,
    BookStartsAtZero,
    BookTooLarge,
    Thing,
)
from rules.book.reading import values
from rules.book.reading.document import TomlDocument, parse
from rules.book.reading.entry import Reader, TomlEntry, fold
from rules.book.reading.morale import morale
from rules.book.reading.roles import RoleReader
from rules.book.reading.tables import TableReader
from rules.book.reading.values import amount, check_stats, number, one_of
from rules.book.rulebook import (
    BuiltIn,
    Money,
    Rating,
    RoutRule,
    Rulebook,
    SalvageRule,
    StatRule,
    Ware,
)

Readers = Mapping[str, Reader[Any] | None]

_BASE = parse(standard.TEXT).top
_ROW_IDS = [
    row["id"]
    for table in _BASE["tables"].values()
    for row in table.values()
    if isinstance(row, dict) and "id" in row
]
_BAND_IDS = [band["id"] for band in _BASE["morale"]["bands"].values()]
_ROSTER_COLUMNS = (
    *("name", "role", "xp", "gear", "skills"),
    *("injuries", "status", "misses", "notes"),
)

_COINS, _PRICE, _D6 = number(game.COINS), amount(game.COINS), number(range(1, 6 + 1))
_SECTIONS = (
    *("uses", "stats", "roles", "tables", "skills", "counts_as"),
    *("salvage", "rout", "money", "prices", "holdings", "rating", "morale", "after_battle"),
)
_TOP: Readers = {"format": number(range(1, 2)), "name": values.name, "base": one_of(["standard"])}
_STAT: Readers = {
    "name": values.name,
    "unit": values.name,
    **dict.fromkeys(("start", "min", "max"), number(limits.STAT)),
    "lower_is_better": values.switch,
    "at_zero": one_of(("dead", "retired")),
}
_MONEY: Readers = {
    "name": values.name,
    **dict.fromkeys(("start", "income", "income_win"), _PRICE),
    "sell_percent": number(limits.PERCENT),
    "per_xp": _COINS,
    "unpaid": one_of(("waive", "ask")),
}
_WARE: Readers = {"price": _PRICE, "rare": number(range(2, 13 + 1)), "sells": _COINS}
_RATING: Readers = {"per_xp": number(range(1000)), "add_value": values.switch}


@lru_cache(maxsize=256)
def read(text: str) -> Rulebook:
    """Read a rulebook's text, with a cache. Raises `FaultyRulebook` or `BookTooLarge`."""
    if len(text.encode(errors="replace")) > limits.BYTES:
        raise BookTooLarge(limits.BYTES // 1000)
    document = parse(text)
    top = TomlEntry(document, (), document.top)
    if not document.top and not document.faults:
        raise BookEmpty
    book = _rulebook(replace(top, base=_BASE | {"name": ""}) if top["base"] else top, document)
    if document.faults:
        raise document.refusal()
    return book


def _rulebook(top: TomlEntry, document: TomlDocument) -> Rulebook:
    heading = top.fields({**_TOP, **dict.fromkeys(_SECTIONS)})
    stats = {key: _stat(key, entry) for key, entry in top["stats"].named(limits.STATS).items()}
    roles = top["roles"].named(limits.ROLES + bool(top["roles"]["all"]))
    roles = {key: entry for key, entry in roles.items() if fold(key) != "all"}
    roles = roles or {"soldier": top["roles"]["soldier"]}
    prices = top["prices"].each(_ware, limits.GEAR)
    holdings = top["holdings"].each(_holding, limits.HOLDINGS)
    known = things.index((*prices, *holdings))
    skills = {
        key: _skills(key, entry, stats) for key, entry in top["skills"].named(limits.MENU).items()
    }
    reader = TableReader(top["tables"], stats, roles, _ROW_IDS, known)
    return Rulebook(
        name=heading.get("name", ""),
        base=heading.get("base", ""),
        uses=frozenset(_words(top["uses"], one_of(BuiltIn), stats)),
        stats=stats,
        roles=RoleReader(stats, reader.rolled, skills, known).roles(roles, top["roles"]["all"]),
        tables=reader.tables(),
        skills=skills,
        counts_as=top["counts_as"].each(one_of(arms.KEYS), limits.GEAR),
        salvage=SalvageRule(**top["salvage"].fields({"dead": _D6, "retired": _D6})),
        rout=_rout(top["rout"], stats) if top["rout"] else None,
        money=Money(**top["money"].fields(_MONEY)),
        prices=prices,
        holdings=holdings,
        after_battle=top["after_battle"].read(reader.after_battle) or (),
        rating=Rating(**top["rating"].fields(_RATING)),
        morale=morale(top["morale"], _BAND_IDS) if top["morale"] else None,
        text="".join(document.toml),
    )


def _stat(key: str, entry: TomlEntry) -> StatRule:
    if fold(key) in _ROSTER_COLUMNS:
        entry.fault(BookReserved(key))
    _check_answer(key, entry)
    fields = entry.fields(_STAT)
    stat = StatRule(key, **fields)
    if stat.min > stat.max:
        entry.fault(BookOutside(f"min = {stat.min}", limits.STAT[0], stat.max))
    elif "start" not in fields:
        stat = replace(stat, start=max(stat.min, min(0, stat.max)))
    elif stat.start not in stat.bounds:
        entry.fault(BookOutside(f"start = {stat.start}", stat.min, stat.max))
    if stat.at_zero and stat.start <= 0:
        entry.fault(BookStartsAtZero())
    return stat


def _ware(entry: TomlEntry) -> Ware:
    if not isinstance(entry.value, dict):
        return Ware(_PRICE(entry))
    if entry["rare"] or not entry["sells"]:
        entry.require("price")
    return Ware(**entry.fields(_WARE))


def _holding(entry: TomlEntry) -> Amount:
    income: Amount = entry.fields({"income": _PRICE}).get("income", NOTHING)
    return income


def _skills(key: str, entry: TomlEntry, stats: Collection[str]) -> tuple[str, ...]:
    _check_answer(key, entry)
    if entry.value in ([], [False]):
        entry.fault(BookEmptyList())
    return tuple(_words(entry, _skill, stats))


def _skill(entry: TomlEntry) -> str:
    if not (name := values.name(entry)):
        raise BookBadName(name)
    return name


def _words(entry: TomlEntry, reader: Reader[Any], stats: Collection[str]) -> list[Any]:
    """A list of skills or of built-ins, with each one once."""
    found: dict[str, Any] = {}
    for each in entry.read(lambda whole: whole.items(limits.LIST)) or ():
        if word := replace(each, place=entry.place).read(reader):
            found.setdefault(fold(word), word)
            check_stats(entry, word, stats)
    return list(found.values())


def _rout(entry: TomlEntry, stats: Collection[str]) -> RoutRule:
    readers: Readers = {
        "at_percent": number(limits.PERCENT),
        "again": one_of(("each_loss", "on_request")),
        "dice": values.throw,
        "test": one_of(("plus_stat", "under_stat", "plus_losses")),
        "needs": number(limits.STAT),
        "note": values.note,
    }
    fields = entry.fields({**readers, "stat": None})
    rout = RoutRule(**fields)
    if rout.test == "plus_losses":
        return rout
    if "test" in fields or not entry["test"]:
        entry.require(*("stat", "needs") if rout.test == "plus_stat" else ("stat",))
    return replace(rout, stat=entry["stat"].read(one_of(stats, Thing.STAT)) or "")


def _check_answer(key: str, entry: TomlEntry) -> None:
    if ":" in key:  # It divides the parts of a button's id.
        entry.fault(BookBadName(key))


STANDARD = read(standard.TEXT)
