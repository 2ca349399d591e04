"""Optolith's JSON. It leaves out whatever still has its starting value."""

import json
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ValidationError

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


class _Value(BaseModel):
    id: str
    value: int


class _Attributes(BaseModel):
    values: list[Annotated[_Value, BeforeValidator(_as_object)]]


class _Hero(BaseModel):
    name: str = ""
    attr: _Attributes
    talents: dict[str, int] = {}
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
