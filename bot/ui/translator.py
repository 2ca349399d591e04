"""Words the command tree's descriptions and choices, from the same Fluent files as the cards."""

from enum import Enum
from typing import Any, get_args, get_type_hints

import discord
from discord import app_commands

from bot.locales import examples
from bot.locales.text import Text, id_of, language_of
from rules.settings import Language

Command = app_commands.Command[Any, ..., Any]
Where = app_commands.TranslationContextLocation

_TRANSLATED = {
    locale: Text(language, markdown=False)
    for locale in discord.Locale
    if (language := language_of(locale.value)) and language is not Language.EN
}


def describe(tree: app_commands.CommandTree[Any]) -> None:
    """Fills in the English, which Discord shows for any language that the bot lacks."""
    for command in tree.walk_commands():
        command.description = _english(_command_id(command)).message
        if isinstance(command, app_commands.Group):
            continue
        options = command.parameters
        # All at once: `describe` blanks every option that it is not given.
        app_commands.describe(**{o.name: _english(_option_id(o)) for o in options})(command)
        hints = get_type_hints(command.callback) if any(o.choices for o in options) else {}
        fixed = {o.name: _labels(hints[o.name]) for o in options if o.choices}
        app_commands.choices(**{name: _choices(each) for name, each in fixed.items()})(command)
        for name, labels in fixed.items():
            examples.offer(command.qualified_name, name, labels)


class Translator(app_commands.Translator):
    """Translates descriptions and choices. Command and option names stay English."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if (t := _TRANSLATED.get(locale)) is None:
            return None
        if context.location in (Where.command_description, Where.group_description):
            return t(_command_id(context.data))
        return t(string.extras["id"]) if "id" in string.extras else None


def _command_id(command: Command | app_commands.Group) -> str:
    return "command-" + command.qualified_name.replace(" ", "-")


def _option_id(option: app_commands.Parameter) -> str:
    """Returns the command's own message for an option, or else the shared one."""
    own = f"{_command_id(option.command)}.{option.name}"
    return own if Text().has(own) else f"option.{option.name}"


def _labels(hint: Any) -> dict[str, str]:
    kind: type[Enum] = next(iter(get_args(hint)), hint)
    return {each.value: id_of(each) for each in kind}


def _choices(labels: dict[str, str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=_english(label), value=key) for key, label in labels.items()]


def _english(message: str) -> app_commands.locale_str:
    return app_commands.locale_str(Text(markdown=False)(message), id=message)
