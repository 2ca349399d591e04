"""What is left of a warband, a decision or a fact once its secrets are taken out.

`rules.gate.secrecy` says for whom.
"""

from collections.abc import Callable, Iterator
from dataclasses import is_dataclass, replace
from typing import TypeVar

from rules.battle import Battle, Game
from rules.decision import Decision
from rules.facts import Fact, Who
from rules.play.deployment import Deployed
from rules.play.formations import MoraleTested
from rules.play.gifts import GiftOffered
from rules.play.rallies import HeroLeft, Rallied
from rules.report import Item
from rules.requests import Gift, ReportRequest, Request
from rules.warband import Warband

R = TypeVar("R", bound=Request | None)
G = TypeVar("G", Gift, GiftOffered)
Line = TypeVar("Line", bound=Item)
Sees = Callable[[Who], bool]
"""Of a warband itself, this means more than its name."""


def warband(band: Warband) -> Warband:
    troops = tuple(troop.overt() for troop in band.troops if not band.hides(troop.id))
    battle = band.battle and replace(
        band.battle, body=band.battle.body and band.battle.body.overt()
    )
    seen = _name_only(band) if band.hidden else replace(band, troops=troops, battle=battle)
    members = {member.id for member in seen.members}
    return replace(
        seen,
        last_member=max(members, default=0),
        record=tuple(_counting_only(members, game) for game in band.record),
    )


def decisions(band: Warband, sees: Sees, commands: Sees) -> Iterator[Decision]:
    """Of a hidden warband's, only requests are left. None is that names a hidden member."""
    for whole in band.decisions:
        decision = replace(whole, request=request(whole.request, sees))
        if isinstance(offer := decision.request, Gift):
            decision = replace(decision, request=gift(offer, band.who(), sees, commands))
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


def gift(whole: G, giver: Who, sees: Sees, commands: Sees) -> G:
    """What passes to or from a hidden warband is known to its two sides."""
    sides = giver, whole.to
    if all(map(sees, sides)) or any(map(commands, sides)):
        return whole
    return replace(whole, coins=0, gear=(), captive=None)


def open_test(fact: MoraleTested) -> MoraleTested | None:
    """It may rest on secret rolls. The morale that a secret rally has changed is one too."""
    ordeal = fact.ordeal
    if ordeal.earlier and ordeal.earlier.secret:
        return None
    ordeal = replace(ordeal, spared=tuple(faced for faced in ordeal.spared if not faced.secret))
    if any(rally.secret for rally in ordeal.influences):
        chains = tuple(
            replace(chain, rolls=tuple(replace(roll, target=0) for roll in chain.rolls))
            for chain in ordeal.chains
        )
        ordeal = replace(ordeal, morale=None, influences=(), chains=chains)
    return replace(fact, ordeal=ordeal)


def open_rally(fact: Rallied | HeroLeft) -> Rallied | HeroLeft:
    before, after = fact.seeming or (fact.before, fact.after)
    return replace(fact, before=before, after=after, seeming=None)


def recounted(roll_call: Fact, sees: Sees) -> Deployed | None:
    """A start card that left a warband out would tell that it hides something."""
    if not isinstance(roll_call, Deployed) or len(roll_call.sizes) != roll_call.troops:
        return None  # An import, or a start from before each size was kept.
    band = roll_call.who.warband
    sizes = tuple((troop, men) for troop, men in roll_call.sizes if sees(Who(band, troop, "")))
    return replace(roll_call, troops=len(sizes), men=sum(men for _, men in sizes), sizes=sizes)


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


def _counting_only(members: set[int], game: Game) -> Game:
    if (encounter := game.encounter) is None:
        return game
    tolls = tuple(toll for toll in encounter.tolls if toll.member in members)
    contenders = tuple(each for each in encounter.contenders if each in members)
    return replace(game, encounter=replace(encounter, tolls=tolls, contenders=contenders))
