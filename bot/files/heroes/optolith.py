"""Optolith's JSON. It leaves out whatever still has its starting value."""

import json
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, FailFast, ValidationError

from bot.files.heroes.found import Found, HeroFileBroken, HeroFileLacks, NoHeroFile, fitted
from bot.vocabulary import talents
from rules import limits
from rules.errors import within
from rules.settings import Edition
from rules.troops.hero import Attribute, Score, Sheet
from rules.troops.talent import SKILLS

UNRAISED_ATTRIBUTE = 8


def _as_object(value: object) -> object:
    """Before version 1.1, an attribute was an array."""
    return dict(zip(("id", "value"), value, strict=False)) if isinstance(value, list) else value


def _known_skills(value: object) -> object:
    if isinstance(value, dict):
        return {key: value[key] for key in talents.BY_OPTOLITH_ID if key in value}
    return value


class _Value(BaseModel):
    id: str
    value: int


class _Attributes(BaseModel):
    # Only the first fault is reported, and a list of all could take hundreds of megabytes.
    values: Annotated[list[Annotated[_Value, BeforeValidator(_as_object)]], FailFast()]


class _Hero(BaseModel):
    name: str = ""
    attr: _Attributes
    talents: Annotated[dict[str, int], BeforeValidator(_known_skills)] = {}
    spells: dict[str, Any] = {}
    liturgies: dict[str, Any] = {}


def read(text: str) -> Found:
    hero = _parsed(text)
    raised = {each.id: each.value for each in hero.attr.values}
    scores = (
        Score(a, within(a.value, raised.get(f"ATTR_{n}", UNRAISED_ATTRIBUTE), limits.ATTRIBUTE))
        for n, a in enumerate(Attribute, 1)
    )
    skills = (
        talents.standard(
            name, Edition.DSA5, within(name, hero.talents.get(key, 0), SKILLS[Edition.DSA5])
        )
        for key, name in talents.BY_OPTOLITH_ID.items()
    )
    sheet = Sheet(Edition.DSA5).with_values(scores, filter(None, skills))
    return Found(fitted(hero.name), sheet, len(hero.spells) + len(hero.liturgies))


def _parsed(text: str) -> _Hero:
    if '"attr"' not in text:
        raise NoHeroFile
    try:
        return _Hero.model_validate(json.loads(text))
    except json.JSONDecodeError as error:
        raise HeroFileBroken(error.lineno) from None
    except ValidationError as error:
        raise HeroFileLacks(fitted(".".join(map(str, error.errors()[0]["loc"])))) from None
    except (RecursionError, ValueError):  # Nested without end, or a number of thousands of digits.
        raise NoHeroFile from None
