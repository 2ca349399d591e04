"""From a rulebook's text to its value."""

import re
import tomllib
from functools import lru_cache
from typing import Any

from rules.book import standard
from rules.book.dice import D66, Amount, Throw
from rules.book.rulebook import (
    Band,
    BuiltIn,
    Money,
    MoraleRule,
    Rating,
    RoleRule,
    RoutRule,
    Rulebook,
    Salvage,
    StatRule,
)
from rules.book.tables import Row, Table, Trait
from rules.script import Side


@lru_cache(maxsize=256)
def read(text: str) -> Rulebook:
    top = tomllib.loads(text)
    if "base" in top:
        top = _merged(tomllib.loads(standard.TEXT), top)
    roles = top.get("roles", {"soldier": {}})
    shared = roles.pop("all", {})
    throws = {key: _throw(table["dice"]) for key, table in top.get("tables", {}).items()}
    rout, morale = top.get("rout"), top.get("morale")
    return Rulebook(
        name=top.get("name", ""),
        uses=frozenset(map(BuiltIn, top.get("uses", ()))),
        stats={key: StatRule(key, **stat) for key, stat in top.get("stats", {}).items()},
        roles={key: _role(key, shared | role) for key, role in roles.items()},
        tables={key: _table(key, top["tables"][key], throws) for key in throws},
        skills={key: tuple(skills) for key, skills in top.get("skills", {}).items()},
        counts_as=top.get("counts_as", {}),
        salvage=Salvage(**top.get("salvage", {})),
        rout=rout and RoutRule(**rout | {"dice": _throw(rout["dice"])}),
        money=Money(
            **{k: v if k == "name" else _amount(v) for k, v in top.get("money", {}).items()}
        ),
        prices={gear: _amount(price) for gear, price in top.get("prices", {}).items()},
        rating=Rating(**top.get("rating", {})),
        morale=morale and _morale(morale),
        text=text,
    )


def _merged(old: Any, new: Any) -> Any:
    if not isinstance(old, dict) or not isinstance(new, dict):
        return new
    merged = dict(old)
    for key, value in new.items():
        merged.pop(key, None) if key[0].isdigit() else None
        afresh = isinstance(value, dict) and "dice" in value and key not in ("rout", "morale")
        merged[key] = value if afresh else _merged(merged.get(key), value)
    return {key: value for key, value in merged.items() if value is not False}


def _role(key: str, role: Any) -> RoleRule:
    if isinstance(role.get("xp_steps"), list):
        role["xp_steps"] = tuple(role["xp_steps"])
    return RoleRule(key, **role)


def _throw(text: str) -> Throw:
    if text in ("d66", "none"):
        return D66 if text == "d66" else Throw()
    count, sides = text.split("d")
    return Throw(int(count or 1), int(sides))


def _amount(value: int | str) -> Amount:
    if match := re.fullmatch(r"(\d*)d(\d+)(?:x(\d+))?([+-]\d+)?", str(value)):
        return Amount(int(match[4] or 0), int(match[1] or 1), int(match[2]), int(match[3] or 1))
    return Amount(int(value))


def _covered(span: int | str, throw: Throw) -> tuple[int, ...]:
    ends = str(span).split("-")
    return tuple(each for each in throw.results if int(ends[0]) <= each <= int(ends[-1]))


def _table(key: str, table: Any, throws: dict[str, Throw]) -> Table:
    spans = {n: span for span in table if span[0].isdigit() for n in _covered(span, throws[key])}
    rows = (
        _row(table[span], throws, tuple(sorted(n for n in spans if spans[n] == span)))
        for span in dict.fromkeys(spans[n] for n in sorted(spans))
    )
    return Table(key, throws[key], tuple(rows), table.get("if_maxed"))


def _row(raw: Any, throws: dict[str, Throw], results: tuple[int, ...] = ()) -> Row:
    row: Any = {"better": raw} if isinstance(raw, str) else dict(raw)
    for key, value in row.items():
        if key in ("miss", "xp", "spend", "pay", "coins", "times"):
            row[key] = _amount(value)
        elif key in ("worse", "better"):
            row[key] = ((value, 1),) if isinstance(value, str) else tuple(value.items())
        elif key in ("trait", "by"):
            row[key] = Trait(value) if key == "trait" else Side(value)
        elif key == "choose":
            row[key] = tuple(_row(option, throws) for option in value)
        elif key == "then" and isinstance(value, dict):
            row[key] = _row(value, throws)
        elif key == "ignoring":
            row[key] = frozenset(n for span in value for n in _covered(span, throws[row["roll"]]))
    return Row(results, **row)


def _morale(morale: Any) -> MoraleRule:
    bands = []
    for span, band in morale["bands"].items():
        ends = span.split("-")
        bands.append(Band(int(ends[0]), None if ends[-1] == "up" else int(ends[-1]), **band))
    return MoraleRule(
        _throw(morale["dice"]),
        {key: None if kind == "never" else kind for key, kind in morale["kinds"].items()},
        morale.get("qualities", {"regular": 0}),
        morale.get("events", {}),
        morale.get("below_percent", {}),
        tuple(sorted(bands, key=lambda band: band.lowest)),
    )


STANDARD = read(standard.TEXT)
