"""Finds and names DSA's attributes and talents, in either edition and any language."""

import csv
import re
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.resources import files

from rapidfuzz import fuzz

from bot.locales.text import Markup, Text
from bot.text.glossary import Glossary, begins_a_word, excerpt, fold, word_lists
from rules.errors import Refusal
from rules.settings import Edition, Language
from rules.troops.hero import Attribute, Hero, Sheet, SheetTalent
from rules.troops.talent import Talent as RallyTalent

Trio = tuple[Attribute, Attribute, Attribute]

MOST_NEAR = 3
NEAR_ENOUGH = 70

ATTRIBUTES = Glossary.load("attributes", Attribute)

FOR_RALLY = {
    RallyTalent.WARFARE: "Kriegskunst",
    RallyTalent.PERSUADE: "Überreden",
    RallyTalent.CONVERT: "Bekehren",
}
_OR_ELSE = {"Bekehren": "Überzeugen"}

COMBAT = frozenset(map(fold, word_lists(Language.DE)["talents"]["combat"]))

_ROWS = {
    row["de"].partition("; ")[0]: row
    for row in csv.DictReader((files(__package__) / "talents.csv").read_text("utf-8").splitlines())
}
TALENTS = Glossary(
    {key: [row[language].split("; ") for language in Language] for key, row in _ROWS.items()}
)


class LacksTalent(Refusal):
    hero: str
    talent: str
    near: tuple[str, ...]


class CombatTalent(Refusal):
    talent: str


@dataclass(frozen=True, slots=True)
class Standard:
    """A talent of the core rules, and what each edition that has it makes of it."""

    names: dict[Edition, str]
    attributes: dict[Edition, Trio | None]


def trio(text: str) -> Trio | None:
    """Reads attributes such as `(MU/IN/CH)`. Returns None if one is open, as in `KL/CH/**`."""
    match [ATTRIBUTES.get(word) for word in re.findall(r"\w+", text)]:
        case [Attribute() as first, Attribute() as second, Attribute() as third]:
            return first, second, third
    return None


STANDARD = {
    key: Standard(
        {Edition.DSA4: key, Edition.DSA5: row["dsa5_name"] or key},
        {Edition.DSA4: trio(row["dsa4_check"]), Edition.DSA5: trio(row["dsa5_check"])},
    )
    for key, row in _ROWS.items()
}
BY_OPTOLITH_ID = {row["dsa5_id"]: key for key, row in _ROWS.items() if row["dsa5_id"]}


def standard(word: str, edition: Edition, value: int = 0) -> SheetTalent | None:
    """Returns the talent as that edition's core rules have it, or None if they do not."""
    known = STANDARD.get(TALENTS.get(word) or "")
    if known and (attributes := known.attributes[edition]):
        return SheetTalent(known.names[edition], attributes, value)
    return None


def for_rally(used: RallyTalent, edition: Edition, value: int = 0) -> SheetTalent:
    known = STANDARD[FOR_RALLY[used]]
    return SheetTalent(known.names[edition], known.attributes[edition], value)


def learned(sheet: Sheet, word: str) -> SheetTalent | None:
    """Finds the hero's talent by that name, or by another name for the same talent."""
    key = TALENTS.get(word)
    usual = standard(word, sheet.edition)
    for name in (word, usual.name) if usual else (word,):
        if found := next((t for t in sheet.talents if fold(t.name) == fold(name)), None):
            return found
    return next((t for t in sheet.talents if key and TALENTS.get(t.name) == key), None)


def usable(sheet: Sheet, word: str) -> SheetTalent | None:
    """Finds the hero's talent, or else the one that stands in for it."""
    other = _OR_ELSE.get(TALENTS.get(word) or "")
    return learned(sheet, word) or (learned(sheet, other) if other else None)


def find(hero: Hero, word: str) -> Attribute | SheetTalent:
    """Finds what a hero checks. Part of a name will do if only one talent has it."""
    key, sheet = TALENTS.get(word), hero.sheet
    if found := ATTRIBUTES.get(word) or usable(sheet, word):
        return found
    if fold(word) in COMBAT:
        raise CombatTalent(excerpt(word))
    by_name = {each.name: each for each in sheet.talents}
    partly = partly_named(word, by_name)
    if len(partly) == 1 and not key:
        return by_name[partly[0]]
    raise LacksTalent(hero.name, excerpt(word), near(word, by_name))


def partly_named(word: str, names: Iterable[str]) -> list[str]:
    return [name for name in names if any(begins_a_word(word, each) for each in _spellings(name))]


def near(word: str, names: Iterable[str]) -> tuple[str, ...]:
    """Returns the likeliest talents, each under the name that is most like the word."""

    def likeness(spelling: str) -> float:
        return 100 if begins_a_word(word, spelling) else fuzz.ratio(fold(word), fold(spelling))

    best = dict.fromkeys(max(_spellings(name), key=likeness) for name in names)
    ranked = sorted(best, key=likeness, reverse=True)
    return tuple(each for each in ranked[:MOST_NEAR] if likeness(each) >= NEAR_ENOUGH)


def matching(text: str, names: Iterable[str]) -> list[str]:
    """Suggests the talents that begin like the text, then those that contain it."""
    start = fold(text)
    folded = {name: [fold(spelling) for spelling in _spellings(name)] for name in names}
    holding = [name for name, words in folded.items() if any(start in word for word in words)]
    return sorted(holding, key=lambda name: not any(w.startswith(start) for w in folded[name]))


def label(t: Text, name: str) -> Markup:
    """Names a standard talent in the reader's language. German keeps the edition's own word."""
    if attribute := ATTRIBUTES.get(name):
        return Markup(ATTRIBUTES.name(attribute, t.language))
    key = TALENTS.get(name)
    return t.escape(TALENTS.name(key, t.language) if key and t.language != Language.DE else name)


def title(t: Text, used: SheetTalent) -> Markup:
    """Names a talent with its attributes, as in `Klettern (MU/GE/KK)`."""
    name = label(t, used.name)
    return Markup(f"{name} ({'/'.join(used.attributes)})") if used.attributes else name


def _spellings(name: str) -> list[str]:
    for glossary in (ATTRIBUTES, TALENTS):
        if key := glossary.get(name):
            return [name, *(glossary.name(key, language) for language in Language)]
    return [name]
