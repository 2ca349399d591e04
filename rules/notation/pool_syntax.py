"""Reads one pool, such as `4d6ro1kh3`, and refuses those that make no sense."""

import re

from rules.notation import faults, limits
from rules.notation.pool import Pool, Selection

_COMPARISON = r"(?:[<>]=?|=)\ ?\d+"
_FACES = rf"(?:{_COMPARISON}|\d+)"

POOL = re.compile(
    rf"""
    (?:(?P<count>\d+)\ ?)? [dw]\ ? (?P<sides>\d+|%)
    (?:\ ? (?P<reroll>r[ro]?) (?P<rerolls>{_FACES}))?
    (?:\ ? (?P<explode>!|e(?={_FACES})) (?P<explodes>\ ?{_COMPARISON}|\d+)?)?
    # After a space it takes a number to tell `kl1` from a label, such as `KL` or `klettern`.
    (?:(?:\ (?=[a-z]+\d))? (?P<select>[kdp][hl]|k(?=\d)) (?P<number>\d+)?)?
    (?:\ ? (?P<succeeds>{_COMPARISON}))?
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)


def read_pool(match: re.Match[str]) -> Pool:
    part = {name: text.lower().replace(" ", "") for name, text in match.groupdict("").items()}
    count = int(part["count"] or 1)
    sides = 100 if part["sides"] == "%" else int(part["sides"])
    if count == 0:
        raise faults.NothingToRoll
    if count > limits.DICE:
        raise faults.TooManyDice(limits.DICE)
    if not 1 <= sides <= limits.SIDES:
        raise faults.SidesOutOfRange(limits.SIDES)
    return Pool(
        notation=re.sub(r"k(?=\d)", "kh", match[0].lower().replace(" ", "").replace("w", "d")),
        count=count,
        sides=sides,
        rerolls=_rerolls(part["reroll"], part["rerolls"], sides),
        rerolls_once=part["reroll"] == "ro",
        explodes=_explodes(part["explode"], part["explodes"], sides),
        selection=_selection(part["select"], part["number"], count),
        succeeds=_succeeds(part["succeeds"], sides),
    )


def _rerolls(sign: str, faces: str, sides: int) -> range:
    if not sign:
        return range(0)
    if sign == "r":
        raise faults.AmbiguousReroll(faces)
    return _triggers(faces, sides, chains=sign == "rr")


def _explodes(sign: str, faces: str, sides: int) -> range:
    if not sign:
        return range(0)
    if sign == "!" and faces and not faces.isdigit():
        raise faults.AmbiguousExplosion(faces, sides)
    return _triggers(faces or str(sides), sides, chains=True)


def _selection(sign: str, digits: str, count: int) -> Selection | None:
    if not sign:
        return None
    keeps, number = sign.startswith("k"), int(digits or 1)
    if not 1 <= number <= (count if keeps else count - 1):
        raise faults.ImpossibleKeep(number, count)
    return Selection(keeps, highest=not sign.endswith("l"), number=number)


def _succeeds(faces: str, sides: int) -> range:
    if not faces:
        return range(0)
    matching = _matching(faces, sides)
    if len(matching) in (0, sides):
        raise faults.ForegoneCount(faces, sides)
    return matching


def _triggers(faces: str, sides: int, *, chains: bool) -> range:
    """The faces that call for another die."""
    matching = _matching(faces, sides)
    if not matching:
        raise faults.NoSuchFace(faces, sides)
    if chains and len(matching) == sides:
        raise faults.EndlessRoll(sides, limits.DICE)
    return matching


def _matching(faces: str, sides: int) -> range:
    comparison = faces.rstrip("0123456789")
    face = int(faces.removeprefix(comparison))
    lowest, highest = {
        "<": (1, face - 1),
        "<=": (1, face),
        ">": (face + 1, sides),
        ">=": (face, sides),
    }.get(comparison, (face, face))
    return range(max(lowest, 1), min(highest, sides) + 1)
