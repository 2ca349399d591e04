"""Importing and exporting rosters."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace

from bot.cogs.rosters.files.notes import Note
from bot.cogs.rosters.files.roster import Roster
from bot.files import gzip_parts
from bot.locales.text import Markup, Text
from bot.text import figures, gear
from bot.text.attachments import file_cards
from bot.text.book_words import Term
from bot.text.card import Card, Form, Tone, confirmation, paginate, route
from rules.book import Rulebook
from rules.play import muster
from rules.skirmish.profile import Profile
from rules.skirmish.soldier import Soldier
from rules.troops.troop import Troop
from rules.warband import Warband

MEMBERS_SHOWN = 12
LINE_CHARACTERS = 160


def paste_form(t: Text, draft: int, text: str = "") -> Form:
    t = t.plain
    words = t("roster-form.title"), t("roster-form.label"), t("roster-form.placeholder")
    return Form(route("roster", draft), *words, text)


def preview(
    t: Text, name: str, roster: Roster, old: Warband | None, book: Rulebook, *parts: object
) -> list[Card]:
    """Shows how a roster was read. `parts` are the route of its confirm button."""
    lines: list[str] = [_member(t, member, book) for member in roster.members[:MEMBERS_SHOWN]]
    if len(roster.members) > MEMBERS_SHOWN:
        lines.append(t("and-more", count=len(roster.members) - MEMBERS_SHOWN))
    if replaced := muster.namesakes(old, roster.members) if old else ():
        lines += ["", t("roster-replaces", names=[each.name[:30] for each in replaced])]
    row = confirmation(t, "button-import", "import", *parts)
    card = Card(t("roster-preview", warband=name), lines, Tone.QUESTION, [row], private=True)
    return [card, *notes(t, roster, book, private=True)]


def with_revived(t: Text, card: Card, names: Sequence[str]) -> Card:
    """Adds a warning that names the dead and retired who would serve again."""
    if not names:
        return card
    warning = t("roster-revives", names=[name[:30] for name in names])
    return replace(card, lines=[*card.lines, warning])


def notes(t: Text, roster: Roster, book: Rulebook, *, private: bool = False) -> list[Card]:
    lines = [_note(t, note)[: 2 * LINE_CHARACTERS] for note in roster.notes]
    if roster.assumed_profile:
        names = [name[:20] for name in roster.assumed_profile]
        profile = figures.profile_line(t, Profile.starting(book), book)
        lines.append(t("roster-assumed", names=names, profile=profile))
    soldiers = (member for member in roster.members if isinstance(member, Soldier))
    lines += gear.remarks(t, book, (item for soldier in soldiers for item in soldier.gear))
    shown = paginate([line] for line in lines)
    return [Card(t("roster-notes"), page, private=private) for page in shown if page]


def exported(t: Text, name: str, files: Mapping[str, bytes]) -> Card:
    return Card(t("export-heading", name=name), [t("export-csv")], private=True, files=files)


def _note(t: Text, note: Note) -> Markup:
    return t(f"note-{note.kind}", **asdict(note) | {"kind": None})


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


def _member(t: Text, member: Soldier | Troop, book: Rulebook) -> Markup:
    name = t.bold(t.escape(member.name))
    if isinstance(member, Troop):
        what = t("troop-kind", kind=member.kind, quality=member.quality)
        return figures.dotted(name, what, t("men", count=member.size))
    line = figures.dotted(name, Term.ROLE.label(t, book, member.role))
    details = (
        t.join([*figures.gear(t, member.gear), *member.skills]),
        t("roster-xp", xp=member.xp) if member.xp else "",
        figures.profile_line(t, member.profile, book),
    )
    for detail in details:
        line = figures.dotted(line, detail) if len(line + detail) <= LINE_CHARACTERS else line
    return line
