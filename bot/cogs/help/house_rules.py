"""The pages of `/help` where a campaign's rulebook is not as the standard has it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from bot.cogs.help.topics import Subject, TableTopic, Topic
from bot.locales.text import Markup, Text
from bot.text import effects, figures, outline
from bot.text.book_words import Term
from rules.book import STANDARD, BuiltIn, Rulebook, Table
from rules.skirmish.fight import has_fight
from rules.skirmish.skills import Skill
from rules.skirmish.weapons import REROLL_ON, Weapon
from rules.skirmish.wounds import Injury
from rules.troops.troop import Event, Kind, Quality

MOST_LINES = 30
MOST_CHARACTERS = 2400


def rule(t: Text, book: Rulebook, subject: Subject) -> list[str] | None:
    """Words a house rule. Returns None if the standard page holds, and no lines if it is absent."""
    if book is STANDARD and not isinstance(subject, TableTopic):
        return None
    found = _rule(t, book, subject)
    return None if found is None else _shortened(t, found)


def lacks(book: Rulebook, subject: Subject) -> bool:
    """Checks whether the rulebook has switched the subject off."""
    return rule(Text(), book, subject) == []


def _rule(t: Text, book: Rulebook, subject: Subject) -> Iterable[str] | None:
    match subject:
        case TableTopic():
            table = book.tables[subject.table]
            return (
                _row(t, book, table, subject.result) if subject.result else _table(t, book, table)
            )
        case Injury():
            return _injury(t, book, subject)
        case Event() | Kind() | Quality():
            return _topic(t, book, Topic.MORALE) if _has(book, subject) else []
        case Weapon():
            own = {Weapon.SWORD: BuiltIn.SWORD, Weapon.MACE: BuiltIn.MACE}.get(subject)
            return None if (own or BuiltIn.WEAPONS) in book.uses else []
        case Skill():
            return None if book.skills == STANDARD.skills else _skill(t, book, subject)
        case Topic():
            return _topic(t, book, subject)


def _uses(book: Rulebook, topic: Topic) -> bool:
    match topic:
        case Topic.BOARD | Topic.TROOPS:
            return book.morale is not None
        case Topic.RALLY:
            return book.morale is not None and BuiltIn.RALLY in book.uses
        case Topic.ATTACKS:
            return BuiltIn.WEAPONS in book.uses
        case Topic.FIGHTS:
            return has_fight(book)
        case Topic.CAPTIVITY | Topic.RANSOM:
            rows = (
                each for table in book.tables.values() for row in table.rows for each in row.walk()
            )
            return any(row.fate == "captive" for row in rows)
        case Topic.TORTURE:
            return BuiltIn.TORTURE in book.uses and _uses(book, Topic.CAPTIVITY)
    return True


def _topic(t: Text, book: Rulebook, topic: Topic) -> Iterable[str] | None:
    if not _uses(book, topic):
        return []
    match topic:
        case Topic.MORALE if book.morale != STANDARD.morale:
            parts = _sections(t, book, "morale", "events", "bands")
            return [t("help-house.morale"), *parts] if book.morale else []
        case Topic.SOLDIERS if (book.stats, book.roles) != (STANDARD.stats, STANDARD.roles):
            return [*_groups(t, book), *_sections(t, book, "stats", "roles")]
        case Topic.INJURY_ROLL if _injury_roll(book) != _injury_roll(STANDARD):
            return _steps(t, book)
        case Topic.INJURY_TABLE if _tables(book, "injury") != _tables(STANDARD, "injury"):
            return (line for each in _tables(book, "injury") for line in _table(t, book, each))
        case Topic.ROUT if book.rout != STANDARD.rout:
            rout = book.rout
            return (
                [t("help-house.rout"), _line(t, outline.rout_line(t, book, rout))] if rout else []
            )
        case Topic.CAPTIVITY if not {BuiltIn.ESCAPE, BuiltIn.TORTURE} <= book.uses:
            escape, torture = BuiltIn.ESCAPE in book.uses, BuiltIn.TORTURE in book.uses
            return [t("help-house.captivity", escape=escape, torture=torture)]
        case Topic.EXPERIENCE if _careers(book) != _careers(STANDARD):
            return _experience(t, book)
        case Topic.SKILLS if book.skills != STANDARD.skills:
            return [t("help-house.skills", listed=bool(book.skills)), *_sections(t, book, "skills")]
    return None


def addition(t: Text, book: Rulebook, subject: Subject) -> list[str]:
    """Returns what the rulebook adds to a standard page that still holds."""
    return _shortened(t, _added(t, book, subject)) if isinstance(subject, Topic) else []


def _added(t: Text, book: Rulebook, topic: Topic) -> Iterator[str]:
    match topic:
        case Topic.SOLDIERS:
            yield from _groups(t, book)
        case Topic.COINS if book is not STANDARD:
            if any(ware.rare for ware in book.prices.values()):
                yield t("help-club.rare")
            if book.holdings:
                yield t("help-club.holdings")
            yield from _sections(t, book, "money", "holdings", "prices")
        case Topic.ATTACKS if book is not STANDARD:
            yield from _sections(t, book, "counts-as")
        case Topic.REPORT if book.holdings:
            yield t("help-club.holdings")
        case Topic.BATTLES if book.after_battle:
            tables = [Term.TABLE.label(t, book, key) for key in book.after_battle]
            yield t("help-club.after-battle", tables=tables)


def _groups(t: Text, book: Rulebook) -> Iterator[str]:
    yield t("help-club.groups")
    if any(role.advances == "together" for role in book.roles.values()):
        yield t("help-club.together")


def _steps(t: Text, book: Rulebook) -> Iterator[str]:
    if not (tables := _tables(book, "injury")):
        return
    yield t("help-house.roll", tables=[Term.TABLE.label(t, book, each.key) for each in tables])
    for each in (BuiltIn.SWORD, BuiltIn.MACE, BuiltIn.OVERKILL):
        if each in book.uses:
            yield t(f"help-house.{each}", reroll=REROLL_ON)
    yield t("help-house.order")
    for fate, needs in (("dead", book.salvage.dead), ("retired", book.salvage.retired)):
        yield t("help-house.salvage", fate=t("row.fate", fate=fate), needs=needs)


def _experience(t: Text, book: Rulebook) -> Iterator[str]:
    yield t("help-house.experience")
    yield from _sections(t, book, "roles")
    for table in _tables(book, "advance"):
        yield from _table(t, book, table)


def _injury(t: Text, book: Rulebook, injury: Injury) -> list[str] | None:
    found = [(each, row) for each in book.tables.values() for row in each.rows if row.id == injury]
    [standard] = (row for row in STANDARD.tables["injury"].rows if row.id == injury)
    alike = _injury_roll(book) == _injury_roll(STANDARD) and _zeros(book) == _zeros(STANDARD)
    further = not standard.roll or book.tables.get("arm") == STANDARD.tables["arm"]
    if alike and further and [row for _, row in found] == [standard]:
        return None
    return [line for table, row in found for line in _row(t, book, table, row.results[0])]


def _skill(t: Text, book: Rulebook, skill: Skill) -> list[str]:
    listed = not book.skills or any(skill in each for each in book.skills.values())
    return [t("explained", term=skill, effect=t.label(skill, "effect"))] if listed else []


def _row(t: Text, book: Rulebook, table: Table, result: int) -> Iterator[str]:
    row, name = table[result], Term.TABLE.label(t, book, table.key)
    head = t.bold(f"{name}, {effects.span(table, row.results)}")
    yield t("explained", term=head, effect=effects.line(t, book, row))
    if row.roll and row.roll != table.key:
        yield from _table(t, book, book.tables[row.roll])


def _table(t: Text, book: Rulebook, table: Table) -> Iterator[str]:
    return _section(t, outline.table(t, book, replace(table, rows=table.rows[:MOST_LINES])))


def _sections(t: Text, book: Rulebook, *keys: str) -> Iterator[str]:
    found = outline.parts(t, book, [f"outline.{key}" for key in keys])
    return (line for section in found.values() for line in _section(t, section))


def _section(t: Text, section: outline.Section) -> Iterator[str]:
    yield from ("", t.bold(section.heading))
    yield from (_line(t, line) for line in section.lines)


def _line(t: Text, line: outline.RuleLine) -> str:
    return t("explained", term=Markup(line.label), effect=figures.dotted(*line.parts))


def _shortened(t: Text, lines: Iterable[str]) -> list[str]:
    kept: list[str] = []
    for line in islice(lines, MOST_LINES + 1):
        if len(kept) == MOST_LINES or sum(map(len, kept)) >= MOST_CHARACTERS:
            return [*kept, t("help-house.more")]
        kept.append(line[: MOST_CHARACTERS // 2])
    return kept


def _has(book: Rulebook, subject: Event | Kind | Quality) -> bool:
    return subject in Term(type(subject).__name__.lower()).keys(book)


def _tables(book: Rulebook, purpose: str) -> list[Table]:
    keys = dict.fromkeys(getattr(role, purpose) for role in book.roles.values())
    return [book.tables[key] for key in keys if key]


def _injury_roll(book: Rulebook) -> object:
    shifts = book.uses & {BuiltIn.SWORD, BuiltIn.MACE, BuiltIn.OVERKILL}
    return [table.dice for table in _tables(book, "injury")], shifts, book.salvage


def _careers(book: Rulebook) -> object:
    awards = {(r.xp_steps, r.xp_survive, r.xp_takedown, r.xp_win) for r in book.roles.values()}
    return awards, _tables(book, "advance")


def _zeros(book: Rulebook) -> object:
    return {key: stat.at_zero for key, stat in book.stats.items() if stat.at_zero}
