"""Reading a backup: every record checked, moved to its new channel, and made into rows."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple, TypeVar

from pydantic_core import from_json, to_json

from bot.files import coherence, strict
from bot.files.envelope import FORMAT, Envelope, FileKind
from bot.files.older import OlderBackup
from bot.files.strict import Flaw, at, require
from bot.store import codec, journal, patches, warbands
from bot.store.archive import Rows
from bot.store.journal import EARLIER_ENTRY, Difference
from bot.text.glossary import excerpt
from rules import limits, typed
from rules.book import Rulebook
from rules.book.revisions import Revision
from rules.bounds import Count, Huge
from rules.decision import Place, entry_of
from rules.documents import DOCUMENTS, WARBAND, Key
from rules.facts import FACTS, Fact
from rules.journal import Entry
from rules.play import linking
from rules.play.muster import TooManyWarbands, WarbandNameTaken
from rules.settings import Settings
from rules.skirmish.links import LOOSE
from rules.warband import Warband

T = TypeVar("T")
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


@dataclass(frozen=True, slots=True)
class _Difference:
    entry: int
    kind: str
    id: Huge
    patch: dict[str, Any] | None
    set_aside_by: Count = 0


class _WarbandSummary(NamedTuple):
    """The parts of a warband that the checks of other warbands need."""

    battle: int = 0
    sides: tuple[int, ...] = ()


def read(data: bytes, place: Place, now: datetime, legible: Legible) -> Restored:
    file = Envelope(
        data, FileKind.CAMPAIGN, "settings", "warbands", "journal", "undo", optional="documents"
    )
    source = file if file.format == FORMAT else OlderBackup(file)
    record = source.record("settings")
    with at("settings"):
        settings = strict.load(Settings, record)
        settings = replace(settings, name=settings.name and typed.name(settings.name))
    reader = _BackupReader(place, now, legible)
    for field, take in (
        ("journal", reader.take_entry),
        ("documents", reader.take_document),
        ("warbands", reader.take_warband),
        ("undo", reader.take_difference),
    ):
        for where, record in source.records(field):
            with at(where):
                take(record)
    if file.format == 1:
        reader.link_names()
    return Restored(settings, reader.finish())


class _BackupReader:
    """Turns records into rows, and keeps of each only what later ones are checked against."""

    def __init__(self, place: Place, now: datetime, legible: Legible) -> None:
        self._place, self._now, self._legible = place, now, legible
        self._rows = Rows()
        self._origins: dict[int, int] = {}
        self._documents: set[Key] = set()
        self._books: dict[int, Rulebook] = {}
        self._names: list[str] = []
        self._fronts: dict[int, _WarbandSummary] = {}
        self._patches: dict[tuple[int, Key, int], bytes | None] = {}
        self._undone: set[int] = set()
        self._undos: dict[int, range] = {}
        """By undo, the entries whose differences it may have set aside."""

    def take_entry(self, data: bytes) -> None:
        record = strict.load(_Record, data)
        made, number = record.entry, record.entry.number
        require(number > self._rows.seq, "entry.number", Flaw.OUT_OF_ORDER)
        self._origins[number] = made.origin
        require(made.origin in self._origins, "entry.origin", Flaw.DANGLING)
        made = self._checked(record)
        self._rows.entries.append(journal.entry_columns(made))
        self._rows.mentions += journal.mention_columns(made)
        if made.undo and made.undo.since:
            self._undos[number] = range(made.undo.since, number + 1)
        if made.undone_by:
            self._undone.add(number)

    def take_warband(self, data: bytes) -> None:
        if len(self._fronts) == limits.WARBANDS:
            raise TooManyWarbands(limits.WARBANDS)
        band = self._settled(strict.load(Warband, data))
        require(band.id not in self._fronts, "id", Flaw.REPEATED)
        if typed.key(band.name) in self._names:
            raise WarbandNameTaken(band.name)
        self._names.append(typed.key(band.name))
        self._fronts[band.id] = _front(band)
        # What fell due while the campaign lay in a file is not announced all at once.
        self._rows.warbands.append({"id": band.id} | warbands.columns(band, self._now.timestamp()))

    def take_document(self, data: bytes) -> None:
        document = _of_named_kind(DOCUMENTS, strict.parse(dict[str, Any], data))
        require(document.key not in self._documents, "id", Flaw.REPEATED)
        self._documents.add(document.key)
        if isinstance(document, Revision):
            self._books[document.id] = document.rulebook
        body = codec.dump(document).decode()
        self._rows.documents.append({**document.key._asdict(), "body": body})

    def take_difference(self, data: bytes) -> None:
        """Reads one record of the undo history. Its patch is checked when an undo applies it."""
        record = strict.load(_Difference, data)
        require(record.kind in (WARBAND, EARLIER_ENTRY, *DOCUMENTS), "kind", Flaw.UNKNOWN_WORD)
        if record.kind == EARLIER_ENTRY:
            patch = self._earlier_entry(record)
        else:
            patch = _moved(record.patch, self._place)
        self._keep(record.entry, Key(record.kind, record.id), patch, record.set_aside_by)

    def link_names(self) -> None:
        """Links captors and hated enemies, which format 1 knew only by name."""
        rows = self._rows.warbands
        named = dict(zip(self._names, rows, strict=True))

        @cache
        def find(name: str) -> Warband | None:
            row = named.get(typed.key(name))
            return codec.load_warband(row["document"]) if row else None

        for row in rows:
            if f"[{LOOSE}]" in row["links"]:
                band = linking.with_links_added(codec.load_warband(row["document"]), find)
                row.update(warbands.columns(band, self._now.timestamp()))

    def finish(self) -> Rows:
        for index, band in enumerate(self._fronts):
            require(
                _sides_agree(self._fronts, band), f"warbands[{index}].battle.sides", Flaw.ONE_SIDED
            )
        self._rows.differences = [
            Difference(number, key, patch, set_aside_by).columns
            for (number, key, set_aside_by), patch in self._patches.items()
        ]
        return self._rows

    def _keep(self, number: int, key: Key, patch: object, set_aside_by: int = 0) -> None:
        stands = set_aside_by or number not in self._undone
        require(number in self._origins and stands, "entry", Flaw.DANGLING)
        if set_aside_by:
            require(set_aside_by in self._undos, "set_aside_by", Flaw.DANGLING)
            require(number in self._undos[set_aside_by], "set_aside_by", Flaw.OUT_OF_ORDER)
        require((number, key, set_aside_by) not in self._patches, "entry", Flaw.REPEATED)
        packed = None if patch is None else patches.pack(to_json(patch))
        self._patches[number, key, set_aside_by] = packed

    def _earlier_entry(self, record: _Difference) -> object:
        """Reads an entry as it was before an undo marked or reworded it."""
        require(record.set_aside_by == record.entry, "set_aside_by", Flaw.DANGLING)
        require(record.id < record.entry, "id", Flaw.OUT_OF_ORDER)
        with at("patch"):
            earlier = self._checked(strict.load(_Record, to_json(record.patch)))
            require(earlier.number == record.id, "entry.number", Flaw.DANGLING)
        # A backup that leaves out the oldest entries has given some of the others a new origin.
        origin = self._origins.get(earlier.number, earlier.number)
        return from_json(codec.dump_entry(replace(earlier, origin=origin)))

    def _checked(self, record: _Record) -> Entry:
        """Checks a record of the journal, and returns the entry with its facts."""
        made, number = record.entry, record.entry.number
        require(not made.facts, "entry.facts", Flaw.UNKNOWN_FIELD)
        require(not made.undone_by or made.undone_by > number, "entry.undone_by", Flaw.OUT_OF_ORDER)
        require(record.facts or not made.settles, "facts", Flaw.MISSING)
        facts = (self._fact(index, each, number) for index, each in enumerate(record.facts))
        made = replace(made, facts=tuple(facts))
        if undo := made.undo:
            in_order = undo.entries and max(undo.since, *undo.entries) < number
            require(in_order, "facts", Flaw.OUT_OF_ORDER)
        return made

    def _fact(self, index: int, stored: Mapping[str, Any], number: int) -> Fact:
        with at(f"facts[{index}]"):
            fact = _of_named_kind(FACTS, stored)
        with at(f"facts[{index}].{type(fact).__name__}"):
            require(all(who.warband <= number for who in fact.involved()), "", Flaw.DANGLING)
            require(self._legible(fact), "", Flaw.IMPOSSIBLE)
        return fact

    def _settled(self, band: Warband) -> Warband:
        """Checks a warband and moves it to the new channel, where reminders will be posted."""
        coherence.check(band, self._books, standard=not self._books)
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
        """Refuses ids beyond the journal's end, since later entries would give them out again."""
        require(all(number in self._origins for number in numbers), place, Flaw.DANGLING)


def _of_named_kind(kinds: Mapping[str, type[T]], stored: Mapping[str, Any]) -> T:
    """Reads a fact or a document, which is an object with one field named after its class."""
    require(len(stored) == 1, "", Flaw.WRONG_TYPE)
    [(name, fields)] = stored.items()
    with at(excerpt(name)):
        require(name in kinds, "", Flaw.UNKNOWN_WORD)
        return strict.load(kinds[name], to_json(fields))


def _moved(patch: Any, place: Place) -> Any:
    """Replaces every channel in a patch with the new one, where reminders will be posted."""
    if isinstance(patch, dict):
        # A profile may have a stat of that name, whose value is a number.
        moved = {"place": place} if isinstance(patch.get("place"), dict) else {}
        return {key: _moved(part, place) for key, part in patch.items()} | moved
    return [_moved(item, place) for item in patch] if isinstance(patch, list) else patch


def _front(band: Warband) -> _WarbandSummary:
    return _WarbandSummary(band.battle.id, band.battle.sides) if band.battle else _WarbandSummary()


def _sides_agree(summaries: Mapping[int, _WarbandSummary], band: int) -> bool:
    """Checks that every side of this warband's battle is in that same battle."""
    front = summaries.get(band, _WarbandSummary())
    return all(summaries.get(side) == front for side in front.sides)
