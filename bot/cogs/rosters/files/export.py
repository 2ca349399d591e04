"""Writing a roster as CSV that spreadsheets open safely and that imports back unchanged."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from bot.cogs.rosters.files import grid
from bot.files.gzip_parts import file_name
from bot.files.spreadsheet import Row, as_csv
from bot.text import words
from rules.book import Rulebook
from rules.errors import Refusal
from rules.settings import HeroBonus
from rules.skirmish.soldier import Soldier
from rules.skirmish.wounds import Wound
from rules.troops.troop import Troop

_MOST_CHARACTERS = grid.MAX_TEXT - 10_000  # The rest is for the header.

TROOP_HEADER = ("name", "kind", "quality", "size", "morale")


def soldier_header(book: Rulebook, *, grouped: bool = False) -> Row:
    after = ("xp", "gear", "skills", "injuries", "status", "misses", "notes")
    return "name", "role", *book.stats, *after, *["group"] * grouped


def sheets(
    warband: str,
    soldiers: Sequence[Soldier],
    troops: Sequence[Troop],
    hero_bonus: HeroBonus,
    book: Rulebook,
) -> dict[str, bytes]:
    """Returns each file's content by its name. An empty warband gets a header to fill in."""
    files = {}
    if soldiers or not troops:
        header = soldier_header(book, grouped=any(soldier.group for soldier in soldiers))
        parts = _importable([_soldier_row(soldier, book)[: len(header)] for soldier in soldiers])
        for number, part in enumerate(parts, 1):
            title = f"{warband} soldiers {number if number > 1 else ''}"
            files[file_name(title, "csv")] = as_csv(header, part)
    if troops:
        troops = [troop.under(book) for troop in troops]
        rows = (
            (t.name, t.kind, t.quality, t.size, t.morale(hero_bonus, book=book)) for t in troops
        )
        files[file_name(f"{warband} troops", "csv")] = as_csv(TROOP_HEADER, rows)
    return files


def _importable(rows: Sequence[Row]) -> list[list[Row]]:
    """Splits the rows into as many parts as it takes to stay within the import's limits."""
    parts: list[list[Row]] = [[]]
    size = items = 0
    for row in rows:
        text = as_csv(row, ())
        its_items = sum(str(cell).count(mark) for cell in row for mark in grid.ITEM_MARKS)
        size, items = size + len(text), items + its_items
        if (
            len(parts[-1]) + 1 == grid.MAX_ROWS
            or size > _MOST_CHARACTERS
            or items > grid.MAX_ITEMS - 100
        ):
            parts.append([])
            size, items = len(text), its_items
        parts[-1].append(row)
    return parts


def _soldier_row(soldier: Soldier, book: Rulebook) -> Row:
    return (
        soldier.name,
        book.role(soldier.role).key,
        *(soldier.profile.of(stat) for stat in book.stats.values()),
        soldier.xp,
        "|".join(_item(item, partial(words.gear, book=book)) for item in soldier.gear),
        "|".join(_item(skill, partial(words.skills, book=book)) for skill in soldier.skills),
        "|".join(_wound(wound, book) for wound in soldier.wounds),
        soldier.status,
        soldier.misses,
        "|".join(map(_note, soldier.notes)),
        soldier.group,
    )


def _item(item: str, read: Callable[[str], object]) -> str:
    return item if _reads_back(item, read, (item,)) else words.quoted(item)


def _note(note: str) -> str:
    return note if words.notes(note) == [note] and '"' not in note else words.quoted(note)


def _wound(wound: Wound, book: Rulebook) -> str:
    """Writes a wound with the fewest quotes that let it be read back."""
    name, detail = str(wound.injury), wound.detail or str(wound.turns or "")
    forms = [
        ":".join(filter(None, (each, after)))
        for each in (name, words.quoted(name))
        for after in (detail, detail and words.quoted(detail))
    ]

    def read(text: str) -> object:
        return words.wound(text, book).on_roster

    return next((form for form in forms if _reads_back(form, read, wound.on_roster)), forms[-1])


def _reads_back(text: str, read: Callable[[str], object], value: object) -> bool:
    """Checks that an item reads back, and has no open quote or bracket to spoil the next."""
    with suppress(Refusal):
        loose = re.sub(r'(?:^|(?<=:))"(?:[^"]|"")*"(?=:|$)', "", text)
        is_one = not re.search(r'[,;|"]|\([^)]*$', loose) and not words.means_none(text)
        return is_one and read(text) == value
    return False
