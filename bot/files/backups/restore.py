"""Reading a backup: every record checked, moved to its new channel, and made into rows."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, NamedTuple

from pydantic_core import to_json

from bot.files.backups import coherence, strict
from bot.files.backups.envelope import Envelope, FileKind
from bot.files.backups.strict import Flaw, at, require
from bot.store import codec, journal, warbands
from bot.store.archive import Row, Rows
from bot.vocabulary.glossary import excerpt
from rules import limits, typed
from rules.decision import Place, entry_of
from rules.facts import FACTS, Fact
from rules.journal import Entry
from rules.play.muster import TooManyWarbands, WarbandNameTaken
from rules.settings import Settings
from rules.warband import Warband

Legible = Callable[[Fact], bool]
"""Whether a fact can be put into words, which only the cards can say."""


@dataclass(frozen=True, slots=True)
class Restored:
    settings: Settings
    rows: Rows


@dataclass(frozen=True, slots=True)
class _Record:
    entry: Entry
    facts: tuple[dict[str, Any], ...]
    changed: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class _Snapshot:
    entry: int
    warband: int
    before: Warband | None


class _Front(NamedTuple):
    """All of a warband that another's state depends on."""

    battle: int = 0
    sides: tuple[int, ...] = ()


class _Before(NamedTuple):
    place: str
    front: _Front | None
    packed: bytes | None


def read(data: bytes, place: Place, now: datetime, legible: Legible) -> Restored:
    file = Envelope(data, FileKind.CAMPAIGN, "settings", "warbands", "journal", "undo")
    record = file.record("settings")
    with at("settings"):
        settings = strict.load(Settings, record)
        settings = replace(settings, name=settings.name and typed.name(settings.name))
    reader = _Reader(place, now, legible)
    for field, take in (
        ("journal", reader.take_entry),
        ("warbands", reader.take_warband),
        ("undo", reader.take_snapshot),
    ):
        for where, record in file.records(field):
            with at(where):
                take(where, record)
    return Restored(settings, reader.finish())


class _Reader:
    """Of a record that has become a row, it keeps only what later ones are checked against."""

    def __init__(self, place: Place, now: datetime, legible: Legible) -> None:
        self._place, self._now, self._legible = place, now, legible
        self._rows = Rows()
        self._origins: dict[int, int] = {}
        self._changes: dict[int, dict[int, Row]] = {}
        self._names: set[str] = set()
        self._fronts: dict[int, _Front] = {}
        self._before: dict[tuple[int, int], _Before] = {}

    def take_entry(self, _: str, data: bytes) -> None:
        record = strict.load(_Record, data)
        made, number = record.entry, record.entry.number
        require(not made.facts, "entry.facts", Flaw.UNKNOWN_FIELD)
        require(number > self._rows.seq, "entry.number", Flaw.OUT_OF_ORDER)
        self._origins[number] = made.origin
        require(made.origin in self._origins, "entry.origin", Flaw.DANGLING)
        require(not made.undone_by or made.undone_by > number, "entry.undone_by", Flaw.OUT_OF_ORDER)
        require(record.facts or not made.settles, "facts", Flaw.MISSING)
        # A warband's id is the number of the entry that raised it.
        require(all(0 < band <= number for band in record.changed), "changed", Flaw.DANGLING)
        facts = (self._fact(index, each, number) for index, each in enumerate(record.facts))
        made = replace(made, facts=tuple(facts))
        self._rows.entries.append(journal.entry_columns(made))
        snapshots = journal.snapshot_columns(made, dict.fromkeys(record.changed))
        self._rows.snapshots += snapshots
        changed = {row["warband_id"]: row for row in snapshots if row["changed"]}
        for row in changed.values():
            row["before"] = codec.FORGOTTEN
        if changed and not made.undone_by:
            self._changes[number] = changed

    def take_warband(self, _: str, data: bytes) -> None:
        if len(self._fronts) == limits.WARBANDS:
            raise TooManyWarbands(limits.WARBANDS)
        band = self._settled(strict.load(Warband, data))
        require(band.id not in self._fronts, "id", Flaw.REPEATED)
        if typed.key(band.name) in self._names:
            raise WarbandNameTaken(band.name)
        self._names.add(typed.key(band.name))
        self._fronts[band.id] = _front(band)
        # What fell due while the campaign lay in a file is not announced all at once.
        self._rows.warbands.append({"id": band.id} | warbands.columns(band, self._now.timestamp()))

    def take_snapshot(self, place: str, data: bytes) -> None:
        record = strict.load(_Snapshot, data)
        key = record.entry, record.warband
        require(record.warband in self._changes.get(record.entry, ()), "entry", Flaw.DANGLING)
        require(key not in self._before, "entry", Flaw.REPEATED)
        if record.before is None:
            require(record.warband == record.entry, "before", Flaw.MISSING)
            self._before[key] = _Before(place, None, None)
            return
        with at("before"):
            require(record.before.id == record.warband, "id", Flaw.DANGLING)
            band = self._settled(record.before)
        self._before[key] = _Before(place, _front(band), codec.pack(codec.dump_warband(band)))

    def finish(self) -> Rows:
        for index, band in enumerate(self._fronts):
            require(_faces(self._fronts, band), f"warbands[{index}].battle.sides", Flaw.ONE_SIDED)
        self._rewind()
        return self._rows

    def _rewind(self) -> None:
        """Undo every change that the file has snapshots for, and see that play could go on."""
        fronts = self._fronts
        for number, rows in reversed(self._changes.items()):
            if any((number, band) not in self._before for band in rows):
                return
            concerned = list(rows)
            for band, row in rows.items():
                before, after = self._before[number, band], fronts.pop(band, None)
                removal = before.front and self._origins[number] == number
                require(after or removal, before.place, Flaw.DANGLING)
                concerned += after.sides if after else ()
                row["before"] = before.packed
                if before.front:
                    fronts[band] = before.front
            require(all(_faces(fronts, band) for band in concerned), before.place, Flaw.ONE_SIDED)

    def _fact(self, index: int, stored: Mapping[str, Any], number: int) -> Fact:
        require(len(stored) == 1, f"facts[{index}]", Flaw.WRONG_TYPE)
        [(name, fields)] = stored.items()
        with at(f"facts[{index}].{excerpt(name)}"):
            require(name in FACTS, "", Flaw.UNKNOWN_WORD)
            fact = strict.load(FACTS[name], to_json(fields))
            require(all(who.warband <= number for who in fact.involved()), "", Flaw.DANGLING)
            require(self._legible(fact), "", Flaw.IMPOSSIBLE)
        return fact

    def _settled(self, band: Warband) -> Warband:
        """Checked, and with no channel but the new one: reminders are posted there."""
        coherence.check(band)
        self._check_in_journal("id", [band.id])
        self._check_in_journal("battle.id", [band.battle.id] if band.battle else [])
        for index, decision in enumerate(band.decisions):
            self._check_in_journal(f"decisions[{index}]", [entry_of(decision.id), decision.origin])
        return replace(
            band,
            battle=band.battle and replace(band.battle, place=self._place),
            decisions=tuple(replace(each, place=self._place) for each in band.decisions),
        )

    def _check_in_journal(self, place: str, numbers: Sequence[int]) -> None:
        """Ids are made from entry numbers, so one from beyond the journal would come again."""
        require(all(number in self._origins for number in numbers), place, Flaw.DANGLING)


def _front(band: Warband) -> _Front:
    return _Front(band.battle.id, band.battle.sides) if band.battle else _Front()


def _faces(fronts: Mapping[int, _Front], band: int) -> bool:
    """Every side of this warband's battle is in that same battle."""
    front = fronts.get(band, _Front())
    return all(fronts.get(side) == front for side in front.sides)
