"""A game that was played at a real table, entered all at once."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from rules import limits
from rules.book import Amount
from rules.bounds import FACES, Face
from rules.campaign import Campaign
from rules.errors import LineFaults, Refusal, blaming, within
from rules.facts import Fact, Who
from rules.play import aftermath, casualties, deployment, holdings, results, routing, treasury
from rules.play.casualties import FallReported, Fell
from rules.play.corrections import StashFull
from rules.play.morale import MoraleTested
from rules.play.results import Score, StatedResult
from rules.play.state import Play
from rules.play.treasury import Purse
from rules.report import Claimed, FallLine, Merit, Report, Rout, SideState, Spoils
from rules.script import Script, Unanswered
from rules.skirmish import injuries
from rules.skirmish.soldier import Soldier, Status
from rules.troops.morale import MoraleResult, TooManyLosses
from rules.warband import Warband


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


class ForfeitButFought(Refusal):
    warband: str


class TwoResults(Refusal):
    line: int


class ReportOutdated(Refusal):
    pass


class SpoilsTaken(Fact):
    purse: Purse | None
    gear: tuple[str, ...]
    dice: tuple[Face, ...] = ()
    times: Amount | None = None
    """The dice that the line named, if it gave no number."""


def is_open(bands: Sequence[Warband]) -> bool:
    """Whether just these warbands are already in a battle, which a report would end."""
    battle = bands[0].battle
    return battle is not None and sorted(battle.sides) == sorted(band.id for band in bands)


def check_current(campaign: Campaign, report: Report) -> None:
    """Refuse a report that has waited while its warbands played on."""
    for side in report.sides:
        if not (band := campaign.get(side.warband.warband)) or SideState.of(campaign, band) != side:
            raise ReportOutdated
    check_names(campaign, report)


def check_names(campaign: Campaign, report: Report) -> None:
    for who in report.named():
        band = campaign.get(who.warband)
        if band is None or band.who(band.member(who.member)) != who:
            raise ReportOutdated


def enter(play: Play, report: Report, faults: LineFaults | None = None) -> None:
    """Check and enter a report's lines without rolling a die.

    `conclude` must follow. `faults` has the lines that could not be read.
    """
    faults = LineFaults() if faults is None else faults
    _take_field(play, report, faults)
    if report.stake and not play[report.warbands[0]].fighting.stake:
        holdings.stake(play, report.warbands[0], report.stake)
    enter_casualties(play, report, faults)
    for rout in report.routs:
        with faults.on(rout.line):
            _rout(play, rout)
    enter_spoils(play, report, faults)
    for side in report.warbands:
        routing.review(play, side)
    verdict = _verdict(play, report, faults)
    teams = deployment.lineup(play.campaign, play[report.warbands[0]].fighting.teams)
    for merit in report.merits:
        with faults.on(merit.line):
            check_merit(play, merit)
            if not verdict.is_played_by(merit.who.warband, teams):
                raise ForfeitButFought(verdict.forfeits[0].name)
    faults.check()
    mark_reported(play)


def enter_casualties(play: Play, report: Report, faults: LineFaults) -> None:
    first_falls: dict[Who, int] = {}
    for fall in report.falls:
        with faults.on(fall.line):
            if first_falls.setdefault(fall.who, fall.line) != fall.line:
                raise FellTwice(fall.who.name, first_falls[fall.who])
            _fall(play, fall)
    for losses in report.losses:
        with faults.on(losses.line):
            _lose(play, losses.who, losses.count)


def enter_spoils(play: Play, report: Report, faults: LineFaults) -> None:
    """Enter the coins and gear, gains first, so that they can cover what is paid."""
    for spoils in sorted(report.spoils, key=lambda spoils: spoils.coins < 0):
        with faults.on(spoils.line):
            holdings.check_none(play.campaign.rulebook, spoils.gear)
            if not spoils.times:
                _take_spoils(play, spoils)


def roll_amounts(play: Play, report: Report) -> tuple[Merit, ...]:
    """Roll the amounts that lines gave as dice. Take the spoils, and return the merits.

    Dice have been seen by then, so what a warband cannot pay or store is left.
    """

    def rolled(amount: Amount) -> tuple[int, tuple[int, ...]]:
        dice = tuple(play.script.roll("report", amount.sides) for _ in range(amount.count))
        return amount.of(sum(dice)), dice

    for spoils in sorted(report.spoils, key=lambda spoils: spoils.coins < 0):
        if spoils.times:
            band, (times, dice) = play[spoils.who.warband], rolled(spoils.times)
            coins = max(spoils.coins * times, -band.coins)
            purse = treasury.receive(play, band.id, coins) if spoils.coins else None
            gear = spoils.gear * min(times, limits.STASH - len(band.stash))
            play.stash(band.id, gear)
            play.note(SpoilsTaken(band.who(), purse, gear, dice, spoils.times))
    return tuple(
        replace(each, points=rolled(each.times)[0]) if each.times else each
        for each in report.merits
    )


def mark_reported(play: Play) -> None:
    play.facts = [FallReported(**vars(f)) if isinstance(f, Fell) else f for f in play.facts]


def conclude(play: Play, report: Report) -> None:
    """Roll the injuries of an entered report, and end the battle."""
    verdict = _verdict(play, report, LineFaults())
    roll_with_table_dice(play, report)
    merits = roll_amounts(play, report)
    aftermath.end(
        play, report.warbands[0], verdict=verdict, scenario=report.scenario, merits=merits
    )


def roll_with_table_dice(play: Play, report: Report) -> None:
    """Roll the injuries that came with table dice, first, so that no other takes those dice."""
    for fall in report.falls:
        if fall.dice:
            with blaming(fall.line):
                _roll_with_table_dice(play, fall)


def check_merit(play: Play, merit: Merit) -> None:
    band, soldier = play[merit.who.warband], play.soldier(merit.who)
    _check_took_part(band, soldier)
    book = play.campaign.rulebook
    if table := book.tables.get(book.role(soldier.role).advance):
        table.dice.roll(Script(lambda _: 1, table=merit.dice), "advance")  # A rehearsal.
    for face in merit.dice:
        within("dice", face, FACES)


def _take_field(play: Play, report: Report, faults: LineFaults) -> None:
    for absence in report.absences:
        with faults.on(absence.line):
            _sit_out(play, absence.who)
    absent = dict.fromkeys(absence.who for absence in report.absences)
    if not is_open([play[side] for side in report.warbands]):
        deployment.start_teams(play, report.teams, absent=frozenset(absent))
    for who in absent:
        play.note(deployment.AbsenceReported(who))


def _verdict(play: Play, report: Report, faults: LineFaults) -> StatedResult:
    """Return the claimed result, checking each claim against routs, forfeits and other claims."""
    battle = play[report.warbands[0]].fighting
    teams = deployment.lineup(play.campaign, battle.teams)
    routed = [side for side in battle.sides if play[side].fighting.routed]
    forfeits = {claim.who: claim for claim in report.claims if claim.claimed is Claimed.FORFEIT}
    verdict = StatedResult(forfeits=tuple(forfeits))
    unplayed = [play[side] for side in battle.sides if not verdict.is_played_by(side, teams)]
    for who, claim in forfeits.items():
        with faults.on(claim.line):
            if any(band.has_bled or band.fighting.takedowns for band in unplayed):
                raise ForfeitButFought(who.name)
    first: tuple[int, Score] | None = None
    for claim in report.claims:
        if claim.claimed is not Claimed.FORFEIT:
            with faults.on(claim.line):
                draw = claim.claimed is Claimed.DRAW
                verdict = replace(verdict, winner=None if draw else claim.who, draw=draw)
                score = results.judge(teams, routed, verdict)
                first = first or (claim.line, score)
                if score != first[1]:
                    raise TwoResults(first[0])
    return verdict


def _take_spoils(play: Play, spoils: Spoils) -> None:
    band, coins = play[spoils.who.warband], spoils.coins
    if len(band.stash) + len(spoils.gear) > limits.STASH and spoils.gear:
        raise StashFull(limits.STASH)
    treasury.check_affords(band, -coins, play.campaign.rulebook)
    if coins:
        play.note(SpoilsTaken(band.who(), treasury.receive(play, band.id, coins), ()))
    if spoils.gear:
        play.stash(band.id, spoils.gear)
        play.note(SpoilsTaken(band.who(), None, spoils.gear))


def _check_took_part(band: Warband, soldier: Soldier) -> None:
    if soldier.id not in band.fighting.fielded:
        soldier.check_serving()
        raise TookNoPart(soldier.name, soldier.status)


def _sit_out(play: Play, who: Who) -> None:
    """Take an absent soldier out of an open battle, which has counted him in."""
    band = play[who.warband]
    play.soldier(who).check_serving()
    if battle := band.battle:
        if who.member in (*battle.fallen, *battle.deserted, *battle.takedowns):
            raise SatOutButFought(who.name)
        fielded = tuple(other for other in battle.fielded if other != who.member)
        play.put_battle(band.id, fielded=fielded)


def _fall(play: Play, fall: FallLine) -> None:
    for who in filter(None, (fall.who, fall.by)):
        band = play[who.warband]
        soldier = band.member(who.member)
        if isinstance(soldier, Soldier):
            _check_took_part(band, soldier)
    casualties.fall(play, fall.who, fall.by, fall.blow, later=True)
    # A rehearsal finds any face that its die cannot show.
    script, coins = Script(lambda _: 1, table=fall.dice), play[fall.who.warband].coins
    with suppress(Unanswered, injuries.NoInjuryTable):
        victim, book = play.soldier(fall.who), play.campaign.rulebook
        injuries.injure(script, victim, fall.blow, book=book, coins=coins)


def _lose(play: Play, who: Who, count: int) -> None:
    """Take losses off a troop without a morale test, since the table has rolled those."""
    band, bonus = play[who.warband], play.campaign.settings.hero_bonus
    troop = band.troop(who.member).settled()
    if count > troop.size:
        raise TooManyLosses(count, troop.size)
    if count:
        play.put(band.with_troop(replace(troop, size=troop.size - count)))
        ordeal = MoraleResult(
            threat=None,
            morale=troop.morale(bonus, book=play.campaign.rulebook),
            influences=troop.influences(bonus, play.campaign.rulebook),
            start=troop.start,
            before=troop.size,
            lost=count,
            chains=(),
            earlier=None,
            kind=troop.kind,
        )
        play.note(MoraleTested(who, ordeal))


def _rout(play: Play, rout: Rout) -> None:
    band = play[rout.who.warband]
    if band.fighting.routed:
        return
    if deployment.is_decided(play.campaign, band.fighting):
        raise BothRouted(play[band.fighting.enemies_of(band.id)[-1]].name)
    routing.flee(play, band.id, rout.flight)


def _roll_with_table_dice(play: Play, fall: FallLine) -> None:
    band = play[fall.who.warband]
    waiting = {casualty.soldier: casualty for casualty in band.fighting.postponed}
    casualty = waiting.pop(fall.who.member)
    play.put_battle(band.id, postponed=tuple(waiting.values()))
    play.script.table.extend(fall.dice)
    casualties.roll_injury(play, band.id, casualty)
    play.drop_table_dice()
