"""Keeping what a form or a preview will need when its button is pressed."""

from typing import TypeVar

from bot.services.call import Call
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


async def keep(call: Call, value: object) -> int:
    draft = Draft(call.campaign.id, call.player.id, codec.dump(value))
    async with call.database.writing() as connection:
        return await Drafts(connection, call.guild_id or 0).add(draft, call.now)


async def peek(call: Call, number: int, shape: type[T]) -> T:
    async with call.database.reading() as connection:
        draft = await Drafts(connection, call.guild_id or 0).get(number)
    return _opened(call, draft, shape)


async def claim(call: Call, drafts: Drafts, number: int, shape: type[T]) -> T:
    """Use it up, inside the transaction that acts on it: a double press acts once."""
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
