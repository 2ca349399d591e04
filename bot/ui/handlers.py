"""What makes a cog's method a command, or the target of a button or form."""

import inspect
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from dataclasses import dataclass
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.core.call import Call
from bot.core.view import ButtonOutdated
from bot.core.workers import Cost
from bot.text.card import Reply
from bot.ui.bounds import bounded
from bot.ui.responder import responder_of

Cog = TypeVar("Cog", bound=commands.Cog)
P = ParamSpec("P")
Method = Callable[Concatenate[Cog, Call, P], Coroutine[Any, Any, Reply]]
AnyMethod = TypeVar("AnyMethod", bound=Callable[..., Awaitable[Reply]])


def slash(
    name: str | None = None, *, cost: Cost = Cost.LIGHT
) -> Callable[[Method[Cog, P]], app_commands.Command[Any, ..., None]]:
    """The method takes a `Call` and the options, and returns its reply.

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

        vars(callback)["__signature__"] = bounded(inspect.signature(method))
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
    """The method takes a `Call` and the parts of its route; a form's text comes last.

    A spent control is taken off its message once it has worked.
    """

    def mark(method: AnyMethod) -> AnyMethod:
        vars(method)["target"] = _Target(action, spend, cost)
        return method

    return mark


class Router:
    """Finds the method for a press or a form by its id alone, so nothing is held in memory."""

    def __init__(self, cogs: Iterable[commands.Cog]) -> None:
        self.methods = {
            target.action: (getattr(cog, name), target)
            for cog in cogs
            for name, member in vars(type(cog)).items()
            if isinstance(target := getattr(member, "target", None), _Target)
        }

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
    return [label["component"]["value"] for label in components]
