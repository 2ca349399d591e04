"""A campaign's journal, and the differences that undo takes back."""

from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Collection, Mapping, Sequence
from dataclasses import replace
from math import ceil
from operator import attrgetter
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Row, and_, bindparam, func, insert, or_, select, update

from bot.store import codec, patches
from bot.store.schema import difference, entry, mention, warband
from bot.store.transactions import Transaction, Write
from rules.checks.visibility import public_dice
from rules.decision import ERASED
from rules.documents import WARBAND, Key
from rules.errors import Refusal
from rules.facts import Fact, Who
from rules.journal import Entry, Excerpt
from rules.play.casualties import Attacked
from rules.record import GameRecord

DICE_COUNTED_OVER = 10_000
"""Entries. It keeps the count quick in a campaign of any age."""

LOOKED_AT_TOGETHER = 8

_ADD_ENTRY = insert(entry)
_ADD_MENTION = insert(mention)
_ADD_DIFFERENCE = insert(difference)
_AMEND_ENTRY = update(entry).where(
    entry.c.campaign_id == bindparam("of"), entry.c.number == bindparam("which")
)
_SET_ASIDE = update(difference).where(
    difference.c.campaign_id == bindparam("of"),
    difference.c.kind == bindparam("sort"),
    difference.c.id == bindparam("which"),
    difference.c.set_aside_by == 0,
    difference.c.entry >= bindparam("first"),
)

# An `/attack` that rolled nothing is kept only for its weapon and its button to save.
_IS_A_LOOK_UP = and_(
    entry.c.dice == "",
    entry.c.document.contains(f'{{"{Attacked.__name__}":'),
    entry.c.document.contains('"dice":[]'),  # The column lacks table dice and hidden ones.
)

EARLIER_ENTRY = "Entry"
"""The kind of a row in which an undo keeps an entry as it was before."""


class Redelivered(Refusal):
    """Discord sent the same interaction again."""


class Difference(NamedTuple):
    """What an entry did to one warband or document."""

    entry: int
    key: Key
    patch: bytes | None
    set_aside_by: int = 0

    @classmethod
    def of_row(cls, row: Row[*tuple[Any, ...]]) -> "Difference":
        return cls(row.entry, Key(row.kind, row.id), row.patch, row.set_aside_by)

    @property
    def earlier_entry(self) -> Entry:
        """For a row of the kind `EARLIER_ENTRY`."""
        return codec.load_entry(patches.unpack(self.patch or b"").decode())

    @property
    def columns(self) -> dict[str, Any]:
        own = {"entry": self.entry, "set_aside_by": self.set_aside_by, "patch": self.patch}
        return own | self.key._asdict()


def entry_columns(made: Entry) -> dict[str, Any]:
    counted = public_dice(made)  # Everybody sees the count.
    return {
        "number": made.number,
        "player_id": made.player.id,
        "origin": made.origin,
        "settles": made.settles,
        "undone_by": made.undone_by,
        "as_gm": made.as_gm,
        "dice": " ".join(f"{die.sides}:{die.face}" for die in counted if not die.from_table),
        "document": codec.dump_entry(made),
    }


def mention_columns(made: Entry) -> list[dict[str, Any]]:
    members: defaultdict[int, str] = defaultdict(str)
    for who in made.involved():
        members[who.warband] += f"[{who.member}]"
    return [
        {"warband_id": band, "entry": made.number, "members": members[band]} for band in members
    ]


class Journal:
    def __init__(self, connection: Transaction, campaign_id: int) -> None:
        self._connection = connection
        self._campaign_id = campaign_id

    def appending(
        self, made: Entry, back: Mapping[Key, bytes | None], interaction_id: int | None
    ) -> list[Write]:
        here = {"campaign_id": self._campaign_id}
        return [
            Write(
                _ADD_ENTRY,
                here | entry_columns(made) | {"interaction_id": interaction_id},
                Redelivered,
            ),
            *(Write(_ADD_MENTION, here | row) for row in mention_columns(made)),
            *(
                Write(_ADD_DIFFERENCE, here | Difference(made.number, *each).columns)
                for each in back.items()
            ),
        ]

    async def get(self, numbers: Collection[int]) -> list[Entry]:
        return await self._entries(entry.c.number.in_(numbers))

    async def settling(self, token: str, since: int) -> list[Entry]:
        """The entries after `since` that used up this token and still stand."""
        return await self._entries(
            entry.c.number > since, entry.c.settles == token, entry.c.undone_by.is_(None)
        )

    async def latest(self, warbands: Collection[int], after: int, most: int) -> list[Entry]:
        """The last entries that stand, come after that one and concern any of these warbands."""
        query = select(mention.c.entry).distinct().order_by(mention.c.entry.desc()).limit(most)
        query = query.where(mention.c.campaign_id == self._campaign_id, mention.c.entry > after)
        query = query.where(mention.c.warband_id.in_(warbands))
        return await self._entries(entry.c.number.in_(query), entry.c.undone_by.is_(None))

    async def last_gm(self) -> int | None:
        """The id of the member who last used a GM's powers."""
        query = select(entry.c.player_id).order_by(entry.c.number.desc()).limit(1)
        query = query.where(self._here, entry.c.as_gm, entry.c.player_id != ERASED.id)
        gm: int | None = await self._connection.scalar(query)
        return gm

    async def count(self, *conditions: ColumnElement[bool]) -> int:
        query = select(func.count()).select_from(entry).where(self._here, *conditions)
        return await self._connection.scalar(query) or 0

    async def excerpt(self, about: Who | None, page: int, size: int) -> Excerpt:
        """A page of the log, which leaves out attacks that were only looked up."""
        listed = ~_IS_A_LOOK_UP, *self._about(about)
        pages = max(1, ceil(await self.count(*listed) / size))
        page = min(page, pages - 1)
        newest = select(entry.c.number).where(self._here, *listed)
        newest = newest.order_by(entry.c.number.desc()).limit(size).offset(page * size)
        entries = await self.get((await self._connection.scalars(newest)).all())
        return Excerpt(tuple(reversed(entries)), page, pages)

    async def spread(self, about: Who | None) -> dict[int, Counter[int]]:
        """How often each face of each kind of die has come up, undone rolls included."""
        query = select(entry.c.dice).where(self._here, entry.c.dice != "", *self._about(about))
        query = query.order_by(entry.c.number.desc()).limit(DICE_COUNTED_OVER)
        spread: dict[int, Counter[int]] = {}
        for die, times in Counter(" ".join(await self._connection.scalars(query)).split()).items():
            sides, face = map(int, die.split(":"))
            spread.setdefault(sides, Counter())[face] = times
        return spread

    async def changes(
        self, about: Who | None, player: int | None, before: int | None = None
    ) -> AsyncIterator[Entry]:
        """The entries that can still be taken back, newest first."""
        changed = select(difference.c.entry).where(
            self._changed, difference.c.entry == entry.c.number
        )
        if about:
            itself = and_(*self._of(Key(WARBAND, about.warband)))
            its_game = and_(difference.c.kind == GameRecord.__name__, *self._about(about))
            changed = changed.where(or_(itself, its_game))
        query = select(entry.c.number).where(self._here, changed.exists())
        query = query.where(*self._about(about if about and about.member else None))
        query = query.where(entry.c.player_id == player) if player else query
        query = query.where(entry.c.number < before) if before else query
        query = query.order_by(entry.c.number.desc()).limit(LOOKED_AT_TOGETHER)
        numbers = (await self._connection.scalars(query)).all()
        while numbers:
            for each in reversed(await self.get(numbers)):
                yield each
            older = query.where(entry.c.number < numbers[-1])
            numbers = (await self._connection.scalars(older)).all()

    async def procedure(self, number: int) -> list[Entry]:
        """An entry with the roll that it answers, and all the other answers to that roll."""
        found = await self.get([number])
        while found and found[0].origin != found[0].number:
            found = await self.get([found[0].origin])
        new = found
        while new:
            numbers = [each.number for each in new]
            later = entry.c.number > numbers[0], entry.c.origin != entry.c.number
            new = await self._entries(*later, entry.c.origin.in_(numbers))
            found = found + new
        return sorted((each for each in found if not each.undone_by), key=attrgetter("number"))

    async def standing_by(self, player: int) -> list[Entry]:
        """All that this member has changed or undone, and that still stands."""
        changed = select(difference.c.entry).where(
            difference.c.campaign_id == self._campaign_id,
            difference.c.entry == entry.c.number,
            or_(difference.c.set_aside_by == 0, difference.c.set_aside_by == entry.c.number),
        )
        his = entry.c.player_id == player, entry.c.undone_by.is_(None)
        return await self._entries(*his, changed.exists())

    async def telling_of(self, kinds: Collection[type[Fact]], after: int) -> list[Entry]:
        """The later entries that stand and have a fact of one of these kinds."""
        signs = (entry.c.document.contains(f'{{"{kind.__name__}":') for kind in kinds)
        return await self._entries(entry.c.number > after, entry.c.undone_by.is_(None), or_(*signs))

    async def changed_warbands_after(self, number: int) -> list[int]:
        query = select(difference.c.entry).distinct().order_by(difference.c.entry)
        later = difference.c.kind == WARBAND, difference.c.entry > number
        return list(await self._connection.scalars(query.where(self._changed, *later)))

    async def made_by(self, numbers: Collection[int]) -> list[Difference]:
        return await self._differences(self._changed, difference.c.entry.in_(numbers))

    async def since(self, first: int, key: Key) -> list[Difference]:
        return await self._differences(self._changed, *self._of(key), difference.c.entry >= first)

    async def set_aside_by(self, undos: Collection[int]) -> list[Difference]:
        """What these undos keep. An undo's own row leads from what it left to what it found."""
        return await self._differences(difference.c.set_aside_by.in_(undos)) if undos else []

    async def undos_after(self, number: int, keys: Collection[Key]) -> set[int]:
        """The later undos that have rewritten the differences of one of these."""
        query = select(difference.c.entry, difference.c.kind, difference.c.id).where(
            difference.c.campaign_id == self._campaign_id,
            difference.c.entry > number,
            difference.c.set_aside_by == difference.c.entry,
        )
        rows = await self._connection.execute(query)
        return {row.entry for row in rows if Key(row.kind, row.id) in keys}

    async def removals(self) -> list[Entry]:
        """The last change to each warband that is gone."""
        present = select(warband.c.id).where(warband.c.campaign_id == self._campaign_id)
        last = select(func.max(difference.c.entry)).group_by(difference.c.id)
        last = last.where(
            self._changed, difference.c.kind == WARBAND, difference.c.id.not_in(present)
        )
        return await self._entries(entry.c.number.in_(last))

    def rewrite(self, first: int, key: Key, new: Sequence[Difference], by: int) -> None:
        """Sets this one's differences aside from that entry on, and adds new ones."""
        old = {"of": self._campaign_id, "sort": key.kind, "which": key.id, "first": first}
        self._connection.defer(Write(_SET_ASIDE, old | {"set_aside_by": by}))
        self._add(new)

    def amend(self, old: Entry, new: Entry, by: int) -> None:
        """Replaces an entry that an undo has marked or retold, and keeps it as it was."""
        columns = {"undone_by": new.undone_by, "document": codec.dump_entry(new)}
        where = {"of": self._campaign_id, "which": new.number}
        self._connection.defer(Write(_AMEND_ENTRY, where | columns))
        kept = patches.pack(codec.dump_entry(old).encode())
        self._add([Difference(by, Key(EARLIER_ENTRY, old.number), kept, by)])

    def _add(self, new: Sequence[Difference]) -> None:
        here = {"campaign_id": self._campaign_id}
        self._connection.defer(*(Write(_ADD_DIFFERENCE, here | each.columns) for each in new))

    @property
    def _here(self) -> ColumnElement[bool]:
        return entry.c.campaign_id == self._campaign_id

    @property
    def _changed(self) -> ColumnElement[bool]:
        return and_(difference.c.campaign_id == self._campaign_id, difference.c.set_aside_by == 0)

    @staticmethod
    def _of(key: Key) -> tuple[ColumnElement[bool], ...]:
        return difference.c.kind == key.kind, difference.c.id == key.id

    async def _differences(self, *conditions: ColumnElement[bool]) -> list[Difference]:
        query = select(difference).where(difference.c.campaign_id == self._campaign_id, *conditions)
        rows = (await self._connection.execute(query.order_by(difference.c.entry))).all()
        return list(map(Difference.of_row, rows))

    def _about(self, who: Who | None) -> list[ColumnElement[bool]]:
        if who is None:
            return []
        concerning = select(mention.c.entry).where(
            mention.c.campaign_id == self._campaign_id, mention.c.warband_id == who.warband
        )
        if who.member:
            concerning = concerning.where(mention.c.members.contains(f"[{who.member}]"))
        return [entry.c.number.in_(concerning)]

    async def _entries(self, *conditions: ColumnElement[bool]) -> list[Entry]:
        query = select(entry.c.document, entry.c.undone_by).where(self._here, *conditions)
        rows = (await self._connection.execute(query.order_by(entry.c.number))).all()
        return [replace(codec.load_entry(document), undone_by=by) for document, by in rows]
