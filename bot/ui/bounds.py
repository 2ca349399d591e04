"""Bounds that Discord's client holds an option to, so that a slip is caught while it is typed.

An option of one name has the same bounds in every command. Those that a rulebook could widen
have none: `row`, `courage`, `move`. The services check all of them again.
"""

from inspect import Parameter, Signature

from discord.app_commands import Range

from rules import limits
from rules.troops import talent

_SKILLS = [value for each in talent.SKILLS.values() for value in each]
_NUMBERS = {
    "coins": range(-limits.COINS[-1], limits.COINS.stop),
    "cost": limits.COINS,
    "deadline": limits.DEADLINE_HOURS,
    "lost": limits.TROOP_SIZE,
    "men": limits.TROOP_SIZE[1:],
    "misses": limits.MISSES,
    "modifier": limits.MODIFIER,
    "overkill": limits.OVERKILL,
    "size": limits.TROOP_SIZE,
    "skill": range(min(_SKILLS), max(_SKILLS) + 1),
    "xp": limits.EXPERIENCE,
}
_NAMES = {"name", "label"}


def bounded(signature: Signature) -> Signature:
    return signature.replace(parameters=[_bounded(each) for each in signature.parameters.values()])


def _bounded(option: Parameter) -> Parameter:
    if option.annotation in (int, int | None) and (values := _NUMBERS.get(option.name)):
        return option.replace(annotation=Range[int, values[0], values[-1]])
    if option.annotation in (str, str | None) and option.name in _NAMES:
        return option.replace(annotation=Range[str, 1, limits.NAME_LENGTH])
    return option
