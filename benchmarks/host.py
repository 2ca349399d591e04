"""The whole bot with only the network left out: from the gateway's payload to the request.

The baseline is measured through this too, so it imports only what that has as well.
"""

import asyncio
import json
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from itertools import count
from typing import Any

import discord
from discord.app_commands import Command
from discord.webhook.async_ import AsyncWebhookAdapter, async_context

from benchmarks.orders import Order, Upload
from benchmarks.report import Invalid
from benchmarks.timing import Step
from bot.client import Mettle, create_bot
from bot.config import Settings
from bot.ui.responder import Result
from rules.script import Dice

ANNA = 1
CHANNEL = {"id": 1, "type": 0, "name": "table", "position": 0}
_MESSAGE = {
    "id": 0,
    "channel_id": 0,
    "type": 0,
    "content": "",
    "author": {"id": 0, "username": "", "discriminator": "0", "avatar": None},
}
EVERYTHING = discord.Permissions.all().value
Kind = discord.InteractionType


@dataclass(slots=True)
class Answer:
    """All that the bot sent for one interaction."""

    messages: list[Any] = field(default_factory=list)
    files: list[Upload] = field(default_factory=list)
    result: Result = Result.DONE

    @property
    def buttons(self) -> list[str]:
        rows = (row for message in self.messages for row in message.get("components") or ())
        return [control["custom_id"] for row in rows for control in row["components"]]


class _Unplugged(AsyncWebhookAdapter):
    """Takes each finished request, and sends it nowhere."""

    async def request(self, route: Any, *_: Any, **body: Any) -> Any:
        sent, answer = body.get("payload"), _AWAITED[route.webhook_token]
        if parts := body.get("multipart"):
            sent = json.loads(parts[0]["value"])
            answer.files += (Upload(each.filename, each.fp.read()) for each in body["files"])
        if sent:
            answer.messages.append(sent.get("data") or sent)
        # One receipt serves for a response, a follow-up and an edit.
        return {"interaction": {"id": 0, "user": _user(0), "type": 2, "name": ""}, **_MESSAGE}


_AWAITED: dict[str, Answer] = {}
"""By the token of its interaction."""
_SERIAL = count()
_UNDER_WAY: ContextVar[Answer] = ContextVar("under_way")


class Host:
    """Every member manages his server."""

    def __init__(self, bot: Mettle) -> None:
        self.bot = bot
        self.orders = 0
        self._uploads: dict[str, bytes] = {}
        self._commands = {each.qualified_name: each for each in bot.tree.walk_commands()}
        bot.responder.observers.append(_note)
        vars(bot.http)["get_from_cdn"] = self._download

    async def run(self, order: Order, member: int = ANNA, *, refused: bool = False) -> Answer:
        """It must end as expected, or the time would be that of something else."""
        self.orders += 1
        answer = await self._send(Kind.application_command, order.server, member, self._data(order))
        return self._checked(answer, order.command, refused=refused)

    async def confirm(self, server: int, preview: Answer, member: int = ANNA) -> Answer:
        button = next(each for each in preview.buttons if each.endswith(":confirm"))
        data = {"custom_id": button, "component_type": discord.ComponentType.button.value}
        return self._checked(await self._send(Kind.component, server, member, data), button)

    async def submit(self, server: int, form: Answer, *boxes: str) -> Answer:
        action = form.messages[0]["custom_id"]
        filled = [{"component": {"value": text}} for text in boxes]
        data = {"custom_id": action, "components": filled}
        return self._checked(await self._send(Kind.modal_submit, server, ANNA, data), action)

    async def suggest(self, order: Order, member: int = ANNA) -> list[str]:
        """For its only option."""
        data = self._data(order, focused=True)
        [message] = (await self._send(Kind.autocomplete, order.server, member, data)).messages
        return [choice["name"] for choice in message["choices"]]

    def playing(self, orders: Iterator[Order]) -> Step:
        return lambda: self.run(next(orders))

    async def _send(self, kind: Kind, server: int, member: int, data: Any) -> Answer:
        number = discord.utils.time_snowflake(discord.utils.utcnow()) + next(_SERIAL) % 2**22
        answer = _AWAITED[str(number)] = Answer()
        _UNDER_WAY.set(answer)
        payload: Any = {
            "id": number,
            "token": str(number),
            "type": kind.value,
            "data": data,
            "guild_id": server,
            "channel": CHANNEL,
            "member": {"user": _user(member), "roles": [], "flags": 0, "permissions": EVERYTHING},
            "authorizing_integration_owners": {"0": server},
            "app_permissions": EVERYTHING,
            "attachment_size_limit": 10 * 2**20,
            "guild_locale": "en-US",
            "application_id": 1,
            "version": 1,
        }
        interaction: Any = discord.Interaction(data=payload, state=self.bot._connection)
        if kind in (Kind.component, Kind.modal_submit):
            await self.bot.on_interaction(interaction)
        else:
            await self.bot.tree._call(interaction)
        if interaction.command_failed:
            answer.result = Result.FAILED
        del _AWAITED[str(number)]
        return answer

    def _data(self, order: Order, **more: object) -> Any:
        command = self._commands[order.command]
        assert isinstance(command, Command)
        types = {each.name: each.type.value for each in command.parameters}
        options, files = [], {}
        for name, value in order.options.items():
            if isinstance(value, Upload):
                key = str(next(_SERIAL))
                self._uploads[key] = value.data
                about = {"filename": value.filename, "size": len(value.data)}
                files[key], value = {"id": key, "url": key, "proxy_url": key, **about}, key
            options.append({"name": name, "type": types[name], "value": value, **more})
        if command.parent:
            options = [{"name": command.name, "type": 1, "options": options}]
        top = order.command.split()[0]
        return {"name": top, "options": options, "resolved": {"attachments": files}}

    @staticmethod
    def _checked(answer: Answer, what: str, *, refused: bool = False) -> Answer:
        if answer.result is not (Result.REFUSED if refused else Result.DONE):
            raise Invalid(f"{what} ended as {answer.result}: {answer.messages}")
        return answer

    async def _download(self, url: str) -> bytes:
        return self._uploads.pop(url)


def _note(result: Result, _seconds: float) -> None:
    _UNDER_WAY.get().result = result


def _user(user_id: int) -> Any:
    return {"id": user_id, "username": "anna", "discriminator": "0", "avatar": None}


@asynccontextmanager
async def hosting(url: str, dice: Dice | None = None) -> AsyncIterator[Host]:
    async with create_bot(Settings.model_construct(database_url=url), dice=dice) as bot:
        # What logging in would do.
        state: Any = bot._connection
        state.user, state.application_id = discord.ClientUser(state=state, data=_user(0)), 1
        vars(bot.http)["request"] = lambda *_, **__: asyncio.sleep(0, [])
        await bot.setup_hook()
        async_context.set(_Unplugged())  # type: ignore[no-untyped-call]
        yield Host(bot)
