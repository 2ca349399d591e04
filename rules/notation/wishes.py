"""Rules that a label asks for in words, such as `with advantage`. None is ever passed over."""

import re
from typing import NamedTuple

from rules.notation import faults
from rules.notation.check import Attempt
from rules.notation.formula import Formula
from rules.notation.formula_syntax import read_formula
from rules.notation.pool import Pool


class Wish(NamedTuple):
    rule: str
    """The notation that grants it."""
    example: str
    anywhere: str
    """Words that ask for it wherever they stand in a label."""
    alone: str = "(?!)"
    """Words that ask for it only if they are all of the label."""


_THE = r"(?:(?:the|de[nr]|die|il|i) )?(?:(?:one|two|three|zwei|drei|due|tre) )?"
_LOW = r"(?:low(?:est|er)?|worst|(?:niedrig|klein|schlechte)ste[nr]?|più bass[oi]|peggior[ei])"
_HIGH = r"(?:high(?:est|er)?|best|(?:höch|größ|be)s?te[nr]?|più alt[oi]|miglior[ei])"
_DROP = r"(?:drop|discard|remove|ignore|without|ohne|streiche?n?|weg(?:lassen)?|scarta|togli|senza)"
_KEEP = r"(?:keep|take|use|behalten?|nimm|nehmen|zählt|zählen|tieni|prendi)"
_EXPLODE = r"(?:explod(?:e|es|ing)|explodier(?:en|end|t)|esplodono|esplosivi)"
_DIE = r"(?: (?:die|würfel|dado))?"


def _selecting(verb: str, end: str) -> str:
    return rf"{verb} {_THE}{end}{_DIE}|{_THE}{end}{_DIE} {verb}"


_WISHES = (
    Wish("dl1", "4d6dl1", _selecting(_DROP, _LOW)),
    Wish("dh1", "4d6dh1", _selecting(_DROP, _HIGH)),
    Wish("kh1", "2d20kh1", _selecting(_KEEP, _HIGH), alone=_THE + _HIGH),
    Wish("kl1", "2d20kl1", _selecting(_KEEP, _LOW), alone=_THE + _LOW),
    Wish("!", "3d6!", rf"ie|{_EXPLODE}(?: dice|$| (?=on|six|ten))", alone="e"),
    Wish("s", "10d10s", r"(?:sorted|sortiert|ordinati)$", alone="s|sort"),
)
_A_NUMBER = re.compile(r"\b(?:two|three|zwei|drei|due|tre|die(?= )|i|bassi|alti|\w+iori)\b", re.I)
_ONES = r"(?:the |all |any |die |gli )?(?:ones?|twos|1s?|eins(?:e[nr])?|uno|misses|fails|failures)"
_AGAIN = r"(?:re-?roll(?:ing)?|ritira|rilancia|ripeti)"
_REROLL = re.compile(rf"\b(?:{_AGAIN} {_ONES}|{_ONES} (?:neu|nochmal|wiederholen))\b", re.I)
_ADVANTAGE = re.compile(
    r"""\(?\b
    (?: (?P<denied>without|no|ohne|kein|senza)\  | (?P<asked>with|w/|at|mit|con)\  )?
    (?: (?P<worse>dis(?:adv(?:antage)?)?|nachteil|svantaggio) | adv(?:antage)?|vorteil|vantaggio )
    (?![\w'’-])\)?""",
    re.VERBOSE | re.IGNORECASE,
)


def grant(subject: Attempt | Formula, label: str) -> tuple[Attempt | Formula, str]:
    """The roll with the rule that its label asks for, and the label without those words."""
    if _REROLL.search(label):
        raise faults.AmbiguousReroll("1")
    for wish in _WISHES:
        if re.fullmatch(f"{wish.anywhere}|{wish.alone}", label, re.IGNORECASE):
            pool = _only_pool(subject)
            if pool and (pool.count > 1 or wish.rule == "!") and not _A_NUMBER.search(label):
                return _rewritten(subject, pool, pool.notation + wish.rule), ""
        elif not re.search(rf"\b(?:{wish.anywhere})\b", label, re.IGNORECASE):
            continue
        raise faults.LabelAsksForARule(label, wish.example)
    return _with_advantage(subject, label)


def _with_advantage(subject: Attempt | Formula, label: str) -> tuple[Attempt | Formula, str]:
    asks = [match for match in _ADVANTAGE.finditer(label) if not match["denied"]]
    if not asks:
        return subject, label
    match, pool = asks[0], _only_pool(subject, sides=20)
    dice = "2d20kl1" if match["worse"] else "2d20kh1"
    # Before other words it may be a noun: `Vorteil Glück`, `take advantage of him`.
    meant = match["asked"] or match.end() == len(label) or match[0].lower() in ("adv", "dis")
    if len(asks) > 1 or not meant or not pool or pool.count > 2:
        raise faults.LabelAsksForARule(label, dice)
    rest = f"{label[: match.start()].strip()} {label[match.end() :].strip()}"
    return _rewritten(subject, pool, dice), rest.strip(" ,:-")


def _only_pool(subject: Attempt | Formula, sides: int | None = None) -> Pool | None:
    """The dice that words can mean, if there is no doubt."""
    pools = subject.pools if isinstance(subject, Formula) else ()
    meant = [pool for pool in pools if sides in (None, pool.sides)]
    return meant[0] if len(meant) == 1 and meant[0].plain else None


def _rewritten(subject: Attempt | Formula, pool: Pool, dice: str) -> Formula:
    sided = dice.replace("w", "d6")
    text = re.sub(rf"(?<![\w%]){pool.notation}(?![\w%])", sided, subject.notation)
    return read_formula(text)[0]
