"""What a campaign's GM may set. In each enum the default comes first."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from rules import limits, typed
from rules.bounds import Label, Snowflake, Within
from rules.errors import Refusal, within


class UnseenUndead(StrEnum):
    EASIER = "easier"
    HARDER = "harder"


class HeroBonus(StrEnum):
    STACK = "stack"
    BEST = "best"


class CourageTest(StrEnum):
    TWO_D6 = "2d6"
    D6 = "d6"


class Consent(StrEnum):
    ONCE = "once"
    TRUST = "trust"
    ASK = "ask"


class Edition(StrEnum):
    DSA4 = "4.1"
    DSA5 = "5"


class Language(StrEnum):
    EN = "en"
    DE = "de"
    IT = "it"


class UnreadablePoints(Refusal):
    pass


@dataclass(frozen=True, slots=True)
class Points:
    """What a game is worth in the league's table."""

    win: Annotated[int, Within(limits.POINTS)] = 3
    draw: Annotated[int, Within(limits.POINTS)] = 1
    loss: Annotated[int, Within(limits.POINTS)] = 0

    @classmethod
    def read(cls, text: str) -> "Points":
        """Read the points for a win, a draw and a loss: `3 1 0`, `3/1/0` or `3-1-0`."""
        values = typed.numbers("points", re.sub(r"(?<=\d)-", " ", typed.with_minus(text)))
        if len(values) != 3 or list(values) != sorted(values, reverse=True):
            raise UnreadablePoints
        return cls(*(within("points", value, limits.POINTS) for value in values))


@dataclass(frozen=True, slots=True)
class Settings:
    name: Label = ""
    language: Language | None = None
    """None follows the server."""
    gm_role: Snowflake | None = None
    deadline_hours: Annotated[int, Within(limits.DEADLINE_HOURS)] = 48
    unseen_undead: UnseenUndead = UnseenUndead.EASIER
    hero_bonus: HeroBonus = HeroBonus.STACK
    courage_test: CourageTest = CourageTest.TWO_D6
    consent: Consent = Consent.ONCE
    edition: Edition = Edition.DSA4
    founder_language: Language | None = None
    """Stands in for the server's language, where Discord tells none."""
    language_offered: bool = False
    points: Points = Points()
