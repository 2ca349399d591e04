"""A campaign as one JSON file: settings, warbands, journal, and what undo needs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pydantic_core import from_json, to_json

from bot.files.backups import envelope
from bot.files.backups.envelope import FileKind
from bot.store import codec
from bot.store.archive import Changes, StoredEntry
from rules.campaign import Campaign
from rules.errors import Refusal

MAX_BYTES = 10 * 2**20
MAX_UNPACKED = 100 * 2**20
UNDO_BYTES = 6 * 2**20
"""Snapshots would be most of the file, so only the newest travel."""


class BackupTooLarge(Refusal):
    limit_mb: int


@dataclass(frozen=True, slots=True)
class Backup:
    data: bytes
    entries: int
    undoable: int
    """How many of the newest changes can still be undone after an import."""
    changes: int


@dataclass(frozen=True, slots=True)
class Overwrite:
    """What a backup that waits behind a draft would bring, and how many entries it would erase."""

    draft: int
    name: str
    warbands: int
    entries: int
    erased: int
    server_wide: bool


def write(campaign: Campaign, journal: Sequence[StoredEntry], changes: Changes) -> Backup:
    fields = {
        # A role belongs to its server.
        "settings": codec.dump(replace(campaign.settings, gm_role=None)),
        "warbands": envelope.array(map(codec.dump, campaign.warbands.values())),
        "journal": envelope.array(_entry(stored, changes) for stored in journal),
    }
    room = min(UNDO_BYTES, MAX_UNPACKED - sum(map(len, fields.values())) - 1024)
    steps = list(_undo_steps(changes, room))
    fields["undo"] = envelope.array(record for step in steps for record in step)
    data = envelope.write(FileKind.CAMPAIGN, fields)
    return Backup(data, len(journal), len(steps), len(changes.warbands))


def _entry(stored: StoredEntry, changes: Changes) -> bytes:
    record = from_json(stored.document)
    record["entry"]["undone_by"] = stored.undone_by
    return to_json(record | {"changed": changes.warbands.get(stored.number, [])})


def _undo_steps(changes: Changes, room: int) -> Iterator[list[bytes]]:
    """Newest first, and an entry's snapshots all or none."""
    for number, bands in changes.warbands.items():
        step = []
        for band in bands:
            packed = changes.before.get((number, band), codec.FORGOTTEN)
            if packed == codec.FORGOTTEN:
                return
            before = codec.dump(codec.unpack(packed)) if packed else b"null"
            step.append(b'{"entry":%d,"warband":%d,"before":%b}' % (number, band, before))
            room -= len(step[-1]) + len(",\n  ")
            if room < 0:
                return
        yield step
