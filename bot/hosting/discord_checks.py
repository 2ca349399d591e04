"""Runs the checks of `mettle doctor --discord`. They only read, and never open the gateway."""

from collections.abc import AsyncIterator, Iterable, Iterator, Mapping
from typing import Any

import discord

from bot.client import Mettle, system_dice
from bot.config import Settings
from bot.hosting.doctor import Finding, fail, note, ok
from bot.hosting.process import token_of
from bot.ui import servers
from rules import typed

_SERVERS_PER_PAGE = 200

# discord.py has older names for some permissions than Discord's settings show.
_PERMISSION_NAMES = {"read_messages": "View Channels"}


class _BotWithoutSetup(Mettle):
    """The bot with its commands, but it neither opens the database nor syncs."""

    async def setup_hook(self) -> None:
        await self.load_commands()


async def examine(settings: Settings) -> AsyncIterator[Finding]:
    token = token_of(settings)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with _BotWithoutSetup(settings, system_dice) as bot:
        await bot.login(token)
        assert bot.application is not None
        yield ok(f"Discord accepts DISCORD_TOKEN, which belongs to {bot.user}.")
        for finding in _application(bot.application):
            yield finding
        yield await _commands(bot, bot.application.id)
        async for finding in _servers(bot, bot.application.id):
            yield finding


def _application(application: discord.AppInfo) -> Iterator[Finding]:
    installs = {
        "Guild Install": application.guild_integration_config,
        "User Install": application.user_integration_config,
    }
    for name, config in installs.items():
        mend = "Turn it on in the developer portal, under Installation."
        yield ok(f"{name} is on.") if config else fail(f"{name} is off. {mend}")
    if application.interactions_endpoint_url:
        yield fail(
            "Commands go to an Interactions Endpoint URL, and never reach the bot."
            " Clear it in the developer portal, under General Information."
        )
    if application.bot_require_code_grant:
        yield fail(
            "The invite link cannot add the bot."
            " Turn off Requires OAuth2 Code Grant in the developer portal, under Bot."
        )


async def _commands(bot: Mettle, application_id: int) -> Finding:
    ours = _outlines(command.to_dict(bot.tree) for command in bot.tree.get_commands())
    theirs = _outlines(await bot.http.get_global_commands(application_id))
    if not theirs:
        return note("Discord has no commands yet. Start mettle run, which syncs them.")
    if stale := sorted(name for name in ours | theirs if ours.get(name) != theirs.get(name)):
        return note(
            f"Discord's commands differ from this release's: /{', /'.join(stale)}."
            " Restart mettle run (the process with shard 0), which syncs them."
        )
    return ok(f"Discord has this release's {len(ours)} top-level commands.")


def _outlines(commands: Iterable[Mapping[str, Any]]) -> dict[str, object]:
    """Keeps what a player sees of commands or options. Discord adds ids, and omits defaults."""
    return {
        each["name"]: (
            each["type"],
            each["description"],
            each.get("required", False),
            [choice["value"] for choice in each.get("choices", ())],
            _outlines(each.get("options", ())),
        )
        for each in commands
    }


async def _servers(bot: Mettle, application_id: int) -> AsyncIterator[Finding]:
    invite, total, sound = servers.invite(application_id), 0, 0
    async for guild in _guilds(bot):
        total += 1
        if lacking := _lacking(discord.Permissions(int(guild["permissions"]))):
            yield note(
                f"On {typed.clean(guild['name'])} ({guild['id']}) the bot lacks {lacking}, which"
                f" reminders and lost replies need. Its admin can mend that with {invite}"
            )
        else:
            sound += 1
    if not total:
        yield note(f"The bot is on no server yet. Invite it: {invite}")
    elif sound:
        yield ok(f"The bot's roles have the permissions it needs on {sound} of {total} server(s).")


async def _guilds(bot: Mettle) -> AsyncIterator[Mapping[str, Any]]:
    """Lists the bot's servers. `fetch_guilds` would drop the permissions that come with each."""
    after = None
    while page := await bot.http.get_guilds(_SERVERS_PER_PAGE, after=after, with_counts=False):
        for guild in page:
            yield guild
        after = page[-1]["id"]


def _lacking(granted: discord.Permissions) -> str:
    lacking = () if granted.administrator else servers.PERMISSIONS & ~granted
    names = (name for name, is_lacking in lacking if is_lacking)
    return ", ".join(_PERMISSION_NAMES.get(name, name.replace("_", " ").title()) for name in names)
