"""Commands that fail before they reach their cog are answered like any other."""

import logging
from functools import partial
from typing import NoReturn

import discord
from discord import app_commands

from bot.core.call import Call
from bot.ui.delivery import UNKNOWN_INTERACTION
from bot.ui.responder import responder_of
from rules.errors import Refusal

log = logging.getLogger(__name__)


class CommandOutdated(Refusal):
    """The member's client still shows the commands of another release."""


class OptionUnreadable(Refusal):
    typed: str


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """False for suggestions that came too late: discord.py logs those without asking the tree."""
    error = record.exc_info[1] if record.exc_info else None
    return not (isinstance(error, discord.NotFound) and error.code == UNKNOWN_INTERACTION)


logging.getLogger(app_commands.tree.__name__).addFilter(_is_worth_logging)


class Tree(app_commands.CommandTree):
    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        if interaction.type is discord.InteractionType.autocomplete:
            log.warning("No suggestions for interaction %s: %s", interaction.id, error)
        elif isinstance(error, app_commands.CommandInvokeError):
            # The responder has had it, and could not even say that it failed.
            log.error("Interaction %s went unanswered", interaction.id, exc_info=error)
        else:
            await responder_of(interaction).respond(interaction, partial(_fail, error))


async def _fail(error: app_commands.AppCommandError, _call: Call) -> NoReturn:
    match error:
        case app_commands.CommandNotFound() | app_commands.CommandSignatureMismatch():
            raise CommandOutdated
        case app_commands.TransformerError(__cause__=Refusal() as refusal):
            raise refusal
        case app_commands.TransformerError(__cause__=None | ValueError()):
            raise OptionUnreadable(str(error.value))
    raise error
