"""Helden-Software's two XML exports: its own (`helden`), and the one for other tools (`daten`)."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from bot.files.heroes.found import Found, HeroFileBroken, HeroFileLacks, NoHeroFile, fitted
from bot.vocabulary import talents
from bot.vocabulary.glossary import fold
from rules import limits, typed
from rules.errors import NotANumber, within
from rules.settings import Edition, Language
from rules.troops.hero import Attribute, Score, Sheet, Talent

_LISTS = ("talentliste/talent", "zauberliste/zauber", "talente/talent", "zauber/zauber")


def read(text: str) -> list[Found]:
    try:
        root = _parsed(text)
    except expat.ExpatError as error:
        ours = "<helden" in text or "<daten" in text
        raise HeroFileBroken(error.lineno) if ours else NoHeroFile() from None
    if root.tag == "daten" and root.find("eigenschaften") is not None:
        return [_from_daten(root)]
    if root.tag == "helden" and (heroes := root.findall("held")):
        return list(map(_from_held, heroes))
    raise NoHeroFile


def _parsed(text: str) -> Element:
    """With no document type and no namespaces: either can repeat a long text for every tag."""
    parser, tree = expat.ParserCreate(), TreeBuilder()
    parser.StartDoctypeDeclHandler = _refuse
    parser.StartElementHandler = tree.start
    parser.EndElementHandler = tree.end
    parser.CharacterDataHandler = tree.data
    parser.Parse(text, True)
    return tree.close()


def _refuse(*_: object) -> NoReturn:
    raise NoHeroFile


def _from_held(held: Element) -> Found:
    values = {
        attribute: _number(name, each.get("value")) + _number(name, each.get("mod", "0"))
        for each in held.iterfind("eigenschaften/eigenschaft")
        if (attribute := talents.ATTRIBUTES.get(name := each.get("name", "")))
    }
    return _found(held.get("name", ""), values, _talents(held, Element.get, "value"))


def _from_daten(root: Element) -> Found:
    values = {
        attribute: _number(each.tag, each.findtext("akt"))
        for each in root.iterfind("eigenschaften/*")
        if (attribute := talents.ATTRIBUTES.get(each.tag))
    }
    learned = _talents(root, Element.findtext, "wert")
    return _found(root.findtext("angaben/name", ""), values, learned)


def _talents(
    hero: Element, field: Callable[[Element, str], str | None], value: str
) -> Iterator[Talent]:
    for each in (each for path in _LISTS for each in hero.iterfind(path)):
        name = fitted(field(each, "name") or "")
        if (
            typed.key(name)
            and fold(name) not in talents.COMBAT
            and field(each, "bereich") != "Kampf"
        ):
            skill = within(name, _number(name, field(each, value)), limits.MODIFIER)
            yield Talent(name, talents.trio(fitted(field(each, "probe") or "")), skill)


def _found(name: str, values: Mapping[Attribute, int], learned: Iterable[Talent]) -> Found:
    if lacking := next((attribute for attribute in Attribute if attribute not in values), None):
        raise HeroFileLacks(talents.ATTRIBUTES.name(lacking, Language.DE))
    scores = (Score(a, within(a.value, value, limits.ATTRIBUTE)) for a, value in values.items())
    # A spell may stand twice, in two traditions. The better one comes later, and so counts.
    in_order = sorted(learned, key=lambda each: (typed.key(each.name), each.value))
    return Found(fitted(name), Sheet(Edition.DSA4).with_values(scores, in_order))


def _number(what: str, text: str | None) -> int:
    try:
        return typed.number(what, fitted(text or ""))
    except NotANumber:
        raise HeroFileLacks(what) from None
