"""A campaign as one JSON file: settings, warbands, journal, and what undo needs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from operator import attrgetter

from pydantic_core import from_json, to_json

from bot.files import envelope
from bot.files.envelope import FileKind
from bot.store import codec, patches
from bot.store.archive import StoredEntry
from bot.store.journal import Difference
from rules.campaign import Campaign
from rules.errors import Refusal

MAX_BYTES = 10 * 2**20
PLAIN = 2**20
"""A larger backup is packed, which makes its upload some twenty times as quick."""
MAX_UNPACKED = 100 * 2**20
UNDO_BYTES = 6 * 2**20
"""Of a long journal's differences, only the newest travel."""
MOST_ENTRIES = envelope.MOST_RECORDS // 2
SPARE = 2**16


class BackupTooLarge(Refusal):
    limit_mb: int


@dataclass(frozen=True, slots=True)
class Backup:
    """A written backup, and how much of the journal it holds."""

    data: bytes
    entries: int
    undoable: int
    """How many of the newest changes can still be undone after an import."""
    changes: int
    left_out: int
    """The oldest entries, if an import could not take them all."""


@dataclass(frozen=True, slots=True)
class Overwrite:
    """What a backup would bring, and how many entries it would erase."""

    campaign: Campaign
    name: str
    warbands: int
    entries: int
    erased: int
    server_wide: bool


def write(
    campaign: Campaign, journal: Sequence[StoredEntry], differences: Sequence[Difference]
) -> Backup:
    """Writes the campaign with as much of its journal and undo history as an import can take."""
    documents = (to_json({key.kind: each}) for key, each in sorted(campaign.documents.items()))
    fields = {
        # A role belongs to its server.
        "settings": codec.dump(replace(campaign.settings, gm_role=None)),
        "warbands": envelope.array(map(codec.dump, campaign.warbands.values())),
        "documents": envelope.array(documents),
    }
    records = _newest(journal, MAX_UNPACKED - sum(map(len, fields.values())) - SPARE)
    fields["journal"] = envelope.array(records)
    if left_out := len(journal) - len(records):
        differences = [each for each in differences if each.entry > journal[left_out - 1].number]
    room = min(UNDO_BYTES, MAX_UNPACKED - sum(map(len, fields.values())) - SPARE)
    undo = [record for step in _undo_steps(differences, room) for record in step]
    fields["undo"] = envelope.array(undo)
    data = envelope.write(FileKind.CAMPAIGN, fields)
    undoable = _count_changes(differences[: len(undo)])
    return Backup(data, len(records), undoable, _count_changes(differences), left_out)


def _count_changes(differences: Sequence[Difference]) -> int:
    """Counts the entries that can be undone. Undos count, and what they took back does not."""
    return len({each.entry for each in differences if each.set_aside_by in (0, each.entry)})


def _newest(journal: Sequence[StoredEntry], room: int) -> list[bytes]:
    """Returns as many of the newest entries as fit, oldest first."""
    kept = 0
    for stored in reversed(journal[-MOST_ENTRIES:]):
        room -= len(stored.document.encode()) + len(f"{stored.undone_by},\n  ")
        if room < 0:
            break
        kept += 1
    newest = journal[len(journal) - kept :]
    return [_entry(stored, newest[0].number) for stored in newest]


def _entry(stored: StoredEntry, first: int) -> bytes:
    head, facts = codec.split_entry(stored.document)
    head["undone_by"] = stored.undone_by
    if head["origin"] < first:
        head["origin"] = stored.number
    return b'{"entry":%b,"facts":[%b]}' % (to_json(head), b",".join(map(to_json, facts)))


def _undo_steps(differences: Sequence[Difference], room: int) -> Iterator[list[bytes]]:
    """Yields the differences entry by entry, newest first, for as long as they fit."""
    for _, alike in groupby(differences, attrgetter("entry")):
        step = [
            to_json(each.columns | {"patch": each.patch and from_json(patches.unpack(each.patch))})
            for each in alike
        ]
        room -= sum(len(record) + len(",\n  ") for record in step)
        if room < 0:
            return
        yield step
