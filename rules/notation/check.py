"""Parses and rolls a 3d20 check. A keyword such as `skill` tells `14/12/13` from a division."""

import re
from dataclasses import dataclass
from typing import ClassVar

from rules import limits
from rules.errors import within
from rules.notation import faults
from rules.notation.formula import DiceSupply
from rules.script import Script
from rules.settings import Edition
from rules.troops import talent

_CHECK_WORD = r"check|probe|prova"
_SKILL_WORD = r"skill|taw|zfw|talento?|abilit[aà]"
_BETWEEN = r"(?:\ ?[/,]\ ?|\ )"
_ATTRIBUTES = rf"([0-9]+){_BETWEEN}([0-9]+){_BETWEEN}([0-9]+)"

_START = re.compile(rf"(?:{_CHECK_WORD})(?![a-z])|{_ATTRIBUTES}", re.IGNORECASE)
_CHECK = re.compile(
    rf"""
    (?P<announced>(?:{_CHECK_WORD})\ ?)? {_ATTRIBUTES}
    # One of the keywords is needed.
    (?: \ (?:{_SKILL_WORD})\ ? | (?P<fifth>\ fw|\ ?@)\ ? | (?(announced)\ |(?!)) )
    (?P<skill>-?[0-9]+) (?:\ ?(?P<modifier>[+-]\ ?[0-9]+))?
    """,
    re.VERBOSE | re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class ParsedCheck:
    """A 3d20 check that has been parsed but not rolled."""

    dice: ClassVar[int] = 3

    attributes: talent.Attributes
    skill: int
    modifier: int
    """As typed, so its sign is that of the edition."""
    edition: Edition = Edition.DSA4

    @property
    def notation(self) -> str:
        modifier = f" {self.modifier:+}" if self.modifier else ""
        keyword = "FW" if self.edition is Edition.DSA5 else "skill"
        return f"{'/'.join(map(str, self.attributes))} {keyword} {self.skill}{modifier}"

    def roll(self, supply: DiceSupply) -> talent.Check:
        script = Script(lambda sides: supply.throw(1, sides)[0])
        harder = talent.harder(self.modifier, self.edition)
        return talent.check(script, self.attributes, self.skill, harder, self.edition)


def read_check(text: str) -> tuple[ParsedCheck, str] | None:
    """Return the check that the text starts with and the rest, or None if it is no check."""
    if not _START.match(text):
        return None
    match = _CHECK.match(text)
    if not match:
        raise faults.UnreadableCheck
    first, second, third = (
        within("attributes", int(digits), limits.ATTRIBUTE) for digits in match.group(2, 3, 4)
    )
    edition = Edition.DSA5 if match["fifth"] else Edition.DSA4
    skill = within("skill", int(match["skill"]), talent.SKILLS[edition])
    modifier = within("modifier", int((match["modifier"] or "0").replace(" ", "")), limits.MODIFIER)
    talent.check_may_try(min(first, second, third), talent.harder(modifier, edition), edition)
    return ParsedCheck((first, second, third), skill, modifier, edition), text[match.end() :]
