"""Importing and exporting rosters."""

from collections.abc import Mapping
from dataclasses import asdict

from bot.cogs.rosters.files.reading import NoteKind
from bot.cogs.rosters.files.roster import Roster
from bot.files import gzip_parts
from bot.locales.text import Markup, Text
from bot.text import figures, gear
from bot.text.attachments import file_cards
from bot.text.card import Card, Form, Tone, confirmation, paginate, route, shortened
from rules.book import Rulebook
from rules.skirmish.profile import Profile
from rules.skirmish.soldier import Soldier
from rules.warband import Warband


def paste_form(t: Text, draft: int, text: str = "") -> Form:
    t = t.plain
    words = t("roster-form.title"), t("roster-form.label"), t("roster-form.placeholder")
    return Form(route("roster", draft), *words, text)


def notes(t: Text, roster: Roster, book: Rulebook) -> list[Card]:
    shown = paginate([line] for line in remarks(t, roster, book))
    return [Card(t("roster-notes"), page) for page in shown if page]


def remarks(t: Text, roster: Roster, book: Rulebook) -> list[str]:
    """Says what was guessed, left out or assumed."""
    in_one_line = NoteKind.SKIPPED_COLUMN, NoteKind.OTHER_STAT, NoteKind.STASH
    listed: dict[NoteKind, list[str]] = {kind: [] for kind in in_one_line}
    lines: list[str] = []
    for note in roster.notes:
        if note.kind in listed:
            listed[note.kind].append(note.column or note.typed)
        else:
            lines.append(t(f"note-{note.kind}", **asdict(note) | {"kind": None}))
    lines[:0] = (t(f"note-{kind}", all=each) for kind, each in listed.items() if each)
    if roster.assumed_profile:
        names = [shortened(name, 20) for name in roster.assumed_profile]
        profile = figures.profile_line(t, Profile.starting(book), book)
        lines.append(t("roster-assumed", names=names, profile=profile))
    soldiers = (member for member in roster.members if isinstance(member, Soldier))
    asked = {query.subject for query in roster.unknown.values()}
    carried = (item for soldier in soldiers for item in soldier.gear if item not in asked)
    return lines + gear.remarks(t, book, carried)


def exported(t: Text, name: str, files: Mapping[str, bytes]) -> Card:
    return Card(t("export-heading", name=name), [t("export-csv")], private=True, files=files)


def exported_whole(t: Text, name: str, files: Mapping[str, bytes]) -> list[Card]:
    title = t("export-heading", name=name)
    return file_cards(
        t, title, [t("export-json")], files, private=True, packed=gzip_parts.any_packed(files)
    )


def replacement(t: Text, name: str, new: Warband, old: Warband | None, *parts: object) -> Card:
    """Previews the import of a whole warband. `old` is None if there is none to replace."""
    lines = [t("transfer-file", contents=_contents(t, new))]
    title, label = t("roster-preview", warband=name), "button-import"
    if old:
        lines = [t("transfer-now", contents=_contents(t, old)), *lines]
        title, label = t("transfer-preview", warband=old.name), "button-replace"
    row = confirmation(t, label, "import", *parts)
    effects = ["", t("transfer-effects")] if old else []
    return Card(title, [*lines, *effects], Tone.QUESTION, [row], private=True)


def _contents(t: Text, band: Warband) -> Markup:
    counts = {"soldiers": len(band.soldiers), "troops": len(band.troops), "coins": band.coins}
    return t("transfer-contents", **counts, decisions=len(band.open_decisions))
