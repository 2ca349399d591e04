"""Reading heroes from the files of Helden-Software (DSA 4.1), Optolith and Dark Aid (DSA 5)."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar
from xml.etree.ElementTree import Element

from pydantic import BaseModel, BeforeValidator, FailFast, ValidationError

from bot.files import encoding, structured
from bot.files.structured import short_name
from bot.text import talents
from bot.text.glossary import fold, spellings
from rules import limits, typed
from rules.errors import NotANumber, Refusal, within
from rules.settings import Edition, Language
from rules.troops.hero import Attribute, AttributeScore, Sheet, SheetTalent
from rules.troops.talent import SKILLS

# Older versions have no lists: their talents and spells stand in the hero himself.
_XML_TALENT_PATHS = (
    *("talent", "talentliste/talent", "talente/talent"),
    *("zauber", "zauberliste/zauber", "zauber/zauber"),
)

# Dark Aid's id of a skill is its name in small letters, with no umlauts and no `&`.
_BY_DARK_AID_ID = {
    fold(spellings(talents.STANDARD[key].names[Edition.DSA5])[1]).replace("&", ""): key
    for key in talents.BY_OPTOLITH_ID.values()
}

UNRAISED_ATTRIBUTE = 8

Model = TypeVar("Model", bound=BaseModel)


class NoHeroFile(Refusal):
    pass


class HeroFileTooLarge(Refusal):
    limit_mb: int


class HeroFileLacks(Refusal):
    """A value is missing, or is no number."""

    what: str


@dataclass(frozen=True, slots=True)
class ImportedHero:
    name: str
    """Empty if the file gives none."""
    sheet: Sheet
    spells_left_out: int = 0


def read(data: bytes) -> list[ImportedHero]:
    """Returns the file's heroes, of which there is at least one, or refuses it."""
    try:
        text = structured.decode(data)
    except encoding.NotText:
        raise NoHeroFile from None
    if text.startswith("<") and ("<held" in text or "<daten" in text):
        return _read_helden_software(structured.parse_xml(text))
    if text.startswith("{") and '"attr"' in text:
        return [_from_optolith(_validated(_OptolithHero, text))]
    if text.startswith("{") and '"attributes"' in text and '"mut"' in text:
        return [_from_dark_aid(_validated(_DarkAidHero, text))]
    raise NoHeroFile


def _read_helden_software(root: Element) -> list[ImportedHero]:
    """Reads either XML export: the program's own (`helden`), or that for other tools (`daten`)."""
    if root.tag == "daten" and root.find("eigenschaften") is not None:
        return [_from_daten(root)]
    if root.tag == "helden" and (heroes := root.findall("held")):
        return list(map(_from_held, heroes))
    raise NoHeroFile


def _from_held(held: Element) -> ImportedHero:
    values = {
        attribute: _xml_number(name, each.get("value")) + _xml_number(name, each.get("mod", "0"))
        for each in (*held.iterfind("eigenschaft"), *held.iterfind("eigenschaften/eigenschaft"))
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
        name = short_name(field(each, "name") or "")
        if (
            typed.key(name)
            and fold(name) not in talents.COMBAT
            and field(each, "bereich") != "Kampf"
        ):
            skill = within(name, _xml_number(name, field(each, value)), limits.MODIFIER)
            attributes = talents.trio(short_name(field(each, "probe") or ""))
            yield SheetTalent(_with_variant(name, field(each, "variante") or ""), attributes, skill)


def _with_variant(name: str, variant: str) -> str:
    """Names one variant of a spell, as in `Adlerschwinge (Otter)`: each is learned by itself."""
    variant = short_name(variant)[: limits.NAME_LENGTH // 2].strip()
    suffix = f" ({variant})" if variant else ""
    return name[: limits.NAME_LENGTH - len(suffix)].strip() + suffix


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
    return ImportedHero(short_name(name), Sheet(Edition.DSA4).with_values(scores, in_order))


def _xml_number(what: str, text: str | None) -> int:
    try:
        return typed.number(what, short_name(text or ""))
    except NotANumber:
        raise HeroFileLacks(what) from None


def _as_object(value: object) -> object:
    """Converts an attribute from before Optolith 1.1, when it was an array."""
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


class _DarkAidValue(BaseModel):
    id: str = ""
    """Empty if the player made the entry up."""
    level: int = 0

    @property
    def has_level(self) -> bool:
        return "level" in self.model_fields_set


_DarkAidValues = Annotated[list[_DarkAidValue], FailFast()]


class _DarkAidHero(BaseModel):
    name: str = ""
    attributes: _DarkAidValues
    skills: _DarkAidValues = []
    spells: _DarkAidValues = []
    chants: _DarkAidValues = []


def _validated(model: type[Model], text: str) -> Model:
    try:
        return model.model_validate(structured.parse_json(text))
    except ValidationError as error:
        raise HeroFileLacks(short_name(".".join(map(str, error.errors()[0]["loc"])))) from None


def _from_optolith(hero: _OptolithHero) -> ImportedHero:
    raised = {each.id: each.value for each in hero.attr.values}
    values = {a: raised[key] for n, a in enumerate(Attribute, 1) if (key := f"ATTR_{n}") in raised}
    skills = {talents.BY_OPTOLITH_ID[key]: value for key, value in hero.talents.items()}
    left_out = len(hero.spells) + len(hero.liturgies)
    return ImportedHero(short_name(hero.name), _dsa5_sheet(values, skills), left_out)


def _from_dark_aid(hero: _DarkAidHero) -> ImportedHero:
    values = {
        attribute: each.level
        for each in hero.attributes
        if (attribute := talents.ATTRIBUTES.get(each.id)) and each.has_level
    }
    named = ((_BY_DARK_AID_ID.get(fold(each.id)), each.level) for each in hero.skills)
    skills = {key: level for key, level in named if key}
    # Cantrips and blessings have no level, and are never rolled.
    left_out = sum(each.has_level for each in (*hero.spells, *hero.chants))
    return ImportedHero(short_name(hero.name), _dsa5_sheet(values, skills), left_out)


def _dsa5_sheet(values: Mapping[Attribute, int], skills: Mapping[str, int]) -> Sheet:
    """Makes a whole sheet: the files leave out whatever still has its starting value."""
    scores = (
        AttributeScore(a, within(a.value, values.get(a, UNRAISED_ATTRIBUTE), limits.ATTRIBUTE))
        for a in Attribute
    )
    learned = (
        talents.standard(
            name, Edition.DSA5, within(name, skills.get(name, 0), SKILLS[Edition.DSA5])
        )
        for name in talents.BY_OPTOLITH_ID.values()
    )
    return Sheet(Edition.DSA5).with_values(scores, filter(None, learned))
