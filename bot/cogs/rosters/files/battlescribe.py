"""Reading BattleScribe's rosters: `.ros`, `.rosz`, and New Recruit's JSON of the same schema.

A roster is a tree of selections. Each game's authors nest them in their own way, so a selection
is judged by its type and its profiles, and only then by its name.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Annotated, TypeVar
from xml.etree.ElementTree import Element

from pydantic import (
    AfterValidator,
    AliasChoices,
    BeforeValidator,
    FailFast,
    Field,
    TypeAdapter,
    ValidationError,
)

from bot.files import filetypes, structured
from rules.errors import Refusal

MAX_SELECTIONS = 5_000
"""A large army has about 300."""

MAX_THINGS = 100
"""The most choices for one model, with those of its unit."""

_ROSTER_START = re.compile(rb'[^<\w]*(?:<[?!][^>]*>\s*)*<roster[\s/>]|\W*\{\s*"roster"\s*:')

# The games' data is written in English.
_BODY_STATS = {"m", "mv", "move", "movement", "t", "toughness", "w", "wounds", "health", "quality"}
_NO_FIGHTERS = re.compile(r"configuration|terrain|fortification", re.IGNORECASE)
_STASH = re.compile(r"(?:gang |warband )?(?:stash|treasury)", re.IGNORECASE)
_MONEY = re.compile(r"gold(?: crowns?| coins?)?|gc|credits?|ducats?|coins?", re.IGNORECASE)
_EXPERIENCE = re.compile(r"xp|exp|experience(?: points?)?", re.IGNORECASE)
_SEVERAL_MODELS = re.compile(r"([0-9]{1,3}) (.+)")


class BadSelection(Refusal):
    """A value is not what the schema asks for."""

    field: str


class TooManySelections(Refusal):
    limit: int


class TooManyChoices(Refusal):
    name: str
    limit: int


class ItemKind(Enum):
    WEAPON = auto()
    GEAR = auto()
    SKILL = auto()
    INJURY = auto()
    OTHER = auto()
    """Any other choice: a role such as Leader, a faction, an ability."""


# What a profile's type, a group or a heading calls each kind.
_KINDS = {
    ItemKind.WEAPON: re.compile(r"\bweapons?\b", re.IGNORECASE),
    ItemKind.GEAR: re.compile(r"\b(?:armou?r|(?:war)?gear|equipment|items?)\b", re.IGNORECASE),
    ItemKind.SKILL: re.compile(r"\bskills?\b", re.IGNORECASE),
    ItemKind.INJURY: re.compile(r"\binjur(?:y|ies)\b", re.IGNORECASE),
}
_HEADING = re.compile(
    r"equipment|wargear|weapons|skills|(?:\w+ )?(?:injuries|increases|advances)", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class ArmyItem:
    name: str
    count: int
    kind: ItemKind


@dataclass(frozen=True, slots=True)
class ArmyFighter:
    """`count` models that are alike. The things and experience are those of each."""

    type: str
    custom_name: str
    count: int
    characteristics: Mapping[str, str]
    """As the file has them, such as `{"M": '5"', "WS": "3+"}`."""
    things: tuple[ArmyItem, ...] = ()
    experience: int | None = None
    category: str = ""
    """That of its unit, such as Leader, Heroes or Troops."""


@dataclass(frozen=True, slots=True)
class ArmyList:
    fighters: tuple[ArmyFighter, ...]
    treasury: int | None
    stash: tuple[ArmyItem, ...]


def _fields(node: object) -> object:
    """Gives an XML element the shape of New Recruit's JSON, in which each child is a list."""
    if not isinstance(node, Element):
        return node
    lists = {child.tag: list(child) for child in node}
    return node.attrib | lists | ({"$text": node.text} if node.text else {})


T = TypeVar("T")
_Node = Annotated[T, BeforeValidator(_fields)]
# Only the first fault is reported, and a list of all could take hundreds of megabytes.
_Many = Annotated[tuple[_Node[T], ...], FailFast()]
_Name = Annotated[str, AfterValidator(structured.short_name)]


# A large roster has tens of thousands of these. With slots and tuples, each is one object for the
# garbage collector to visit, where a `BaseModel` with lists is up to eight.
@dataclass(slots=True)
class _Cost:
    name: _Name = ""
    value: Annotated[float, Field(ge=-1e9, le=1e9)] = 0


@dataclass(slots=True)
class _Characteristic:
    name: _Name = ""
    value: Annotated[str | float, Field(validation_alias=AliasChoices("$text", "value"))] = ""

    @property
    def text(self) -> str:
        value = self.value
        return structured.short_name(value) if isinstance(value, str) else f"{value:g}"


@dataclass(slots=True)
class _Profile:
    name: _Name = ""
    type: Annotated[_Name, Field(validation_alias=AliasChoices("typeName", "profileTypeName"))] = ""
    characteristics: _Many[_Characteristic] = ()

    @property
    def is_body(self) -> bool:
        names = (each.name.lower() for each in self.characteristics)
        return _kind_in(self.type) is None and not _BODY_STATS.isdisjoint(names)


@dataclass(slots=True)
class _Entry:
    """The roster, a force, a category or a selection."""

    name: _Name = ""
    custom_name: Annotated[_Name, Field(alias="customName")] = ""
    type: str = ""
    group: _Name = ""
    number: Annotated[int, Field(ge=0, le=1_000_000)] = 1
    primary: bool = False
    costs: _Many[_Cost] = ()
    profiles: _Many[_Profile] = ()
    categories: _Many["_Entry"] = ()
    selections: _Many["_Entry"] = ()
    forces: _Many["_Entry"] = ()

    @property
    def category(self) -> str:
        return next((each.name for each in self.categories if each.primary), "")

    @property
    def bodies(self) -> list[_Profile]:
        return [profile for profile in self.profiles if profile.is_body]

    def tree(self) -> Iterator["_Entry"]:
        """Yields this selection and all that are beneath it."""
        yield self
        for each in self.selections:
            yield from each.tree()

    def cost(self, currency: str) -> float:
        return sum(cost.value for cost in self.costs if cost.name == currency)


_ROSTER = TypeAdapter[_Entry](_Node[_Entry])


def read(data: bytes) -> ArmyList | None:
    """Reads a roster. Returns None if the file is of another format, such as a workbook."""
    if filetypes.is_zip(data):
        data = structured.unzip(data, ".ros") or b""
    if not _ROSTER_START.match(data[:1024].replace(b"\0", b"")):
        return None
    roster = _parse(structured.decode(data))
    entries = [each for each in _entries(roster) if each.number]
    if sum(1 for entry in entries for _ in entry.tree()) > MAX_SELECTIONS:
        raise TooManySelections(MAX_SELECTIONS)
    # A game may count power levels or a rating too. Its money comes to the largest sum.
    currency = max(roster.costs, key=lambda cost: cost.value, default=_Cost()).name
    fighters, kept = list[ArmyFighter](), list[ArmyItem]()
    for entry in entries:
        if _STASH.fullmatch(entry.name):
            kept += _things(entry.selections, currency, ItemKind.GEAR)
        elif _MONEY.fullmatch(entry.name):
            kept.append(ArmyItem(entry.name, entry.number, ItemKind.GEAR))
        elif not _NO_FIGHTERS.search(entry.category):
            found = map(_with_experience, _fighters(entry, currency))
            fighters += (replace(each, category=entry.category) for each in found)
    money = [thing.count for thing in kept if _MONEY.fullmatch(thing.name)]
    stash = tuple(thing for thing in kept if not _MONEY.fullmatch(thing.name))
    return ArmyList(tuple(fighters), sum(money) if money else None, stash)


def _parse(text: str) -> _Entry:
    if text.startswith("<"):
        roster = structured.parse_xml(text)
    else:
        roster = structured.parse_json(text)["roster"]
    try:
        return _ROSTER.validate_python(roster)
    except ValidationError as error:
        fields = [part for part in error.errors()[0]["loc"] if isinstance(part, str)]
        raise BadSelection(".".join(["roster", *fields][-2:])) from None


def _entries(force: _Entry) -> Iterator[_Entry]:
    """Yields the selections of every force. Old versions keep them under their categories."""
    yield from force.selections
    for each in (*force.categories, *force.forces):
        yield from _entries(each)


def _fighters(entry: _Entry, currency: str, bodies: Sequence[_Profile] = ()) -> list[ArmyFighter]:
    """Returns the models of a selection. `bodies` are the profiles of the unit around it."""
    own = entry.bodies
    # Under a profile, another one is that of a mount or an upgrade, unless it is called a model.
    is_described = bool(own or bodies) or entry.type == "model"
    models, choices = list[ArmyFighter](), list[_Entry]()
    for each in (each for each in entry.selections if each.number):
        if any(e.type == "model" or (not is_described and e.bodies) for e in each.tree()):
            models += _fighters(each, currency, (own or bodies)[:MAX_THINGS])
        else:
            choices.append(each)
    if not models and not (own or entry.type == "model"):
        return []

    things = [*_built_in_weapons(entry), *_things(choices, currency)]
    if not models or _leads(entry, models):
        return _shared([_model(entry, own or bodies)], things) + models
    if entry.custom_name and len(models) == 1 and not models[0].custom_name:
        models = [replace(models[0], custom_name=entry.custom_name)]
    return _shared(models, things)


def _leads(entry: _Entry, models: Sequence[ArmyFighter]) -> bool:
    """Checks whether a selection with models under it is one itself, as a man with his dogs."""
    has_own_profile = any(body.name == entry.name for body in entry.bodies)
    is_a_group = any(entry.name.startswith(model.type) for model in models)
    return entry.type == "model" and has_own_profile and not is_a_group


def _model(entry: _Entry, bodies: Sequence[_Profile]) -> ArmyFighter:
    name, count = entry.name, entry.number
    if several := _SEVERAL_MODELS.fullmatch(name):  # Such as `10 Spearmen`, taken twice.
        name, count = several[2], count * max(int(several[1]), 1)
    fitting = [body for body in bodies if name.startswith(body.name)]
    body = max(fitting, key=lambda each: len(each.name), default=bodies[0] if bodies else None)
    stats = {each.name: each.text for each in body.characteristics[:MAX_THINGS]} if body else {}
    return ArmyFighter(name, entry.custom_name, count, stats)


def _shared(models: list[ArmyFighter], things: Sequence[ArmyItem]) -> list[ArmyFighter]:
    """Shares out what was chosen for these models together. A single thing is each one's."""
    men = sum(model.count for model in models)
    totals = Counter[tuple[str, ItemKind]]()
    for thing in things:
        totals[thing.name, thing.kind] += men if thing.count == 1 else thing.count
    if len(totals) + max(len(model.things) for model in models) > MAX_THINGS:
        raise TooManyChoices(models[0].custom_name or models[0].type, MAX_THINGS)
    for (name, kind), total in totals.items():
        models = list(_dealt(models, ArmyItem(name, total // men, kind), total % men))
    return models


def _dealt(models: Sequence[ArmyFighter], share: ArmyItem, extra: int) -> Iterator[ArmyFighter]:
    """Gives each model its share, and the first `extra` of them one more."""
    for model in models:
        favoured = min(extra, model.count)
        extra -= favoured
        for men, count in ((favoured, share.count + 1), (model.count - favoured, share.count)):
            if men:
                given = (replace(share, count=count),) if count else ()
                yield replace(model, count=men, things=model.things + given)


def _built_in_weapons(entry: _Entry) -> Iterator[ArmyItem]:
    for profile in entry.profiles:
        if _kind_in(profile.type) is ItemKind.WEAPON:
            yield ArmyItem(profile.name, 1, ItemKind.WEAPON)


def _things(
    choices: Iterable[_Entry], currency: str, heading: ItemKind | None = None
) -> Iterator[ArmyItem]:
    """Yields what was chosen, but for headings and for bundles of other things."""
    for each in (each for each in choices if each.number and each.name):
        if not each.profiles and _HEADING.fullmatch(each.name):
            yield from _things(each.selections, currency, _kind_in(each.name) or ItemKind.OTHER)
            continue
        kind = _kind_in(*(profile.type for profile in each.profiles))
        parts = list(_things(each.selections, currency, heading))
        if kind or all(part.kind is not ItemKind.WEAPON for part in parts):
            bought = ItemKind.GEAR if each.cost(currency) > 0 else ItemKind.OTHER
            yield ArmyItem(
                each.name, each.number, kind or heading or _kind_in(each.group) or bought
            )
        yield from parts


def _kind_in(*labels: str) -> ItemKind | None:
    return next((kind for kind, word in _KINDS.items() if any(map(word.search, labels))), None)


def _with_experience(fighter: ArmyFighter) -> ArmyFighter:
    """Takes the experience out of the things, or else from the characteristics."""
    chosen = [thing.count for thing in fighter.things if _EXPERIENCE.fullmatch(thing.name)]
    stated = [
        int(value)
        for name, value in fighter.characteristics.items()
        if _EXPERIENCE.fullmatch(name) and value.isdecimal()
    ]
    things = tuple(thing for thing in fighter.things if not _EXPERIENCE.fullmatch(thing.name))
    return replace(fighter, things=things, experience=sum(chosen) or next(iter(stated), None))
