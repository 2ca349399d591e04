"""Whole numbers as spreadsheets write them, and the dates that spreadsheets make of them."""

import re
from decimal import Decimal

from bot.vocabulary.glossary import excerpt
from rules import typed
from rules.errors import NotANumber, within

_DRESSED = re.compile(
    r"'?(?P<sign>[+-]?) ?(?P<digits>[0-9].{0,23}?) ?(?:\+|cm|\"|”)?", re.IGNORECASE
)
_BOOKKEEPERS_MINUS = re.compile(r"^\((.+)\)$|^(.+)-$")
_GROUPED = re.compile(
    r"(?P<whole>[1-9][0-9]{0,2}(?P<mark>[.,'’ ])[0-9]{3}(?:(?P=mark)[0-9]{3})*)"
    r"(?:(?!(?P=mark))[.,]0+)?"
)
_DECIMAL = re.compile(r"[0-9]+(?:[.,][0-9]*)?(?:e[+-]?0?[0-9])?", re.IGNORECASE)

# Only the months that a profile can turn into.
_MONTHS = {
    "jan": 1, "gen": 1, "feb": 2, "mar": 3, "mär": 3, "mrz": 3, "apr": 4,
    "may": 5, "mai": 5, "mag": 5, "jun": 6, "giu": 6, "jul": 7, "lug": 7,
}  # fmt: skip
_DATES = (
    re.compile(r"[0-9]{4}-([0-9]{2})-([0-9]{2})(?:[ t][0-9:]+)?"),
    re.compile(r"([0-9]{1,2})[./-]([0-9]{1,2})[./-](?:[0-9]{4}|[0-9]{2})(?: [0-9:]+)?"),
    re.compile(rf"([0-9]{{1,2}})[-./ ]+({'|'.join(_MONTHS)})\w*\.?(?:[- ][0-9]+)?"),
    re.compile(rf"({'|'.join(_MONTHS)})\w*[-./ ]+([0-9]{{1,2}})"),
)


def readings(what: str, text: str, bounds: range) -> list[int]:
    """What it can mean within the bounds, the likeliest first: `2.000` is 2000, or else 2."""
    values = _values(typed.with_minus(text))
    if not values:
        raise NotANumber(what, excerpt(text))
    return [value for value in values if value in bounds] or [within(what, values[0], bounds)]


def day_and_month(text: str) -> tuple[int, int] | None:
    """In no particular order, since that depends on the spreadsheet's country."""
    for pattern in _DATES:
        if match := pattern.fullmatch(text.lower()):
            first, second = (_MONTHS.get(part) or int(part) for part in match.groups())
            return first, second
    return None


def _values(text: str) -> list[int]:
    dressed = _DRESSED.fullmatch(_BOOKKEEPERS_MINUS.sub(r"-\1\2", text))
    if not dressed:
        return []
    values, digits = [], dressed["digits"]
    if grouped := _GROUPED.fullmatch(digits):
        values.append(int(re.sub(r"\D", "", grouped["whole"])))
    if _DECIMAL.fullmatch(digits) and (number := Decimal(digits.replace(",", "."))) == int(number):
        values.append(int(number))
    return [-value if dressed["sign"] == "-" else value for value in values]
