"""Gear, skills, wounds, profiles and rally results, typed in English, German or Italian."""

import re
from collections.abc import Iterator
from dataclasses import replace

from bot.vocabulary import terms
from bot.vocabulary.glossary import excerpt
from rules import limits, typed
from rules.errors import Refusal, within
from rules.skirmish.profile import BOUNDS, Profile, Stat
from rules.skirmish.skills import Skill
from rules.skirmish.wounds import Injury, Wound

_QUOTED = r'"[^"]*(?:""[^"]*)*"'
# A separator does not count inside brackets, or inside quotes that open an item or a detail.
_ITEM = re.compile(rf"(?:(?<![^ ,;|:]){_QUOTED}|\([^()]*\)|[^,;|])+")
_AND = re.compile(r" (?:and|und|ed?|with|mit|con) | ?[&+/] ?", re.IGNORECASE)
_COUNTED = (
    re.compile(r"(?P<count>[0-9]{1,9}) ?[x×]? ?(?P<thing>\D+)", re.IGNORECASE),
    re.compile(r"(?P<thing>\D+?) ?\(?[x×]? ?(?P<count>[0-9]{1,9})[x×]?\)?", re.IGNORECASE),
    re.compile(r"(?P<count>\w+)[ '’](?P<thing>.+)"),
)

_RULEBOOK_ORDER = tuple(stat for stat in Stat if stat is not Stat.MOVE)
_BARE_PROFILE = re.compile(r"(?:M ?)?[0-9][0-9 ,;|/+]*", re.IGNORECASE)
_LABELLED_VALUE = re.compile(
    r"[ ,;|]*(?P<label>[^\W\d]+)[ :=]*(?P<value>[+-]?[0-9]{1,9})"
    r"(?: ?/ ?(?P<shooting>[0-9]{1,9}))?(?:\+| ?cm)?[ ,;|]*"
)
_POINTS = re.compile(r"([+-]?[0-9]{1,9}) ?(?:tap|zfp|points?|punkte?|punt[oi])?\*?", re.IGNORECASE)


class UnreadableWound(Refusal):
    typed: str


class UnreadableProfile(Refusal):
    typed: str


class UnreadableRallyResult(Refusal):
    typed: str


def means_none(text: str) -> bool:
    """Also true of no text at all."""
    return text in terms.NOTHING


def items(text: str) -> list[str]:
    """The parts of a list, each still in its quotes if it has any."""
    parts = (part.strip() for part in _ITEM.findall(typed.clean(text)))
    return [part for part in parts if not means_none(part)]


def quoted(text: str) -> str:
    """An item or detail that will be taken letter for letter."""
    return '"' + text.replace('"', '""') + '"'


def gear(text: str) -> tuple[str, ...]:
    """Gear that the rules know as its key, once for each piece; the rest as it was typed."""
    return tuple(
        piece for item in items(text) for piece in known_gear(item) or [typed.name(unquoted(item))]
    )


def known_gear(item: str) -> list[str]:
    """The keys in `a sword`, `2 Äxte` or `spada e scudo`; none if any part is unknown."""
    parts = [_pieces(part) for part in _AND.split(item)]
    return [piece for part in parts for piece in part] if all(parts) else []


def skills(text: str) -> tuple[Skill, ...]:
    return tuple(dict.fromkeys(terms.SKILLS[item] for item in items(text)))


def wound(text: str) -> Wound:
    text = typed.clean(text)
    for name, detail in _wound_readings(text):
        if injury := terms.INJURIES.get(name):
            return _detailed(injury, detail.strip(), text)
    return Wound(terms.INJURIES[text.partition(":")[0]])


def profile(text: str, base: Profile = Profile()) -> Profile:
    """`base` supplies whatever the text leaves out."""
    return replace(base, **{stat.value: value for stat, value in stats(text).items()})


def stats(text: str) -> dict[Stat, int]:
    """The values that a whole or partial profile states."""
    text = typed.with_minus(text)
    pairs = _in_rulebook_order(text) if _BARE_PROFILE.fullmatch(text) else []
    pairs = pairs or _by_label(text)
    if not pairs or len(dict(pairs)) < len(pairs):
        raise UnreadableProfile(excerpt(text))
    return {stat: within(stat, value, BOUNDS[stat]) for stat, value in pairs}


def rally_result(text: str) -> int | terms.RallyWord:
    """The points left over from a success, or what happened instead."""
    text = typed.with_minus(text)
    if points := _POINTS.fullmatch(text):
        return within("result", int(points[1]), range(limits.MODIFIER.stop))
    if result := terms.RALLY_RESULTS.get(text):
        return result
    raise UnreadableRallyResult(excerpt(text))


def unquoted(text: str) -> str:
    return text[1:-1].replace('""', '"') if re.fullmatch(_QUOTED, text) else text


def _pieces(text: str) -> list[str]:
    if piece := terms.GEAR.get(text):
        return [piece]
    for pattern in _COUNTED:
        if (match := pattern.fullmatch(text)) and (piece := terms.GEAR.get(match["thing"])):
            count = terms.COUNTS.get(match["count"]) or match["count"]
            if count.isdecimal():
                return [piece] * within(piece, int(count), range(1, limits.STASH + 1))
    return []


def _wound_readings(text: str) -> Iterator[tuple[str, str]]:
    """Each way to part a text into an injury and its detail, the likeliest first."""
    name, colon, detail = text.partition(":")
    if colon:
        yield name, detail
        return
    if bracketed := re.fullmatch(r"([^(]+)\((.*)\)", text):
        yield bracketed[1], bracketed[2]
    parts = text.split(maxsplit=4)  # The longest name of an injury has four words.
    for length in range(len(parts), 0, -1):
        yield " ".join(parts[:length]), " ".join(parts[length:])
    side, _, name = text.partition(" ")
    if side in terms.SIDES:
        yield name, side


def _detailed(injury: Injury, detail: str, text: str) -> Wound:
    match injury:
        case _ if not detail:
            return Wound(injury)
        case Injury.ARM if side := terms.SIDES.get(detail):
            return Wound(injury, side)
        case Injury.LEG | Injury.EYE | Injury.HAND if detail in terms.SIDES:
            return Wound(injury)  # No rule asks which one.
        case Injury.BLOOD_POISONING if re.fullmatch(r"[0-9]{1,9}", detail):
            return Wound(injury, turns=within(injury.value, int(detail), limits.MISSES))
        case Injury.CAPTURED:
            return Wound(injury, typed.name(unquoted(detail)))
        case Injury.HATRED if len(foe := unquoted(detail)) <= 2 * limits.NAME_LENGTH + 1:
            return Wound(injury, terms.FOES.get(detail) or foe)
    raise UnreadableWound(excerpt(text))


def _in_rulebook_order(text: str) -> list[tuple[Stat, int]]:
    values = [int(value) for value in re.findall(r"[0-9]{1,9}", text)]
    whole, mastery = len(values) == len(_RULEBOOK_ORDER), len(values) == 2 and "/" in text
    return list(zip(_RULEBOOK_ORDER, values, strict=False)) if whole or mastery else []


def _by_label(text: str) -> list[tuple[Stat, int]]:
    """Empty unless the whole text is understood."""
    pairs, position = [], 0
    if re.match(r"[0-9]+ ?/", text):
        text = f"M {text}"
    while position < len(text):
        match = _LABELLED_VALUE.match(text, position)
        stat = terms.STATS.get(match["label"]) if match else None
        if not match or not stat or (match["shooting"] and stat is not Stat.MELEE):
            return []
        pairs.append((stat, int(match["value"])))
        if match["shooting"]:
            pairs.append((Stat.SHOOTING, int(match["shooting"])))
        position = match.end()
    return pairs
