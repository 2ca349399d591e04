"""Suggests what can come next in a slash command that is being typed."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from discord import AppCommandOptionType as Kind

from bot.table.commands import Command, Option, localized
from bot.table.simulator import Table


@dataclass(frozen=True)
class Offer:
    text: str
    """It is the offer as a script would write it."""
    label: str
    """It is the offer as Discord's client shows it."""
    meaning: str = ""


@dataclass(frozen=True)
class Suggestions:
    typed: str
    """The end of the line, which an offer replaces."""
    offers: list[Offer]
    option: Option | None = None
    """It is the option whose value is being typed."""


async def suggest(table: Table, line: str, *, by: str, channel: str, locale: str) -> Suggestions:
    tree = table.tree
    commands = (_described(f"/{name}", each, locale) for name, each in tree.commands.items())
    if offers := starting(line, commands):
        return Suggestions(line, offers)
    command, rest = tree.split(line)
    given = [m for m in re.finditer(r"(?<!\S)([\w-]+):", rest) if m[1] in command.options]
    unused = [o for o in command.options.values() if o.name not in {m[1] for m in given}]
    word = rest.rpartition(" ")[2]
    offers = starting(word, (_described(f"{each.name}:", each, locale) for each in unused))
    typed = rest[given[-1].end() :].lstrip() if given else ""
    # The first word after an option is its value, even if another option's name begins so.
    if not given or (offers and typed.removesuffix(word).strip()):
        return Suggestions(word, offers)
    option = command.options[given[-1][1]]
    if option.kind is Kind.user:
        typed = typed.removeprefix("@")
    if not option.autocomplete:
        return Suggestions(typed, _values(table, option, typed, locale), option)
    earlier = {f"{name}_": value for name, value in command.scan(rest[: given[-1].start()])}
    suggested = await table.suggest(
        command.name, option.name, typed.strip('"'), by=by, channel=channel, **earlier
    )
    return Suggestions(typed, [Offer(str(v), label) for label, v in suggested.items()], option)


def starting(typed: str, offers: Iterable[Offer]) -> list[Offer]:
    start = typed.casefold()
    found = (o for o in offers if any(s.casefold().startswith(start) for s in (o.text, o.label)))
    return list({offer.text: offer for offer in found}.values())


def bare(texts: Iterable[str]) -> list[Offer]:
    return [Offer(str(text), str(text)) for text in texts]


def _described(text: str, what: Command | Option, locale: str) -> Offer:
    return Offer(text, text, localized(what.payload, "description", locale))


def _values(table: Table, option: Option, typed: str, locale: str) -> list[Offer]:
    match option.kind:
        case Kind.boolean:
            return starting(typed, bare(["true", "false"]))
        case Kind.user:
            return starting(typed, bare(table.members))
    return starting(typed, (Offer(str(v), name) for name, v in option.names(locale).items()))
