"""Notes on a soldier: whatever the players apply to him by hand."""

from dataclasses import replace

from rules import typed
from rules.errors import Refusal
from rules.facts import Fact, Who
from rules.play.state import Play
from rules.skirmish.soldier import MOST_NOTES, NOTE_LENGTH, Note, Soldier


class BadNote(Refusal):
    length: int
    limit: int


class HasThatNote(Refusal):
    soldier: str


class TooManyNotes(Refusal):
    limit: int


class NoSuchNote(Refusal):
    soldier: str
    typed: str
    count: int


class NoteAdded(Fact):
    note: Note


class NotesRemoved(Fact):
    notes: tuple[Note, ...]


def add(play: Play, who: Who, text: str) -> None:
    soldier, note = play.soldier(who), typed.clean(text)
    if not 0 < len(note) <= NOTE_LENGTH:
        raise BadNote(len(note), NOTE_LENGTH)
    if note in soldier.notes:
        raise HasThatNote(soldier.name)
    if len(soldier.notes) >= MOST_NOTES:
        raise TooManyNotes(MOST_NOTES)
    play.put_soldier(who.warband, soldier.noted(note))
    play.note(NoteAdded(who, note))


def remove(play: Play, who: Who, notes: tuple[str, ...]) -> None:
    soldier = play.soldier(who)
    left = tuple(note for note in soldier.notes if note not in notes)
    play.put_soldier(who.warband, replace(soldier, notes=left))
    play.note(NotesRemoved(who, notes))


def find(soldier: Soldier, text: str) -> str:
    """By its words, its number, or a part that no other has."""
    key, notes = typed.key(text), soldier.notes
    for found in (
        [note for note in notes if note == typed.clean(text)],
        [note for number, note in enumerate(notes, 1) if str(number) == key],
        [note for note in notes if typed.key(note) == key],
        [note for note in notes if key and not key.isdecimal() and key in typed.key(note)],
    ):
        if len(found) == 1:
            return found[0]
    raise NoSuchNote(soldier.name, text, len(notes))
