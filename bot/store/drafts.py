"""What waits behind a button but belongs to no warband: quick rolls, forms and previews."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import bindparam, delete, func, insert, select, update

from bot.store.schema import draft
from bot.store.transactions import Transaction, Write

KEPT_FOR = timedelta(days=30)
MOST_WAITING = 100
MOST_BYTES = 3 * 2**20
"""For one member, on all servers together. His oldest drafts give way to a new one."""

_USE_UP = update(draft).where(draft.c.id == bindparam("number"))


@dataclass(frozen=True, slots=True)
class Draft:
    campaign_id: int
    player_id: int
    payload: bytes
    outcome: str | None = None
    """Set once it has been used."""


class Drafts:
    """One server's; direct messages share server 0."""

    def __init__(self, connection: Transaction, guild_id: int) -> None:
        self._connection = connection
        self._guild_id = guild_id

    async def add(self, new: Draft, now: datetime) -> int:
        await prune(self._connection, now)
        await self._make_room(new)
        adding = insert(draft).values(
            guild_id=self._guild_id,
            campaign_id=new.campaign_id,
            player_id=new.player_id,
            created_at=now.timestamp(),
            payload=new.payload,
        )
        number: int = (await self._connection.execute(adding.returning(draft.c.id))).scalar_one()
        return number

    async def get(self, number: int, *, lock: bool = False) -> Draft | None:
        query = select(draft.c.campaign_id, draft.c.player_id, draft.c.payload, draft.c.outcome)
        query = query.where(draft.c.id == number, draft.c.guild_id == self._guild_id)
        row = (await self._connection.execute(query.with_for_update() if lock else query)).first()
        return Draft(*row) if row else None

    async def use_up(self, number: int, outcome: str) -> None:
        used = {"number": number, "outcome": outcome, "payload": b""}
        self._connection.defer(Write(_USE_UP, used))

    async def rewrite(self, number: int, payload: bytes) -> None:
        """It stays open."""
        unused = {"number": number, "outcome": None, "payload": payload}
        self._connection.defer(Write(_USE_UP, unused))

    async def erase(self, campaign_id: int) -> None:
        """With those made before the server had any campaign."""
        theirs = draft.c.guild_id == self._guild_id, draft.c.campaign_id.in_((0, campaign_id))
        await self._connection.execute(delete(draft).where(*theirs))

    async def _make_room(self, new: Draft) -> None:
        his = draft.c.player_id == new.player_id, draft.c.outcome.is_(None)
        sizes = select(draft.c.id, func.length(draft.c.payload)).where(*his)
        room = MOST_BYTES - len(new.payload)
        newest_first = await self._connection.execute(sizes.order_by(draft.c.id.desc()))
        for count, (number, size) in enumerate(newest_first.all(), 2):
            room -= size
            if room < 0 or count > MOST_WAITING:
                await self._connection.execute(delete(draft).where(*his, draft.c.id <= number))
                return


async def prune(connection: Transaction, now: datetime) -> None:
    await connection.execute(delete(draft).where(draft.c.created_at < (now - KEPT_FOR).timestamp()))
