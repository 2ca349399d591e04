"""Keeping a spreadsheet from running a name as a formula, in a way that can be taken back."""

import re

# Where the list separator is a semicolon, Excel starts a new cell after each one.
_CELL_START = r"(?:^|(?<=;))"
_LIVE = r"""(?=[ "]*[-=+@#'])"""


def defused(text: str) -> str:
    return re.sub(_CELL_START + _LIVE, "'", text)


def restored(text: str) -> str:
    return re.sub(f"{_CELL_START}'{_LIVE}", "", text)
