"""What is left of a warband, a decision or a fact once its secrets are taken out.

`rules.gate.secrecy` says for whom.
"""

from collections.abc import Callable, Iterator
from dataclasses import is_dataclass, replace
from typing import TypeVar

from rules.battle import Battle, Game
from rules.decision import Decision
from rules.facts import Who
from rules.play.formations import MoraleTested
from rules.report import Item
from rules.requests import ReportRequest, Request
from rules.troops.troop import Troop
from rules.warband import Warband

R = TypeVar("R", bound=Request | None)
Line = TypeVar("Line", bound=Item)
Sees = Callable[[Who], bool]
"""Of a warband itself, this means more than its name."""


def warband(band: Warband) -> Warband:
    troops = tuple(_overt_side(troop) for troop in band.troops if not band.hides(troop.id))
    battle = band.battle and replace(
        band.battle, body=band.battle.body and _overt_side(band.battle.body)
    )
    seen = _name_only(band) if band.hidden else replace(band, troops=troops, battle=battle)
    members = {member.id for member in seen.members}
    return replace(
        seen,
        last_member=max(members, default=0),
        record=tuple(_counting_only(members, game) for game in band.record),
    )


def decisions(band: Warband, sees: Sees) -> Iterator[Decision]:
    """Of a hidden warband's, only requests are left. None is that names a hidden member."""
    for whole in band.decisions:
        decision = replace(whole, request=request(whole.request, sees))
        is_addressed = decision.request is not None and not decision.soldier
        if (is_addressed or sees(band.who())) and not names_unseen(decision, sees):
            yield decision


def request(whole: R, sees: Sees) -> R:
    """The other side must be able to answer a report, so it loses only its hidden lines."""
    if not isinstance(whole, ReportRequest):
        return whole

    def seen(lines: tuple[Line, ...]) -> tuple[Line, ...]:
        return tuple(line for line in lines if sees(line.who))

    report = whole.report
    falls = tuple(
        replace(fall, by=_or_its_warband(fall.by, whole, sees)) for fall in seen(report.falls)
    )
    report = replace(report, falls=falls, losses=seen(report.losses), spoils=seen(report.spoils))
    report = replace(report, absences=seen(report.absences), merits=seen(report.merits))
    return replace(whole, report=report)


def open_test(fact: MoraleTested) -> MoraleTested | None:
    """It may rest on secret ones."""
    ordeal = fact.ordeal
    if ordeal.earlier and ordeal.earlier.secret:
        return None
    influences = tuple(rally for rally in ordeal.influences if not rally.secret)
    spared = tuple(faced for faced in ordeal.spared if not faced.secret)
    return replace(fact, ordeal=replace(ordeal, influences=influences, spared=spared))


def names_unseen(value: object, sees: Sees) -> bool:
    """A member, that is. Every warband's name is public."""
    if isinstance(value, Who):
        return bool(value.member) and not sees(value)
    if is_dataclass(value):
        value = tuple(getattr(value, name) for name in value.__dataclass_fields__)
    return isinstance(value, tuple) and any(names_unseen(item, sees) for item in value)


def _or_its_warband(who: Who | None, among: ReportRequest, sees: Sees) -> Who | None:
    if who is None or sees(who):
        return who
    sides = (side.warband for side in among.report.sides)
    return next((side for side in sides if side.warband == who.warband), None)


def _name_only(band: Warband) -> Warband:
    """Built anew, so that a field added to a warband or a battle stays hidden too."""
    seen = Warband(band.id, band.name, band.owner, commanders=band.commanders, hidden=True)
    if (battle := band.battle) is not None:
        bare = Battle(battle.id, battle.sides, battle.place, battle.began, battle.declared)
        clock = replace(bare, day=battle.day, round=battle.round)
        seen = replace(
            seen, battle=replace(clock, alliances=battle.alliances, routed=battle.routed)
        )
    return replace(seen, fought=band.fought, heroes=band.heroes)


def _overt_side(troop: Troop) -> Troop:
    return replace(
        troop,
        faced=tuple(faced for faced in troop.faced if not faced.secret),
        rallies=tuple(rally for rally in troop.rallies if not rally.secret),
    )


def _counting_only(members: set[int], game: Game) -> Game:
    if (encounter := game.encounter) is None:
        return game
    tolls = tuple(toll for toll in encounter.tolls if toll.member in members)
    contenders = tuple(each for each in encounter.contenders if each in members)
    return replace(game, encounter=replace(encounter, tolls=tolls, contenders=contenders))
