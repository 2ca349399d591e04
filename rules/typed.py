"""Names and numbers as people type them."""

import re
import unicodedata
from functools import lru_cache

from rules import limits
from rules.errors import NotANumber, Refusal

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−﹘﹣－", "-"))
_LOOK_ALIKES = str.maketrans(
    dict.fromkeys("’‘ʼ`′", "'") | {"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "ı": "i"}
)
_JOINERS = "\u200c\u200d"  # invisible, but emoji and Persian need them
_ACCENT_OR_GAP = re.compile(f"[\u0300-\u036f {_JOINERS}]")
# Letters and signs that print as nothing, and a variation selector that follows no emoji.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\uffa0\U0001d159]"
    "|(?:^|(?<=[^\\W\\d]|[\\s\ufe00-\ufe0f]))[\ufe00-\ufe0f\U000e0100-\U000e01ef]"
    "|[\ufe00-\ufe0d]|(?<=[\\d!-~])[\ufe0e\ufe0f](?!\u20e3)"
)

ID_FORM = r"id:([0-9]{1,9})\.([0-9]{1,9})"
"""What a suggestion sends in place of a name."""


class InvisibleName(Refusal):
    pass


class NameLikeAnId(Refusal):
    name: str


class EmptyName(Refusal):
    pass


class NameTooLong(Refusal):
    length: int
    limit: int


def clean(text: str) -> str:
    """Return the text in NFKC on one line, without invisible characters that could disguise it."""
    # NFKC would turn the acute accent, which Germans type as an apostrophe, into a space.
    text = " ".join(unicodedata.normalize("NFKC", text.replace("´", "’")).split())
    if text.isprintable():
        return text
    return " ".join("".join(c for c in text if not _is_hidden(c)).split())


def hides_something(text: str) -> bool:
    return not text.isprintable() and any(map(_is_hidden, text))


def with_minus(text: str) -> str:
    """Return the text cleaned, with any dash as a minus."""
    return clean(text).translate(_DASHES)


@lru_cache(maxsize=4096)
def key(text: str) -> str:
    """Return the form in which names are compared: no case, accents, spaces or apostrophe style."""
    if text.isascii() and text.isprintable():  # Most names, and every save lists them all.
        return text.lower().replace(" ", "").replace("`", "'")
    letters = unicodedata.normalize("NFD", with_minus(text).casefold()).translate(_LOOK_ALIKES)
    return _ACCENT_OR_GAP.sub("", letters)


def name(text: str) -> str:
    """Clean a new name or label, and refuse one that is invisible or looks like an id."""
    cleaned = stored_name(text)
    if _BLANK.search(cleaned):
        raise InvisibleName
    if re.fullmatch(ID_FORM, key(cleaned)):
        raise NameLikeAnId(cleaned)
    return cleaned


def stored_name(text: str) -> str:
    """Clean a stored name, and check only what every release has asked of a name."""
    cleaned = clean(text)
    if len(cleaned) > limits.NAME_LENGTH:
        raise NameTooLong(len(cleaned), limits.NAME_LENGTH)
    if not key(cleaned):
        raise EmptyName
    return cleaned


def number(what: str, text: str) -> int:
    cleaned = with_minus(text)
    if not re.fullmatch(r"[+-]?[0-9]{1,12}", cleaned):
        raise NotANumber(what, cleaned)
    return int(cleaned)


def numbers(what: str, text: str) -> tuple[int, ...]:
    """Read a list of numbers, such as `4 2 5`, `4,2,5` or `14/12/13`."""
    return tuple(number(what, part) for part in re.split(r"[ ,;/|]+", clean(text)) if part)


def items(text: str) -> tuple[str, ...]:
    """Split a typed list into its parts."""
    return tuple(part for piece in re.split(r"[,;|]", clean(text)) if (part := piece.strip()))


def _is_hidden(character: str) -> bool:
    hidden = ("Cc", "Cf", "Cs", "Zl", "Zp")
    return character not in _JOINERS and unicodedata.category(character) in hidden
