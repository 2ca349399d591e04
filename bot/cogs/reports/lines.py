"""What the lines of a battle report mean for the warbands that fought it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from bot.cogs.reports import parser
from bot.cogs.reports.parser import ParsedLine
from bot.core import lookup
from bot.core.call import MOST_TABLE_DICE, TooManyTableDice
from bot.core.skirmish import BlowOptions
from bot.core.view import View
from bot.store.directory import Sort, listings
from bot.text import words
from bot.text.report_words import Keyword
from rules import limits, typed, warband
from rules.book import Table
from rules.errors import Refusal, within
from rules.facts import NOBODY, Who
from rules.play.reports import ReportFaults
from rules.report import (
    Absence,
    Claim,
    Claimed,
    FallLine,
    Item,
    Losses,
    Merit,
    Report,
    Rout,
    SideState,
    Spoils,
)
from rules.skirmish.rout import Flight
from rules.skirmish.soldier import Soldier
from rules.teams import Teams
from rules.warband import Warband

ABOUT_A_FALL = {
    Keyword.FELL,
    Keyword.BY,
    Keyword.WITH,
    Keyword.OVERKILL,
    Keyword.ROW,
    Keyword.INJURY,
    Keyword.DICE,
}
ABOUT_MERIT = {Keyword.XP, Keyword.ADVANCE, Keyword.DICE}
FLIGHTS = {Keyword.ROUTED: Flight.FAILED, Keyword.WITHDREW: Flight.CHOICE}

AnItem = TypeVar("AnItem", bound=Item)


class NotOnHisTable(Refusal):
    soldier: str


class RowContradicts(Refusal):
    row: int


class NobodyNamed(Refusal):
    pass


class OneThingALine(Refusal):
    pass


class NotInThisBattle(Refusal):
    name: str
    near: tuple[str, ...]


class WrongSortInReport(Refusal):
    name: str
    sort: Sort


class TwoScenarios(Refusal):
    pass


@dataclass(frozen=True, slots=True)
class _Scenario(Item):
    name: str


def understand(
    view: View, bands: Sequence[Warband], alliances: Teams, text: str, faults: ReportFaults
) -> Report:
    """Returns a report of the lines that can be read, and adds the others to `faults`."""
    field, book = _Battlefield(view, bands), view.campaign.rulebook
    items: list[Item] = []
    for number, line in parser.lines(text).items():
        with faults.on(number):
            items += field.items(number, parser.read(line, field.names, book))

    def only(kind: type[AnItem]) -> tuple[AnItem, ...]:
        return tuple(item for item in items if isinstance(item, kind))

    scenarios = only(_Scenario)
    for scenario in scenarios[1:]:
        with faults.on(scenario.line):
            raise TwoScenarios
    return Report(
        tuple(SideState.of(view.campaign, band) for band in bands),
        only(Absence),
        only(FallLine),
        only(Losses),
        only(Rout),
        only(Claim),
        only(Spoils),
        only(Merit),
        scenarios[0].name if scenarios else "",
        alliances,
    )


class _Battlefield:
    """Resolves names among the warbands of one battle, so a namesake elsewhere is no clash."""

    def __init__(self, view: View, bands: Sequence[Warband]) -> None:
        self._book = view.campaign.rulebook
        self._bands = {band.id: band for band in bands}
        self._indexes = [each for each in view.names if each.id in self._bands]
        self.names = {
            typed.key(name)
            for each in listings(self._indexes)
            for name in (each.who.name, lookup.full_name(each), lookup.label(each))
        }

    def items(self, line: int, statement: ParsedLine) -> list[Item]:
        """Returns what one parsed line adds to the report."""
        names, said, numbers = statement.names, statement.said, statement.numbers
        if len(statement.dice) > MOST_TABLE_DICE:
            raise TooManyTableDice(MOST_TABLE_DICE)
        if said == {Keyword.SCENARIO} and not names:
            return [_Scenario(line, NOBODY, typed.name(statement.text))]
        if said == {Keyword.DRAW}:
            for name in names:
                self._find(name, lookup.WARBAND)
            return [Claim(line, NOBODY, Claimed.DRAW)]
        if not names:
            if said:
                raise NobodyNamed
            return []
        if said == {Keyword.SAT_OUT}:
            return [Absence(line, self._find(name, lookup.SOLDIER)) for name in names]
        if said in ({Keyword.WON}, {Keyword.FORFEIT}):
            for name in statement.beaten:
                self._find(name, lookup.WARBAND)
            claimed = Claimed(next(iter(said)))
            return [Claim(line, self._find(name, lookup.WARBAND), claimed) for name in names]
        if said and said <= {Keyword.COINS, Keyword.FIND}:
            coins = numbers.get(Keyword.COINS, 0)
            owned = [thing for band in self._bands.values() for thing in band.things]
            gear = words.gear(statement.text, self._book, owned, carried=False)
            within("coins", abs(coins), limits.COINS)
            return [Spoils(line, self._warband(name), coins, gear) for name in names]
        if said & {Keyword.XP, Keyword.ADVANCE} and said <= ABOUT_MERIT:
            points = within("xp", numbers.get(Keyword.XP, 0), limits.EXPERIENCE)
            if statement.dice and len(names) > 1:
                raise OneThingALine
            soldiers = (self._find(name, lookup.SOLDIER) for name in names)
            return [Merit(line, who, points, statement.dice) for who in soldiers]
        # A misspelt name is the likelier slip, so it is reported first.
        name, *others = names
        if [self._find(other) for other in others]:
            raise OneThingALine
        if not said and any(
            typed.key(band.name) == typed.key(name) for band in self._bands.values()
        ):
            return []  # A heading.
        if said <= ABOUT_A_FALL:
            return [self._fall(line, self._find(name, lookup.SOLDIER), statement)]
        if said == {Keyword.LOST}:
            return [Losses(line, self._troop(name), numbers[Keyword.LOST])]
        if len(said) == 1 and (flight := FLIGHTS.get(next(iter(said)))):
            return [Rout(line, self._find(name, lookup.WARBAND), flight)]
        raise OneThingALine

    def _fall(self, line: int, who: Who, statement: ParsedLine) -> FallLine:
        by = self._find(statement.by) if statement.by else None
        attacker = self._bands[by.warband].member(by.member) if by else None
        victim = self._bands[who.warband].soldier(who.member)
        table = self._book.tables.get(self._book.role(victim.role).injury)
        row = _row(table, statement, victim)
        blow = BlowOptions(statement.numbers.get(Keyword.OVERKILL), statement.weapon, row=row).blow(
            victim, attacker if isinstance(attacker, Soldier) else None, self._book
        )
        injury = table[row].name or table[row].id if table and row else ""
        return FallLine(line, who, by, blow, statement.dice, injury)

    def _warband(self, name: str) -> Who:
        """Returns the warband with this name, or that of the member with this name."""
        return self._bands[self._find(name).warband].who()

    def _troop(self, name: str) -> Who:
        force = self._find(name, lookup.FORCE)
        band = self._bands[force.warband]
        if not band.troops:
            raise WrongSortInReport(band.name, Sort.WARBAND)
        return band.who(warband.single(band, force.member))

    def _find(self, name: str, sorts: Sequence[Sort] = lookup.ANYONE) -> Who:
        try:
            return lookup.find(self._indexes, name, sorts)
        except lookup.UnknownName as unknown:
            raise NotInThisBattle(unknown.name, unknown.near) from None
        except lookup.WrongSort as wrong:
            raise WrongSortInReport(wrong.name, wrong.sort) from None


def _row(table: Table | None, statement: ParsedLine, victim: Soldier) -> int | None:
    """Returns the injury table's final result, which a line gives by number, by name, or both."""
    number = statement.numbers.get(Keyword.ROW)
    if not statement.injury:
        return number
    rows = table.rows if table else ()
    results = [n for row in rows if statement.injury == (row.name or row.id) for n in row.results]
    if not results:
        raise NotOnHisTable(victim.name)
    if number is not None and number not in results:
        raise RowContradicts(number)
    return number or results[0]
