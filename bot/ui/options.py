"""Options that name a warband, troop or soldier, with their suggestions."""

import logging
from collections.abc import Sequence

import discord
from discord import app_commands

from bot.services import lookup
from bot.store.directory import Sort
from bot.ui.responder import player_of, responder_of
from rules.decision import Player
from rules.errors import Refusal

log = logging.getLogger(__name__)


class BotsOwnNothing(Refusal):
    pass


class _Name(app_commands.Transformer):
    def __init__(self, sorts: Sequence[Sort]) -> None:
        self._sorts = sorts

    async def transform(self, interaction: discord.Interaction, value: str, /) -> str:
        return value

    async def autocomplete(
        self, interaction: discord.Interaction, value: int | float | str, /
    ) -> list[app_commands.Choice[int | float | str]]:
        try:
            call = responder_of(interaction).call(interaction)
            labels = await lookup.suggest(call, str(value), self._sorts)
        except Exception:
            # Suggestions have no way to say so, and a typed name still works.
            log.exception("Suggestions for interaction %s failed", interaction.id)
            return []
        return [app_commands.Choice(name=label, value=key) for key, label in labels.items()]


WarbandName = app_commands.Transform[str, _Name(lookup.WARBAND)]
SoldierName = app_commands.Transform[str, _Name(lookup.SOLDIER)]
ForceName = app_commands.Transform[str, _Name(lookup.FORCE)]
AnyName = app_commands.Transform[str, _Name(lookup.ANYONE)]


def owner_of(user: discord.User | None) -> Player | None:
    if user and user.bot:
        raise BotsOwnNothing
    return player_of(user) if user else None
