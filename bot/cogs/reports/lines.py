"""What the lines of a battle report mean for the warbands that fought it."""

from collections import ChainMap
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from operator import attrgetter
from typing import TypeVar

from bot.cogs.reports import parser
from bot.cogs.reports.parser import ParsedLine
from bot.core import lookup
from bot.core.call import MOST_TABLE_DICE, TooManyTableDice
from bot.core.skirmish import BlowOptions
from bot.core.view import View
from bot.store.directory import Sort, listings
from bot.text import words
from bot.text.book_words import Term
from bot.text.report_words import Keyword
from rules import groups, limits, things, typed, warband
from rules.book import Lot, Table
from rules.errors import LineFaults, Refusal, within
from rules.facts import NOBODY, Who
from rules.play import holdings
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


class OtherStake(Refusal):
    holding: str


class GroupTooSmall(Refusal):
    group: str
    left: int


class TwoScenarios(Refusal):
    pass


@dataclass(frozen=True, slots=True)
class _Scenario(Item):
    name: str


@dataclass(frozen=True, slots=True)
class _Stake(Item):
    name: str


def understand(
    view: View, bands: Sequence[Warband], alliances: Teams, text: str, faults: LineFaults
) -> Report:
    """Returns a report of the lines that can be read, and adds the others to `faults`."""
    field, book = _Battlefield(view, bands), view.campaign.rulebook
    items: list[Item] = []
    early: dict[int, ParsedLine] = {}
    late: dict[int, ParsedLine] = {}
    for number, line in parser.lines(text).items():
        with faults.on(number):
            statement = parser.read(line, field.names, book)
            (late if field.picks_a_man(statement) else early)[number] = statement
    # A group's fall is that of a man whom no other line accounts for, so those lines go first.
    for number, statement in (early | late).items():
        with faults.on(number):
            items += field.items(number, statement)
    items.sort(key=attrgetter("line"))

    def only(kind: type[AnItem]) -> tuple[AnItem, ...]:
        return tuple(item for item in items if isinstance(item, kind))

    scenarios, stakes = only(_Scenario), only(_Stake)
    for scenario in scenarios[1:]:
        with faults.on(scenario.line):
            raise TwoScenarios
    for stake in stakes[1:]:
        with faults.on(stake.line):
            raise OtherStake(stakes[0].name)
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
        stakes[0].name if stakes else "",
    )


class _Battlefield:
    """Resolves names among the warbands of one battle, so a namesake elsewhere is no clash."""

    def __init__(self, view: View, bands: Sequence[Warband]) -> None:
        self._campaign, self._book = view.campaign, view.campaign.rulebook
        self._gone: set[Who] = set()
        """Those who fell or sat out in the lines so far."""
        self._bands = {band.id: band for band in bands}
        self._indexes = [each for each in view.names if each.id in self._bands]
        self._groups = [
            each.who.name
            for each in listings(self._indexes, "\tgroup\t")
            if each.sort == Sort.GROUP
        ]
        self.names = {
            typed.key(name)
            for each in listings(self._indexes)
            for name in (each.who.name, lookup.full_name(each), lookup.label(each))
        }

    def picks_a_man(self, statement: ParsedLine) -> bool:
        """Tells whether the line has some of a group fall, and leaves open which."""
        return statement.said <= {*ABOUT_A_FALL, Keyword.LOST} and any(
            map(self._group, statement.names)
        )

    def items(self, line: int, statement: ParsedLine) -> list[Item]:
        """Returns what one parsed line adds to the report."""
        names, said, numbers = statement.names, statement.said, statement.numbers
        if len(statement.dice) > MOST_TABLE_DICE:
            raise TooManyTableDice(MOST_TABLE_DICE)
        if said == {Keyword.SCENARIO} and not names:
            return [_Scenario(line, NOBODY, typed.name(statement.text))]
        if said == {Keyword.STAKE} and not names:
            return [_Stake(line, NOBODY, self._stake(statement.text))]
        if said == {Keyword.DRAW}:
            for name in names:
                self._find(name, lookup.WARBAND)
            return [Claim(line, NOBODY, Claimed.DRAW)]
        if not names:
            if said:
                raise NobodyNamed
            return []
        if said == {Keyword.SAT_OUT}:
            absent = [who for name in names for who in self._soldiers(name)]
            self._gone.update(absent)
            return [Absence(line, who) for who in absent]
        if said in ({Keyword.WON}, {Keyword.FORFEIT}):
            for name in statement.beaten:
                self._find(name, lookup.WARBAND)
            claimed = Claimed(next(iter(said)))
            return [Claim(line, self._find(name, lookup.WARBAND), claimed) for name in names]
        if said and said <= {Keyword.COINS, Keyword.FIND}:
            return [each for name in names for each in self._spoils(line, name, statement)]
        if said & {Keyword.XP, Keyword.ADVANCE} and said <= ABOUT_MERIT:
            return self._merits(line, statement)
        # A misspelt name is the likelier slip, so it is reported first.
        name, *others = names
        if [self._group(other) or self._find(other) for other in others]:
            raise OneThingALine
        if not said and self._is_a_warband(name):
            return []  # A heading.
        if said == {Keyword.LOST} and self._group(name):
            name, said = f"{numbers[Keyword.LOST]} {name}", set()
        if said <= ABOUT_A_FALL:
            victims = self._soldiers(name, falls=True)
            if statement.dice and len(victims) > 1:
                raise OneThingALine
            self._gone.update(victims)
            return [self._fall(line, who, statement) for who in victims]
        if said == {Keyword.LOST}:
            return [Losses(line, self._troop(name), numbers[Keyword.LOST])]
        if len(said) == 1 and (flight := FLIGHTS.get(next(iter(said)))):
            return [Rout(line, self._find(name, lookup.WARBAND), flight)]
        raise OneThingALine

    def _fall(self, line: int, who: Who, statement: ParsedLine) -> FallLine:
        by = self._attacker(statement.by) if statement.by else None
        attacker = self._bands[by.warband].member(by.member) if by else None
        victim = self._bands[who.warband].soldier(who.member)
        table = self._book.tables.get(self._book.role(victim.role).injury)
        row = _row(table, statement, victim)
        blow = BlowOptions(statement.numbers.get(Keyword.OVERKILL), statement.weapon, row=row).blow(
            victim, attacker if isinstance(attacker, Soldier) else None, self._book
        )
        injury = table[row].name or table[row].id if table and row else ""
        return FallLine(line, who, by, blow, statement.dice, injury)

    def _spoils(self, line: int, name: str, statement: ParsedLine) -> list[Spoils]:
        """Returns what a line gives or takes, with an item of its own for each rolled amount."""
        who, coins = self._warband(name), statement.numbers.get(Keyword.COINS, 0)
        within("coins", abs(coins), limits.COINS)
        owned, gear, rolled = self._bands[who.warband].things, list[str](), list[Spoils]()
        if dice := statement.rolls.get(Keyword.COINS):
            within("coins", dice.highest, limits.COINS)
            rolled, coins = [Spoils(line, who, coins, times=dice)], 0
        for item in words.items(statement.text):
            lot = Lot.parse(item, ChainMap(things.index(owned), self._book.things))
            if lot.amount.count:
                one = words.gear(lot.thing, self._book, owned)[:1]
                rolled.append(Spoils(line, who, gear=one, times=lot.amount))
            else:
                gear += words.gear(item, self._book, owned, carried=False)
        fixed = [Spoils(line, who, coins, tuple(gear))] if coins or gear or not rolled else []
        return fixed + rolled

    def _merits(self, line: int, statement: ParsedLine) -> list[Item]:
        points = within("xp", statement.numbers.get(Keyword.XP, 0), limits.EXPERIENCE)
        if times := statement.rolls.get(Keyword.XP):
            within("xp", times.highest, limits.EXPERIENCE)
        earners = []
        for name in statement.names:
            named = self._soldiers(name)
            band = self._bands[named[0].warband]
            totals = groups.earners(self._book, (band.soldier(who.member) for who in named))
            earners += [band.who(mates[0]) for mates in totals] or named
        if statement.dice and len(earners) > 1:
            raise OneThingALine
        return [Merit(line, who, points, statement.dice, times) for who in earners]

    def _stake(self, name: str) -> str:
        holding = Term.HOLDING.read(self._book, name)
        holdings.check_stake(self._campaign, holding, self._bands)
        for battle in filter(None, (band.battle for band in self._bands.values())):
            if battle.stake not in ("", holding):
                raise OtherStake(battle.stake)
        return holding

    def _soldiers(self, name: str, *, falls: bool = False) -> list[Who]:
        """Returns the soldier of this name, or as many of a group as it counts: `2 Spearmen`.

        With no count, one man falls, and anything else is for all who are on the field. The last
        on the roster are picked first.
        """
        if not (group := self._group(name)):
            return [self._find(name, lookup.SOLDIER)]
        band, (count, rest) = self._bands[group.warband], things.leading_count(name)
        members, left = groups.members(band, group), set(map(band.who, band.standing)) - self._gone
        if not falls and rest == name:
            return [who for who in members if who in left] or list(members[:1])
        standing = [who for who in reversed(members) if who in left]
        if not 0 < count <= len(standing):
            raise GroupTooSmall(group.name, len(standing))
        return standing[:count]

    def _attacker(self, name: str) -> Who:
        """Returns who struck a blow. For a group, that is its first man who took the field."""
        if not (group := self._group(name)):
            return self._find(name)
        band = self._bands[group.warband]
        members, fielded = groups.members(band, group), set(map(band.who, band.standing))
        return min(members, key=lambda who: (who not in fielded, who in self._gone))

    def _group(self, text: str) -> Who | None:
        """Returns the group that a text names, with or without a count, or in the singular."""
        if not self._groups:
            return None
        name = text
        if typed.key(text) not in self.names:
            _, name = things.leading_count(text)
            name = next((g for g in self._groups if things.singular(g, things.index([name]))), name)
        with suppress(lookup.UnknownName, lookup.WrongSort):
            who = lookup.find(self._indexes, name, lookup.SOLDIERS)
            return who if groups.members(self._bands[who.warband], who) else None
        return None

    def _is_a_warband(self, name: str) -> bool:
        if any(typed.key(band.name) == typed.key(name) for band in self._bands.values()):
            return True
        return not self._group(name) and not self._find(name).member

    def _warband(self, name: str) -> Who:
        """Returns the warband with this name, or that of the member with this name."""
        return self._bands[self._find(name, lookup.ANY_OR_GROUP).warband].who()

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
