"""Turns a cog's methods into slash commands and into handlers of buttons and forms."""

import inspect
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from dataclasses import dataclass
from functools import partial, wraps
from typing import Any, Concatenate, NoReturn, ParamSpec, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.core.call import Call
from bot.core.view import ButtonOutdated
from bot.core.workers import Cost
from bot.text.card import Reply
from bot.ui.delivery import UNKNOWN_INTERACTION
from bot.ui.responder import responder_of
from rules import limits
from rules.errors import Refusal
from rules.troops import talent

Cog = TypeVar("Cog", bound=commands.Cog)
P = ParamSpec("P")
Method = Callable[Concatenate[Cog, Call, P], Coroutine[Any, Any, Reply]]
AnyMethod = TypeVar("AnyMethod", bound=Callable[..., Awaitable[Reply]])

# Discord's client holds options to these bounds, so that a slip is caught while it is typed. An
# option of one name has the same bounds in every command. Those that a rulebook could widen have
# none: `row`, `courage`, `move`. The commands check all of them again.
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

log = logging.getLogger(__name__)


def slash(
    name: str | None = None, *, cost: Cost = Cost.LIGHT
) -> Callable[[Method[Cog, P]], app_commands.Command[Any, ..., None]]:
    """Makes a command of a method that takes a `Call` and the options, and returns its reply.

    Whatever its `cost`, a command is heavy if it is given a file, which may unpack to any size.
    """

    def register(method: Method[Cog, P]) -> app_commands.Command[Any, ..., None]:
        @wraps(method)
        async def callback(cog: Cog, interaction: discord.Interaction, **options: Any) -> None:
            def work(call: Call) -> Awaitable[Reply]:
                return method(cog, call, **options)  # type: ignore[call-arg]

            has_file = any(isinstance(each, discord.Attachment) for each in options.values())
            await responder_of(interaction).respond(
                interaction, work, Cost.HEAVY if has_file else cost
            )

        vars(callback)["__signature__"] = _with_bounds(inspect.signature(method))
        # `translator` supplies the words. Names are not translated, so they need not be offered.
        return app_commands.command(
            name=name or method.__name__,
            description=app_commands.locale_str("…"),
            auto_locale_strings=False,
        )(callback)

    return register


@dataclass(frozen=True, slots=True)
class _Target:
    action: str
    spend: bool
    cost: Cost = Cost.LIGHT


def pressed(
    action: str, *, spend: bool = True, cost: Cost = Cost.LIGHT
) -> Callable[[AnyMethod], AnyMethod]:
    """Makes a method the handler of the buttons, menus or forms with that action.

    It takes a `Call` and the parts of its route; a form's texts come last, one for each box. With
    `spend`, the control's row is taken off its message once it has worked.
    """

    def mark(method: AnyMethod) -> AnyMethod:
        vars(method)["target"] = _Target(action, spend, cost)
        return method

    return mark


class Router:
    """Finds the method for a press or a form by its id alone, so nothing is held in memory."""

    def __init__(self, cogs: Iterable[commands.Cog]) -> None:
        found = [
            (getattr(cog, name), target)
            for cog in cogs
            for name, member in inspect.getmembers(type(cog))
            if isinstance(target := getattr(member, "target", None), _Target)
        ]
        self.methods = {target.action: (method, target) for method, target in found}
        if twice := [t.action for _, t in found if self.methods[t.action][1] is not t]:
            raise ValueError(f"Two handlers share an action: {twice}")

    async def dispatch(self, interaction: discord.Interaction) -> None:
        data: dict[str, Any] = dict(interaction.data or {})
        if "custom_id" not in data:
            return
        action, *parts = (data["custom_id"] + ",".join(data.get("values", ()))).split(":")[1:]
        parts += _typed(data.get("components", ()))
        method, target = self.methods.get(action, (None, _Target(action, spend=False)))

        async def work(call: Call) -> Reply:
            if method is None:
                raise ButtonOutdated
            # Parts that the method does not name, such as a lone `confirm`, are left over.
            parameters = list(inspect.signature(method).parameters.values())[1:]
            values = [p.annotation(part) for p, part in zip(parameters, parts, strict=False)]
            reply: Reply = await method(call, *values)
            return reply

        await responder_of(interaction).respond(interaction, work, target.cost, spend=target.spend)


def _typed(components: Iterable[dict[str, Any]]) -> list[str]:
    return [label["component"].get("value") or "" for label in components]


def _with_bounds(signature: inspect.Signature) -> inspect.Signature:
    return signature.replace(
        parameters=[_bounded_option(each) for each in signature.parameters.values()]
    )


def _bounded_option(option: inspect.Parameter) -> inspect.Parameter:
    if option.annotation in (int, int | None) and (values := _NUMBERS.get(option.name)):
        return option.replace(annotation=app_commands.Range[int, values[0], values[-1]])
    if option.annotation in (str, str | None) and option.name in _NAMES:
        return option.replace(annotation=app_commands.Range[str, 1, limits.NAME_LENGTH])
    return option


class CommandOutdated(Refusal):
    """The member's client still shows the commands of another release."""


class OptionUnreadable(Refusal):
    typed: str


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """Filters out suggestions that came too late, which discord.py logs by itself."""
    error = record.exc_info[1] if record.exc_info else None
    return not (isinstance(error, discord.NotFound) and error.code == UNKNOWN_INTERACTION)


logging.getLogger(app_commands.tree.__name__).addFilter(_is_worth_logging)


class Tree(app_commands.CommandTree):
    """Answers a command that fails before it reaches its cog like any other command."""

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        if interaction.type is discord.InteractionType.autocomplete:
            log.warning("No suggestions for interaction %s: %s", interaction.id, error)
        elif isinstance(error, app_commands.CommandInvokeError):
            # The responder has had it, and could not even say that it failed.
            log.error("Interaction %s went unanswered", interaction.id, exc_info=error)
        else:
            await responder_of(interaction).respond(interaction, partial(_fail, error))


async def _fail(error: app_commands.AppCommandError, _call: Call) -> NoReturn:
    match error:
        case app_commands.CommandNotFound() | app_commands.CommandSignatureMismatch():
            raise CommandOutdated
        case app_commands.TransformerError(__cause__=Refusal() as refusal):
            raise refusal
        case app_commands.TransformerError(__cause__=None | ValueError()):
            raise OptionUnreadable(str(error.value))
    raise error
