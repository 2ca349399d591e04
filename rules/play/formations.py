"""Morale tests and rallies for the troops of a warband, or for its soldiers as one body."""

from dataclasses import replace

from rules import limits, typed
from rules.campaign import Campaign
from rules.errors import Refusal
from rules.facts import Fact, Who
from rules.play import deployment
from rules.play.state import Play
from rules.skirmish import rout
from rules.troops import morale, rally
from rules.troops.morale import Ordeal, Threat
from rules.troops.rally import Hero, Talent
from rules.troops.talent import Check, Verdict
from rules.troops.troop import Kind, Troop
from rules.warband import Warband

HEROES_KEPT = limits.HEROES


class NobodyToTest(Refusal):
    warband: str


class WhichTroop(Refusal):
    warband: str
    troops: tuple[str, ...]


class SoldiersFallByName(Refusal):
    warband: str


class MoraleTested(Fact):
    ordeal: Ordeal


class Deserted(Fact):
    pass


class Rallied(Fact):
    hero: str
    talent: Talent
    check: Check | None
    """None for a result from a real table."""
    verdict: Verdict
    points: int
    before: int
    after: int


class HeroLeft(Fact):
    hero: str
    before: int
    after: int


def addressed(band: Warband, troop_id: int) -> tuple[Troop, ...]:
    """The troop named, or all that the warband has."""
    if not band.formations:
        raise NobodyToTest(band.name)
    return (band.troop(troop_id),) if troop_id else band.formations


def single(band: Warband, troop_id: int) -> Troop:
    """The troop named. A warband stands for its only troop, or the one that bears its name."""
    troops = addressed(band, troop_id)
    for troop in troops:
        if len(troops) == 1 or typed.key(troop.name) == typed.key(band.name):
            return troop
    raise WhichTroop(band.name, tuple(troop.name for troop in troops[:5]))


def face(play: Play, who: Who, threat: Threat | None, lost: int = 0) -> None:
    band = play[who.warband]
    troops = (single(band, who.member),) if lost else addressed(band, who.member)
    if lost and not band.troops:
        raise SoldiersFallByName(band.name)
    if lost or any(troop.size and troop.kind is not Kind.UNDEAD for troop in troops):
        deployment.open_if_needed(play, band.id)
    settings, now = play.campaign.settings, play.moment.now
    for troop_id in [troop.id for troop in troops]:
        band = play[band.id]
        troop, ordeal = morale.face(
            play.script, band.troop(troop_id), threat, lost=lost, settings=settings, now=now
        )
        if ordeal.lost or ordeal.chains:
            play.put(band.with_troop(troop))
        play.note(MoraleTested(band.who(troop), ordeal))
        if not troop_id and ordeal.deserters:
            _desert(play, play[band.id], ordeal.deserters)


def _desert(play: Play, band: Warband, count: int) -> None:
    deserters = rout.first_to_desert(band.standing, count)
    deserted = band.fighting.deserted + tuple(soldier.id for soldier in deserters)
    play.put(replace(band, battle=replace(band.fighting, deserted=deserted)))
    for soldier in deserters:
        play.note(Deserted(band.who(soldier)))


def rally_troop(
    play: Play, who: Who, hero: str, talent: Talent, result: Check | tuple[Verdict, int]
) -> None:
    troop_id = single(play[who.warband], who.member).id
    deployment.open_if_needed(play, who.warband)
    for band in play.campaign.having("battle"):
        for troop in band.formations:
            if rally.is_with(troop, hero):
                hero_leaves(play, band.who(troop), hero)
    band, bonus = play[who.warband], play.campaign.settings.hero_bonus
    check = result if isinstance(result, Check) else None
    verdict, points = (result.verdict, result.points) if isinstance(result, Check) else result
    troop = band.troop(troop_id)
    rallied = rally.rally(troop, hero, verdict, points, bonus)
    play.put(band.with_troop(rallied))
    before, after = troop.morale(bonus) or 0, rallied.morale(bonus) or 0
    play.note(Rallied(band.who(troop), hero, talent, check, verdict, points, before, after))


def hero_leaves(play: Play, who: Who, hero: str) -> None:
    band, bonus = play[who.warband], play.campaign.settings.hero_bonus
    troop = single(band, who.member)
    left = rally.leave(troop, hero)
    play.put(band.with_troop(left))
    play.note(HeroLeft(band.who(troop), hero, troop.morale(bonus) or 0, left.morale(bonus) or 0))


def recall(campaign: Campaign, name: str, talent: Talent | None) -> Hero | None:
    """The hero's latest values for this talent, or for whichever he used last."""
    known = [
        hero
        for band in campaign.having("heroes")
        for hero in band.heroes
        if typed.key(hero.name) == typed.key(name) and talent in (None, hero.talent)
    ]
    return max(known, key=lambda hero: hero.entry, default=None)


def remember(play: Play, warband_id: int, hero: Hero) -> None:
    band = play[warband_id]
    same = (typed.key(hero.name), hero.talent)
    others = [h for h in band.heroes if (typed.key(h.name), h.talent) != same]
    play.put(replace(band, heroes=(*others, hero)[-HEROES_KEPT:]))
