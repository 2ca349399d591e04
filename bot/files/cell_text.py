"""A cell's text as spreadsheets treat it: formulas, numbers, and dates made of numbers."""

import re
from decimal import Decimal

from bot.text.glossary import excerpt
from rules import typed
from rules.errors import NotANumber, within

# Where the list separator is a semicolon, Excel starts a new cell after each one.
_CELL_START = r"(?:^|(?<=;))"
_FORMULA_START = r"""(?=[ "]*[-=+@#'])"""

_WITH_SIGN_AND_UNIT = re.compile(
    r"'?(?P<sign>[+-]?) ?(?P<digits>[0-9].{0,23}?) ?(?:\+|cm|\"|”)?", re.IGNORECASE
)
_ACCOUNTING_MINUS = re.compile(r"^\((.+)\)$|^(.+)-$")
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


def escape_formula(text: str) -> str:
    """Adds an apostrophe wherever a spreadsheet would run the text as a formula."""
    return re.sub(_CELL_START + _FORMULA_START, "'", text)


def unescape_formula(text: str) -> str:
    return re.sub(f"{_CELL_START}'{_FORMULA_START}", "", text)


def whole_numbers(what: str, text: str, bounds: range) -> list[int]:
    """Returns what the text can mean within the bounds, likeliest first: `2.000` is 2000 or 2."""
    values = _values(typed.with_minus(text))
    if not values:
        raise NotANumber(what, excerpt(text))
    return [value for value in values if value in bounds] or [within(what, values[0], bounds)]


def day_and_month(text: str) -> tuple[int, int] | None:
    """Reads a date's day and month, in either order: that depends on the spreadsheet's country."""
    for pattern in _DATES:
        if match := pattern.fullmatch(text.lower()):
            first, second = (_MONTHS.get(part) or int(part) for part in match.groups())
            return first, second
    return None


def _values(text: str) -> list[int]:
    match = _WITH_SIGN_AND_UNIT.fullmatch(_ACCOUNTING_MINUS.sub(r"-\1\2", text))
    if not match:
        return []
    values, digits = [], match["digits"]
    if grouped := _GROUPED.fullmatch(digits):
        values.append(int(re.sub(r"\D", "", grouped["whole"])))
    if _DECIMAL.fullmatch(digits) and (number := Decimal(digits.replace(",", "."))) == int(number):
        values.append(int(number))
    return [-value if match["sign"] == "-" else value for value in values]
