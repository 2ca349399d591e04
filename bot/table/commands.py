"""Holds the synced command tree, and parses a typed line against it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Self

from discord import AppCommandOptionType as Kind

from bot.table.errors import Mistake, Slip
from bot.table.seen import Payload

# Editors and phones curl quotes, each language in its own way.
QUOTES = '"“”„«»'
_QUOTED = re.compile(rf"""(?:[{QUOTES}](.*?)[{QUOTES}]|'(.*?)')(?=\s+[\w-]+:|\s*\Z)""", re.S)
_OPTION = re.compile(r"(?<!\S)([\w-]+):")
_BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}
_SUBCOMMANDS = (Kind.subcommand.value, Kind.subcommand_group.value)


@dataclass(frozen=True)
class Option:
    name: str
    description: str
    kind: Kind
    required: bool
    autocomplete: bool
    choices: Sequence[Payload]
    payload: Payload

    @classmethod
    def of(cls, payload: Payload) -> Self:
        return cls(
            name=payload["name"],
            description=payload["description"],
            kind=Kind(payload["type"]),
            required=payload.get("required", False),
            autocomplete=payload.get("autocomplete", False),
            choices=payload.get("choices") or (),
            payload=payload,
        )

    def names(self, locale: str) -> dict[str, object]:
        """Maps the names that a client in this locale shows to the fixed choices' values."""
        return {localized(choice, "name", locale): choice["value"] for choice in self.choices}

    def as_typed(self, typed: str, locale: str) -> object:
        """Converts as strictly as Discord's client: a choice by its shown name, within bounds."""
        if names := self.names(locale):
            if typed not in names:
                raise Mistake.unknown(self.name, typed, names)
            return names[typed]
        value = self.convert(typed)
        size, bound = (value, "value") if isinstance(value, int) else (len(typed), "length")
        if (
            not self.payload.get(f"min_{bound}", size)
            <= size
            <= self.payload.get(f"max_{bound}", size)
        ):
            raise Mistake(f"{self.name}: does not take '{typed}'.")
        return value

    def convert(self, typed: str) -> object:
        """Returns the value to send for this text. A choice may go by its value or any name."""
        if self.choices:
            return self._choose(typed)
        number = typed.replace("\N{MINUS SIGN}", "-").replace("\N{EN DASH}", "-")
        try:
            match self.kind:
                case Kind.integer:
                    return int(number)
                case Kind.number:
                    return float(number)
                case Kind.boolean:
                    return _BOOLEANS[typed.casefold()]
                case _:
                    return typed
        except (ValueError, KeyError):
            raise Slip("slip.kind", option=self.name, kind=self.kind.name, typed=typed) from None

    def _choose(self, typed: str) -> object:
        spellings = [(str(choice["value"]), choice) for choice in self.choices] + [
            (label, choice)
            for choice in self.choices
            for label in (choice["name"], *(choice.get("name_localizations") or {}).values())
        ]
        for spelling, choice in spellings:
            if spelling.casefold() == typed.casefold():
                return choice["value"]
        raise Mistake.unknown(self.name, typed, (str(choice["value"]) for choice in self.choices))


@dataclass(frozen=True)
class Command:
    name: str
    description: str
    options: Mapping[str, Option]
    payload: Payload

    def option(self, name: str) -> Option:
        if name not in self.options:
            raise Mistake.unknown("option", name, self.options)
        return self.options[name]

    def read(self, text: str, *, allow_empty: bool = False) -> dict[str, str]:
        """Splits what follows the command's name into its options."""
        values: dict[str, str] = {}
        for name, value in self.scan(text):
            if name in values:
                raise Slip("slip.twice", option=name)
            if not (value or allow_empty):
                raise Slip("slip.no-value", option=name)
            values[name] = value
        return values

    def scan(self, text: str) -> Iterator[tuple[str, str]]:
        """Yields each option with its value. As in Discord, the first may go without its name."""
        first = next(iter(self.options.values()), None)
        if first and first.required and text.strip() and not _OPTION.match(text.lstrip()):
            text = f"{first.name}:{text}"
        while text := text.strip():
            start = _OPTION.match(text)
            if start is None:
                known = [f"{name}:" for name in self.options]
                raise Slip("slip.no-option", typed=text, command=self.name, known=known)
            name = self.option(start[1].casefold()).name
            value, text = self._value(text[start.end() :].lstrip())
            yield name, value

    def _value(self, text: str) -> tuple[str, str]:
        """Returns the value that the text starts with, and the rest."""
        if quoted := _QUOTED.match(text):
            return quoted[1] or quoted[2] or "", text[quoted.end() :]
        for word in _OPTION.finditer(text):
            if self._looks_like_option(word[1].casefold(), text[word.end() :]):
                return text[: word.start()].rstrip(), text[word.start() :]
        return text, ""

    def _looks_like_option(self, word: str, after: str) -> bool:
        # A near miss counts, so that "evnt:demons" is reported and not taken into a name.
        near = after[:1].strip() and get_close_matches(word, self.options, cutoff=0.75)
        return word in self.options or bool(near)


class CommandIndex:
    """The callable commands by their full names, such as "warband create"."""

    def __init__(self, payloads: Sequence[Payload]) -> None:
        self.payloads = payloads
        self.commands = {command.name: command for root in payloads for command in _leaves(root)}

    def command(self, name: str) -> Command:
        name = name.removeprefix("/")
        if name in self.commands:
            return self.commands[name]
        if below := self._below(name):
            raise Slip("slip.no-subcommand", command=name, known=[f"/{each}" for each in below])
        raise Mistake.unknown("command", f"/{name}", (f"/{known}" for known in self.commands))

    def split(self, line: str) -> tuple[Command, str]:
        """Returns the command that a line names, and the text of its options."""
        line = line.lstrip().removeprefix("/")
        name = ""
        for word in re.finditer(r"\S+", line):
            if ":" in word[0]:
                break
            name = f"{name} {word[0].casefold()}".lstrip()
            if name in self.commands:
                return self.commands[name], line[word.end() :]
            if not self._below(name):
                break
        return self.command(name), ""

    def _below(self, group: str) -> list[str]:
        return [name for name in self.commands if name.startswith(f"{group} ")]


def localized(node: Payload, key: str, locale: str) -> str:
    return str((node.get(f"{key}_localizations") or {}).get(locale, node[key]))


def _leaves(node: Payload, parent: str = "") -> Iterator[Command]:
    name, options = parent + node["name"], node.get("options") or []
    if any(option["type"] in _SUBCOMMANDS for option in options):
        for child in options:
            yield from _leaves(child, f"{name} ")
    else:
        yield Command(name, node["description"], {o["name"]: Option.of(o) for o in options}, node)
