"""Telling from a word of a list what it is, or most likely is."""

import re

from bot.cogs.rosters.files import profiles
from bot.cogs.rosters.files.fields import HEADINGS, Cell, Column
from bot.cogs.rosters.files.reading import RosterReading
from bot.text import terms, words
from bot.text.book_words import NotInRulebook, Term
from bot.text.glossary import Glossary, UnknownWord, excerpt, fold
from rules import things, typed
from rules.book import arms
from rules.errors import OutOfRange, Refusal

LIST_WORDS = Glossary.load("list_words", str)
"""Words that shape a list: `section`, `aside`, `treasury`, `money` and so on."""


def listed(key: str) -> list[str]:
    return [word for (each, _), found in LIST_WORDS.words.items() if each == key for word in found]


_THINGS, _FIGHTERS = things.index(listed("thing")), things.index(listed("fighter"))
_SECTIONS = frozenset(map(fold, listed("section")))
BOOKKEEPING = ("warband", "aside", "treasury")
_NUMBER = re.compile(r"[-+]?[0-9][0-9.,'’ ]*")
_LABELLED = (
    re.compile(r"(?P<label>[^:=]+)[:=] ?(?P<value>.*)"),
    re.compile(r"(?P<label>\D+?) ?(?P<value>[-+]?[0-9].*)"),
    re.compile(r"(?P<value>[0-9]+) ?(?:x )?(?P<label>\D+)"),
)
SOME = re.compile(r"^([0-9]{1,3}) (?:with|mit|con) ", re.IGNORECASE)
SHARING = re.compile(rf"{SOME.pattern}|^je(?:weils)? | (?:each|ciascuno)$", re.IGNORECASE)
"""Says who of several men has a thing."""
_COUNTED = (Column.XP, Column.MISSES, Column.SIZE, Column.MORALE, Column.COST)
_LONGEST_PART = 300


def is_number(text: str) -> bool:
    return _NUMBER.fullmatch(text) is not None


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+(?:['’][^\W\d_]+)?", text[:_LONGEST_PART])


def cell_of(part: str, reading: RosterReading, likely: Column | None = None) -> Cell:
    """Reads a part of a line. An unknown one gets the field `WORDS`, and its best reading."""
    if cell := labelled(part):
        return cell
    if column := known_as(part, reading):
        return Cell(column, part)
    if is_thing(part, reading):
        return Cell(Column.WORDS, part, likely=Column.GEAR)
    for column, glossary in _glossaries(reading).items():
        if glossary.guess(part):
            return Cell(Column.WORDS, part, likely=column)
    is_a_remark = is_fighter(part, reading) or is_kind(part, reading) or len(words_of(part)) > 5
    is_a_remark |= any(map(str.isdecimal, part.split()[1:]))  # `level 4`
    if is_a_remark or LIST_WORDS.get(part.partition(" ")[0]) == "article" or len(part) > 60:
        likely = Column.NOTES
    return Cell(Column.WORDS, part, likely=likely)


def labelled(part: str) -> Cell | None:
    """Reads `Skills: Tough`, `xp 5` and `5 XP`."""
    for pattern in _LABELLED:
        if match := pattern.fullmatch(part[: 10 * _LONGEST_PART]):
            column = HEADINGS.get(match["label"])
            is_counted = column in _COUNTED and not words_of(match["value"])
            if column and (is_counted or pattern is _LABELLED[0]):
                return Cell(column, match["value"])
    return None


def is_experience(part: str) -> bool:
    return (cell := labelled(part)) is not None and cell.field is Column.XP


def known_as(part: str, reading: RosterReading) -> Column | None:
    """Returns what a part is, if the rulebook or the word lists leave no doubt."""
    if part not in reading.known:
        reading.known[part] = _looked_up(part, reading)
    return reading.known[part]


def _looked_up(part: str, reading: RosterReading) -> Column | None:
    if words.unquoted(part) != part:
        return Column.GEAR
    if len(part) > _LONGEST_PART:
        return None
    for column, glossary in _glossaries(reading).items():
        if part in glossary:
            return column
    if is_number(part) and part.count(" ") < 2:
        return Column.COST
    if profiles.is_profile(part, reading):
        return Column.PROFILE
    try:
        if words.known_gear(SHARING.sub("", part), reading.book) or _is_a_weapon(part):
            return Column.GEAR
    except OutOfRange:
        return Column.GEAR
    if not words.names_a_wound(part, reading.book):
        return None
    try:
        words.wound(part, reading.book)
    except (UnknownWord, NotInRulebook):
        return None
    except Refusal:
        # `arm:middle` is a faulty wound, but an `arm ring` is gear.
        return Column.INJURIES if ":" in part else None
    return Column.INJURIES


def is_thing(text: str, reading: RosterReading) -> bool:
    """Checks for gear, be it only by a noun such as `dagger`."""
    noun = re.split(r" (?:of|with|and|mit|und) |[(&+]", text)[0]
    return known_as(text, reading) is Column.GEAR or _has_noun(noun, _THINGS)


def is_fighter(text: str, reading: RosterReading) -> bool:
    """Checks for a role, or for a noun such as `champion` that other games have for a fighter."""
    return bool(role_in(text, reading)) or _has_noun(text, _FIGHTERS)


def is_only_a_type(text: str, reading: RosterReading) -> bool:
    return bool(reading.role(text) or things.singular(text, _FIGHTERS, surely=False))


def role_in(name: str, reading: RosterReading, *, plural: bool = False) -> str | None:
    """Returns the role in `Captain`, `Toll Captain` or `Captain Aldo`."""
    found = words_of(name)
    readings = (name, " ".join(found[-2:]), *found[-1:], *found[:1])
    return next(filter(None, (reading.role(each, plural=plural) for each in readings)), None)


def is_kind(part: str, reading: RosterReading) -> bool:
    """Checks for a kind of troop: `soldiers` is one, but `soldier` is a role."""
    kinds, roles = reading.words(Term.KIND), reading.words(Term.ROLE)
    if part in roles:
        kind = terms.KINDS.get(part)
        names = {fold(found[0]) for (key, _), found in terms.KINDS.words.items() if key == kind}
        return part in kinds and (fold(part) in names or part not in terms.ROLES)
    return part in kinds or bool(kinds.guess(part) and not roles.guess(part))


def is_section(text: str) -> bool:
    return fold(text) in _SECTIONS


def is_tick(text: str) -> bool:
    return LIST_WORDS.get(text) == "tick"


def is_bookkeeping(text: str, reading: RosterReading) -> bool:
    """Checks that every word is one such as `total`, `warband rating` or `gold`."""
    found = words_of(text)
    if LIST_WORDS.get(" ".join(found)) in BOOKKEEPING:
        return True
    return bool(found) and all(
        word in terms.TOTALS
        or is_money(word, reading)
        or LIST_WORDS.get(word) in (*BOOKKEEPING, "article")
        or HEADINGS.get(word) is Column.COST
        for word in found
    )


def speaks_of_a_warband(text: str) -> bool:
    """Checks for a word such as `gang`, but not as in `Gang Champion`."""
    found = words_of(text)
    return "warband" in map(LIST_WORDS.get, found if len(found) > 2 else found[-1:])


def speaks_of_money(text: str, reading: RosterReading) -> bool:
    about = (
        is_money(each, reading) or LIST_WORDS.get(each) == "treasury" for each in words_of(text)
    )
    return any(about) and not is_fighter(text, reading)


def is_money(word: str, reading: RosterReading) -> bool:
    return LIST_WORDS.get(word) == "money" or fold(word) == (fold(reading.book.money.name) or None)


def _is_a_weapon(part: str) -> bool:
    """Checks for a weapon's name alone, unlike `Aldo with a sword` or `Melee: Sword`."""
    return bool(arms.recognised(excerpt(part))) and ": " not in part


def _has_noun(text: str, nouns: things.Known) -> bool:
    """Looks for the main noun: last in English, ending a German compound, first in Italian."""
    found = words_of(text)
    if any(things.singular(word, nouns) for word in (*found[-1:], *found[:1], excerpt(text))):
        return True
    last = typed.key(found[-1]) if found else ""
    return any(things.singular(last[at:], nouns) for at in range(3, min(len(last) - 4, 12)))


def _glossaries(reading: RosterReading) -> dict[Column, Glossary[str]]:
    return {
        Column.ROLE: reading.words(Term.ROLE),
        Column.STATUS: terms.STATUSES,
        Column.SKILLS: reading.words(Term.SKILL),
        Column.INJURIES: reading.words(Term.INJURY),
    }
