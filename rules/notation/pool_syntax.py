"""Reads one pool, such as `4d6ro1kh3`, and refuses those that make no sense."""

import re
from collections.abc import Sequence
from itertools import product

from rules.notation import faults, limits
from rules.notation.pool import DIGIT_DICE, Order, Pool, Selection

_COMPARISON = r"(?:[<>]=?|=)\ ?\d+"
_FACES = rf"(?:{_COMPARISON}|\d+)"
_ORDER = r"s[ad]?(?![a-z\d])"
# A `!` that stands apart from the dice and before a word starts a label, as in other bots.
_LABEL_MARK = r"\ !\ ?(?!(?:[kdp][hl]?|t)\d)(?:[a-z]|[^\x00-\x7f×÷])"

POOL = re.compile(
    rf"""
    (?:(?P<count>\d+)\ ?)? [dw]\ ? (?P<sides>\d+|%)
    (?:\ ? (?P<reroll>r[ro]?) (?P<rerolls>{_FACES}))?
    (?:(?!{_LABEL_MARK})\ ? (?P<explode>!|e(?={_FACES})) (?P<explodes>\ ?{_COMPARISON}|\d+)?)?
    # After a space it takes a number to tell `kl1` from a label, such as `KL` or `klettern`.
    (?:(?:\ (?=[a-z]+\d))? (?P<select>[kdp][hl]|k(?=\d)|(?<!\ )d(?=\d)|d(?=1\b))
       (?P<number>\d+)?)?
    (?P<order>{_ORDER})?
    (?:\ ? (?P<succeeds>{_COMPARISON}|t\d+|(?<=\ )\d+\+(?![^\ )])) (?P<late_order>{_ORDER})?)?
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
BARE_W = re.compile(r"(?P<count>[0-9]*)w(?!\w)", re.IGNORECASE)
"""DSA's way to write a d6."""

_SELECTIONS = {"k": "kh", "d": "dl"}


def read_pool(match: re.Match[str]) -> Pool:
    part = {name: text.lower().replace(" ", "") for name, text in match.groupdict("").items()}
    part = dict.fromkeys(POOL.groupindex, "") | part
    count = int(part["count"] or 1)
    sides = 100 if part["sides"] == "%" else int(part["sides"] or 6)
    if count == 0:
        raise faults.NothingToRoll
    if count > limits.DICE:
        raise faults.TooManyDice(limits.DICE)
    if not 1 <= sides <= limits.SIDES:
        raise faults.SidesOutOfRange(limits.SIDES)
    select = _SELECTIONS.get(part["select"], part["select"])
    succeeds = re.sub(r"^t?(\d+)\+?$", r">=\1", part["succeeds"])
    order = (part["late_order"] or part["order"]).removesuffix("a")
    die = f"d{part['sides']}" if part["sides"] else "w"
    again = part["reroll"] + part["rerolls"] + part["explode"] + part["explodes"]
    notation = part["count"] + die + again + select + part["number"] + order
    # Right after `!`, a comparison would be refused if it were typed again.
    notation += succeeds.replace(">=", "t") if notation.endswith("!") else succeeds
    return Pool(
        notation=notation,
        count=count,
        sides=sides,
        rerolls=_rerolls(part["reroll"], part["rerolls"], sides),
        rerolls_once=part["reroll"] == "ro",
        explodes=_explodes(part["explode"], part["explodes"], sides),
        selection=_selection(select, part["number"], count),
        succeeds=_succeeds(succeeds, sides),
        order=Order(order) if order else None,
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
    if not matching or _is_every_face(matching, sides):
        raise faults.ForegoneCount(faces, sides)
    return matching


def _triggers(faces: str, sides: int, *, chains: bool) -> range:
    """The faces that call for another die."""
    matching = _matching(faces, sides)
    if not matching:
        raise faults.NoSuchFace(faces, sides)
    if chains and _is_every_face(matching, sides):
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
    if sides in DIGIT_DICE:
        shown = [face for face in _faces_of(sides) if lowest <= face <= highest]
        return range(shown[0], shown[-1] + 1) if shown else range(0)
    return range(max(lowest, 1), min(highest, sides) + 1)


def _is_every_face(matching: range, sides: int) -> bool:
    return _faces_of(sides)[0] in matching and sides in matching


def _faces_of(sides: int) -> Sequence[int]:
    if digits := DIGIT_DICE.get(sides):
        return [int("".join(face)) for face in product("123456", repeat=digits)]
    return range(1, sides + 1)
