"""Reading gear, skills, wounds, profiles and rally results as players type them."""

import re
from collections import ChainMap
from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.text import terms
from bot.text.book_words import NotInRulebook, Term
from bot.text.glossary import excerpt, spellings
from rules import limits, things, typed
from rules.book import STANDARD, Rulebook, Trait, arms
from rules.book.standard import known
from rules.errors import Refusal, within
from rules.skirmish.profile import Profile, Stat, allowed, name_of
from rules.skirmish.skills import Skill
from rules.skirmish.wounds import Injury, Wound

_QUOTED = r'"[^"]*(?:""[^"]*)*"'
# A separator does not count inside brackets, or inside quotes that open an item or a detail.
_ITEM = re.compile(rf"(?:(?<![^ ,;|:]){_QUOTED}|\([^()]*\)|[^,;|])+")
_LONG_ITEM = re.compile(rf"{_QUOTED}(?= *(?:[|\n]|$))|[^|\n ][^|\n]*")
_BESIDE = re.compile(r" (?:and|und|ed?|&|\+) ", re.IGNORECASE)
_AND = re.compile(r" (?:and|und|ed?|with|mit|con) | ?[&+/] ?", re.IGNORECASE)
_COUNT_IN_WORDS = re.compile(r"(?P<count>[^\W\d]+)[ '’](?P<thing>.+)")
_STANDARD_GEAR = {
    typed.key(spelling): key
    for (key, _), names in terms.GEAR.words.items()
    for name in names
    for spelling in spellings(name)
}

_LONGEST_FOE = 2 * limits.NAME_LENGTH + 1
_BARE_PROFILE = re.compile(r"(?:M ?)?-?[0-9][-0-9 ,;|/+]*", re.IGNORECASE)
_LABELLED_VALUE = re.compile(
    r"[ ,;|]*(?P<label>[^\W\d]+(?: [^\W\d]+){0,3})[ :=]*(?P<value>[+-]?[0-9]{1,9})"
    r"(?: ?/ ?(?P<shooting>[0-9]{1,9}))?(?:\+| ?cm|[\"”])?[ ,;|]*"
)
_POINTS = re.compile(r"([+-]?[0-9]{1,9}) ?(?:tap|z?fp|points?|punkte?|punt[oi])?\*?", re.IGNORECASE)


class UnreadableWound(Refusal):
    typed: str


class UnreadableProfile(Refusal):
    typed: str


class UnreadableStats(UnreadableProfile):
    """A profile cannot be read under a rulebook that has stats of its own."""

    stats: tuple[str, ...]
    example: str


class UnreadableRallyResult(Refusal):
    typed: str


def means_none(text: str) -> bool:
    """Checks for a word such as `none` or `-`, or for no text at all."""
    return text in terms.NOTHING


def items(text: str) -> list[str]:
    """Splits a list into its items, which keep their quotes."""
    parts = (part.strip() for part in _ITEM.findall(typed.clean(text)))
    return [part for part in parts if not means_none(part)]


def notes(text: str) -> list[str]:
    """Splits notes at bars and line breaks only, since a note may hold commas."""
    parts = (typed.clean(part) for part in _LONG_ITEM.findall(text))
    return [unquoted(part) for part in parts if not means_none(part)]


def quoted(text: str) -> str:
    """Quotes an item or detail, so that it is read back letter for letter."""
    return '"' + text.replace('"', '""') + '"'


def gear(
    text: str, book: Rulebook = STANDARD, owned: Iterable[str] = (), *, carried: bool = True
) -> tuple[str, ...]:
    """Reads a list of things piece by piece, as the rulebook or their owner spells them.

    `carried` is false for a stash, where even `20 arrows` are counted.
    """
    known = ChainMap(things.index(owned), book.things, _STANDARD_GEAR)
    return tuple(piece for item in items(text) for piece in _pieces(item, known, carried))


def known_gear(item: str, book: Rulebook = STANDARD) -> list[str]:
    """Returns the pieces in `2 Äxte` or `spada e scudo`, or none if any part is unknown."""
    return _known_pieces(item, ChainMap(book.things, _STANDARD_GEAR))


def skills(text: str, book: Rulebook) -> tuple[str, ...]:
    return tuple(dict.fromkeys(skill(item, book) for item in items(text)))


def skill(text: str, book: Rulebook) -> str:
    """Reads a skill. It stays as typed if it is in quotes, or if the rulebook lists none."""
    if book.skills and unquoted(text) == text:
        return known(Term.SKILL.read(book, text), Skill)
    return typed.name(unquoted(text))


def wound(text: str, book: Rulebook) -> Wound:
    """Reads a wound. A name in quotes stays as typed, since an earlier rulebook may have it."""
    text = typed.clean(text)
    if literal := re.fullmatch(rf"({_QUOTED})(?::(.*))?", text):
        name = unquoted(literal[1])
        if not 0 < len(name) <= 2 * limits.NAME_LENGTH:
            raise UnreadableWound(excerpt(text))
        return _detailed(name, literal[2] or "", text, book)
    injuries = Term.INJURY.glossary(book)
    for name, detail in _wound_readings(text):
        if injury := injuries.get(name):
            return _detailed(injury, detail.strip(), text, book)
    return Wound.named(Term.INJURY.read(book, text.partition(":")[0]), book)


def names_a_wound(text: str, book: Rulebook) -> bool:
    """Checks for one of the rulebook's injuries, whatever its detail."""
    injuries = Term.INJURY.glossary(book)
    return any(name in injuries for name, _ in _wound_readings(typed.clean(text)))


def profile(text: str, base: Profile | None = None, *, book: Rulebook, role: str = "") -> Profile:
    """Reads a profile. `base`, or else the role, supplies whatever the text leaves out."""
    return (base or Profile.starting(book, role)).with_values(stats(text, book, base, role))


def stats(text: str, book: Rulebook, was: Profile | None = None, role: str = "") -> dict[str, int]:
    """Reads the values that a whole or partial profile states, within the role's bounds."""
    text = typed.with_minus(text)
    pairs = _in_rulebook_order(text, book) if _BARE_PROFILE.fullmatch(text) else []
    pairs = pairs or _by_label(text, book)
    if not pairs or len(dict(pairs)) < len(pairs):
        raise _unreadable_profile(text, book)
    rules = book.stats_of(role)
    return {key: within(name_of(rules[key]), n, allowed(rules[key], was)) for key, n in pairs}


def rally_result(text: str) -> int | terms.RallyWord:
    """Reads the points left over from a success, or what happened instead."""
    text = typed.with_minus(text)
    if points := _POINTS.fullmatch(text):
        return within("result", int(points[1]), range(limits.MODIFIER.stop))
    if result := terms.RALLY_RESULTS.get(text):
        return result
    raise UnreadableRallyResult(excerpt(text))


def unquoted(text: str) -> str:
    return text[1:-1].replace('""', '"') if re.fullmatch(_QUOTED, text) else text


def _pieces(item: str, known: things.Known, carried: bool) -> list[str]:
    """Splits one item. `sword and dagger` is two things, but `salt and pepper` is one."""
    if unquoted(item) != item:
        return [typed.name(unquoted(item))]
    if pieces := _known_pieces(item, known):
        return pieces
    parts = _BESIDE.split(item) if "(" not in item else [item]
    if not any(_known_pieces(part, known) or _is_a_weapon(part) for part in parts):
        parts = [item]
    return [
        piece
        for part in parts
        for piece in _known_pieces(part, known) or things.counted(part, known, carried=carried)
    ]


def _known_pieces(item: str, known: things.Known) -> list[str]:
    for parts in ([item], _AND.split(item)):
        found = [_known_thing(part, known) for part in parts]
        if all(found):
            return [piece for pieces in found for piece in pieces]
    return []


def _known_thing(text: str, known: things.Known) -> list[str]:
    spelt_out = typed.key(text) not in known and _COUNT_IN_WORDS.fullmatch(text)
    if spelt_out and (number := terms.COUNTS.get(spelt_out["count"])):
        text = f"{number} {spelt_out['thing']}"
    count, name = things.count_of(text, known)
    if not (thing := known.get(typed.key(name)) or terms.GEAR.get(name)):
        return []
    return [arms.plain(thing)] * within(thing, count, range(1, limits.STASH + 1))


def _is_a_weapon(text: str) -> bool:
    return len(text.split()) <= 2 and bool(arms.recognised(text))


def _wound_readings(text: str) -> Iterator[tuple[str, str]]:
    """Yields each way to split a text into an injury and its detail, the likeliest first."""
    yield text, ""
    if arm := terms.ARMS_LOST.get(text):
        yield Injury.ARM, arm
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


def _detailed(injury: str, detail: str, text: str, book: Rulebook) -> Wound:
    """Builds a wound with its detail: a side, a number of turns, a captor or a foe."""
    plain = Wound.named(injury, book)
    if not detail:
        return plain
    if (injury == Injury.ARM or plain.is_amputation) and (side := terms.SIDES.get(detail)):
        return Wound.named(injury, book, side)
    if injury in (Injury.LEG, Injury.EYE, Injury.HAND) and detail in terms.SIDES:
        return plain  # No rule asks which one.
    literal = text.startswith('"')
    may_have_poisoned = literal and (plain.is_standard or injury not in book.rows)
    poisons = plain.effect.trait is Trait.BLOOD_POISONING or may_have_poisoned
    if poisons and re.fullmatch(r"[0-9]{1,9}", detail):
        return replace(plain, turns=within(str(injury), int(detail), limits.MISSES))
    if plain.is_capture:
        return replace(plain, detail=typed.name(unquoted(detail)))
    if (plain.is_hatred or literal) and len(unquoted(detail)) <= _LONGEST_FOE:
        return replace(plain, detail=terms.FOES.get(detail) or unquoted(detail))
    raise UnreadableWound(excerpt(text))


def _unreadable_profile(text: str, book: Rulebook) -> Refusal:
    if list(book.stats) == list(STANDARD.stats):
        return UnreadableProfile(excerpt(text))
    if not book.stats:
        return NotInRulebook(Term.STAT)
    example = " ".join(f"{stat.key} {stat.start}" for stat in list(book.stats.values())[:2])
    return UnreadableStats(excerpt(text), tuple(map(name_of, book.stats.values())), example)


def _in_rulebook_order(text: str, book: Rulebook) -> list[tuple[str, int]]:
    """Pairs bare numbers with stats. The standard's `move` is a modifier, and is left out."""
    values = [int(value) for value in re.findall(r"(?<![0-9])-?[0-9]{1,9}", text)]
    keys = list(book.stats)
    if len(values) == 2 and "/" in text and keys[:2] == [Stat.MELEE, Stat.SHOOTING]:
        keys = keys[:2]
    elif len(values) < len(keys) or keys == list(STANDARD.stats):
        keys = [key for key in keys if book.stats[key] != STANDARD.stats[Stat.MOVE]]
    return list(zip(keys, values, strict=True)) if len(keys) == len(values) else []


def _by_label(text: str, book: Rulebook) -> list[tuple[str, int]]:
    """Reads `S3 D4` as stats and values, or returns none unless all of it is understood."""
    pairs, position, labels = [], 0, Term.STAT.glossary(book)
    if re.match(r"[0-9]+ ?/", text):
        text = f"{Stat.MELEE} {text}"
    while position < len(text):
        match = _LABELLED_VALUE.match(text, position)
        if not match or not (stat := labels.get(match["label"])):
            return []
        pairs.append((stat, int(match["value"])))
        if match["shooting"]:
            if stat != Stat.MELEE or Stat.SHOOTING not in book.stats:
                return []
            pairs.append((Stat.SHOOTING.value, int(match["shooting"])))
        position = match.end()
    return pairs
