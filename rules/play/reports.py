"""A game that was played at a real table, entered all at once."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace

from rules.errors import Refusal
from rules.facts import Who
from rules.play import aftermath, casualties, deployment, routing, standing
from rules.play.casualties import FallReported, Fell
from rules.play.formations import MoraleTested
from rules.play.routing import Flight
from rules.play.state import Play
from rules.script import Script, Unanswered
from rules.skirmish import injuries
from rules.skirmish.injuries import Blow
from rules.skirmish.soldier import Soldier, Status
from rules.troops.morale import Ordeal, TooManyLosses
from rules.warband import Warband


@dataclass(frozen=True, slots=True)
class Item:
    line: int
    who: Who


@dataclass(frozen=True, slots=True)
class Absence(Item):
    pass


@dataclass(frozen=True, slots=True)
class Fall(Item):
    by: Who | None
    blow: Blow
    dice: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Losses(Item):
    count: int


@dataclass(frozen=True, slots=True)
class Rout(Item):
    flight: Flight


@dataclass(frozen=True, slots=True)
class Footing:
    """Where a warband stands in its campaign. A report holds only as long as this does."""

    warband: Who
    games: int
    battle: int | None

    @classmethod
    def of(cls, band: Warband) -> "Footing":
        return cls(band.who(), len(band.record), band.battle.id if band.battle else None)


@dataclass(frozen=True, slots=True)
class Report:
    sides: tuple[Footing, ...]
    absences: tuple[Absence, ...] = ()
    falls: tuple[Fall, ...] = ()
    losses: tuple[Losses, ...] = ()
    routs: tuple[Rout, ...] = ()


class BadReportLine(Refusal):
    line: int
    cause: Refusal


class FellTwice(Refusal):
    soldier: str
    line: int


class SatOutButFought(Refusal):
    soldier: str


class TookNoPart(Refusal):
    soldier: str
    status: Status


class BothRouted(Refusal):
    warband: str


@contextmanager
def blaming(line: int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise BadReportLine(line, refusal) from refusal


def is_open(bands: list[Warband]) -> bool:
    """They are already in a battle of their own, which a report would end."""
    battle = bands[0].battle
    return battle is not None and sorted(battle.sides) == sorted(band.id for band in bands)


def enter(play: Play, report: Report) -> None:
    """All that can be refused, and not one die."""
    _take_field(play, report)
    first_falls: dict[Who, int] = {}
    for fall in report.falls:
        with blaming(fall.line):
            if first_falls.setdefault(fall.who, fall.line) != fall.line:
                raise FellTwice(fall.who.name, first_falls[fall.who])
            _fall(play, fall)
    for losses in report.losses:
        with blaming(losses.line):
            _lose(play, losses.who, losses.count)
    for rout in report.routs:
        with blaming(rout.line):
            _rout(play, rout)
    for side in report.sides:
        routing.review(play, side.warband.warband)
    play.facts = [FallReported(**vars(f)) if isinstance(f, Fell) else f for f in play.facts]


def conclude(play: Play, report: Report) -> None:
    """The aftermath. Injuries with dice from the table go first, so that no other takes them."""
    for fall in report.falls:
        if fall.dice:
            _roll_with_table_dice(play, fall)
    aftermath.end(play, report.sides[0].warband.warband)


def _take_field(play: Play, report: Report) -> None:
    sides = tuple(side.warband.warband for side in report.sides)
    for absence in report.absences:
        with blaming(absence.line):
            _sit_out(play, absence.who)
    absent = dict.fromkeys(absence.who for absence in report.absences)
    if not is_open([play[side] for side in sides]):
        deployment.start(play, sides, absent=frozenset(absent))
    for who in absent:
        play.note(deployment.AbsenceReported(who))


def _sit_out(play: Play, who: Who) -> None:
    """A battle that is already open has counted him in."""
    band = play[who.warband]
    play.soldier(who).check_serving()
    if battle := band.battle:
        if who.member in (*battle.fallen, *battle.deserted, *battle.takedowns):
            raise SatOutButFought(who.name)
        fielded = tuple(other for other in battle.fielded if other != who.member)
        play.put(replace(band, battle=replace(battle, fielded=fielded)))


def _fall(play: Play, fall: Fall) -> None:
    for who in filter(None, (fall.who, fall.by)):
        band = play[who.warband]
        soldier = band.member(who.member)
        if isinstance(soldier, Soldier) and soldier.id not in band.fighting.fielded:
            soldier.check_serving()
            raise TookNoPart(soldier.name, soldier.status)
    casualties.fall(play, fall.who, fall.by, fall.blow, later=True)
    # A rehearsal finds any face that its die cannot show.
    with suppress(Unanswered):
        injuries.injure(Script(lambda _: 1, table=fall.dice), play.soldier(fall.who), fall.blow)


def _lose(play: Play, who: Who, count: int) -> None:
    """The table has rolled whatever tests these losses brought."""
    band, bonus = play[who.warband], play.campaign.settings.hero_bonus
    troop = band.troop(who.member)
    if count > troop.size:
        raise TooManyLosses(count, troop.size)
    if count:
        play.put(band.with_troop(replace(troop, size=troop.size - count)))
        ordeal = Ordeal(
            threat=None,
            morale=troop.morale(bonus),
            influences=troop.influences(bonus),
            start=troop.start,
            before=troop.size,
            lost=count,
            chains=(),
            earlier=None,
        )
        play.note(MoraleTested(who, ordeal))


def _rout(play: Play, rout: Rout) -> None:
    band = play[rout.who.warband]
    if band.fighting.routed:
        return
    if standing.is_decided(play.campaign, band.fighting):
        raise BothRouted(play[band.fighting.enemies_of(band.id)[-1]].name)
    routing.flee(play, band.id, rout.flight)


def _roll_with_table_dice(play: Play, fall: Fall) -> None:
    band = play[fall.who.warband]
    waiting = {casualty.soldier: casualty for casualty in band.fighting.postponed}
    casualty = waiting.pop(fall.who.member)
    play.put(replace(band, battle=replace(band.fighting, postponed=tuple(waiting.values()))))
    play.script.table.extend(fall.dice)
    casualties.roll_injury(play, band.id, casualty)
    play.drop_table_dice()
