"""Reading one line of a list: its marks, its cost, its head and what follows the head."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import lru_cache

from bot.cogs.rosters.files import grid, profiles, vocabulary
from bot.cogs.rosters.files.fields import LARGEST_GROUP, OF_TROOPS, Cell, Column
from bot.cogs.rosters.files.reading import QueryTopic, RosterReading
from bot.text import words
from bot.text.book_words import Term
from rules import limits

_QUOTED = r'"[^"]*(?:""[^"]*)*"'
_BULLETS = re.compile(r"(?:(?:[-*+.>–—] |[•◦·▪‣→└├]─* ?)+|(?P<number>[0-9]{1,3}[.)] ))?")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,2}|`)(?=[^\s*_])([^*_`]{1,200})\1(?![\w*])")
_HEADING = re.compile(r"#{1,6} (.+)|// ?(.*)|([-+=~*])\3* (.+) \3+|([-+=~])\5+(.+?)\5+")
_BRACKET = re.compile(rf"{_QUOTED}|[(\[]([^()\[\]]{{1,200}})[)\]]")
_DASH = re.compile(rf"{_QUOTED}|\([^()]*\)|( [-–—=·•/] (?![0-9]\+)|(?<![0-9]) / )")
_HEAD = re.compile(rf"({_QUOTED}(?= *(?:[,;|:(]|$))|[^,;|:(]*)(.*)")
_WITH = re.compile(r" (?:with|w/|mit|con|armed with) ", re.IGNORECASE)
_SEVERAL = (
    re.compile(r"(?P<count>[0-9]{1,3})(?: ?(?P<times>[x×]) |×| )(?P<name>\D.*)"),
    re.compile(r"(?P<name>.+?) \(?(?P<times>[x×]) ?(?P<count>[0-9]{1,3})\)?"),
    re.compile(r"(?P<name>.+?) \((?P<count>[0-9]{1,3})(?P<times>[x×])\)"),
)
_FIGURE = re.compile(r"(.+?) ([0-9]+ ?[^\W\d]+|[^\W\d]+ ?[0-9]+)")
_COUNT = re.compile(r"[x×] ?([0-9]{1,3})|([0-9]{1,3}) ?[x×]")
_LISTS = (Column.GEAR, Column.SKILLS, Column.INJURIES, Column.NOTES)


class LineShape(Enum):
    ENTRY = auto()
    """A fighter, unless its place in the list shows it to be something else."""
    DETAIL = auto()
    """Gear or the like, of the fighter above."""
    SECTION = auto()
    """A heading such as `Heroes`."""
    SKIPPED = auto()
    """A sum, a setting or a footer."""
    TITLE = auto()
    """A title or a total around a table, about which there is no doubt."""


@dataclass(eq=False, slots=True)
class Line:
    row: int
    text: str
    """As the preview quotes it."""
    head: str = ""
    """The name, if it is a fighter's line."""
    whole: str = ""
    """All that stands under no heading, without costs."""
    cells: list[Cell] = field(default_factory=list)
    shape: LineShape = LineShape.ENTRY
    count: int | None = None
    cost: int | None = None
    is_troop: bool = False
    depth: int = 0
    is_heading: bool = False
    """It is marked as one, with `##` or a final colon."""
    after_gap: bool = False
    under_name: bool = False
    """Its head stands under a heading that says it is a name."""
    literal: bool = False
    """It is a row of an export, in which nothing is implied."""
    section: "Line | None" = None
    """The heading that it stands under."""
    id: int = 0
    sheet: str = ""


def read(row: grid.GridRow, reading: RosterReading) -> Line:
    """Reads a row that stands under no header."""
    line = marked(row.number, " | ".join(row.texts).replace("\n", " | "), row.indent)
    text, line.cost = without_costs(line.head, reading)
    text = _DASH.sub(lambda found: " | " if found[1] else found[0], text).strip(" ,|")
    line.is_heading |= text.endswith(":")
    label, colon, rest = text.partition(": ")
    if colon and vocabulary.is_section(label.rstrip("0123456789")) and vocabulary.words_of(rest):
        text = rest  # `Henchmen: 3 Spearmen`, and New Recruit's `Char1: 1x Captain`.
    line.whole = text.rstrip(": ")
    _split(line, line.whole, reading)
    if line.shape is LineShape.ENTRY:
        line.shape = shape_of(line, reading)
    return line


def marked(row: int, text: str, indent: int) -> Line:
    """Returns a line whose head is the text without its Markdown and its bullet."""
    text, is_heading = _EMPHASIS.sub(r"\2", text), False
    while len(text) < 200 and (heading := _HEADING.fullmatch(text)):
        text, is_heading = heading[1] or heading[2] or heading[4] or heading[6] or "", True
    bullets = _BULLETS.match(text)
    assert bullets
    text = text[bullets.end() :]
    depth = indent + (1 if bullets["number"] else len(bullets[0]))
    return Line(row, text, text, text, depth=depth, is_heading=is_heading)


def without_costs(text: str, reading: RosterReading) -> tuple[str, int | None]:
    """Takes the costs out, and returns the first. A bare number in brackets is one."""
    priced, costs = _price_pattern(reading.book.money.name), list[str]()

    def bracket(found: re.Match[str]) -> str:
        if found[1] is None:
            return found[0]
        kept = []
        for item in re.split(r", |[;|]", found[1]):
            is_a_figure = found[0][0] == "[" and re.match(r"-?[0-9]", item)
            says_otherwise = vocabulary.labelled(item) or _COUNT.fullmatch(item)
            is_free = vocabulary.LIST_WORDS.get(item) == "free"
            if is_free or vocabulary.is_number(item) or priced.fullmatch(item):
                costs.append(item)
            elif says_otherwise or not is_a_figure:
                kept.append(item)
        return f"({', '.join(kept)})" if kept else ","

    def price(found: re.Match[str]) -> str:
        costs.append(found["price"] or "")
        return "," if found["price"] else found[0]

    text = priced.sub(price, _BRACKET.sub(bracket, text))
    return text, next((amount(each) or 0 for each in costs if each), None)


def amount(text: str) -> int | None:
    """Returns the first number in a text, which may have marks between its thousands."""
    found = re.search(r"[0-9]{1,9}", re.sub(r"[.,'](?=[0-9]{3})", "", text))
    return int(found[0]) if found else None


def set_name(line: Line, name: str) -> None:
    """Reads `3 Spearmen`, `3x Spearman` or `Spearmen x3`. A troop `3 Musketeers` is one."""
    several = next(filter(None, (form.fullmatch(name[:200]) for form in _SEVERAL)), None)
    line.head = name
    if several and (several["times"] or not line.is_troop):
        line.head, line.count = several["name"], int(several["count"])


def shape_of(line: Line, reading: RosterReading) -> LineShape:
    """Judges a line by its own words."""
    head = line.head
    is_bare = all(cell.field in (Column.COST, Column.SIZE) for cell in line.cells)
    has_label = re.match(rf"{re.escape(head)}[^,;]{{0,20}}:", line.text)
    if not re.search(r"\w", head) or re.search(r"https?://|www\.", line.text):
        return LineShape.SKIPPED
    if vocabulary.LIST_WORDS.get(" ".join(head.split()[:2])) == "footer":
        return LineShape.SKIPPED
    if vocabulary.is_bookkeeping(head, reading) and (is_bare or has_label):
        return LineShape.SKIPPED
    is_a_sum = line.cost is not None and all(
        cell.field in (Column.COST, Column.WORDS) and cell.likely is not Column.GEAR
        for cell in line.cells
    )
    if is_a_sum and "(" not in line.text and vocabulary.speaks_of_money(head, reading):
        return LineShape.SKIPPED  # `Gold after the game: 25`
    is_section = vocabulary.is_section(head) or (line.is_heading and reading.role(head))
    if is_bare and line.count is None and is_section:
        return LineShape.SECTION
    if reading.answer(QueryTopic.WORD, head) == Column.NAME or head.startswith('"'):
        return LineShape.ENTRY
    known = vocabulary.known_as(head, reading)
    if known is Column.ROLE or vocabulary.is_fighter(head, reading):
        return LineShape.ENTRY
    # A man may be called Pike or Swift, but then the rest of his line does not go with that.
    is_gear = vocabulary.is_thing(head, reading)
    telling = (Column.ROLE, Column.XP, Column.KIND, *[Column.GEAR] * (not is_gear))
    is_a_name = any(cell.field in telling for cell in line.cells)
    return LineShape.DETAIL if (known or is_gear) and not is_a_name else LineShape.ENTRY


def cells(text: str, reading: RosterReading, likely: Column | None = None) -> Iterator[Cell]:
    """Reads the parts of a text. A label such as `Skills:` holds for the unknown ones after it."""
    label: Cell | None = None
    for part in _parts(text, reading):
        cell = vocabulary.cell_of(part, reading, likely)
        if vocabulary.labelled(part):
            label = cell if cell.field in _LISTS else None
        elif label and (cell.field is Column.WORDS or label.field is Column.NOTES):
            cell = replace(label, written=part)
        yield cell


def _split(line: Line, text: str, reading: RosterReading) -> None:
    """Sets a line's head, count and cells."""
    text = re.sub(r"^(?:[0-9]{1,4} ?[,;|] ?)+(?=.*[^\W\d])", "", text)  # A running number.
    parts = words.items(text)
    first = parts[0] if parts else ""
    label = vocabulary.labelled(f"{first}:" if line.is_heading and ":" not in first else first)
    if label and label.field is Column.NAME and label.written:
        text = label.written + text.partition(first)[2]
    elif label or all(profiles.is_profile(part, reading) for part in parts[:2] or [""]):
        line.head, line.cells = (
            "",
            list(cells(text, reading)) if label is None or label.written else [],
        )
        is_a_sum = line.cells and all(cell.field is Column.COST for cell in line.cells)
        line.shape = LineShape.SKIPPED if is_a_sum else LineShape.DETAIL
        return
    found = _HEAD.match(text)
    assert found
    head, rest = found[1].strip(), found[2]
    name, *carried = _WITH.split(head, maxsplit=1)
    if carried and not name.isdecimal() and vocabulary.is_thing(carried[0], reading):
        head, rest = name, f"{carried[0]} {rest}"
    if (figure := _FIGURE.fullmatch(head[:200])) and vocabulary.is_experience(figure[2]):
        head, rest = figure[1], f"{figure[2]}, {rest}"
    while bracket := re.match(r"[ ,]*\(([^()]*)\)", rest):
        rest = rest[bracket.end() :]
        line.cells += cells(bracket[1], reading, Column.NOTES)
    line.cells += cells(rest, reading)
    if troop := _as_troop(line, reading):
        line.cells, line.is_troop = troop, True
    if sized := _troop_with_size(line, head, reading):
        (head, line.cells), line.is_troop, reading.is_doubtful = sized, True, True
    set_name(line, head)
    for cell in line.cells.copy():
        if times := _COUNT.fullmatch(cell.written):
            line.count = int(times[1] or times[2])
            line.cells.remove(cell)
        elif cell.field is Column.COST and line.cost is None:
            line.cost = amount(cell.written)


def _as_troop(line: Line, reading: RosterReading) -> list[Cell] | None:
    """Returns the cells of a troop, if the line has a kind and either a size or nothing else."""
    found = [each for cell in line.cells for each in _troop_cells(cell, reading)]
    fields = {cell.field for cell in found}
    kinds = [cell.written for cell in found if cell.field is Column.KIND]
    if not any(vocabulary.is_kind(kind, reading) for kind in kinds):
        return None
    lacks_only_size = fields <= OF_TROOPS and line.cost is None and reading.book.morale
    return found if Column.SIZE in fields or lacks_only_size else None


def _troop_with_size(
    line: Line, head: str, reading: RosterReading
) -> tuple[str, list[Cell]] | None:
    """Returns the name and cells of a troop such as `80 militia` or `50 Pikemen (soldiers)`."""
    sized = re.fullmatch(r"([0-9]{2,6}) (?![x×] )(\D.*)", head)
    if not sized or int(sized[1]) <= LARGEST_GROUP:
        return None
    if any(cell.field in (Column.SIZE, Column.GEAR, Column.XP) for cell in line.cells):
        return None
    named = (_troop_cells(Cell(Column.WORDS, word), reading) for word in sized[2].split()[:4])
    implied = [cell for cell, *_ in named if cell.field in (Column.KIND, Column.QUALITY)]
    for more in ([], implied):
        stated = [*line.cells, *more, Cell(Column.SIZE, sized[1])]
        if troop := _as_troop(replace(line, cells=stated), reading):
            return sized[2], troop
    return None


def _troop_cells(cell: Cell, reading: RosterReading) -> list[Cell]:
    """Splits a cell such as `50 veteran soldiers` into a size, a quality and a kind."""
    qualities = reading.words(Term.QUALITY)

    def field_of(word: str) -> Column | None:
        if vocabulary.is_number(word):
            return Column.SIZE
        if vocabulary.is_kind(word, reading):
            return Column.KIND
        return Column.QUALITY if word in qualities or qualities.guess(word) else None

    if cell.field in (Column.WORDS, Column.ROLE, Column.COST) and cell.likely is not Column.GEAR:
        for parts in (cell.written.split()[:4], [cell.written]):
            found = [Cell(column, part) for part in parts if (column := field_of(part))]
            if len(found) == len(parts):
                return found
    return [cell]


def _parts(text: str, reading: RosterReading) -> Iterator[str]:
    items = words.items(text)
    reading.count_parts(max(len(items), 1) + text.count(": "))
    for item in items:
        part = re.sub(r"^(?:[:+&] ?|(?:and|und|e) )+|(?<=[^\W\d]{4})\.$", "", item)
        pair = part.split("/", 2)
        thing, _, figure = part.rpartition(" ")
        is_a_price = figure.isdecimal() and int(figure[:9]) > limits.GEAR
        if len(pair) > 1 and all(vocabulary.is_thing(each, reading) for each in pair):
            yield from pair  # `spear/shield`
        elif is_a_price and not vocabulary.labelled(part) and vocabulary.is_thing(thing, reading):
            yield from (thing, figure)  # `crossbow 75`
        elif vocabulary.labelled(part) or vocabulary.known_as(part, reading):
            yield part
        else:
            yield from filter(None, map(str.strip, part.split(": ")))


@lru_cache(maxsize=64)
def _price_pattern(money: str) -> re.Pattern[str]:
    names = sorted(filter(None, [money, *vocabulary.listed("money")]), key=len, reverse=True)
    unit, each = "|".join(map(re.escape, names)), "|".join(vocabulary.listed("each"))
    price = rf"(?<![\w.,'])(?:(?:{each}) )?[0-9][0-9.,']{{0,9}} ?(?:{unit})(?: (?:{each}))?\.?"
    return re.compile(rf"{_QUOTED}|(?P<price>{price})(?! ?[^\W\d]{{3}}|\w)", re.IGNORECASE)
