"""One campaign, opened inside one transaction."""

from collections import ChainMap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from random import Random

from sqlalchemy import bindparam, delete, func, insert, literal, null, select, union_all, update

from bot.store import codec, patches, size_limits, staging, warbands
from bot.store.cache import Contents, WarbandRow
from bot.store.drafts import Drafts
from bot.store.faults import WriteConflict
from bot.store.journal import Journal
from bot.store.schema import SERVER_WIDE, campaign, document, warband
from bot.store.transactions import Transaction, Write
from bot.store.warbands import Documents, StoredCampaign, Warbands
from rules.documents import DOCUMENTS, WARBAND, Key
from rules.errors import Refusal
from rules.journal import Entry
from rules.play.state import Play
from rules.settings import Settings
from rules.warband import Version

_STAMPS = Random()

ENTRY_SIZE = 100
"""What a journal entry counts for in `size_on`, in characters. Few commands read many of them."""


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
    by_id: select(*_HEAD, campaign.c.stamp).where(campaign.c.id == found.scalar_subquery())
    for by_id, found in _FOUND.items()
}
_LOCK = {by_id: query.with_for_update(key_share=True) for by_id, query in _READ.items()}
_ITSELF = update(campaign).where(campaign.c.id == bindparam("of"))
_IF_UNCHANGED = _ITSELF.where(campaign.c.stamp == bindparam("read"))
# A document comes in the shape of a warband's row, so that one statement fetches both.
_AS_WARBAND = {"id": document.c.id, "document": document.c.body}
_ROWS = union_all(
    select(literal(WARBAND), *(warband.c[name] for name in WarbandRow._fields)).where(
        warband.c.campaign_id == bindparam("of")
    ),
    select(document.c.kind, *(_AS_WARBAND.get(name, null()) for name in WarbandRow._fields)).where(
        document.c.campaign_id == bindparam("of")
    ),
)
_ONE_WARBAND = warband.c.campaign_id == bindparam("of"), warband.c.id == bindparam("band")
_ADD_WARBAND = insert(warband)
_UPDATE_WARBAND = update(warband).where(*_ONE_WARBAND)
_DELETE_WARBAND = delete(warband).where(*_ONE_WARBAND)
_ONE_DOCUMENT = (
    document.c.campaign_id == bindparam("of"),
    document.c.kind == bindparam("sort"),
    document.c.id == bindparam("number"),
)
_ADD_DOCUMENT = insert(document)
_UPDATE_DOCUMENT = update(document).where(*_ONE_DOCUMENT)
_DELETE_DOCUMENT = delete(document).where(*_ONE_DOCUMENT)
_ITS_CAMPAIGNS = select(campaign.c.id).where(_ON_SERVER).correlate(None)
_SIZES = union_all(
    select(func.sum(campaign.c.seq) * ENTRY_SIZE).where(_ON_SERVER),
    *(
        select(func.sum(func.length(text))).where(text.table.c.campaign_id.in_(_ITS_CAMPAIGNS))
        for text in (warband.c.document, document.c.body)
    ),
)


class OpenCampaign:
    def __init__(
        self,
        connection: Transaction,
        address: Address,
        settings: Settings = Settings(),
        contents: Contents | None = None,
    ) -> None:
        self.connection = connection
        self.address = address
        self._contents = contents = contents or Contents()
        self.seq = contents.seq
        """The newest entry's number; in a writing transaction, that of the entry being made."""
        self.warbands = Warbands(contents, connection.cache)
        documents = Documents(contents.documents, connection.cache)
        self.campaign = StoredCampaign(address.campaign_id or 0, settings, self.warbands, documents)
        self.journal = Journal(connection, self.campaign.id)
        self.drafts = Drafts(connection, address.guild_id)
        self._saved: dict[int, WarbandRow | None] = {}
        self._filed: dict[Key, str | None] = {}

    @classmethod
    async def open(cls, connection: Transaction, address: Address, *, lock: bool) -> "OpenCampaign":
        """Read a campaign. With `lock`, keep other writers out and number the next entry."""
        by_id = address.campaign_id is not None
        where = {"guild": address.guild_id, "where": address.campaign_id or address.channel_id}
        heads = (await connection.execute((_LOCK if lock else _READ)[by_id], where)).all()
        if not heads:
            if by_id:
                raise CampaignGone
            if not lock:
                _keep_settings(connection, address, 0, Settings())
                return cls(connection, Address(address.guild_id))
            await found(connection, Address(address.guild_id), Settings())
            return await cls.open(connection, address, lock=True)
        [(number, seq, text, channel_id, stamp)] = heads
        settings = connection.cache.parsed("settings", text, partial(codec.load, Settings))
        _keep_settings(connection, address, number, settings)
        contents = connection.cache.contents(number, stamp)
        contents = contents or await _fetch(connection, number, stamp, seq)
        connection.cache.note_load(address.guild_id, number, contents)
        opened = cls(connection, Address(address.guild_id, channel_id, number), settings, contents)
        if lock:
            opened._begin_entry()
        return opened

    def version(self, key: Key) -> Version:
        """The warband or document as it is now."""
        return (
            self.campaign.get(key.id) if key.kind == WARBAND else self.campaign.documents.get(key)
        )

    def notified_at(self, warband_id: int) -> float:
        row = self.warbands.rows.get(warband_id)
        return row.notified_at if row else 0

    def record(
        self, made: Entry, play: Play, interaction_id: int | None, rebased: Mapping[Key, Version]
    ) -> None:
        """Write an entry with its differences. `save_changes` writes what it has changed.

        Taking it back leads to what is in `rebased`, and else to what the play found.
        """
        before: dict[Key, Version] = {Key(WARBAND, n): was for n, was in play.before.items()}
        before |= {key: was for key, was in play.replaced.items() if DOCUMENTS[key.kind].undoable}
        back = {
            key: patches.between(self.version(key), was)
            for key, was in {**before, **rebased}.items()
            if key not in rebased or was != self.version(key)
        }
        self.connection.defer(*self.journal.appending(made, back, interaction_id))

    def save_changes(self, plays: Sequence[Play]) -> list[float]:
        """Write each changed warband and document once. Returns when reminders are due."""
        before = ChainMap(*(play.before for play in plays))
        rows = [self._save(band, self.notified_at(band)) for band in before]
        for row in filter(None, rows):
            size_limits.check_growth(before[row.id], self.warbands[row.id], row.document)
        for key in ChainMap(*(play.replaced for play in plays)):
            self._file(key)
        size_limits.check_campaign(
            self._contents.size, self._contents.growth(self._saved, self._filed)
        )
        return [row.notify_at for row in rows if row and row.notify_at]

    def number_next_entry(self) -> None:
        """Go on to a further entry in the same transaction."""
        self.seq += 1
        self._update(seq=self.seq)

    async def mark_notified(self, warband_id: int, until: float, *, next_try: float = 0) -> None:
        self._save(warband_id, until, next_try)

    async def save_settings(self, settings: Settings) -> None:
        self.campaign.settings = settings
        self.connection.changes_settings = True
        self._update(settings=codec.dump(settings).decode())

    async def leave_no_entry(self) -> None:
        """Give back the number that locking took, so that the journal has no gap."""
        self.seq = self._contents.seq
        self._update(seq=self.seq)

    async def move_to(self, channel_id: int) -> None:
        self.connection.changes_settings = True
        self._update(channel_id=channel_id)

    async def erase(self) -> None:
        """Take the campaign off its server. `Database.forget_erased` deletes its rows."""
        self.connection.cache.note_load(self.address.guild_id, self.campaign.id, Contents())
        await self.drafts.erase(self.campaign.id)
        await staging.retire(self.connection, self.campaign.id)

    def _begin_entry(self) -> None:
        self.seq += 1
        stamp, read = _STAMPS.getrandbits(63), self._contents.stamp
        values = {"of": self.campaign.id, "read": read, "seq": self.seq, "stamp": stamp}
        self.connection.defer(Write(_IF_UNCHANGED, values, or_raise=WriteConflict))
        self.connection.once_committed.append(partial(self._remember, stamp))

    def _remember(self, stamp: int) -> None:
        """Cache the committed rows, unless some were written without this object."""
        if self.connection.written.isdisjoint((campaign, warband, document, None)):
            contents = self._contents.amended(stamp, self.seq, self._saved, self._filed)
            self.connection.cache.keep(self.campaign.id, contents)

    def _save(self, warband_id: int, notified_at: float, next_try: float = 0) -> WarbandRow | None:
        band, keys = self.warbands.get(warband_id), {"of": self.campaign.id, "band": warband_id}
        old, new = self._saved.get(warband_id, self.warbands.rows.get(warband_id)), None
        if band is None:
            write = Write(_DELETE_WARBAND, keys)
        else:
            columns = warbands.columns(band, notified_at)
            columns["notify_at"] = columns["notify_at"] and max(columns["notify_at"], next_try)
            new = WarbandRow(warband_id, **columns)
            self.connection.cache.wrote(WARBAND, new.document, band, old.document if old else "")
            write = (
                Write(_UPDATE_WARBAND, keys | columns)
                if old
                else Write(_ADD_WARBAND, {"campaign_id": self.campaign.id, **new._asdict()})
            )
        self.connection.defer(write)
        self._saved[warband_id] = new
        return new

    def _file(self, key: Key) -> None:
        keys = {"of": self.campaign.id, "sort": key.kind, "number": key.id}
        old, body = self._filed.get(key, self._contents.documents.get(key)), None
        if (filed := self.campaign.documents.get(key)) is None:
            write = Write(_DELETE_DOCUMENT, keys)
        else:
            body = codec.dump(filed).decode()
            self.connection.cache.wrote(key.kind, body, filed, old or "")
            write = (
                Write(_UPDATE_DOCUMENT, keys | {"body": body})
                if old
                else Write(
                    _ADD_DOCUMENT, {"campaign_id": self.campaign.id, **key._asdict(), "body": body}
                )
            )
        self.connection.defer(write)
        self._filed[key] = body

    def _update(self, **columns: object) -> None:
        self.connection.defer(Write(_ITSELF, {"of": self.campaign.id, **columns}))


def _keep_settings(
    connection: Transaction, address: Address, campaign_id: int, settings: Settings
) -> None:
    if address.campaign_id is None and not connection.changes_settings:
        connection.cache.keep_settings(
            address.guild_id,
            address.channel_id,
            (campaign_id, settings),
            connection.settings_version,
        )


async def _fetch(connection: Transaction, campaign_id: int, stamp: int, seq: int) -> Contents:
    rows, documents = dict[int, WarbandRow](), dict[Key, str]()
    for kind, *columns in await connection.execute(_ROWS, {"of": campaign_id}):
        row = WarbandRow(*columns)
        if kind == WARBAND:
            rows[row.id] = row
        else:
            documents[Key(kind, row.id)] = row.document
    contents = Contents().amended(stamp, seq, rows, documents)
    if not connection.written:  # What it has written may yet be rolled back.
        connection.cache.keep(campaign_id, contents)
    return contents


async def found(connection: Transaction, address: Address, settings: Settings) -> None:
    """Make the channel's campaign, unless another process has just done so."""
    name = "sqlite" if connection.is_sqlite else "postgresql"  # Only the one in use is loaded.
    dialect = import_module(f"sqlalchemy.dialects.{name}")
    founding = dialect.insert(campaign).values(
        guild_id=address.guild_id,
        channel_id=address.channel_id,
        seq=0,
        settings=codec.dump(settings).decode(),
    )
    await connection.execute(founding.on_conflict_do_nothing())


async def campaigns(connection: Transaction, guild_id: int) -> dict[Address, Settings]:
    query = select(*_HEAD).where(campaign.c.guild_id == guild_id).order_by(campaign.c.id)
    return {
        Address(guild_id, head.channel_id, head.id): codec.load(Settings, head.settings)
        for head in await connection.execute(query)
    }


async def size_on(connection: Transaction, guild_id: int) -> int:
    """How large a server's campaigns are together, in characters."""
    sizes = (await connection.execute(_SIZES, {"guild": guild_id})).scalars()
    return sum(filter(None, sizes))
