"""A player's hero, as far as checks need him: eight attributes, and talents."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated

from rules import typed
from rules.bounds import AtMost, Count, Modifier, Name
from rules.decision import Player
from rules.documents import Document
from rules.errors import Refusal
from rules.script import Script
from rules.settings import Edition
from rules.troops import talent
from rules.troops.talent import AttributeCheck, Attributes, Check

MOST_TALENTS = 400


class Attribute(StrEnum):
    MU = "MU"
    KL = "KL"
    IN = "IN"
    CH = "CH"
    FF = "FF"
    GE = "GE"
    KO = "KO"
    KK = "KK"


class LacksAttribute(Refusal):
    hero: str
    attribute: str


class OpenTalent(Refusal):
    """The talent has no fixed attributes: they depend on the use, as those of some spells do."""

    talent: str
    value: int


class TooManyTalents(Refusal):
    limit: int


@dataclass(frozen=True, slots=True)
class AttributeScore:
    attribute: Attribute
    value: talent.Attribute


@dataclass(frozen=True, slots=True)
class SheetTalent:
    """A talent, a skill or a spell."""

    name: Name
    attributes: tuple[Attribute, Attribute, Attribute] | None
    value: Modifier
    from_file: bool = False
    """True if it was imported, so that a later import without it removes it."""


@dataclass(frozen=True, slots=True)
class Sheet:
    """Values as a file or a player gives them."""

    edition: Edition
    scores: Annotated[tuple[AttributeScore, ...], AtMost(len(Attribute))] = ()
    talents: Annotated[tuple[SheetTalent, ...], AtMost(MOST_TALENTS)] = ()

    def with_values(
        self, scores: Iterable[AttributeScore], talents: Iterable[SheetTalent]
    ) -> "Sheet":
        """Return the sheet with these values added, each in place of an earlier one."""
        scored = {score.attribute: score for score in (*self.scores, *scores)}
        learned = {typed.key(each.name): each for each in (*self.talents, *talents)}
        if len(learned) > MOST_TALENTS:
            raise TooManyTalents(MOST_TALENTS)
        in_order = tuple(scored[attribute] for attribute in Attribute if attribute in scored)
        return replace(self, scores=in_order, talents=tuple(learned.values()))


@dataclass(frozen=True, slots=True)
class Attempt:
    hero: str
    used: Attribute | SheetTalent
    check: Check | AttributeCheck


class Hero(Document):
    name: Name
    player: Player
    sheet: Sheet
    chosen: Count = 0
    """Of a player's heroes, he plays the one with the highest."""

    def score(self, attribute: Attribute) -> int:
        for score in self.sheet.scores:
            if score.attribute is attribute:
                return score.value
        raise LacksAttribute(self.name, attribute.value)

    def attributes_for(self, used: SheetTalent) -> Attributes:
        if used.attributes is None:
            raise OpenTalent(used.name, used.value)
        first, second, third = map(self.score, used.attributes)
        return first, second, third

    def attempt(self, script: Script, used: Attribute | SheetTalent, harder: int) -> Attempt:
        edition = self.sheet.edition
        check = (
            talent.check_attribute(script, self.score(used), harder, edition)
            if isinstance(used, Attribute)
            else talent.check(script, self.attributes_for(used), used.value, harder, edition)
        )
        return Attempt(self.name, used, check)


@dataclass(frozen=True, slots=True)
class Summons:
    """A GM's call for the same check from every hero."""

    talent: str
    harder: int
    secret: bool
    attempts: tuple[Attempt, ...] = ()

    def answered_by(self, hero: Hero) -> bool:
        return any(typed.key(each.hero) == typed.key(hero.name) for each in self.attempts)
