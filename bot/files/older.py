"""Reads a backup or a warband's file of format 1 or 2 as one of today's, as the migration would."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import inf
from typing import Any

from pydantic_core import from_json, to_json

from bot.files import strict
from bot.files.envelope import Envelope
from bot.files.strict import BadValue, Flaw, at, require
from migrations import format_3
from rules.documents import WARBAND
from rules.warband import Warband


def warband(record: bytes) -> bytes:
    with _malformed_at("warband"):
        return to_json(format_3.lone_warband(from_json(record)))


@dataclass(frozen=True, slots=True)
class _Snapshot:
    """Format 1 kept the whole warband, which is also the plainest patch that leads to it."""

    entry: int
    warband: int
    before: Warband | None


class OlderBackup:
    """Gives the records of an `Envelope`, converted."""

    def __init__(self, file: Envelope) -> None:
        self._file, self._upgrade = file, format_3.Upgrade()
        self._settings = from_json(file.record("settings"))
        unkept: set[tuple[int, int]] = set()  # Changes that format 1 lists, but has no snapshot of.
        for where, stored in self._parsed("journal"):
            with _malformed_at(where):
                number, changed = stored["entry"]["number"], stored.get("changed", ())
                if not stored["entry"].get("undone_by"):
                    self._upgrade.read_entry(stored)
                    unkept.update((number, band) for band in changed)
        for where, document in self._parsed("documents"):
            with _malformed_at(where):
                if "Revision" in document:
                    self._upgrade.read_rulebook(document["Revision"])
        for where, band in self._parsed("warbands"):
            with _malformed_at(where):
                self._upgrade.read_warband(band)
        with _malformed_at("warbands"):
            bands = (band for _, band in self._parsed("warbands") if file.format == 1)
            self._link_names = format_3.name_linker(bands)
        for where, step in self._parsed("undo"):
            with _malformed_at(where):
                if (difference := self._difference(step))["kind"] == WARBAND:
                    self._upgrade.read_patch(difference["id"], step["entry"], difference["patch"])
                    unkept.discard((step["entry"], difference["id"]))
        # Undo goes back step by step, so it cannot reach what lies behind a gap.
        self._gap = max((number for number, _ in unkept), default=-inf)
        with _malformed_at("warbands"):
            self._new_documents = list(self._upgrade.new_documents())

    def record(self, field: str) -> bytes:
        with _malformed_at(field):
            return to_json(self._upgrade.settings(self._settings))

    def records(self, field: str) -> Iterator[tuple[str, bytes]]:
        for where, record in self._parsed(field):
            with _malformed_at(where), at(where):
                converted = self._converted(field, record)
                is_out_of_reach = field == "undo" and converted["entry"] <= self._gap
            if not is_out_of_reach:
                yield where, to_json(converted)
            if field == "journal":  # Only now that the reader has found its number to be in order.
                _check_changed(record, where)
        for kind, body, patches in self._new_documents:
            if field == "documents":
                yield "warbands", to_json({kind: body})
            for number, patch in patches.items() if field == "undo" else ():
                if number > self._gap:
                    difference = {"entry": number, "kind": kind, "id": body["id"], "patch": patch}
                    yield "undo", to_json(difference)

    def _converted(self, field: str, record: Any) -> Any:
        if field == "journal":
            return {
                name: each for name, each in format_3.entry(record).items() if name != "changed"
            }
        if field == "warbands":
            return self._upgrade.warband(record)
        if field == "documents" and "FinalTable" in record:
            table = self._upgrade.final_table(record["FinalTable"], self._settings)
            return record | {"FinalTable": table}
        if field == "undo" and (step := self._difference(record))["kind"] == WARBAND:
            patch = self._upgrade.patch(step["id"], step["entry"], step["patch"])
            if self._file.format == 1:
                _check_snapshot(record | {"before": patch})
            return step | {"patch": patch}
        return record

    def _difference(self, step: Any) -> Any:
        """Returns a record of the undo history in the shape that it has had since format 2."""
        if self._file.format > 1:
            return step
        if step["before"]:
            self._link_names(step["before"])
        return {
            "entry": step["entry"],
            "kind": WARBAND,
            "id": step["warband"],
            "patch": step["before"],
        }

    def _parsed(self, field: str) -> Iterator[tuple[str, Any]]:
        return ((where, from_json(record)) for where, record in self._file.records(field))


def _check_changed(stored: Any, where: str) -> None:
    """Refuses an entry that changed a warband not yet raised. A warband's id is its first entry."""
    number = stored["entry"]["number"]
    with _malformed_at(where):
        are_raised = all(0 < band <= number for band in stored.get("changed", ()))
    require(are_raised, f"{where}.changed", Flaw.DANGLING)


def _check_snapshot(record: Any) -> None:
    snapshot = strict.load(_Snapshot, to_json(record))
    with at("before"):
        require(snapshot.before or snapshot.warband == snapshot.entry, "", Flaw.MISSING)
        require(not snapshot.before or snapshot.before.id == snapshot.warband, "id", Flaw.DANGLING)


@contextmanager
def _malformed_at(place: str) -> Iterator[None]:
    try:
        yield
    except format_3.MALFORMED:
        raise BadValue(place, Flaw.WRONG_TYPE) from None
