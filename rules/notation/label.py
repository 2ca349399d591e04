"""The words after a roll. Unless `#` sets them apart, they must not pass for notation."""

import re
import unicodedata

from rules.limits import NAME_LENGTH
from rules.notation import faults, wishes
from rules.notation.check import Attempt
from rules.notation.formula import Formula

_NOTATION = re.compile(
    r"""
    \d | \b[dw]\ ?%
    # A bare operator, or one of other dice bots. KL in capitals is the attribute Klugheit.
    | ^(?: [dwkrx] | df | r[ro] | ir | (?!(?-i:KL))[kdp][hl] )\b
    # Arithmetic in words.
    | ^(?: plus | minus | più | meno | (?:times|mal)\ (?:two|three|ten|zwei|drei|zehn) )\b
    | ^(?: twice | doubled | halved | zweimal | verdoppelt | halbiert | due\ volte )$
    """,
    re.VERBOSE | re.IGNORECASE,
)
_TAG = re.compile(r" ?\[([^\[\]#]*)\]")
# Up to a bracket, with no word that could be a label.
_TAGGED_ROLL = re.compile(r"(?:[^\[# ]| (?=[-+*/×÷(\d\[]|[dwDW]\d))*(?=\[)")


def tags_last(text: str) -> str:
    """`1d8[cut]+2d6[fire]` as `1d8+2d6 [cut, fire]`, where a label may stand."""
    tags, roll = [], ""
    while (dice := _TAGGED_ROLL.match(text)) and (tag := _TAG.match(text, dice.end())):
        tags.append(tag[1])
        roll, text = roll + dice[0].rstrip(), text[tag.end() :]
        if not re.match(r" ?[-+*/×÷]", text):
            return f"{roll} [{', '.join(tags)}]{text}"
    return f"{roll}{text} [{', '.join(tags)}]" if tags else text


def labelled(subject: Attempt | Formula, rest: str) -> tuple[Attempt | Formula, str]:
    """The roll as the wishes in its label leave it, and what is left of the label."""
    if _is_loose(rest):
        subject, words = wishes.grant(subject, _words(rest))
        return subject, _short(_plain(words))
    return subject, read_label(rest)


def read_label(rest: str) -> str:
    return _short(_plain(_words(rest)) if _is_loose(rest) else rest.removeprefix(" #").lstrip())


def _is_loose(rest: str) -> bool:
    return bool(rest) and not rest.startswith(" #")


def _words(rest: str) -> str:
    spaced = re.sub(r"^ !|^ \[([^\[\]]*)\](?![^ ])", r" \1", rest)
    words = spaced.strip()
    if not spaced.startswith(" ") or not words or not _starts_a_word(words[0]):
        raise faults.UnreadableRoll(rest.lstrip())
    return words


def _plain(words: str) -> str:
    if _NOTATION.search(words):
        raise faults.AmbiguousLabel(words)
    return words


def _short(label: str) -> str:
    if len(label) > NAME_LENGTH:
        raise faults.RollLabelTooLong(len(label), NAME_LENGTH)
    return label


def _starts_a_word(character: str) -> bool:
    """A letter or an emoji."""
    return character.isalpha() or unicodedata.category(character) == "So"
