"""Heroes join troops, rally them and leave."""

from dataclasses import replace

from rules import limits, typed
from rules.campaign import Campaign
from rules.facts import Fact, Who
from rules.play import deployment
from rules.play.addressing import single
from rules.play.state import Play
from rules.troops import rally
from rules.troops.rally import Hero, Talent
from rules.troops.talent import Check, Verdict

HEROES_KEPT = limits.HEROES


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
