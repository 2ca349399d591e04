"""The simulated Discord. Only this module imports simcord.

Lines marked PRIVATE, and every use of `env.backend`, reach past simcord's public interface;
that is why its version is pinned.
"""

import functools
import hashlib
import itertools
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

import discord
import simcord
from simcord.backend import models, serializers
from simcord.enums import OverwriteType
from simcord.http import router
from simcord.http.routes import application
from simcord.interactions import base_payload

from bot.client import Mettle
from bot.table.errors import Mistake
from bot.table.limits import FILE_SIZE, FIRST_RESPONSE
from bot.table.markdown import Reader
from bot.table.seen import Control, Payload, SeenForm, SeenMessage, SeenPicture, picture_name
from bot.ui import servers

# PRIVATE
# PRIVATE
# PRIVATE
# PRIVATE
# PRIVATE


Server = simcord.GuildHandle
Channel = simcord.ChannelHandle
Role = simcord.RoleHandle
User = simcord.UserHandle
Member = simcord.MemberActor

_BOUNDS = {"min_value", "max_value", "min_length", "max_length"}
_PATIENCE = 30
"""Seconds that one action may take on a busy machine."""


@dataclass
class Traffic:
    """What passed between the bot and Discord since it was last collected."""

    messages: list[SeenMessage] = field(default_factory=list)
    deleted: list[SeenMessage] = field(default_factory=list)
    tidied: list[SeenMessage] = field(default_factory=list)
    requests: list[tuple[str, Any]] = field(default_factory=list)
    form: SeenForm | None = None
    choices: list[Payload] = field(default_factory=list)
    unanswered: bool = False
    options_shown: bool = False


class World:
    def __init__(self, bot: discord.Client, now: datetime | None) -> None:
        undecided = isinstance(bot, discord.AutoShardedClient) and bot.shard_count is None
        self._env = simcord.Env(bot, shard_count=1 if undecided else None, settle_timeout=_PATIENCE)
        self._backend = self._env.backend
        self._backend.bot_user.name = "Mettle"
        if now is not None:
            self._backend.advance_clock((now - self.now).total_seconds())

        self.locales: dict[int, str] = {}
        self.communities: set[int] = set()
        self.without_bot: set[int] = set()
        """Servers where members can only bring the app themselves."""
        self.lateness = 0.0
        """Seconds that the next interaction spends on its way to the bot."""
        self._names: dict[int, str] = {}
        self._next_id: int | None = None
        # Counting on from the wall clock keeps ids apart in runs that share a simulated moment.
        self._serial = itertools.count(time.time_ns() // 100_000 % 2**21)
        self._touched: dict[int, models.Message] = {}
        self._new_pings: dict[int, list[str]] = {}
        self._interactions: list[int] = []
        self._last_interaction: Payload | None = None
        self._requests_collected = 0
        self._errors_collected = 0
        self._failing = False
        self._install_hooks()

    # Life cycle

    @property
    def bot(self) -> discord.Client:
        return self._env.bot

    @property
    def now(self) -> datetime:
        return self._env.now()

    async def start(self) -> None:
        await self._env.start()

    async def restart(self, make_bot: Callable[[], discord.Client]) -> None:
        await self.bot.close()  # simcord never closes a bot
        await self._env.restart_bot(make_bot())

    async def stop(self) -> None:
        try:
            await self.bot.close()
        finally:
            await self._env.shutdown()

    async def wait(self, seconds: float) -> None:
        await self._env.advance_time(seconds)

    # Servers, channels and people, with ids that depend only on their names

    def create_server(self, name: str) -> Server:
        server = self._env.create_guild(name, id=_stable_id("server", name))
        # simcord grants nearly everything, which would open locked and private threads.
        [role] = self._backend.get_member(server.id, self._backend.bot_user.id).role_ids
        self._backend.get_role(server.id, role).permissions = servers.PERMISSIONS.value
        return server

    def create_user(self, name: str) -> User:
        with self._naming(f"@{name}", "user"):
            return self._env.create_user(name)

    def create_role(self, server: Server, name: str, permissions: discord.Permissions) -> Role:
        with self._naming(f"@{name}", "role", server.id):
            return server.create_role(name, permissions=permissions, mentionable=True)

    def create_channel(self, server: Server, name: str, *, forum: bool = False) -> Channel:
        with self._naming(f"#{name}", "channel", server.id):
            return server.create_forum_channel(name) if forum else server.create_text_channel(name)

    def create_thread(self, parent: Channel, name: str, *, private: bool = False) -> Channel:
        assert parent.guild is not None
        with self._naming(f"#{name}", "thread", parent.id):
            kind = discord.ChannelType["private_thread" if private else "public_thread"]
            thread = self._backend.create_thread(
                parent.id, name, parent.guild.owner.id, type=kind.value, broadcast=False
            )
        if private:
            for member in parent.guild.member_ids():
                thread.thread_members[member] = self._backend.now_iso()
        self._backend.announce_thread_create(thread)
        return Channel(self._env, parent.guild, thread)

    def edit_thread(self, thread: Channel, **state: bool) -> None:
        self._backend.edit_channel(thread.id, {}, thread_metadata=state)

    def set_bot_in_thread(self, thread: Channel, is_member: bool) -> None:
        backend = self._backend
        change = backend.add_thread_member if is_member else backend.remove_thread_member
        change(thread.id, backend.bot_user.id)

    def direct_channel(self, user: User) -> Channel:
        with self._naming("#dm", "dm", user.id):
            return user.dm_channel

    def channel(self, channel_id: int) -> Channel:
        stored = self._backend.get_channel(channel_id)
        guild = self._backend.guilds.get(stored.guild_id or 0)
        return Channel(self._env, Server(self._env, guild) if guild else None, stored)

    def join(self, server: Server, user: User, roles: Sequence[Role]) -> Member:
        if user.id in server.member_ids():
            return Member(self._env, server, user)
        return server.add_member(user, roles=roles)

    def set_roles(self, member: Member, roles: Sequence[Role]) -> None:
        self._backend.get_member(member.guild.id, member.id).role_ids = [role.id for role in roles]
        self._backend.announce_member_update(member.guild.id, member.id)

    def set_server_locale(self, server: Server, locale: str) -> None:
        self._backend.edit_guild(server.id, {"preferred_locale": locale})

    def remove_bot(self, server: Server, *, unnoticed: bool) -> None:
        self.without_bot.add(server.id)
        if not unnoticed:
            self._backend.emit("GUILD_DELETE", {"id": str(server.id)})

    def change_application(self) -> None:
        self._backend.commands.clear()
        self._backend.application_id = self._snowflake()

    def forbid(self, channel: Channel, permissions: discord.Permissions) -> None:
        """Deny the bot these in that channel and its threads."""
        bot = self._backend.bot_user.id
        overwrite = models.Overwrite(bot, OverwriteType.MEMBER, deny=permissions.value)
        self._backend.get_channel(channel.id).overwrites.append(overwrite)

    # What members do

    async def slash(
        self, actor: Member | User, channel: Channel, command: str, options: Mapping[str, object]
    ) -> None:
        self._reopen(channel.id)
        root = command.split()[0]
        lenient = [c for c in self.commands if c["name"] == root and isinstance(self.bot, Mettle)]
        with _refusals_as_mistakes(), _unbounded(lenient):
            if isinstance(actor, User):
                await actor.slash(command, **options)
            else:
                await actor.slash(channel, command, **options)

    async def autocomplete(
        self,
        actor: Member | User,
        channel: Channel,
        command: str,
        option: str,
        typed: str,
        filled: Mapping[str, object],
    ) -> None:
        with _refusals_as_mistakes():
            if isinstance(actor, User):
                await actor.autocomplete(command, option, typed, **filled)
            else:
                await actor.autocomplete(channel, command, option, typed, **filled)

    async def press(self, user_ids: Sequence[int], message: SeenMessage, *picked: Control) -> None:
        """Deliver every press before the bot handles any, whatever the message shows by now."""
        stored, control = self._stored(message), picked[0]
        self._reopen(stored.channel_id)
        data: Payload = {"custom_id": control.custom_id, "component_type": 2}
        if control.value is not None:
            data |= {"component_type": 3, "values": [each.value for each in picked]}
        for user_id in user_ids:
            record, payload = base_payload(
                self._backend,
                type=discord.InteractionType.component.value,
                channel_id=stored.channel_id,
                guild_id=self._backend.get_channel(stored.channel_id).guild_id,
                user_id=user_id,
                data=dict(data),
            )
            record.source_message_id = stored.id
            payload["message"] = serializers.message_payload(self._backend, stored)
            self._backend.emit("INTERACTION_CREATE", payload)
        await self._settle()

    async def submit(self, form: SeenForm, values: Mapping[str, object]) -> None:
        record = self._backend.interactions[form.interaction_id]
        user = User(self._env, self._backend.get_user(record.user_id))
        server = self.channel(record.channel_id).guild
        actor = Member(self._env, server, user) if server else user
        with _refusals_as_mistakes():
            await actor.submit_modal(simcord.InteractionResult(self._env, record), dict(values))

    async def redeliver(self) -> None:
        if self._last_interaction is None:
            raise Mistake("There has been no interaction yet.")
        self._backend.emit("INTERACTION_CREATE", self._last_interaction)
        await self._settle()

    def delete(self, message: SeenMessage) -> None:
        self._backend.delete_message(message.channel_id, self._stored(message).id)
        del self._touched[message.id]  # not the bot's doing

    def inject_error(
        self, method: str, path: str, status: int, code: int, times: int | None
    ) -> None:
        self._env.inject_error(method, path, status=status, code=code, times=times)
        self._failing = True

    def clear_injected_errors(self) -> None:
        self._backend.faults.clear()
        self._failing = False

    # What the bot did

    @property
    def commands(self) -> list[Payload]:
        return [command for scope in self._backend.commands.values() for command in scope.values()]

    def history(self) -> Iterator[SeenMessage]:
        """Returns the bot's messages as they are now, newest first."""
        stored = [m for channel in self._backend.messages.values() for m in channel.values()]
        for message in sorted(stored, key=lambda message: message.id, reverse=True):
            if message.author_id == self._backend.bot_user.id:
                yield self._snapshot(message, edited=message.edited_timestamp is not None)

    def collect(self) -> Traffic:
        requests = self._env.http_requests[self._requests_collected :]
        self._requests_collected += len(requests)
        traffic = Traffic(requests=[(request.path, request.json) for request in requests])
        tidied = {each.path for each in requests if each.method == "PATCH"}
        for stored in self._touched.values():
            exists = stored.id in self._backend.messages[stored.channel_id]
            message = self._snapshot(stored, edited=stored.id not in self._new_pings)
            if message.edited and f"/channels/{stored.channel_id}/messages/{stored.id}" in tidied:
                traffic.tidied.append(message)
                continue
            (traffic.messages if exists else traffic.deleted).append(message)
        for record in (self._backend.interactions[key] for key in self._interactions):
            # A bot cannot be blamed for silence while its requests are made to fail.
            traffic.unanswered |= (record.loading or not record.responded) and not self._failing
            if record.command_name and record.message_id and not record.ephemeral:
                traffic.options_shown = True
            traffic.choices += record.autocomplete_choices or []
            if record.modal is not None:
                member = self._backend.get_user(record.user_id).name
                traffic.form = SeenForm.of(record.id, member, record.modal)
        self._touched, self._new_pings, self._interactions = {}, {}, []
        self._failing = bool(self._backend.faults)
        return traffic

    def take_exceptions(self) -> list[BaseException]:
        """Returns the exceptions that escaped the bot. The tree logs command errors itself."""
        errors = self._env.errors_since(self._errors_collected)
        self._errors_collected += len(errors)
        return [e for e in errors if not isinstance(e, discord.app_commands.AppCommandError)]

    def _stored(self, message: SeenMessage) -> models.Message:
        try:
            return self._backend.get_message(message.channel_id, message.id)
        except simcord.BackendError:
            raise Mistake("That message has been deleted.") from None

    def _reopen(self, channel_id: int) -> None:
        """Reopens an archived thread that is written in, unless it is locked too."""
        state = self._backend.get_channel(channel_id).thread_metadata
        if state and state.archived:
            if state.locked:
                raise Mistake("That thread is archived and locked.")
            self.edit_thread(self.channel(channel_id), archived=False)

    def _snapshot(self, stored: models.Message, *, edited: bool) -> SeenMessage:
        channel = self._backend.get_channel(stored.channel_id)
        caller = (stored.interaction_metadata or {}).get("user", {}).get("username")
        files, pictures = {}, []
        for file in stored.attachments:
            name, data = file["filename"], self._backend.cdn.get(file["url"]) or b""
            if name in map(picture_name, stored.embeds):
                pictures.append(SeenPicture(name, file["description"] or "", data))
            else:
                files[name] = data
        return SeenMessage(
            id=stored.id,
            channel_id=channel.id,
            channel=channel.name or "dm",
            content=stored.content,
            embeds=deepcopy(stored.embeds),
            controls=list(Control.all_in(stored.components)),
            files=files,
            pictures=pictures,
            pings=self._new_pings.get(stored.id, []),
            only_for=caller if stored.is_ephemeral else None,
            edited=edited,
            reader=Reader(self._names, self.now),
        )

    # PRIVATE, all that follows: hooks into simcord

    def _install_hooks(self) -> None:
        env: Any = self._env
        # Left alone, simcord idles for 50 ms in every action.
        env._settle_internal = functools.partial(env._settle_internal, idle=0.001)
        env.backend.snowflake = self._snowflake
        env.backend.without_bot = self.without_bot
        env.backend.subscribers.insert(0, self._on_event)
        # Private messages raise no gateway event, so the store itself is watched.
        env.backend.commit_message = self._watch_new(env.backend.commit_message)
        env.backend.edit_message = self._watch_change(env.backend.edit_message)
        env.backend.delete_message = self._watch_change(env.backend.delete_message)

    async def _settle(self) -> None:
        await self._env.settle(idle=0.001)

    def _snowflake(self) -> int:
        chosen, self._next_id = self._next_id, None
        return chosen or discord.utils.time_snowflake(self.now) + next(self._serial)

    @contextmanager
    def _naming(self, shown_as: str, *scope: object) -> Iterator[None]:
        """Give the next thing that simcord creates the same id in every run."""
        self._next_id = _stable_id(shown_as.casefold(), *scope)
        self._names[self._next_id] = shown_as
        try:
            yield
        finally:
            self._next_id = None

    def _on_event(self, event: str, payload: Payload) -> None:
        if event != "INTERACTION_CREATE":
            return
        record = self._backend.interactions[int(payload["id"])]
        payload["attachment_size_limit"] = FILE_SIZE
        payload["locale"] = self.locales.get(record.user_id, "en-US")
        owners = {"0": str(record.guild_id or 0)}
        if record.guild_id is not None:
            payload["guild_locale"] = self._backend.get_guild(record.guild_id).preferred_locale
            if guild := self.bot.get_guild(record.guild_id):  # simcord knows no features
                guild.features = ["COMMUNITY"] if guild.id in self.communities else []
            if record.guild_id in self.without_bot:
                owners = {"1": str(record.user_id)}
        payload["authorizing_integration_owners"] = owners
        late, self.lateness = self.lateness, 0
        self._backend.advance_clock(late)
        if late < FIRST_RESPONSE:
            self._interactions.append(record.id)
        self._last_interaction = deepcopy(payload)

    def _watch_new(self, commit: Callable[..., object]) -> Callable[..., object]:
        def watched(message: models.Message, **options: object) -> object:
            if message.author_id == self._backend.bot_user.id:
                self._check_thread(message.channel_id)
                # Taken now, because Discord notifies nobody of an edit.
                pinged = [*message.ping_user_ids, *message.ping_role_ids]
                names = [self._names.get(key, str(key)).removeprefix("@") for key in pinged]
                self._new_pings[message.id] = names + ["everyone"] * message.mention_everyone
                self._touched[message.id] = message
            return commit(message, **options)

        return watched

    def _watch_change(self, change: Callable[..., object]) -> Callable[..., object]:
        def watched(channel_id: int, message_id: int, *changes: object) -> object:
            message = self._backend.get_message(channel_id, message_id)
            if changes:
                self._check_thread(channel_id)
            result = change(channel_id, message_id, *changes)
            self._touched[message_id] = message
            self._stop_thinking(message)
            return result

        return watched

    def _check_thread(self, channel_id: int) -> None:
        """Refuses a post where Discord would, as simcord lets the bot write in any thread.

        Replies to interactions are exempt.
        """
        state = self._backend.get_channel(channel_id).thread_metadata
        if state is None or not (state.locked or state.archived):
            return
        request = self._backend.http_requests[-1]
        if not request.path.startswith("/channels/"):
            return
        if state.archived and request.method == "PATCH":
            raise simcord.BackendError(400, 50083, "Thread is archived")
        if state.locked:
            raise simcord.BackendError(403, 160005, "Thread is locked")
        self._reopen(channel_id)

    def _stop_thinking(self, message: models.Message) -> None:
        """Keeps simcord from aiming the next follow-up at a deferred reply that was deleted."""
        record = self._backend.interactions.get(
            int((message.interaction_metadata or {}).get("id", 0))
        )
        if record is not None and record.loading and record.message_id == message.id:
            record.complete_deferred()


def _servers_with_bot(request: router.RequestContext) -> list[Payload]:
    """Lists only the servers that have added the bot, where simcord would list all."""
    without_bot = getattr(request.backend, "without_bot", ())
    return [each for each in application.get_guilds(request) if int(each["id"]) not in without_bot]


router._ROUTES["GET"].insert(0, (["users", "@me", "guilds"], _servers_with_bot))  # PRIVATE


def _stable_id(*parts: object) -> int:
    """Returns a snowflake from about 2019, which cannot equal one from the simulated clock."""
    digest = hashlib.blake2b(ascii(parts).encode(), digest_size=7).digest()
    return 2**59 + int.from_bytes(digest)


@contextmanager
def _unbounded(nodes: Sequence[Payload]) -> Iterator[None]:
    """Drops the options' bounds, so that a script that goes past one gets Mettle's refusal."""
    lifted = [(node, key, node.pop(key)) for node in _walk(nodes) for key in _BOUNDS & node.keys()]
    try:
        yield
    finally:
        for node, key, bound in lifted:
            node[key] = bound


def _walk(nodes: Sequence[Payload]) -> Iterator[Payload]:
    for node in nodes:
        yield node
        yield from _walk(node.get("options") or ())


@contextmanager
def _refusals_as_mistakes() -> Iterator[None]:
    try:
        yield
    except (simcord.SetupError, simcord.BackendError) as error:
        raise Mistake(f"{error}.") from error
