"""What is left of a warband, a decision or a fact once its secrets are taken out.

`rules.checks.visibility` says for whom.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import is_dataclass, replace
from typing import TypeVar

from rules.battle import Battle
from rules.book import Rulebook
from rules.checks import attackers
from rules.decision import Decision, DecisionKind
from rules.facts import Fact, Who
from rules.play.aftermath import TroopCounted
from rules.play.casualties import Injured
from rules.play.deployment import Deployed
from rules.play.market import GiftOffered
from rules.play.morale import MoraleTested
from rules.play.rallies import HeroLeft, Rallied
from rules.play.troops import TroopsMerged
from rules.report import FallLine, Item
from rules.requests import Gift, ReportRequest, Request
from rules.script import Die
from rules.skirmish.injuries import Blow
from rules.troops.morale import MoraleResult
from rules.warband import Warband

R = TypeVar("R", bound=Request | None)
G = TypeVar("G", Gift, GiftOffered)
Line = TypeVar("Line", bound=Item)
Sees = Callable[[Who], bool]
"""Tells whether the viewer may see a member, or more of a warband than its name."""

_PUBLIC_IN_BATTLE = ("day", "round", "routed", "placing", "last_played")


def warband(band: Warband, book: Rulebook) -> Warband:
    """Return the warband as outsiders see it, without hidden troops and secret rolls."""
    troops = tuple(troop.redacted(book) for troop in band.troops if not band.hides(troop.id))
    battle = band.battle and replace(
        band.battle, body=band.battle.body and band.battle.body.redacted(book)
    )
    seen = _name_only(band) if band.hidden else replace(band, troops=troops, battle=battle)
    members = {member.id for member in seen.members}
    if seen.battle:
        pieces = tuple(each for each in seen.battle.pieces if each.id in members)
        seen = replace(seen, battle=replace(seen.battle, pieces=pieces))
    return replace(seen, last_member=max(members, default=0), record=band.record)


def decisions(band: Warband, sees: Sees, commands: Sees) -> Iterator[Decision]:
    """Yield the warband's decisions that the viewer may see, redacted.

    Of a hidden warband only requests and turns are left, and a decision that names a hidden
    member is left out.
    """
    for whole in band.decisions:
        decision = replace(whole, request=request(whole.request, sees))
        if _by_hidden(decision.blow, sees):
            decision = attackers.decision(decision)
        if isinstance(offer := decision.request, Gift):
            decision = replace(decision, request=gift(offer, band.who(), sees, commands))
        is_public = decision.matter in (DecisionKind.REQUEST, DecisionKind.TURN)
        is_addressed = is_public and not decision.soldier
        if (is_addressed or sees(band.who())) and not names_hidden(decision, sees):
            yield decision


def postponed(band: Warband, sees: Sees) -> Warband:
    """Return the warband without what its postponed injuries know of a hidden attacker."""
    if not band.battle or not any(_by_hidden(each.blow, sees) for each in band.battle.postponed):
        return band
    casualties = tuple(
        replace(each, blow=attackers.blow(each.blow)) if _by_hidden(each.blow, sees) else each
        for each in band.battle.postponed
    )
    return replace(band, battle=replace(band.battle, postponed=casualties))


def request(whole: R, sees: Sees) -> R:
    """Take the hidden lines out of a proposed report, which the other side must still answer."""
    if not isinstance(whole, ReportRequest):
        return whole

    def seen(lines: tuple[Line, ...]) -> tuple[Line, ...]:
        return tuple(line for line in lines if sees(line.who))

    report = whole.report
    falls = tuple(_fall(fall, whole, sees) for fall in seen(report.falls))
    report = replace(report, falls=falls, losses=seen(report.losses), spoils=seen(report.spoils))
    report = replace(report, absences=seen(report.absences), merits=seen(report.merits))
    return replace(whole, report=report)


def gift(whole: G, giver: Who, sees: Sees, commands: Sees) -> G:
    """Blank a gift to or from a hidden warband, unless the viewer commands one of the two."""
    sides = giver, whole.to
    if all(map(sees, sides)) or any(map(commands, sides)):
        return whole
    return replace(whole, coins=0, gear=(), captive=None)


def public_test(fact: MoraleTested) -> MoraleTested | None:
    """Return a morale test without the secret rolls it rests on, or None if it repeats one.

    After a secret rally, only the test's results are shown.
    """
    result = fact.ordeal
    if result.earlier and result.earlier.secret:
        return None
    spared = tuple(faced.redacted() for faced in result.spared if not faced.secret)
    result = replace(result, earlier=result.earlier and result.earlier.redacted(), spared=spared)
    if has_secret_morale(result):
        chains = tuple(
            replace(chain, rolls=tuple(replace(roll, die=None, target=0) for roll in chain.rolls))
            for chain in result.chains
        )
        result = replace(result, morale=None, influences=(), chains=chains)
    return replace(fact, ordeal=result)


def has_secret_morale(result: MoraleResult) -> bool:
    return result.secret_morale or any(rally.secret for rally in result.influences)


def public_rally(fact: Rallied | HeroLeft) -> Rallied | HeroLeft:
    before, after = fact.seeming or (fact.before, fact.after)
    return replace(fact, before=before, after=after, seeming=None)


def public_merge(fact: TroopsMerged) -> TroopsMerged:
    return replace(fact, morale=fact.seeming or fact.morale, seeming=None)


def dice(thrown: Sequence[Die], facts: Sequence[tuple[Fact, Fact | None]]) -> tuple[Die, ...]:
    """Return the dice that a viewer may see, given each fact and what he is shown of it.

    A die does not say which fact it was thrown for. Those of morale tests are matched by their
    order, and those of injuries by their steps. Any other stays only if nothing that could have
    thrown it is kept from him.
    """
    shown = _morale_dice_shown(sum(die.key == "morale" for die in thrown), facts)
    all_others = all(
        seen == fact
        or isinstance(fact, MoraleTested | TroopCounted | Deployed | HeroLeft)
        or (isinstance(seen, Rallied) and isinstance(fact, Rallied))
        for fact, seen in facts
    )
    steps = [step for _, seen in facts if isinstance(seen, Injured) for step in seen.steps]
    kept = []
    for die in thrown:
        if die.key == "morale":
            kept += [die] if next(shown, False) else []
        elif all_others:
            kept.append(die)
        elif die in steps:
            kept.append(die)
            steps.remove(die)
    return tuple(kept)


def public_deployment(fact: Fact, sees: Sees) -> Deployed | None:
    """Recount a deployment without its hidden troops, or return None if that is not possible.

    A start card that left the warband out would tell that it hides something.
    """
    if not isinstance(fact, Deployed) or len(fact.sizes) != fact.troops:
        return None  # An import, or a start from before each size was kept.
    band = fact.who.warband
    sizes = tuple((troop, men) for troop, men in fact.sizes if sees(Who(band, troop, "")))
    return replace(fact, troops=len(sizes), men=sum(men for _, men in sizes), sizes=sizes)


def names_hidden(value: object, sees: Sees) -> bool:
    """Whether the value names a hidden member at any depth. Every warband's name is public."""
    if isinstance(value, Who):
        return bool(value.member) and not sees(value)
    if is_dataclass(value):
        value = tuple(getattr(value, name) for name in value.__dataclass_fields__)
    return isinstance(value, tuple) and any(names_hidden(item, sees) for item in value)


def _by_hidden(blow: Blow, sees: Sees) -> bool:
    """Whether the blow was struck by a soldier of a hidden warband."""
    return blow.attacker_link is not None and not sees(Who(blow.attacker_link.warband, 0, ""))


def _morale_dice_shown(count: int, facts: Sequence[tuple[Fact, Fact | None]]) -> Iterator[bool]:
    """Yield, for each of an entry's morale dice in turn, whether it is shown."""
    rolls: list[bool] = []
    for fact, seen in facts:
        if isinstance(fact, MoraleTested):
            told = isinstance(seen, MoraleTested) and all(roll.die for roll in seen.ordeal.rolls)
            rolls += [told] * len(fact.ordeal.rolls)
    return (told for told in rolls for _ in range(count // len(rolls)))


def _fall(fall: FallLine, among: ReportRequest, sees: Sees) -> FallLine:
    """Replace a hidden attacker by his warband, and drop the dice, which would show a mace."""
    if fall.by is None or sees(fall.by):
        return fall
    sides = (side.warband for side in among.report.sides)
    by = next((side for side in sides if side.warband == fall.by.warband), None)
    return replace(fall, by=by, blow=attackers.blow(fall.blow), dice=())


def _name_only(band: Warband) -> Warband:
    """Return the public part of a hidden warband, built anew so that new fields stay hidden."""
    seen = Warband(band.id, band.name, band.owner, commanders=band.commanders, hidden=True)
    if (battle := band.battle) is not None:
        bare = Battle(battle.id, battle.sides, battle.place, battle.began, battle.declared)
        public = {name: getattr(battle, name) for name in _PUBLIC_IN_BATTLE}
        seen = replace(seen, battle=replace(bare.in_place_of(battle), **public))
    return replace(seen, fought=band.fought, heroes=band.heroes, holdings=band.holdings)
