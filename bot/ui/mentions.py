"""Formats the commands on a card: a bare one can be clicked, and one with options copied."""

import logging
import re
from collections.abc import Iterable
from typing import Any

import discord
from discord import app_commands

from bot.locales.examples import CODE

log = logging.getLogger(__name__)

_RATE_LIMITED = 429
_ESCAPE = re.compile(r"\\(.)")


class SyncRefused(Exception):
    """Discord will not take the commands, however often it is asked."""


class Mentions:
    def __init__(self) -> None:
        self._ids: dict[str, int] = {}

    async def learn(self, tree: app_commands.CommandTree[Any], *, sync: bool) -> None:
        """Fetches the commands' ids, which mentions need. With `sync`, it uploads the commands."""
        known: Iterable[app_commands.AppCommand]
        if sync:
            known = await _sync(tree)
        else:
            try:
                known = await tree.fetch_commands()
            except discord.HTTPException as error:
                log.warning("Commands on cards will not be clickable: %s", error)
                return
        ids = {command.name: command.id for command in known}
        for command in tree.walk_commands():
            root = (command.root_parent or command).name
            if isinstance(command, app_commands.Command) and root in ids:
                self._ids[f"/{command.qualified_name}"] = ids[root]

    def link(self, text: str) -> str:
        return CODE.sub(self._example, text) if "`/" in text else text

    def _example(self, span: re.Match[str]) -> str:
        code = span["code"] or ""
        if code in self._ids:
            return f"<{code}:{self._ids[code]}>"
        if not code.startswith("/"):
            return span[0]
        # In a code span Discord shows an escape as it is, and a name's backtick would end the span.
        return "`" + _ESCAPE.sub(r"\1", code).replace("`", "'") + "`"


async def _sync(tree: app_commands.CommandTree[Any]) -> list[app_commands.AppCommand]:
    try:
        return await tree.sync()
    except discord.HTTPException as error:
        if isinstance(error, discord.DiscordServerError) or error.status == _RATE_LIMITED:
            raise
        raise SyncRefused(error.text) from error
