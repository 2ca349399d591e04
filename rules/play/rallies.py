"""Heroes join troops, rally them and leave."""

from dataclasses import replace

from rules import limits, typed
from rules.campaign import Campaign
from rules.decision import Player
from rules.facts import Fact, Who
from rules.play import deployment
from rules.play.addressing import single
from rules.play.state import Play
from rules.settings import Edition
from rules.troops import rally
from rules.troops.rally import Hero, Talent
from rules.troops.talent import Check, Verdict
from rules.troops.troop import Troop
from rules.warband import Warband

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
    edition: Edition = Edition.DSA4


class HeroLeft(Fact):
    hero: str
    before: int
    after: int
    secret: bool = False
    """He had joined in secret."""


def rally_troop(
    play: Play,
    who: Who,
    hero: str,
    talent: Talent,
    result: Check | tuple[Verdict, int],
    *,
    player: Player | None = None,
    edition: Edition = Edition.DSA4,
) -> None:
    campaign, troop_id = play.campaign, single(play[who.warband], who.member).id
    deployment.open_if_needed(play, who.warband)
    for band, troop in troops_with(campaign, hero):
        hero_leaves(play, band.who(troop), hero)
    band, bonus, book = play[who.warband], campaign.settings.hero_bonus, campaign.rulebook
    check = result if isinstance(result, Check) else None
    verdict, points = (result.verdict, result.points) if isinstance(result, Check) else result
    troop = band.troop(troop_id)
    rallied = rally.rally(troop, hero, verdict, points, bonus, book=book, player=player)
    play.put(band.with_troop(rallied))
    before, after = _morale(campaign, troop), _morale(campaign, rallied)
    play.note(
        Rallied(band.who(troop), hero, talent, check, verdict, points, before, after, edition)
    )


def hero_leaves(play: Play, who: Who, hero: str) -> None:
    campaign, band = play.campaign, play[who.warband]
    troop = single(band, who.member)
    left = rally.leave(troop, hero)
    play.put(band.with_troop(left))
    before, after = _morale(campaign, troop), _morale(campaign, left)
    play.note(HeroLeft(band.who(troop), hero, before, after, rally.is_secretly_with(troop, hero)))


def troops_with(campaign: Campaign, hero: str) -> list[tuple[Warband, Troop]]:
    return [
        (band, troop)
        for band in campaign.having("battle")
        for troop in band.formations
        if rally.is_with(troop, hero)
    ]


def is_enemy(campaign: Campaign, band: Warband, player: Player) -> bool:
    """He commands one of its enemies, or a hero of his has joined their ranks."""
    enemies = filter(
        None, map(campaign.get, band.battle.enemies_of(band.id) if band.battle else ())
    )
    return any(enemy.obeys(player) or _has_joined(player, enemy) for enemy in enemies)


def recall(campaign: Campaign, name: str, talent: Talent | None) -> Hero | None:
    """The hero's latest values for this talent, or for whichever he used last."""
    known = reversed(remembered(campaign, name))
    return next((hero for hero in known if talent in (None, hero.talent)), None)


def remembered(campaign: Campaign, name: str) -> list[Hero]:
    """The latest last."""
    known = (hero for band in campaign.having("heroes") for hero in band.heroes)
    return sorted((hero for hero in known if _is_named(hero, name)), key=lambda hero: hero.entry)


def remembering(campaign: Campaign, name: str) -> list[Warband]:
    return [b for b in campaign.having("heroes") if any(_is_named(h, name) for h in b.heroes)]


def remember(play: Play, warband_id: int, hero: Hero) -> None:
    band = play[warband_id]
    same = (typed.key(hero.name), hero.talent)
    others = [h for h in band.heroes if (typed.key(h.name), h.talent) != same]
    play.put(replace(band, heroes=(*others, hero)[-HEROES_KEPT:]))


def _is_named(hero: Hero, name: str) -> bool:
    return typed.key(hero.name) == typed.key(name)


def _has_joined(player: Player, band: Warband) -> bool:
    attempts = (attempt for troop in band.formations for attempt in troop.rallies)
    return any(attempt.player and attempt.player.id == player.id for attempt in attempts)


def _morale(campaign: Campaign, troop: Troop) -> int:
    return troop.morale(campaign.settings.hero_bonus, campaign.rulebook) or 0
