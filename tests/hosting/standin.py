"""Just enough of Discord's HTTP API and gateway, on loopback, for the real discord.py."""

import asyncio
import itertools
import json
from collections import defaultdict
from contextlib import asynccontextmanager
from dataclasses import dataclass

from aiohttp import web
from discord.utils import time_snowflake, utcnow

TOKEN = "fake.token-of-the-stand-in"
APPLICATION = 1001
PATIENCE = 90
"""Seconds. It only keeps a broken test from hanging."""

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11
EPHEMERAL = 64
JSON = "application/json"
BOT = {"id": APPLICATION, "username": "Mettle", "discriminator": "0", "avatar": None, "bot": True}
GM = {"id": 1002, "username": "gm", "discriminator": "0", "avatar": None}
MESSAGE = {"id": 1003, "channel_id": 1004, "type": 0, "content": "", "author": BOT}


@dataclass
class Reply:
    text: str
    private: bool


class StandIn:
    def __init__(self):
        self.port = None
        self.logins_left = 1000
        self.identified = []
        self.resumed = 0
        self.methods = set()
        """The HTTP methods of all requests so far."""
        self.application = {"integration_types_config": {"0": {}, "1": {}}}
        self.servers = []
        self.commands = []
        self.synced = []
        self.sync_error = None
        """The status and body with which a sync is answered."""
        self.deferred = {}
        """Whether privately, by interaction."""
        self.replies = defaultdict(list)
        self.close_codes = []
        self._sockets = {}
        self._events = []
        self._ids = itertools.count()
        self._news = asyncio.Event()

    # For tests

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                self._news.clear()
                await self._news.wait()

    async def send(self, command, *, server=1, shard=0, again=None, **options):
        """Deliver a slash command from a GM. Returns the interaction's id."""
        number = again or time_snowflake(utcnow()) + next(self._ids)
        kinds = {str: 3, int: 4, bool: 5}
        given = [{"name": k, "type": kinds[type(v)], "value": v} for k, v in options.items()]
        name, *subcommand = command.split()
        if subcommand:
            given = [{"name": subcommand[0], "type": 1, "options": given}]
        interaction = {
            "id": number,
            "type": 2,
            "version": 1,
            "token": f"secret-{number}",
            "application_id": APPLICATION,
            "attachment_size_limit": 10 * 2**20,
            "guild_id": server,
            "channel": {"id": 1004, "type": 0, "name": "general", "position": 0},
            "member": {"user": GM, "roles": [], "flags": 0, "permissions": "32"},
            "data": {"id": 1005, "type": 1, "name": name, "options": given},
        }
        await self._dispatch(shard, "INTERACTION_CREATE", interaction)
        return number

    def add_server(self, name, permissions):
        number = len(self.servers) + 1
        self.servers.append(
            {"id": str(number), "name": name, "permissions": str(permissions.value)}
        )

    async def reply_to(self, number):
        await self.until(lambda: number in self.replies)
        return self.replies[number][-1]

    async def run(self, command, **options):
        return await self.reply_to(await self.send(command, **options))

    def cut_connection(self, shard=0):
        """With no closing handshake. Events are kept for a resume."""
        _, request = self._sockets.pop(shard)
        request.transport.abort()

    async def close_connection(self, code, shard=0):
        await self._sockets.pop(shard)[0].close(code=code)

    # The gateway

    async def _gateway(self, request):
        socket, shard = web.WebSocketResponse(), 0
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        async for message in socket:
            packet = message.json()
            if packet["op"] == HEARTBEAT:
                await socket.send_json({"op": HEARTBEAT_ACK})
            elif packet["op"] == IDENTIFY:
                shard = packet["d"]["shard"][0]
                self._sockets[shard] = socket, request
                await self._dispatch(shard, "READY", self._ready(packet["d"]["shard"]))
                self.identified.append(packet["d"])
            elif packet["op"] == RESUME:
                shard = int(packet["d"]["session_id"])
                self._sockets[shard] = socket, request
                for its_shard, event in self._events[packet["d"]["seq"] :]:
                    if its_shard == shard:
                        await socket.send_json(event)
                await self._dispatch(shard, "RESUMED", {})
                self.resumed += 1
            self._news.set()
        self.close_codes.append(socket.close_code)
        self._news.set()
        return socket

    def _ready(self, shard):
        return {
            "user": BOT,
            "guilds": [],
            "shard": shard,
            "session_id": str(shard[0]),
            "resume_gateway_url": gateway_url(self.port),
            "application": {"id": APPLICATION, "flags": 0},
        }

    async def _dispatch(self, shard, name, data):
        event = {"op": DISPATCH, "t": name, "s": len(self._events) + 1, "d": data}
        self._events.append((shard, event))
        if shard in self._sockets:
            await self._sockets[shard][0].send_json(event)

    # The HTTP API

    def app(self):
        @web.middleware
        async def note_method(request, handler):
            self.methods.add(request.method)
            return await handler(request)

        app = web.Application(middlewares=[note_method])
        app.router.add_routes(
            [
                web.get("/gateway", self._gateway),
                web.get("/api/users/@me", self._me),
                web.get("/api/oauth2/applications/@me", self._application),
                web.get("/api/gateway/bot", self._limits),
                web.get("/api/users/@me/guilds", self._servers),
                web.get("/api/applications/{id}/commands", self._commands),
                web.put("/api/applications/{id}/commands", self._sync),
                web.post("/api/interactions/{id}/secret-{number}/callback", self._first_response),
                web.patch("/api/webhooks/{id}/secret-{number}/messages/@original", self._edit),
                web.delete("/api/webhooks/{id}/secret-{number}/messages/@original", self._delete),
                web.post("/api/webhooks/{id}/secret-{number}", self._follow_up),
            ]
        )
        return app

    async def _me(self, request):
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return _json({"message": "401: Unauthorized", "code": 0}, status=401)
        return _json(BOT)

    async def _application(self, _request):
        blank = dict.fromkeys(("icon", "description", "bot_public", "bot_require_code_grant"))
        ours = {"id": APPLICATION, "name": "Mettle", "owner": GM, "verify_key": ""}
        return _json(blank | ours | self.application)

    async def _servers(self, request):
        after = int(request.query.get("after", 0))
        return _json(self.servers[after : after + int(request.query["limit"])])

    async def _commands(self, _request):
        return _json(self.commands)

    async def _limits(self, _request):
        limit = {"total": 1000, "remaining": self.logins_left, "reset_after": 3_600_000}
        return _json({"url": gateway_url(self.port), "shards": 1, "session_start_limit": limit})

    async def _sync(self, request):
        if self.sync_error:
            return _json(self.sync_error[1], status=self.sync_error[0])
        self.commands = [
            command | {"id": number, "application_id": APPLICATION}
            for number, command in enumerate(await request.json(loads=_without_defaults), 1)
        ]
        self.synced.append([command["name"] for command in self.commands])
        return _json([])

    async def _first_response(self, request):
        number, data = int(request.match_info["number"]), (await request.json()).get("data", {})
        private = bool(data.get("flags", 0) & EPHEMERAL)
        if "embeds" in data:
            self._keep(number, data, private)
        else:
            self.deferred[number] = private
            self._news.set()
        return _json({"interaction": {"id": number}})

    async def _edit(self, request):
        number = int(request.match_info["number"])
        self._keep(number, await request.json(), self.deferred[number])
        return _json(MESSAGE)

    async def _delete(self, _request):
        return web.Response(status=204, content_type="text/plain")

    async def _follow_up(self, request):
        message = await request.json()
        private = bool(message.get("flags", 0) & EPHEMERAL)
        self._keep(int(request.match_info["number"]), message, private)
        return _json(MESSAGE)

    def _keep(self, number, message, private):
        parts = (e.get(key, "") for e in message["embeds"] for key in ("title", "description"))
        self.replies[number].append(Reply("\n".join(parts), private))
        self._news.set()


def gateway_url(port):
    return f"ws://127.0.0.1:{port}/gateway"


def _without_defaults(text):
    """Discord does not give back `"required": false`, or an empty list of options."""

    def kept(fields):
        return {name: value for name, value in fields.items() if value is not False and value != []}

    return json.loads(text, object_hook=kept)


def _json(body, status=200):
    # discord.py does not take a content type that names a charset.
    return web.Response(body=json.dumps(body).encode(), status=status, content_type=JSON)


@asynccontextmanager
async def standing_in():
    discord = StandIn()
    runner = web.AppRunner(discord.app(), access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        discord.port = runner.addresses[0][1]
        yield discord
    finally:
        await runner.cleanup()
