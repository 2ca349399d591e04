"""Reads a backup or a warband's file of format 1 or 2 as one of today's, as the migration would."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pydantic_core import from_json, to_json

from bot.files.backups.envelope import Envelope
from bot.files.backups.strict import BadValue, Flaw
from migrations import format_3
from rules.documents import WARBAND


def warband(record: bytes) -> bytes:
    with _malformed_at("warband"):
        return to_json(format_3.lone_warband(from_json(record)))


class OlderBackup:
    """Gives the records of an `Envelope`, converted."""

    def __init__(self, file: Envelope) -> None:
        self._file, self._upgrade = file, format_3.Upgrade()
        self._settings = from_json(file.record("settings"))
        for where, entry in self._parsed("journal"):
            with _malformed_at(where):
                if not entry["entry"].get("undone_by"):
                    self._upgrade.read_entry(entry)
        for where, band in self._parsed("warbands"):
            with _malformed_at(where):
                self._upgrade.read_warband(band)
        for where, step in self._parsed("undo"):
            with _malformed_at(where):
                if band := self._warband_of(step):
                    self._upgrade.read_patch(band, step["entry"], step[self._patch_field])
        with _malformed_at("warbands"):
            self.new_documents = list(self._upgrade.new_documents())

    def record(self, field: str) -> bytes:
        with _malformed_at(field):
            return to_json(self._upgrade.settings(self._settings))

    def records(self, field: str) -> Iterator[tuple[str, bytes]]:
        if field == "journal":
            yield from self._file.records(field)
            return
        for where, record in self._parsed(field):
            with _malformed_at(where):
                converted = to_json(self._converted(field, record))
            yield where, converted
        if field == "documents":
            yield from (("warbands", to_json({d.kind: d.body})) for d in self.new_documents)

    def _converted(self, field: str, record: Any) -> Any:
        if field == "warbands":
            return self._upgrade.warband(record)
        if field == "documents" and "FinalTable" in record:
            table = self._upgrade.final_table(record["FinalTable"], self._settings)
            return record | {"FinalTable": table}
        if field == "undo" and (band := self._warband_of(record)):
            patch = self._upgrade.patch(band, record["entry"], record[self._patch_field])
            return record | {self._patch_field: patch}
        return record

    @property
    def _patch_field(self) -> str:
        """Format 1 kept the whole warband, which is also the plainest patch that leads to it."""
        return "before" if self._file.format == 1 else "patch"

    def _warband_of(self, step: Any) -> Any:
        return step["warband"] if self._file.format == 1 else step["kind"] == WARBAND and step["id"]

    def _parsed(self, field: str) -> Iterator[tuple[str, Any]]:
        return ((where, from_json(record)) for where, record in self._file.records(field))


@contextmanager
def _malformed_at(place: str) -> Iterator[None]:
    try:
        yield
    except format_3.MALFORMED:
        raise BadValue(place, Flaw.WRONG_TYPE) from None
