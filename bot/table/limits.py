"""Checks the bot's requests against Discord's limits, even if it swallowed the refusal."""

import re
from collections.abc import Iterator, Sized
from typing import Any

from bot.table.seen import Payload, SeenMessage, embed_texts, form_inputs, picture_name

FILE_SIZE = 10 * 1024 * 1024
FIRST_RESPONSE = 3
"""Discord allows this many seconds for a first response."""

_AUTOCOMPLETE, _FORM = 8, 9
_COMMAND_NAME = re.compile(r"[-_\w]{1,32}")
_PICTURE_NAME = re.compile(r"[-.\w]+\.(png|jpe?g|webp|gif)", re.ASCII)


def request_breaches(path: str, body: Any) -> Iterator[str]:
    if path.endswith("/commands"):
        for command in body or ():
            yield from _command(command, f"/{command['name']}")
            if (size := _command_size(command)) > 8000:
                yield f"/{command['name']}: {size} characters in all, over the limit of 8000"
    elif path.endswith("/callback"):
        check = {_AUTOCOMPLETE: _choices, _FORM: _form}.get(body["type"], _message)
        yield from check(body.get("data") or {})
    elif isinstance(body, dict):
        yield from _message(body)


def file_breaches(message: SeenMessage) -> Iterator[str]:
    yield from _most(10, "files", [*message.files, *message.pictures])
    for name, data in message.files.items():
        yield from _most(FILE_SIZE, f"bytes in {name}", data)
    for picture in message.pictures:
        yield from _filled(FILE_SIZE, f"bytes in {picture.name}", picture.data)
        yield from _most(1024, "alt text", picture.alt)
    for name in filter(None, map(picture_name, message.embeds)):
        if not _PICTURE_NAME.fullmatch(name):
            yield f"embed image: '{name}' is not the plain name of a picture"
        if (count := sum(picture.name == name for picture in message.pictures)) != 1:
            yield f"embed image: {count} attachments are named '{name}'"


def _most(limit: int, what: str, value: Sized | None) -> Iterator[str]:
    if value is not None and len(value) > limit:
        yield f"{what}: {len(value)}, over the limit of {limit}"


def _filled(limit: int, what: str, value: Sized | None) -> Iterator[str]:
    if not value:
        yield f"{what}: empty"
    yield from _most(limit, what, value)


def _message(message: Payload) -> Iterator[str]:
    embeds, rows = message.get("embeds") or [], message.get("components") or []
    yield from _most(2000, "content", message.get("content"))
    yield from _most(10, "embeds", embeds)
    yield from _most(6000, "text of all embeds", "".join(t for e in embeds for t in embed_texts(e)))
    for embed in embeds:
        yield from _embed(embed)
    yield from _most(5, "rows", rows)
    for row in rows:
        yield from _most(5, "buttons in a row", row.get("components"))
    items = [item for row in rows for item in row.get("components", ())]
    for item in items:
        yield from _component(item)
    ids = [item["custom_id"] for item in items if "custom_id" in item]
    if len(set(ids)) < len(ids):
        yield f"custom_id: used twice among {ids}"


def _embed(embed: Payload) -> Iterator[str]:
    yield from _most(256, "embed title", embed.get("title"))
    yield from _most(4096, "embed description", embed.get("description"))
    yield from _most(256, "embed author", embed.get("author", {}).get("name"))
    yield from _most(2048, "embed footer", embed.get("footer", {}).get("text"))
    yield from _most(25, "embed fields", embed.get("fields"))
    for field in embed.get("fields", ()):
        yield from _most(256, "field name", field["name"])
        yield from _most(1024, "field value", field["value"])


def _component(item: Payload) -> Iterator[str]:
    yield from _most(100, "custom_id", item.get("custom_id"))
    yield from _most(80, "button label", item.get("label"))
    yield from _most(150, "select placeholder", item.get("placeholder"))
    yield from _most(25, "select options", item.get("options"))
    for option in item.get("options", ()):
        yield from _filled(100, "option label", option["label"])
        yield from _filled(100, "option value", option["value"])
        yield from _most(100, "option description", option.get("description"))


def _form(form: Payload) -> Iterator[str]:
    yield from _filled(45, "form title", form["title"])
    yield from _filled(100, "form custom_id", form["custom_id"])
    yield from _filled(5, "form components", form["components"])
    for row in form["components"]:
        for item in form_inputs(row):
            yield from _filled(45, "form label", row.get("label") or item.get("label"))
            yield from _most(100, "form placeholder", item.get("placeholder"))
            yield from _most(4000, "form text", item.get("value"))


def _choices(holder: Payload) -> Iterator[str]:
    yield from _most(25, "choices", holder.get("choices"))
    for choice in holder.get("choices") or ():
        yield from _most(100, "choice value", str(choice["value"]))
        for name in _translations(choice, "name"):
            yield from _filled(100, "choice name", name)


def _command(node: Payload, path: str) -> Iterator[str]:
    """Checks a command, a subcommand or an option, which share one shape."""
    options = node.get("options") or []
    for name in _translations(node, "name"):
        if not _COMMAND_NAME.fullmatch(name) or name != name.lower():
            yield f"{path}: '{name}' is not a name of 1 to 32 lower-case letters"
    for description in _translations(node, "description"):
        yield from _filled(100, f"{path} description", description)
    yield from (f"{path} {breach}" for breach in _choices(node))
    yield from _most(25, f"{path} options", options)
    required = [option.get("required", False) for option in options]
    if required != sorted(required, reverse=True):
        yield f"{path}: a required option follows an optional one"
    for option in options:
        yield from _command(option, f"{path} {option['name']}")


def _command_size(node: Payload) -> int:
    own = sum(max(map(len, _translations(node, key))) for key in ("name", "description", "value"))
    children = [*(node.get("options") or ()), *(node.get("choices") or ())]
    return own + sum(map(_command_size, children))


def _translations(node: Payload, key: str) -> list[str]:
    return [str(node.get(key, "")), *(node.get(f"{key}_localizations") or {}).values()]
