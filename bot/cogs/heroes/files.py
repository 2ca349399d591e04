"""Reading heroes from the files of Helden-Software (DSA 4.1) and Optolith (DSA 5)."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from pydantic import BaseModel, BeforeValidator, FailFast, ValidationError

from bot.files import encoding
from bot.text import talents
from bot.text.glossary import fold
from rules import limits, typed
from rules.errors import NotANumber, Refusal, within
from rules.settings import Edition, Language
from rules.troops.hero import Attribute, AttributeScore, Sheet, SheetTalent
from rules.troops.talent import SKILLS

LARGEST_FILE = 10 * 2**20
"""Optolith embeds portraits."""

MOST_PARTS = 200_000
"""Lines, tags, attributes and values together. A mage in the wordiest format has about 10,000."""

_PART_STARTS = b"\r\n<=&{[,"

_XML_TALENT_PATHS = ("talentliste/talent", "zauberliste/zauber", "talente/talent", "zauber/zauber")

UNRAISED_ATTRIBUTE = 8


class NoHeroFile(Refusal):
    pass


class HeroFileTooComplex(NoHeroFile):
    limit: int


class HeroFileTooLarge(Refusal):
    limit_mb: int


class HeroFileBroken(Refusal):
    line: int


class HeroFileLacks(Refusal):
    """A value is missing, or is no number."""

    what: str


@dataclass(frozen=True, slots=True)
class ImportedHero:
    name: str
    """Empty if the file gives none."""
    sheet: Sheet
    spells_left_out: int = 0


def _clean_name(name: str) -> str:
    return typed.clean(name[: 10 * limits.NAME_LENGTH])[: limits.NAME_LENGTH].strip()


def read(data: bytes) -> list[ImportedHero]:
    """Returns the file's heroes, of which there is at least one, or refuses it."""
    # Each part costs a parser far more memory than its few bytes, so they are counted first.
    if sum(map(data.count, _PART_STARTS)) > MOST_PARTS:
        raise HeroFileTooComplex(MOST_PARTS)
    try:
        text = encoding.decode_and_repair(data).text.lstrip("\ufeff \t\r\n")
    except encoding.NotText:
        raise NoHeroFile from None
    if text.startswith("<"):
        return _read_helden_software(text)
    if text.startswith("{"):
        return [_read_optolith(text)]
    raise NoHeroFile


def _read_helden_software(text: str) -> list[ImportedHero]:
    """Reads either XML export: the program's own (`helden`), or that for other tools (`daten`)."""
    try:
        root = _parse_xml(text)
    except expat.ExpatError as error:
        ours = "<helden" in text or "<daten" in text
        raise HeroFileBroken(error.lineno) if ours else NoHeroFile() from None
    if root.tag == "daten" and root.find("eigenschaften") is not None:
        return [_from_daten(root)]
    if root.tag == "helden" and (heroes := root.findall("held")):
        return list(map(_from_held, heroes))
    raise NoHeroFile


def _parse_xml(text: str) -> Element:
    """Parses without document types or namespaces: either can repeat a long text for every tag."""
    parser, tree = expat.ParserCreate(), TreeBuilder()
    parser.StartDoctypeDeclHandler = _refuse
    parser.StartElementHandler = tree.start
    parser.EndElementHandler = tree.end
    parser.CharacterDataHandler = tree.data
    parser.Parse(text, True)
    return tree.close()


def _refuse(*_: object) -> NoReturn:
    raise NoHeroFile


def _from_held(held: Element) -> ImportedHero:
    values = {
        attribute: _xml_number(name, each.get("value")) + _xml_number(name, each.get("mod", "0"))
        for each in held.iterfind("eigenschaften/eigenschaft")
        if (attribute := talents.ATTRIBUTES.get(name := each.get("name", "")))
    }
    return _dsa4_hero(held.get("name", ""), values, _xml_talents(held, Element.get, "value"))


def _from_daten(root: Element) -> ImportedHero:
    values = {
        attribute: _xml_number(each.tag, each.findtext("akt"))
        for each in root.iterfind("eigenschaften/*")
        if (attribute := talents.ATTRIBUTES.get(each.tag))
    }
    learned = _xml_talents(root, Element.findtext, "wert")
    return _dsa4_hero(root.findtext("angaben/name", ""), values, learned)


def _xml_talents(
    hero: Element, field: Callable[[Element, str], str | None], value: str
) -> Iterator[SheetTalent]:
    for each in (each for path in _XML_TALENT_PATHS for each in hero.iterfind(path)):
        name = _clean_name(field(each, "name") or "")
        if (
            typed.key(name)
            and fold(name) not in talents.COMBAT
            and field(each, "bereich") != "Kampf"
        ):
            skill = within(name, _xml_number(name, field(each, value)), limits.MODIFIER)
            yield SheetTalent(name, talents.trio(_clean_name(field(each, "probe") or "")), skill)


def _dsa4_hero(
    name: str, values: Mapping[Attribute, int], learned: Iterable[SheetTalent]
) -> ImportedHero:
    if lacking := next((attribute for attribute in Attribute if attribute not in values), None):
        raise HeroFileLacks(talents.ATTRIBUTES.name(lacking, Language.DE))
    scores = (
        AttributeScore(a, within(a.value, value, limits.ATTRIBUTE)) for a, value in values.items()
    )
    # A spell may stand twice, in two traditions. The better one comes later, and so counts.
    in_order = sorted(learned, key=lambda each: (typed.key(each.name), each.value))
    return ImportedHero(_clean_name(name), Sheet(Edition.DSA4).with_values(scores, in_order))


def _xml_number(what: str, text: str | None) -> int:
    try:
        return typed.number(what, _clean_name(text or ""))
    except NotANumber:
        raise HeroFileLacks(what) from None


def _as_object(value: object) -> object:
    """Before version 1.1, an attribute was an array."""
    return dict(zip(("id", "value"), value, strict=False)) if isinstance(value, list) else value


def _known_skills(value: object) -> object:
    if isinstance(value, dict):
        return {key: value[key] for key in talents.BY_OPTOLITH_ID if key in value}
    return value


class _OptolithAttribute(BaseModel):
    id: str
    value: int


class _OptolithAttributes(BaseModel):
    # Only the first fault is reported, and a list of all could take hundreds of megabytes.
    values: Annotated[list[Annotated[_OptolithAttribute, BeforeValidator(_as_object)]], FailFast()]


class _OptolithHero(BaseModel):
    name: str = ""
    attr: _OptolithAttributes
    talents: Annotated[dict[str, int], BeforeValidator(_known_skills)] = {}
    spells: dict[str, Any] = {}
    liturgies: dict[str, Any] = {}


def _read_optolith(text: str) -> ImportedHero:
    """Reads Optolith's JSON, which leaves out whatever still has its starting value."""
    hero = _parse_optolith(text)
    raised = {each.id: each.value for each in hero.attr.values}
    scores = (
        AttributeScore(
            a, within(a.value, raised.get(f"ATTR_{n}", UNRAISED_ATTRIBUTE), limits.ATTRIBUTE)
        )
        for n, a in enumerate(Attribute, 1)
    )
    skills = (
        talents.standard(
            name, Edition.DSA5, within(name, hero.talents.get(key, 0), SKILLS[Edition.DSA5])
        )
        for key, name in talents.BY_OPTOLITH_ID.items()
    )
    sheet = Sheet(Edition.DSA5).with_values(scores, filter(None, skills))
    return ImportedHero(_clean_name(hero.name), sheet, len(hero.spells) + len(hero.liturgies))


def _parse_optolith(text: str) -> _OptolithHero:
    if '"attr"' not in text:
        raise NoHeroFile
    try:
        return _OptolithHero.model_validate(json.loads(text))
    except json.JSONDecodeError as error:
        raise HeroFileBroken(error.lineno) from None
    except ValidationError as error:
        raise HeroFileLacks(_clean_name(".".join(map(str, error.errors()[0]["loc"])))) from None
    except (RecursionError, ValueError):  # Nested without end, or a number of thousands of digits.
        raise NoHeroFile from None
