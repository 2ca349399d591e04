"""Counts things as people write them: `2 daggers`, `2x Dagger`, `dagger (2)`."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import islice, product

from rules import limits, typed
from rules.errors import within

Known = Mapping[str, str]
"""Names by their `typed.key`."""

LARGEST_HANDFUL = limits.GEAR // 2
"""More of an unknown thing are one bundle to a soldier, as `20 arrows` are."""

_COUNT = r"(?P<count>[0-9]{1,9})"
_TIMES = (
    re.compile(rf"{_COUNT}(?: ?×| ?x(?= )|x) ?(?P<thing>.+)", re.IGNORECASE),
    re.compile(rf"(?P<thing>.+?)(?: x| ?×) ?{_COUNT}", re.IGNORECASE),
    re.compile(rf"(?P<thing>.+?) ?\((?:[x×] ?|(?=[0-9]+[x×])){_COUNT}[x×]?\)", re.IGNORECASE),
)
_IN_FRONT = re.compile(rf"{_COUNT} (?P<thing>.+)")
_BEHIND = re.compile(rf"(?P<thing>.+?) ?\(?{_COUNT}[x×]?\)?", re.IGNORECASE)
_MEASURE = re.compile(
    r"(f(oo|ee)?t|in(ch(es)?)?|yards?|[cm]?m|met(er|re|ri)s?|fu(ss|ß)|schritt|zoll|piedi"
    r"|lbs?|kg|pound(er)?s?|pfund|gauge|hand(ed|er)?|händer|mani)\b",
    re.IGNORECASE,
)

# A plural's ending, and those that its singular may have. Keys have lost their umlauts already.
_ENGLISH = {"s": ("",), "es": ("",), "ies": ("y",), "ves": ("f", "fe"), "men": ("man",)}
_ANY_LANGUAGE = _ENGLISH | {
    "e": ("", "a", "ia", "er", "es"),
    "n": ("",),
    "en": ("",),
    "er": ("",),
    "i": ("o", "e", "a", "io"),
    "hi": ("o",),
    "he": ("a",),
}
_ENGLISH_PLURALS = (
    (r"(?<=kni)ves$", "fe"),
    (r"(?<=[^aeiou])ies$", "y"),
    (r"(?:(?<=[cs]h)|(?<=ss)|(?<=[^a]x))es$", ""),
    (r"(?<=[^sui])s$", ""),
)
_MOST_READINGS = 200


def index(names: Iterable[str]) -> dict[str, str]:
    return {typed.key(name): name for name in names}


def counted(text: str, known: Known, *, carried: bool = False) -> tuple[str, ...]:
    """Read one item of a list as so many pieces, spelt as they are `known`.

    `carried` says that they are for a soldier, and not for a stash.
    """
    count, thing = count_of(text, known, LARGEST_HANDFUL if carried else limits.STASH)
    return (typed.name(thing),) * within("item", count, range(1, limits.STASH + 1))


def count_of(text: str, known: Known, most: int = limits.STASH) -> tuple[int, str]:
    """Split a text into a count and a name. A bare number counts up to `most` of what is unknown.

    `3 x rope` is always three, but `10 foot pole` and `Mark 2` are one.
    """
    if name := singular(text, known, surely=False):
        return 1, name
    for pattern in (*_TIMES, _IN_FRONT, _BEHIND):
        if not (match := pattern.fullmatch(text)):
            continue
        count, thing = int(match["count"]), match["thing"]
        if name := singular(thing, known, surely=count > 1):
            return count, name
        if pattern in _TIMES:
            return count, thing
        if pattern is _IN_FRONT and 0 < count <= most and not _MEASURE.match(thing):
            return count, _english_singular(thing) if count > 1 else thing
    return 1, text


def leading_count(text: str) -> tuple[int, str]:
    """Split `3 Spearmen` or `3x Spearmen` into the count and the name as it stands."""
    match = _TIMES[0].fullmatch(text) or _IN_FRONT.fullmatch(text)
    return (int(match["count"]), match["thing"]) if match else (1, text)


def singular(text: str, known: Known, *, surely: bool = True) -> str | None:
    """Return the known name that the text is, or is the plural of in any of the languages.

    Unless it is `surely` a plural, only English endings count: a `cape` is no `cap`.
    """
    words = [typed.key(word) for word in text[: 2 * limits.NAME_LENGTH].split()]
    endings = _ANY_LANGUAGE if surely else _ENGLISH
    readings = islice(product(*(_forms(word, endings) for word in words)), _MOST_READINGS)
    return next(filter(None, (known.get("".join(reading)) for reading in readings)), None)


def one_of_several(text: str, known: Known) -> str:
    """Return the name of a single piece, where the text names several."""
    return singular(text, known) or _english_singular(text)


def without(owned: Iterable[str], wanted: Iterable[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Take the wanted things out, as far as they are there. Return what is left and what went."""
    due, left, taken = Counter(map(typed.key, wanted)), list[str](), list[str]()
    for thing in owned:
        due[typed.key(thing)] -= 1
        (taken if due[typed.key(thing)] >= 0 else left).append(thing)
    return tuple(left), tuple(taken)


def has_all(owned: Iterable[str], wanted: Collection[str]) -> bool:
    """Whether every wanted piece is among those owned."""
    return len(without(owned, wanted)[1]) == len(wanted)


def _forms(word: str, endings: Mapping[str, tuple[str, ...]]) -> Iterator[str]:
    yield word
    for plural, singulars in endings.items():
        if word.endswith(plural):
            yield from (word.removesuffix(plural) + ending for ending in singulars)


def _english_singular(name: str) -> str:
    """Drop the plural of an unknown thing. Only English shows it plainly enough for that."""
    noun, of, rest = name.partition(" of ")
    for ending, instead in _ENGLISH_PLURALS:
        if re.search(ending, noun):
            return re.sub(ending, instead, noun) + of + rest
    return name
