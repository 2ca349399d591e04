"""Turns a list's entries into soldiers and troops: their roles, their number and their names."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from string import ascii_uppercase

from bot.cogs.rosters.files import grid, members, vocabulary
from bot.cogs.rosters.files.fields import Column
from bot.cogs.rosters.files.reading import NoteKind, RosterReading
from bot.cogs.rosters.files.record import Record
from bot.text.book_words import Term
from rules import limits, typed
from rules.play.muster import TooManySoldiers, TooManyTroops
from rules.skirmish.soldier import Soldier
from rules.troops.troop import Troop

Member = Soldier | Troop

_STEM = limits.NAME_LENGTH - 5


def members_of(records: list[Record], reading: RosterReading) -> list[tuple[Member, ...]]:
    """Returns the members of each record, and refuses at the first one past a limit."""
    found: list[tuple[Member, ...]] = []
    soldiers = troops = everybody = 0
    groups = Counter[str]()
    roles = _of_one_faction(records, list(_roles(records, reading)), reading)
    for record, role in zip(records, roles, strict=True):
        men = _number_of(record)
        if record.line.is_troop:
            found.append((members.troop(record),) * men)
            troops += men
        else:
            alike = members.soldiers(record, role, men, _group(record, men, groups)) if men else ()
            found.append(alike)
            soldiers += sum(each.serving for each in alike)
        if soldiers > limits.SOLDIERS:
            raise TooManySoldiers(limits.SOLDIERS)
        if troops > limits.TROOPS:
            raise TooManyTroops(limits.TROOPS)
        if (everybody := everybody + men) > grid.MAX_ROWS:
            raise grid.TooManyCells
    return _numbered(found, reading)


def _number_of(record: Record) -> int:
    men = record.number(Column.COUNT, range(limits.SOLDIERS + 1))
    return men or int(men is None or record.line.id in record.reading.answers.lines)


def _roles(records: list[Record], reading: RosterReading) -> Iterator[str]:
    """Yields each one's role. A name or a rank such as `Guard Captain` makes no second leader."""
    book = reading.book
    stated = [_stated_role(each) for each in records]
    listed = {typed.key(members.name_in(each)) for each in records}
    staying = (
        man.role for key, man in reading.present.items() if man.serving and key not in listed
    )
    is_led = any(role and book.role(role).leads for role in (*stated, *staying))
    for record, role in zip(records, stated, strict=True):
        rank = _rank(record)
        if role or record.line.is_troop or (record.has(Column.ROLE) and not rank):
            yield role or book.default_role.key
            continue
        name, men, section = members.name_in(record), _number_of(record), record.line.section
        implied = None if rank else vocabulary.role_in(name, reading, plural=men > 1)
        heading = section and reading.role(section.head, plural=True)
        chosen = book.role(rank or implied or heading or "")
        if chosen.leads and (is_led or men != 1):
            chosen, reading.is_doubtful = book.default_role, True
        is_led |= chosen.leads
        if implied and chosen is not book.default_role:
            reading.is_doubtful |= reading.role(name) != chosen.key
        yield chosen.key


def _of_one_faction(
    records: list[Record], keys: list[str], reading: RosterReading
) -> Iterator[str]:
    """Yields each role. Of several with one name, it takes the warband's faction, or the list's."""
    book = reading.book
    named = defaultdict[str, dict[str, str]](dict)
    for role in book.roles.values():
        if role.faction:
            named[typed.key(role.name or role.key)][role.faction] = role.key
    roles = [book.role(key) for key in keys]
    namesakes = [named[typed.key(role.name or role.key)] for role in roles]
    present = (book.role(man.role).faction for man in reading.present.values())
    votes = Counter(faction for by_faction in namesakes for faction in by_faction)
    faction = next(filter(None, present), "") or max(votes, key=votes.__getitem__, default="")
    for record, role, by_faction in zip(records, roles, namesakes, strict=True):
        if role.faction in ("", faction) or record.line.is_troop:
            yield role.key
        elif faction in by_faction and not record.line.literal:
            yield by_faction[faction]
        else:
            if typed.key(name := members.name_in(record)) not in reading.present:
                record.note(NoteKind.OTHER_FACTION, name, role.faction)
            yield role.key


def _stated_role(record: Record) -> str | None:
    return record.term(Column.ROLE, record.reading.words(Term.ROLE))


def _rank(record: Record) -> str | None:
    """Returns his rank. Of several, such as `Champion` and `Leader`, it is the one that leads."""
    book, ranks = record.reading.book, [cell.written for cell in record.filled(Column.RANK)]
    return max(ranks, key=lambda rank: book.role(rank).leads, default=None)


def _group(record: Record, men: int, groups: Counter[str]) -> str | None:
    """Returns the group of a line's men, or None if it says nothing. A second is `Spearmen B`."""
    name = members.name_in(record)
    stated = record.name(Column.GROUP)
    if stated and (record.line.literal or not vocabulary.is_section(stated)):
        return stated if men > 1 or typed.key(stated) != typed.key(name) else ""
    if men == 1:
        return "" if record.has(Column.GROUP) else None
    groups[typed.key(name)] += 1
    before = groups[typed.key(name)] - 1
    return f"{name[:_STEM]} {ascii_uppercase[before % 26]}" if before else name


def _numbered(found: list[tuple[Member, ...]], reading: RosterReading) -> list[tuple[Member, ...]]:
    """Numbers the fighters who share a name."""
    taken = Counter(typed.key(member.name) for alike in found for member in alike)
    numbers: dict[str, Iterator[int]] = {}

    def numbered(member: Member) -> Member:
        if taken[typed.key(member.name)] == 1:
            return member
        reading.is_doubtful = True
        stem = member.name[:_STEM].rstrip()
        names = (f"{stem} {number}" for number in numbers.setdefault(typed.key(stem), count(1)))
        return replace(member, name=next(name for name in names if typed.key(name) not in taken))

    return [tuple(map(numbered, alike)) for alike in found]
