"""Parses the words after a roll.

Unless `#` sets them apart, they must not look like notation. A rule that they ask for, such as
`with advantage`, is either applied or refused, never ignored.
"""

import re
import unicodedata
from typing import NamedTuple

from rules.limits import NAME_LENGTH
from rules.notation import faults
from rules.notation.check import ParsedCheck
from rules.notation.formula import Formula, Pool
from rules.notation.parser import read_formula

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


class SpokenRule(NamedTuple):
    """A dice rule that a label can ask for in words, such as `drop lowest`."""

    rule: str
    """The same rule in notation."""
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


_SPOKEN_RULES = (
    SpokenRule("dl1", "4d6dl1", _selecting(_DROP, _LOW)),
    SpokenRule("dh1", "4d6dh1", _selecting(_DROP, _HIGH)),
    SpokenRule("kh1", "2d20kh1", _selecting(_KEEP, _HIGH), alone=_THE + _HIGH),
    SpokenRule("kl1", "2d20kl1", _selecting(_KEEP, _LOW), alone=_THE + _LOW),
    SpokenRule("!", "3d6!", rf"ie|{_EXPLODE}(?: dice|$| (?=on|six|ten))", alone="e"),
    SpokenRule("s", "10d10s", r"(?:sorted|sortiert|ordinati)$", alone="s|sort"),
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


def move_tags_to_end(text: str) -> str:
    """Rewrite `1d8[cut]+2d6[fire]` as `1d8+2d6 [cut, fire]`, so that the tags are a label."""
    tags, roll = [], ""
    while (dice := _TAGGED_ROLL.match(text)) and (tag := _TAG.match(text, dice.end())):
        tags.append(tag[1])
        roll, text = roll + dice[0].rstrip(), text[tag.end() :]
        if not re.match(r" ?[-+*/×÷]", text):
            return f"{roll} [{', '.join(tags)}]{text}"
    return f"{roll}{text} [{', '.join(tags)}]" if tags else text


def apply_label(subject: ParsedCheck | Formula, rest: str) -> tuple[ParsedCheck | Formula, str]:
    """Check the text after a roll, apply any rule that it asks for, and return roll and label."""
    if rest and not rest.startswith(" #"):
        subject, words = _apply_spoken_rule(subject, _words(rest))
        return subject, _checked_length(_checked_words(words))
    return subject, _checked_length(rest.removeprefix(" #").lstrip())


def _words(rest: str) -> str:
    spaced = re.sub(r"^ !|^ \[([^\[\]]*)\](?![^ ])", r" \1", rest)
    words = spaced.strip()
    if not spaced.startswith(" ") or not words or not _starts_a_word(words[0]):
        raise faults.UnreadableRoll(rest.lstrip())
    return words


def _checked_words(words: str) -> str:
    if _NOTATION.search(words):
        raise faults.AmbiguousLabel(words)
    return words


def _checked_length(label: str) -> str:
    if len(label) > NAME_LENGTH:
        raise faults.RollLabelTooLong(len(label), NAME_LENGTH)
    return label


def _starts_a_word(character: str) -> bool:
    """Whether it is a letter or an emoji."""
    return character.isalpha() or unicodedata.category(character) == "So"


def _apply_spoken_rule(
    subject: ParsedCheck | Formula, label: str
) -> tuple[ParsedCheck | Formula, str]:
    """Return the roll with the rule that its label asks for, and the label without those words."""
    if _REROLL.search(label):
        raise faults.AmbiguousReroll("1")
    for spoken in _SPOKEN_RULES:
        if re.fullmatch(f"{spoken.anywhere}|{spoken.alone}", label, re.IGNORECASE):
            pool = _only_pool(subject)
            if pool and (pool.count > 1 or spoken.rule == "!") and not _A_NUMBER.search(label):
                return _rewritten(subject, pool, pool.notation + spoken.rule), ""
        elif not re.search(rf"\b(?:{spoken.anywhere})\b", label, re.IGNORECASE):
            continue
        raise faults.LabelAsksForARule(label, spoken.example)
    return _with_advantage(subject, label)


def _with_advantage(
    subject: ParsedCheck | Formula, label: str
) -> tuple[ParsedCheck | Formula, str]:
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


def _only_pool(subject: ParsedCheck | Formula, sides: int | None = None) -> Pool | None:
    """Return the pool that a label's words refer to, if only one pool without rules fits."""
    pools = subject.pools if isinstance(subject, Formula) else ()
    meant = [pool for pool in pools if sides in (None, pool.sides)]
    return meant[0] if len(meant) == 1 and meant[0].plain else None


def _rewritten(subject: ParsedCheck | Formula, pool: Pool, dice: str) -> Formula:
    sided = dice.replace("w", "d6")
    text = re.sub(rf"(?<![\w%]){pool.notation}(?![\w%])", sided, subject.notation)
    return read_formula(text)[0]
