"""The words after a roll. Unless `#` sets them apart, they must not pass for notation."""

import re
import unicodedata

from rules.limits import NAME_LENGTH
from rules.notation import faults

_NOTATION = re.compile(
    r"""
    \d | \b[dw]\ ?%
    # A bare operator, or one of other dice bots. KL in capitals is the attribute Klugheit.
    | ^(?: [dwkrx] | df | r[ro] | (?!(?-i:KL))[kdp][hl]
         | adv | dis | (?:dis)?advantage | (?:vor|nach)teil | s?vantaggio )\b
    """,
    re.VERBOSE | re.IGNORECASE,
)


def read_label(rest: str) -> str:
    if not rest:
        return ""
    if rest.startswith(" #"):
        label = rest.removeprefix(" #").lstrip()
    else:
        label = rest.lstrip()
        if label == rest or not _starts_a_word(label[0]):
            raise faults.UnreadableRoll(label)
        if _NOTATION.search(label):
            raise faults.AmbiguousLabel(label)
    if len(label) > NAME_LENGTH:
        raise faults.RollLabelTooLong(len(label), NAME_LENGTH)
    return label


def _starts_a_word(character: str) -> bool:
    """A letter or an emoji."""
    return character.isalpha() or unicodedata.category(character) == "So"
