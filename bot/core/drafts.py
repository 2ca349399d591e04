"""Stores what a form or a preview will need when its button is pressed."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from bot.core.call import Call
from bot.store import codec
from bot.store.drafts import KEPT_FOR, Draft, Drafts
from rules.errors import Refusal

T = TypeVar("T")


class DraftExpired(Refusal):
    days: int


class DraftUsed(Refusal):
    pass


class NotYourDraft(Refusal):
    pass


async def keep(call: Call, campaign_id: int, value: object) -> int:
    """Stores a draft and returns its number. It is erased with that campaign."""
    draft = Draft(campaign_id, call.player.id, codec.dump(value))
    async with call.database.writing() as connection:
        return await Drafts(connection, call.guild_id or 0).add(draft, call.now)


async def amend(call: Call, number: int, shape: type[T], change: Callable[[T], T]) -> int:
    """Stores a changed copy of a draft, so that a refused form can be opened again as it was."""
    async with call.database.writing() as connection:
        stored = Drafts(connection, call.guild_id or 0)
        old = await stored.get(number)
        payload = codec.dump(change(_opened(call, old, shape)))
        assert old is not None
        return await stored.add(replace(old, payload=payload), call.now)


async def peek(call: Call, number: int, shape: type[T]) -> T:
    """Reads a draft without using it up."""
    async with call.database.reading() as connection:
        draft = await Drafts(connection, call.guild_id or 0).get(number)
    return _opened(call, draft, shape)


async def claim(call: Call, drafts: Drafts, number: int, shape: type[T]) -> T:
    """Reads a draft and uses it up in the caller's transaction, so a double press acts once."""
    value = _opened(call, await drafts.get(number, lock=True), shape)
    await drafts.use_up(number, "used")
    return value


def _opened(call: Call, draft: Draft | None, shape: type[T]) -> T:
    if draft is None:
        raise DraftExpired(KEPT_FOR.days)
    if draft.player_id != call.player.id:
        raise NotYourDraft
    if draft.outcome is not None:
        raise DraftUsed
    return codec.load(shape, draft.payload)
