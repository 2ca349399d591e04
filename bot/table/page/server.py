"""Serves the page on loopback, to itself alone."""

import asyncio
import re
import socket
import webbrowser
from collections.abc import Awaitable, Callable
from contextlib import suppress
from importlib.resources import files

from aiohttp import web
from pydantic import TypeAdapter, ValidationError

from bot.table.errors import Mistake
from bot.table.page.requests import AnyRequest, Request
from bot.table.page.session import Session
from bot.table.screen import Screen

HOST = "127.0.0.1"
USUAL_PORT = 8420
"""Tried first, so that an open page finds the table again after a restart."""
LARGEST_REQUEST = 64 * 2**20

_STATIC = files(__package__) / "static"
_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_REQUEST = TypeAdapter[Request](AnyRequest)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


async def serve(session: Session, screen: Screen, port: int | None, *, launch: bool) -> None:
    """Serves the page until the task is cancelled."""
    with _listening(port) as listener:
        runner = web.AppRunner(application(session), access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            await web.SockSite(runner, listener).start()
            url = f"http://{HOST}:{listener.getsockname()[1]}/"
            screen.say(f"The table is at {url}")
            screen.note("Ctrl-C here closes it.")
            if launch:
                await asyncio.to_thread(webbrowser.open, url)
            await asyncio.Event().wait()
        finally:
            await runner.cleanup()


def application(session: Session) -> web.Application:
    static = {file.name: file.read_bytes() for file in _STATIC.iterdir() if file.is_file()}
    words = set(re.findall(r'"(web-page\.[\w-]+)"', b"".join(static.values()).decode()))

    async def page(request: web.Request) -> web.Response:
        name = request.match_info["name"] or "index.html"
        if name not in static:
            raise web.HTTPNotFound
        kind = _TYPES.get(name.rpartition(".")[2])
        return web.Response(body=static[name], content_type=kind, charset="utf-8")

    async def wording(_request: web.Request) -> web.Response:
        return web.json_response({word: session.text(word) for word in words})

    async def table(request: web.Request) -> web.Response:
        # Another site can send JSON only after a preflight, which is never granted.
        if request.content_type != "application/json":
            raise web.HTTPUnsupportedMediaType
        try:
            asked = _REQUEST.validate_json(await request.read())
        except ValidationError as error:
            fault = error.errors()[0]
            problem = f"{'.'.join(map(str, fault['loc'][1:]))}: {fault['msg']}"
            return web.json_response({"problem": problem}, status=400)
        return web.json_response(await session.answer(asked))

    async def download(request: web.Request) -> web.Response:
        data = session.file(int(request.match_info["message"]), request.match_info["name"])
        if data is None:
            raise web.HTTPNotFound
        # Saved, never shown: a chronicle is a web page, and must not run as this one.
        return web.Response(body=data, headers={"Content-Disposition": "attachment"})

    async def picture(request: web.Request) -> web.Response:
        data = session.picture(int(request.match_info["message"]), request.match_info["name"])
        if data is None:
            raise web.HTTPNotFound
        return web.Response(body=data, content_type="image/png")

    app = web.Application(middlewares=[_for_this_page_only], client_max_size=LARGEST_REQUEST)
    app.router.add_post("/table", table)
    app.router.add_get("/words", wording)
    app.router.add_get(r"/files/{message:\d{1,20}}/{name}", download)
    app.router.add_get(r"/pictures/{message:\d{1,20}}/{name}", picture)
    app.router.add_get("/{name:[^/]*}", page)
    return app


@web.middleware
async def _for_this_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Refuses requests from other sites.

    A foreign name that resolves to loopback shows in Host, and a foreign page in Origin.
    """
    headers = request.headers
    is_loopback = request.host.partition(":")[0] in (HOST, "localhost")
    own = f"http://{request.host}"
    is_own = headers.get("Origin", own) == own and (
        headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin") or request.path == "/"
    )
    if not (is_loopback and is_own):
        raise web.HTTPForbidden
    response = await handler(request)
    response.headers.update(_HEADERS)
    return response


def _listening(port: int | None) -> socket.socket:
    if port is None:
        with suppress(OSError):
            return socket.create_server((HOST, USUAL_PORT))
    try:
        return socket.create_server((HOST, port or 0))
    except OSError as error:
        raise Mistake(f"Port {port} cannot be used: {error.strerror}. Try another.") from error
