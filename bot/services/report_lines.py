"""What the lines of a battle report mean for the warbands that fought it."""

from collections.abc import Sequence

from bot.services import lookup
from bot.services.call import MOST_TABLE_DICE, TooManyTableDice
from bot.services.change import View
from bot.services.skirmish import Felling
from bot.store.directory import Sort, listings
from bot.vocabulary import report
from bot.vocabulary.report import Keyword, Statement
from rules import typed
from rules.errors import Refusal
from rules.facts import Who
from rules.play import formations, reports
from rules.play.reports import Absence, Fall, Footing, Item, Losses, Report, Rout
from rules.play.routing import Flight
from rules.skirmish.soldier import Soldier
from rules.warband import Warband

ABOUT_A_FALL = {Keyword.FELL, Keyword.BY, Keyword.WITH, Keyword.OVERKILL, Keyword.ROW, Keyword.DICE}
FLIGHTS = {Keyword.ROUTED: Flight.FAILED, Keyword.WITHDREW: Flight.CHOICE}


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


def understand(view: View, bands: Sequence[Warband], text: str) -> Report:
    field = _Field(view, bands)
    items: list[Item] = []
    for number, line in report.lines(text).items():
        with reports.blaming(number):
            items += field.items(number, report.read(line, field.names))
    return Report(
        tuple(map(Footing.of, bands)),
        tuple(item for item in items if isinstance(item, Absence)),
        tuple(item for item in items if isinstance(item, Fall)),
        tuple(item for item in items if isinstance(item, Losses)),
        tuple(item for item in items if isinstance(item, Rout)),
    )


class _Field:
    """The warbands of one battle. A namesake elsewhere in the campaign is no clash."""

    def __init__(self, view: View, bands: Sequence[Warband]) -> None:
        self._bands = {band.id: band for band in bands}
        self._indexes = [each for each in view.stored.warbands.indexes if each.id in self._bands]
        self.names = {
            typed.key(name)
            for each in listings(self._indexes)
            for name in (each.who.name, lookup.full_name(each), lookup.label(each))
        }

    def items(self, line: int, statement: Statement) -> list[Item]:
        names, said = statement.names, statement.said
        if not names:
            if said:
                raise NobodyNamed
            return []
        if said == {Keyword.SAT_OUT}:
            return [Absence(line, self._find(name, lookup.SOLDIER)) for name in names]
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
            return [Losses(line, self._troop(name), statement.numbers[Keyword.LOST])]
        if len(said) == 1:
            return [Rout(line, self._find(name, lookup.WARBAND), FLIGHTS[next(iter(said))])]
        raise OneThingALine

    def _fall(self, line: int, who: Who, statement: Statement) -> Fall:
        if len(statement.dice) > MOST_TABLE_DICE:
            raise TooManyTableDice(MOST_TABLE_DICE)
        by = self._find(statement.by) if statement.by else None
        attacker = self._bands[by.warband].member(by.member) if by else None
        overkill, row = map(statement.numbers.get, (Keyword.OVERKILL, Keyword.ROW))
        blow = Felling(overkill, statement.weapon, row=row).blow(
            self._bands[who.warband].soldier(who.member),
            attacker if isinstance(attacker, Soldier) else None,
        )
        return Fall(line, who, by, blow, statement.dice)

    def _troop(self, name: str) -> Who:
        force = self._find(name, lookup.FORCE)
        band = self._bands[force.warband]
        if not band.troops:
            raise WrongSortInReport(band.name, Sort.WARBAND)
        return band.who(formations.single(band, force.member))

    def _find(self, name: str, sorts: Sequence[Sort] = lookup.ANYONE) -> Who:
        try:
            return lookup.find(self._indexes, name, sorts)
        except lookup.UnknownName as unknown:
            raise NotInThisBattle(unknown.name, unknown.near) from None
        except lookup.WrongSort as wrong:
            raise WrongSortInReport(wrong.name, wrong.sort) from None
