"""Play with a bot as Discord's members would, and see what they would see.

For example:

    async with open_table(make_bot) as table:
        seen = await table.run("/injury who:Bruno by:Rocco", by="Ben")
        seen = await table.press("keep", by="Anna")
"""

import logging
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

import discord
from discord import AppCommandOptionType as Kind

from bot.table import limits
from bot.table.commands import Command, CommandIndex, Option
from bot.table.errors import BotFailed, Breach, ErrorLog, Mistake, Slip
from bot.table.savegame import Names
from bot.table.seen import Control, Payload, Seen, SeenForm, SeenMessage
from bot.table.world import Channel, Member, Role, Server, Traffic, User, World
from rules.settings import Language

GM = "GM"
HOME = "Table"
GENERAL = "general"
DM = "dm"

MakeBot = Callable[[], discord.Client]
Upload = tuple[str, bytes]


@asynccontextmanager
async def open_table(make_bot: MakeBot, *, now: datetime | bool = False) -> AsyncIterator["Table"]:
    """Start a bot on a simulated Discord, and raise at the end if it had errors nobody took.

    The clock starts on 2026-01-01, at `now` if that is a time, or at the present if it is true.
    """
    start = datetime.now(UTC) if now is True else now or None
    world, log = World(make_bot(), start), ErrorLog()
    table = Table(world, make_bot, log)
    logging.getLogger().addHandler(log)
    try:
        await world.start()
        table.look()
        yield table
    finally:
        try:
            await world.stop()
        finally:
            logging.getLogger().removeHandler(log)
    if errors := table.take_errors():
        raise BotFailed("\n\n".join(errors))


def locale_of(language: Language) -> str:
    """Returns Discord's locale code for a language."""
    return "en-US" if language is Language.EN else language.value


class Table:
    """Servers, channels, roles and members are named, and come into being on first use.

    Their ids depend only on their names, in any case, so one database serves many runs. An action
    raises `Mistake` if Discord's client would not allow it, and `Breach` if the bot broke a limit.
    """

    def __init__(self, world: World, make_bot: MakeBot, log: ErrorLog) -> None:
        self.world = world
        self.folders = [Path()]
        """Where attachments are looked for, in this order."""
        self.on_new_name: Callable[[], None] = lambda: None
        self.before_waiting: Callable[[datetime], None] = lambda _until: None
        self._make_bot = make_bot
        self._log = log
        self._tree = CommandIndex([])
        self._servers: dict[str, Server] = {}
        self._users: dict[str, User] = {}
        self._roles: dict[tuple[str, str], Role] = {}
        self._channels: dict[tuple[str, str], Channel] = {}
        self.member(GM)
        self.channel(GENERAL)

    @property
    def bot(self) -> discord.Client:
        return self.world.bot

    @property
    def now(self) -> datetime:
        return self.world.now

    @property
    def commands(self) -> list[Payload]:
        """Returns the commands as the bot synced them."""
        return self.world.commands

    @property
    def tree(self) -> CommandIndex:
        if self._tree.payloads != self.commands:  # Each sync makes new ones.
            self._tree = CommandIndex(self.commands)
        return self._tree

    @property
    def members(self) -> list[str]:
        return [user.name for user in self._users.values()]

    @property
    def names(self) -> Names:
        channels = self.channels()
        return Names(
            members=self.members,
            roles=[role.name for (home, _), role in self._roles.items() if home == HOME],
            channels={each.name or "": [t.name or "" for t in each.threads] for each in channels},
        )

    def channels(self, server: str = HOME) -> list[Channel]:
        """Lists the channels, without their threads."""
        here = (channel for (home, _), channel in self._channels.items() if home == server)
        return [channel for channel in here if not channel.is_thread]

    # Setting the scene

    def introduce(self, names: Names) -> None:
        for member in names.members:
            self.member(member)
        for role in names.roles:
            self.role(role)
        for channel, threads in names.channels.items():
            self.channel(channel)
            for thread in threads:
                self.thread(thread, parent=channel)

    def server(
        self, name: str = HOME, *, locale: str | None = None, community: bool = False
    ) -> Server:
        """Selects or creates a server. Any locale but `en-US` makes it a Community.

        Only a Community has a language of its own.
        """
        if name not in self._servers:
            self._servers[name] = self.world.create_server(name)
        if locale is not None:
            self.world.set_server_locale(self._servers[name], locale)
        if community:
            self.world.communities.add(self._servers[name].id)
        return self._servers[name]

    def remove_bot(self, server: str = HOME, *, unnoticed: bool = False) -> None:
        """Removes the bot, so that members there use the app as one that they installed.

        `unnoticed` sends the bot no event, as when it is disconnected.
        """
        self.world.remove_bot(self.server(server), unnoticed=unnoticed)

    def member(
        self,
        name: str,
        *,
        locale: str | None = None,
        roles: Iterable[str] | None = None,
        server: str = HOME,
    ) -> Member:
        """Finds or creates a member. `roles` replaces the member's roles.

        GM starts with "Managers", which may manage the server.
        """
        user = self._user(name)
        first_roles = [self.role("Managers", server=server)] if user.name == GM else []
        member = self.world.join(self.server(server), user, first_roles)
        if roles is not None:
            self.world.set_roles(member, [self.role(role, server=server) for role in roles])
        if locale is not None:
            self.world.locales[member.id] = locale
        return member

    def leave(self, name: str, *, server: str = HOME) -> None:
        """Removes a member from the server. Using the name again makes the member join afresh."""
        self.server(server).remove_member(self.member(name, server=server))

    def role(self, name: str, *, server: str = HOME) -> Role:
        if name == "everyone":
            return self.server(server).default_role
        if (server, name.casefold()) not in self._roles:
            granted = discord.Permissions(manage_guild=name == "Managers")
            self._roles[server, name.casefold()] = self.world.create_role(
                self.server(server), name, granted
            )
            self.on_new_name()
        return self._roles[server, name.casefold()]

    def channel(self, name: str, *, server: str = HOME, forum: bool = False) -> Channel:
        """Finds the channel, thread or forum post of that name, or creates a text channel."""
        if (server, name.casefold()) not in self._channels:
            created = self.world.create_channel(self.server(server), name, forum=forum)
            self._channels[server, name.casefold()] = created
            self.on_new_name()
        return self._channels[server, name.casefold()]

    def thread(
        self, name: str, *, parent: str = GENERAL, server: str = HOME, private: bool = False
    ) -> Channel:
        if (server, name.casefold()) not in self._channels:
            home = self.channel(parent, server=server)
            created = self.world.create_thread(home, name, private=private)
            self._channels[server, name.casefold()] = created
            self.on_new_name()
        return self._channels[server, name.casefold()]

    def edit_thread(
        self,
        thread: Channel,
        *,
        archived: bool | None = None,
        locked: bool | None = None,
        has_bot: bool | None = None,
    ) -> None:
        """Edits a thread as a moderator would. A private one starts with everyone, the bot too."""
        state = {"archived": archived, "locked": locked}
        self.world.edit_thread(thread, **{key: on for key, on in state.items() if on is not None})
        if has_bot is not None:
            self.world.set_bot_in_thread(thread, has_bot)

    def forum_post(self, name: str, *, forum: str = "forum", server: str = HOME) -> Channel:
        self.channel(forum, server=server, forum=True)
        return self.thread(name, parent=forum, server=server)

    # Commands

    async def run(
        self,
        line: str,
        *,
        by: str = GM,
        channel: str | Channel = GENERAL,
        server: str = HOME,
        files: Mapping[str, Upload] | None = None,
    ) -> Seen:
        """Run a line as typed in Discord. `files` holds attachments by option name."""
        command, rest = self.tree.split(line)
        options = {**command.read(rest), **(files or {})}
        return await self._invoke(command, options, by, self._place(channel, by, server))

    async def slash(
        self,
        command: str,
        /,
        *,
        by: str = GM,
        channel: str | Channel = GENERAL,
        server: str = HOME,
        **options: object,
    ) -> Seen:
        """Run a command with Python values. Its own `by` option is spelt `by_`."""
        place = self._place(channel, by, server)
        return await self._invoke(self.tree.command(command), options, by, place)

    async def suggest(
        self,
        command: str,
        option: str,
        typed: str = "",
        /,
        *,
        by: str = GM,
        channel: str | Channel = GENERAL,
        server: str = HOME,
        **filled: object,
    ) -> dict[str, str]:
        """Returns the bot's autocomplete in its order: each label with its value."""
        found, place = self.tree.command(command), self._place(channel, by, server)
        values = self._values(found, filled, place)
        actor = self._actor(by, place)
        await self.world.autocomplete(actor, place, found.name, option, typed, values)
        return {choice["name"]: choice["value"] for choice in self._collect().choices}

    # Buttons and forms

    async def press(
        self, answer: str | int, *, by: str = GM, on: Seen | SeenMessage | None = None
    ) -> Seen:
        """Press a button or pick a select's option, named by its answer or its label.

        That is on the newest message which offers it to the member; or `on` an earlier sight of
        one, as a client that missed an edit would.
        """
        return await self.press_together(answer, by=[by], on=on)

    async def press_together(
        self, answer: str | int, *, by: Sequence[str], on: Seen | SeenMessage | None = None
    ) -> Seen:
        """Sends presses of one button that all arrive before the bot has handled any."""
        message, control = self._find(str(answer), by, on)
        place = self.world.channel(message.channel_id)
        await self.world.press([self._actor(name, place).id for name in by], message, control)
        return self.look()

    async def pick(
        self, answers: Sequence[str], *, by: str = GM, on: Seen | SeenMessage | None = None
    ) -> Seen:
        """Pick several options of one select, each named by its answer or its label."""
        message, first = self._find(answers[0], [by], on)
        select = replace(message, controls=message.options(first.custom_id))
        picked = list(dict.fromkeys(self._find(answer, [by], select)[1] for answer in answers))
        if len(picked) > first.most:
            raise Slip("slip.too-many", most=first.most)
        place = self.world.channel(message.channel_id)
        await self.world.press([self._actor(by, place).id], message, *picked)
        return self.look()

    async def submit(
        self, shown: Seen | SeenForm, values: str | Mapping[str, object], *, by: str | None = None
    ) -> Seen:
        """Fill a form's first field, or its fields by id or label. The rest keep their text."""
        form = shown.form if isinstance(shown, Seen) else shown
        if form is None:
            raise Mistake("No form was opened.")
        if by is not None and self._user(by).name != form.member:
            raise Mistake(f"That form is open for {form.member}, not for {by}.")
        if isinstance(values, str):
            values = {form.fields[0].custom_id: values}
        filled: dict[str, object] = {f.custom_id: f.default for f in form.fields}
        for name, value in values.items():
            if (field := form.field(name)) is None:
                raise Mistake.unknown("field", name, (known.label for known in form.fields))
            if len(str(value)) > field.longest:
                raise Slip("slip.too-long", most=field.longest)
            filled[field.custom_id] = value
        await self.world.submit(form, filled)
        return self.look()

    def history(self, by: str = GM) -> list[SeenMessage]:
        """Returns the bot's messages that this member can see, as they are now, oldest first."""
        return [message for message in self.world.history() if self._sees(by, message)][::-1]

    # Time and failures

    async def wait(
        self, *, days: float = 0, hours: float = 0, minutes: float = 0, seconds: float = 0
    ) -> Seen:
        span = timedelta(days=days, hours=hours, minutes=minutes, seconds=seconds)
        self.before_waiting(self.now + span)
        await self.world.wait(span.total_seconds())
        return self.look()

    async def restart(self, *, as_another_application: bool = False) -> Seen:
        if as_another_application:
            self.world.change_application()
        await self.world.restart(self._make_bot)
        return self.look()

    async def redeliver(self) -> Seen:
        """Send the last interaction again, as the gateway may. It can be answered only once."""
        await self.world.redeliver()
        return self.look()

    def delay(self, seconds: float) -> None:
        """Makes the next interaction reach the bot this late, as after the gateway has resumed."""
        self.world.lateness = seconds

    def delete(self, target: Seen | SeenMessage) -> None:
        for message in _messages(target):
            self.world.delete(message)

    def inject_error(
        self,
        method: str = "*",
        path: str = "*",
        *,
        status: int = 500,
        code: int = 0,
        times: int | None = 1,
    ) -> None:
        """Fail the next requests that match a glob such as "/interactions/*"; None fails all."""
        self.world.inject_error(method, path, status, code, times)

    def clear_injected_errors(self) -> None:
        self.world.clear_injected_errors()

    def take_errors(self) -> list[str]:
        """Returns what the bot raised or logged as an error, with tracebacks, and forgets it."""
        for error in self.world.take_exceptions():
            self._log.add(error)
        return self._log.take()

    def look(self) -> Seen:
        """Returns what the bot did since the last action."""
        traffic = self._collect()
        return Seen(
            traffic.messages,
            traffic.deleted,
            traffic.form,
            len(traffic.requests),
            traffic.tidied,
            traffic.options_shown,
        )

    def _collect(self) -> Traffic:
        traffic = self.world.collect()
        breaches = [
            *(b for path, body in traffic.requests for b in limits.request_breaches(path, body)),
            *(b for message in traffic.messages for b in limits.file_breaches(message)),
        ]
        if traffic.unanswered:
            breaches.append("The application did not respond.")
        if breaches:
            raise Breach("\n".join([*breaches, *self.take_errors()]))
        return traffic

    async def _invoke(
        self, command: Command, options: Mapping[str, object], by: str, place: Channel
    ) -> Seen:
        values = self._values(command, options, place)
        for option in command.options.values():
            if option.required and option.name not in values:
                raise Slip("slip.required", command=command.name, option=option.name)
        await self.world.slash(self._actor(by, place), place, command.name, values)
        return self.look()

    def _values(
        self, command: Command, given: Mapping[str, object], place: Channel
    ) -> dict[str, object]:
        options = [(command.option(name.removesuffix("_")), value) for name, value in given.items()]
        return {o.name: self._value(o, value, place) for o, value in options if value is not None}

    def _value(self, option: Option, given: object, place: Channel) -> object:
        if not isinstance(given, str | Path):
            return given
        text, server = str(given), place.guild.name if place.guild else HOME
        match option.kind:
            case Kind.user | Kind.mentionable:
                return self._actor(text.removeprefix("@"), place)
            case Kind.role:
                return self.role(text.removeprefix("@"), server=server)
            case Kind.channel:
                return self.channel(text.removeprefix("#"), server=server)
            case Kind.attachment:
                return self._upload(text)
            case _:
                return option.convert(text)

    def _upload(self, typed: str) -> Upload:
        try:
            for path in (folder / Path(typed).expanduser() for folder in self.folders):
                if path.is_file():
                    return path.name, path.read_bytes()
        except (OSError, RuntimeError) as error:
            raise Mistake(f"Cannot read '{typed}': {error}") from error
        raise Mistake(f"There is no file '{typed}'.")

    def _find(
        self, wanted: str, names: Sequence[str], on: Seen | SeenMessage | None
    ) -> tuple[SeenMessage, Control]:
        offered: list[str] = []
        for message in self.world.history() if on is None else reversed(_messages(on)):
            if all(self._sees(name, message) for name in names):
                if control := message.control(wanted):
                    return message, control
                offered += [control.answer for control in message.live]
        raise Mistake.unknown("button", wanted, offered[:25])

    def _sees(self, name: str, message: SeenMessage) -> bool:
        if message.channel == DM:
            return message.channel_id == self._place(DM, name, HOME).id
        return message.only_for in (None, self._user(name).name)

    def _place(self, channel: str | Channel, by: str, server: str) -> Channel:
        if channel == DM:
            return self.world.direct_channel(self._user(by))
        return self.channel(channel, server=server) if isinstance(channel, str) else channel

    def _actor(self, name: str, place: Channel) -> Member | User:
        return self.member(name, server=place.guild.name) if place.guild else self._user(name)

    def _user(self, name: str) -> User:
        key = name.casefold()
        if key not in self._users:
            self._users[key] = self.world.create_user(name)
            self.on_new_name()
        return self._users[key]


def _messages(target: Seen | SeenMessage) -> list[SeenMessage]:
    return target.messages if isinstance(target, Seen) else [target]
