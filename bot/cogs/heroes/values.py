"""A hero's values as people type them: `MU 14 KL 12, Klettern 7, Odem (KL/IN/IN) 5`."""

import re
from dataclasses import replace

from bot.text import talents
from bot.text.glossary import excerpt, fold
from rules import limits, typed
from rules.errors import Refusal, within
from rules.settings import Edition
from rules.troops.hero import Attribute, AttributeScore, Sheet, SheetTalent
from rules.troops.talent import SKILLS

_ONE = f"(?:{'|'.join(Attribute)})"
_TRIO = rf"\(? ?\b{_ONE} ?/ ?{_ONE} ?/ ?{_ONE}\b ?\)?"
_VALUE = re.compile(
    rf"""
    (?P<name>[^\W\d][^\d,;|=]{{0,{limits.NAME_LENGTH}}}?) [ :=]*+
    (?P<before>{_TRIO.replace(" ", "[ ]")})? [ :=]*+ (?:(?:\b(?:TaW|ZfW|FW)|-[ ])[ :=]*+)?
    (?P<value>[+-]?[0-9]{{1,9}})(?![0-9]|[.,/][0-9])
    (?:[ ]?(?P<after>{_TRIO.replace(" ", "[ ]")}))? [ ,;|/.]*
    """,
    re.VERBOSE | re.IGNORECASE,
)


class UnreadableValues(Refusal):
    typed: str


class UnknownTalent(Refusal):
    talent: str
    near: tuple[str, ...]


def read(text: str, sheet: Sheet) -> Sheet:
    """Returns a sheet of only the typed values. `sheet` gives the edition and the known talents."""
    rest, scores, learned = _with_names(typed.with_minus(text)), [], []
    while rest:
        if not (match := _VALUE.match(rest)):
            raise UnreadableValues(excerpt(rest))
        name, value, rest = match["name"].strip(), int(match["value"]), rest[match.end() :]
        if attribute := talents.ATTRIBUTES.get(name):
            scores.append(
                AttributeScore(attribute, within(attribute.value, value, limits.ATTRIBUTE))
            )
        else:
            known = _talent(sheet, name, talents.trio(match["before"] or match["after"] or ""))
            skill = within(name, value, SKILLS[sheet.edition])
            learned.append(SheetTalent(known.name, known.attributes, skill))
    return Sheet(sheet.edition).with_values(scores, learned)


def converted(sheet: Sheet, edition: Edition) -> Sheet:
    """Returns the sheet in another edition. Standard talents take its names and attributes."""
    if edition is sheet.edition:
        return sheet
    each = (
        replace(talents.standard(t.name, edition, t.value) or t, from_file=t.from_file)
        for t in sheet.talents
    )
    return Sheet(edition).with_values(sheet.scores, each)


def imported(new: Sheet, old: Sheet) -> Sheet:
    """Returns a file's values, plus those typed into the old sheet that the file lacks."""
    kept = []
    for own in converted(old, new.edition).talents:
        if own.from_file:
            continue
        if (same := talents.learned(new, own.name)) is None:
            kept.append(own)
        elif own.attributes and not same.attributes:  # As for Attributo.
            kept.append(replace(same, attributes=own.attributes))
    return new.with_values((), [*(replace(each, from_file=True) for each in new.talents), *kept])


def _with_names(text: str) -> str:
    """Labels eight leading numbers as the attributes, in the order of every hero sheet."""
    if row := re.match(r"(?:[0-9]{1,2}(?:[ ,;/|]+|$)){8}(?![0-9])", text):
        values = zip(Attribute, typed.numbers("values", row[0]), strict=True)
        return "".join(f"{name} {value} " for name, value in values) + text[row.end() :]
    return text


def _talent(sheet: Sheet, name: str, attributes: talents.Trio | None) -> SheetTalent:
    if fold(name) in talents.COMBAT:
        raise talents.CombatTalent(name)
    known = talents.learned(sheet, name) or talents.standard(name, sheet.edition)
    if attributes:
        return SheetTalent(known.name if known else typed.name(name), attributes, 0)
    if known:
        return known
    usual = (key for key in talents.STANDARD if talents.standard(key, sheet.edition))
    names = (*map(str, Attribute), *(each.name for each in sheet.talents), *usual)
    raise UnknownTalent(name, talents.near(name, names))
