"""Messages as the page draws them: plain spans of text, never HTML."""

import re
from dataclasses import asdict, replace
from itertools import groupby
from urllib.parse import quote

from bot.table.markdown import Reader, Span
from bot.table.seen import Message, Payload
from rules.settings import Language


def drawn(message: Message, language: Language, cause: str) -> Payload:
    reader = replace(message.reader, language=language)
    return {
        "id": str(message.id),  # JavaScript would round a number of this size.
        "cause": cause,
        "private": message.private,
        "content": _spans(message.content, reader),
        "cards": [_card(embed, reader) for embed in message.embeds],
        "rows": [
            [asdict(control) for control in row]
            for _, row in groupby(message.controls, key=lambda control: control.row)
        ],
        "files": {name: f"files/{message.id}/{quote(name, safe='')}" for name in message.files},
    }


def _card(embed: Payload, reader: Reader) -> Payload:
    return {
        "colour": f"#{embed.get('color') or 0:06x}",
        "title": _spans(embed.get("title", ""), reader),
        "body": _spans(embed.get("description", ""), reader),
    }


def _spans(markdown: str, reader: Reader) -> list[Payload]:
    first, *quoted = re.split(r"(?m)^> ", markdown)
    spans = list(reader.spans(first))
    for part in quoted:
        spans += [Span(" ", ("quote",)), *reader.spans(part)]
    return [asdict(span) for span in spans if span.text]
