"""Draws the table in a terminal. Text is never handed to rich as markup."""

import re
from collections.abc import Iterable, Iterator, Mapping

from rich.console import Console, Group
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from bot.table.markdown import Reader
from bot.table.seen import Control, Payload, SeenForm, SeenMessage

_CARD_WIDTH = 72
_MARKDOWN = {"code": "cyan", "mention": "bold bright_blue", "small": "dim", "spoiler": "reverse"}
_BUTTONS = {1: "bright_blue", 3: "green", 4: "red"}
_CONTROL_CODES = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class Screen:
    def __init__(self, out: Console, err: Console) -> None:
        self._out = out
        self._err = err

    def typed(self, prompt: str, line: str) -> None:
        self._out.print(_text(prompt, "bold green") + _text(line, "bold"), soft_wrap=True)

    def note(self, text: str) -> None:
        self._out.print(_text(text, "dim"), soft_wrap=True)

    def say(self, text: str) -> None:
        self._out.print(_text(text), soft_wrap=True)

    def problem(self, text: str) -> None:
        self._err.print(_text(text, "red"), soft_wrap=True)

    def columns(self, rows: Iterable[tuple[str, str]]) -> None:
        grid = Table.grid(padding=(0, 2))
        for name, meaning in rows:
            grid.add_row(_text(name, "bold"), _text(meaning))
        self._out.print(grid)

    def message(self, message: SeenMessage, keys: Mapping[Control, str], *, here: str) -> None:
        marks = [
            f"in #{message.channel}" if message.channel != here else "",
            f"private: only {message.only_for} sees this" if message.private else "",
            "edited" if message.edited else "",
        ]
        if any(marks):
            self.note(f"({', '.join(filter(None, marks))})")
        if message.content:
            self._out.print(_markdown(message.content, message.reader))
        for embed in message.embeds:
            colour = f"#{embed['color']:06x}" if embed.get("color") else "dim"
            parts = list(_embed(embed, message.reader))
            if picture := message.picture_in(embed):
                parts.append(_text(f"[{picture.name}: {picture.alt}]", "dim"))
            self._out.print(Panel(Group(*parts), border_style=colour, width=_CARD_WIDTH))
        self._buttons(message.controls, keys)

    def remaining(self, message: SeenMessage, keys: Mapping[Control, str]) -> None:
        """Shows the buttons that a press has left on a card which is on the screen already."""
        if message.live:
            self.note("(still open)")
            self._buttons(message.live, keys)

    def form(self, form: SeenForm) -> None:
        fields = []
        for field in form.fields:
            fields.append(_text(field.label + ("" if field.required else " (optional)")))
            fields += [_text(field.default, "dim")] if field.default else []
        card = Group(_text(f"Form: {form.title}", "bold"), *fields)
        self._out.print(Panel(card, border_style="dim", width=_CARD_WIDTH))
        self.note("Type 'fill' to fill it in.")

    def _buttons(self, controls: Iterable[Control], keys: Mapping[Control, str]) -> None:
        buttons = (_button(control, keys.get(control)) for control in controls)
        for row in _rows(buttons, min(_CARD_WIDTH, self._out.width)):
            self._out.print(row)


def _text(text: str, style: str = "") -> Text:
    return Text.assemble((_CONTROL_CODES.sub("", text), style))


def _markdown(markdown: str, reader: Reader, style: str = "") -> Text:
    text = Text(style=style)
    for span in reader.spans(markdown):
        text += _text(span.text, " ".join(_MARKDOWN.get(name, name) for name in span.styles))
    return text


def _embed(embed: Payload, reader: Reader) -> Iterator[Text]:
    parts = [
        (embed.get("author", {}).get("name"), "dim"),
        (embed.get("title"), "bold"),
        (embed.get("description"), ""),
    ]
    for field in embed.get("fields", ()):
        parts += [(field["name"], "bold"), (field["value"], "")]
    parts.append((embed.get("footer", {}).get("text"), "dim"))
    return (_markdown(text, reader, style) for text, style in parts if text)


def _button(control: Control, key: str | None) -> Text:
    if key is None:
        return _text(f"[{control.label}]", "dim")
    numbered = control.label.startswith(f"{key} ")
    label = control.label if numbered else f"{key}: {control.label}"
    return _text(f"[{label}]", f"bold {_BUTTONS.get(control.style, '')}")


def _rows(buttons: Iterable[Text], width: int) -> list[Text]:
    """Lays out as many buttons to a row as fit under a card."""
    rows: list[Text] = []
    for button in buttons:
        if rows and rows[-1].cell_len + button.cell_len < width:
            rows[-1] += Text(" ") + button
        else:
            rows.append(button)
    return rows
