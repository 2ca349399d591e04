"""One campaign, opened inside one transaction."""

from dataclasses import dataclass

from sqlalchemy import bindparam, delete, insert, select, update
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import batch, codec, patches, warbands
from bot.store.batch import Write
from bot.store.directory import NameIndex
from bot.store.documents import Documents
from bot.store.drafts import Drafts
from bot.store.journal import Journal, Redelivered
from bot.store.schema import SERVER_WIDE, campaign, document, warband
from bot.store.warbands import StoredCampaign, Warbands
from rules.documents import DOCUMENTS, WARBAND, Key
from rules.errors import Refusal
from rules.journal import Entry
from rules.play.state import Play
from rules.settings import Settings
from rules.warband import Version


class CampaignGone(Refusal):
    pass


@dataclass(frozen=True, slots=True)
class Address:
    """A campaign by its id, as a button names it, or else by the channel that it serves."""

    guild_id: int
    channel_id: int = SERVER_WIDE
    campaign_id: int | None = None


# Built once: composing a statement costs more than SQLite takes to run it.
_ON_SERVER = campaign.c.guild_id == bindparam("guild")
_BY_ID = select(campaign.c.id).where(_ON_SERVER, campaign.c.id == bindparam("where"))
_BY_CHANNEL = (
    select(campaign.c.id)
    .where(_ON_SERVER)
    .where((campaign.c.channel_id == bindparam("where")) | (campaign.c.channel_id == SERVER_WIDE))
    .order_by(campaign.c.channel_id.desc())
    .limit(1)
)
_FOUND = {True: _BY_ID.correlate(None), False: _BY_CHANNEL.correlate(None)}
_HEAD = campaign.c.id, campaign.c.seq, campaign.c.settings, campaign.c.channel_id
_READ = {
    by_id: select(*_HEAD).where(campaign.c.id == found.scalar_subquery())
    for by_id, found in _FOUND.items()
}
_LOCK = {
    by_id: update(campaign)
    .where(campaign.c.id == found.scalar_subquery())
    .values(seq=campaign.c.seq + 1)
    .returning(*_HEAD)
    for by_id, found in _FOUND.items()
}
_INDEXES = (
    select(*(warband.c[name] for name in NameIndex._fields))
    .where(warband.c.campaign_id == _BY_CHANNEL.scalar_subquery())
    .order_by(warband.c.id)
)
_WARBANDS = select(warband).where(warband.c.campaign_id == bindparam("of")).order_by(warband.c.id)
_ONE_WARBAND = warband.c.campaign_id == bindparam("of"), warband.c.id == bindparam("band")
_ADD_WARBAND = insert(warband)
_UPDATE_WARBAND = update(warband).where(*_ONE_WARBAND)
_DELETE_WARBAND = delete(warband).where(*_ONE_WARBAND)
_DOCUMENTS = select(document.c.kind, document.c.id, document.c.body).where(
    document.c.campaign_id == bindparam("of")
)
_ONE_DOCUMENT = (
    document.c.campaign_id == bindparam("of"),
    document.c.kind == bindparam("sort"),
    document.c.id == bindparam("number"),
)
_ADD_DOCUMENT = insert(document)
_UPDATE_DOCUMENT = update(document).where(*_ONE_DOCUMENT)
_DELETE_DOCUMENT = delete(document).where(*_ONE_DOCUMENT)


class OpenCampaign:
    def __init__(
        self,
        connection: AsyncConnection,
        address: Address,
        seq: int = 0,
        settings: Settings = Settings(),
        bands: Warbands | None = None,
        documents: Documents | None = None,
    ) -> None:
        self.connection = connection
        self.address = address
        self.seq = seq
        """The newest entry's number; in a writing transaction, that of the entry being made."""
        self.warbands = Warbands() if bands is None else bands
        self.campaign = StoredCampaign(
            address.campaign_id or 0, settings, self.warbands, documents or Documents()
        )
        self.journal = Journal(connection, self.campaign.id)
        self.drafts = Drafts(connection, address.guild_id)

    @classmethod
    async def open(
        cls, connection: AsyncConnection, address: Address, *, lock: bool
    ) -> "OpenCampaign":
        """Locking numbers the next entry, and makes other writers of this campaign wait."""
        by_id = address.campaign_id is not None
        where = {"guild": address.guild_id, "where": address.campaign_id or address.channel_id}
        head = (await connection.execute((_LOCK if lock else _READ)[by_id], where)).first()
        if head is None:
            if by_id:
                raise CampaignGone
            if not lock:
                return cls(connection, Address(address.guild_id))
            await found(connection, Address(address.guild_id), Settings())
            return await cls.open(connection, address, lock=True)
        rows = (await connection.execute(_WARBANDS, {"of": head.id})).mappings()
        address = Address(address.guild_id, head.channel_id, head.id)
        documents = Documents(await connection.execute(_DOCUMENTS, {"of": head.id}))
        settings = codec.load(Settings, head.settings)
        return cls(connection, address, head.seq, settings, Warbands(rows), documents)

    def version(self, key: Key) -> Version:
        """The warband or document as it is now."""
        return (
            self.campaign.get(key.id) if key.kind == WARBAND else self.campaign.documents.get(key)
        )

    def notified_at(self, warband_id: int) -> float:
        row = self.warbands.rows.get(warband_id)
        return float(row["notified_at"]) if row else 0

    async def record(self, made: Entry, play: Play, interaction_id: int | None) -> list[float]:
        """Write an entry and all that it changed. Returns when its warbands' reminders are due."""
        before: dict[Key, Version] = {Key(WARBAND, n): was for n, was in play.before.items()}
        before |= {key: was for key, was in play.replaced.items() if DOCUMENTS[key.kind].undoable}
        back = {key: patches.between(self.version(key), was) for key, was in before.items()}
        entering = self.journal.appending(made, back, interaction_id)
        saving = [self._saving(band, self.notified_at(band)) for band in play.changed]
        saving += [self._filing(key, new=was is None) for key, was in play.replaced.items()]
        try:
            await batch.write(self.connection, [*entering, *saving])
        except batch.Conflict as conflict:
            if "interaction" in str(conflict):
                raise Redelivered from conflict
            raise
        return [due for each in saving if (due := each.values.get("notify_at"))]

    async def mark_notified(self, warband_id: int, now: float) -> None:
        await self.connection.execute(*self._saving(warband_id, now))

    async def save_settings(self, settings: Settings) -> None:
        self.campaign.settings = settings
        await self._update(settings=codec.dump(settings).decode())

    async def leave_no_entry(self) -> None:
        """Give back the number that locking took, so that the journal has no gap."""
        await self._update(seq=self.seq - 1)

    async def move_to(self, channel_id: int) -> None:
        await self._update(channel_id=channel_id)

    async def erase(self) -> None:
        await self.drafts.erase(self.campaign.id)
        await self.connection.execute(delete(campaign).where(campaign.c.id == self.campaign.id))

    def _saving(self, warband_id: int, notified_at: float) -> Write:
        band, keys = self.warbands.get(warband_id), {"of": self.campaign.id, "band": warband_id}
        if band is None:
            return Write(_DELETE_WARBAND, keys)
        columns = warbands.columns(band, notified_at)
        if warband_id in self.warbands.rows:
            return Write(_UPDATE_WARBAND, keys | columns)
        return Write(_ADD_WARBAND, {"campaign_id": self.campaign.id, "id": warband_id} | columns)

    def _filing(self, key: Key, *, new: bool) -> Write:
        keys = {"of": self.campaign.id, "sort": key.kind, "number": key.id}
        if key not in self.campaign.documents:
            return Write(_DELETE_DOCUMENT, keys)
        body = {"body": codec.dump(self.campaign.documents[key]).decode()}
        if new:
            return Write(_ADD_DOCUMENT, {"campaign_id": self.campaign.id, **key._asdict(), **body})
        return Write(_UPDATE_DOCUMENT, keys | body)

    async def _update(self, **columns: object) -> None:
        mine = update(campaign).where(campaign.c.id == self.campaign.id)
        await self.connection.execute(mine.values(columns))


async def found(connection: AsyncConnection, address: Address, settings: Settings) -> None:
    """Make the channel's campaign, unless another process has just done so."""
    dialect = sqlite if connection.dialect.name == "sqlite" else postgresql
    founding = dialect.insert(campaign).values(
        guild_id=address.guild_id,
        channel_id=address.channel_id,
        seq=0,
        settings=codec.dump(settings).decode(),
    )
    await connection.execute(founding.on_conflict_do_nothing())


async def campaigns(connection: AsyncConnection, guild_id: int) -> dict[Address, Settings]:
    query = select(*_HEAD).where(campaign.c.guild_id == guild_id).order_by(campaign.c.id)
    return {
        Address(guild_id, head.channel_id, head.id): codec.load(Settings, head.settings)
        for head in await connection.execute(query)
    }


async def indexes(connection: AsyncConnection, address: Address) -> list[NameIndex]:
    where = {"guild": address.guild_id, "where": address.channel_id}
    return [NameIndex(*row) for row in await connection.execute(_INDEXES, where)]
