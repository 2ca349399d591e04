"""Options that make suggestions, for all cogs: names, and the words of a rulebook."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial

import discord
from discord import app_commands

from bot.core import lookup, sides, suggestions
from bot.core.call import Call
from bot.store.directory import Sort
from bot.store.faults import DatabaseUnavailable
from bot.text.book_words import Term
from bot.ui.responder import player_of, responder_of
from rules.decision import Player
from rules.errors import Refusal

log = logging.getLogger(__name__)

SUGGEST_WITHIN = 2.5
"""Seconds. Discord waits 3 for suggestions."""


class BotsOwnNothing(Refusal):
    pass


class Suggested(app_commands.Transformer):
    """An option that accepts any text. `suggest` returns labels by the value that each sends."""

    def __init__(self, suggest: Callable[[Call, str], Awaitable[Mapping[str, str]]]) -> None:
        self._suggest = suggest

    async def transform(self, interaction: discord.Interaction, value: str, /) -> str:
        return value

    async def autocomplete(
        self, interaction: discord.Interaction, value: int | float | str, /
    ) -> list[app_commands.Choice[int | float | str]]:
        responder = responder_of(interaction)
        try:
            async with asyncio.timeout(SUGGEST_WITHIN):
                labels = await responder.workers.suggest(
                    responder.call(interaction), lambda call: self._suggest(call, str(value))
                )
        except (TimeoutError, DatabaseUnavailable) as fault:
            log.warning("No suggestions for interaction %s: %r", interaction.id, fault)
            return []
        except Exception:
            # Suggestions have no way to say so, and a typed name still works.
            log.exception("Suggestions for interaction %s failed", interaction.id)
            return []
        return [app_commands.Choice(name=label, value=key) for key, label in labels.items()]


def _names(sorts: Sequence[Sort]) -> Suggested:
    return Suggested(partial(lookup.suggest, sorts=sorts))


def _lists(sorts: Sequence[Sort]) -> Suggested:
    return Suggested(partial(suggestions.listed, sorts=sorts))


def _words(term: Term) -> Suggested:
    return Suggested(partial(suggestions.words, term=term))


WarbandName = app_commands.Transform[str, _names(lookup.WARBAND)]
WarbandNames = app_commands.Transform[str, Suggested(sides.suggest_list)]
WinnerName = app_commands.Transform[str, Suggested(sides.suggest_winner)]
SoldierName = app_commands.Transform[str, _names(lookup.SOLDIER)]
ForceName = app_commands.Transform[str, _names(lookup.FORCE)]
ForceNames = app_commands.Transform[str, _lists(lookup.FORCE)]
SoldierNames = app_commands.Transform[str, _lists(lookup.SOLDIER)]
MemberName = app_commands.Transform[str, _names(lookup.MEMBER)]
AnyName = app_commands.Transform[str, _names(lookup.ANYONE)]
HeroName = app_commands.Transform[str, Suggested(suggestions.hero_names)]
KindName = app_commands.Transform[str, _words(Term.KIND)]
QualityName = app_commands.Transform[str, _words(Term.QUALITY)]
EventName = app_commands.Transform[str, _words(Term.EVENT)]
InjuryName = app_commands.Transform[str, _words(Term.INJURY)]
TableName = app_commands.Transform[str, _words(Term.TABLE)]


def owner_of(user: discord.User | None) -> Player | None:
    """Returns the player that an option names, and refuses a bot."""
    if user and user.bot:
        raise BotsOwnNothing
    return player_of(user) if user else None
