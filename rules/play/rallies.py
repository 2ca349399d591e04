"""Heroes join troops, rally them and leave.

With a `viewer`, a hero of whom that player may not know is not there. So whoever guesses a secret
name gets a namesake, and no refusal tells him that he was right.
"""

from dataclasses import replace

from rules import limits, typed
from rules.acceptance import trusts
from rules.campaign import Campaign
from rules.decision import Player
from rules.facts import Fact, Who
from rules.play import deployment
from rules.play.state import Play
from rules.requests import RallyRequest
from rules.settings import Edition
from rules.troops import rally
from rules.troops.rally import RememberedHero
from rules.troops.talent import Check, Talent, Verdict
from rules.troops.troop import Rally, Troop
from rules.warband import Warband, single

HEROES_KEPT = limits.HEROES

Shift = tuple[int, int]
"""Morale before and after."""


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
    seeming: Shift | None = None
    """What outsiders are told, where a secret rally has a share in the true figures."""
    player: Player | None = None
    """Whose hero it is. None up to format 2."""


class HeroLeft(Fact):
    hero: str
    before: int
    after: int
    secret: bool = False
    """True if he had joined in secret."""
    seeming: Shift | None = None
    player: Player | None = None
    """Whose hero it is. None up to format 2."""


class RallyAsked(Fact):
    player: Player
    owner: Player


def ask_to_rally(play: Play, force: Who, request: RallyRequest) -> None:
    """Ask a warband's owner to allow a rally, in place of this player's earlier request."""
    band, player = play[force.warband], play.moment.player
    asked = (each for each in band.decisions if isinstance(each.request, RallyRequest))
    play.close(band.id, *(each for each in asked if each.asker.id == player.id))
    play.note(RallyAsked(force, player, band.owner))
    play.request(force, request)


def rally_troop(
    play: Play,
    who: Who,
    hero: str,
    talent: Talent,
    result: Check | tuple[Verdict, int],
    *,
    player: Player | None = None,
    edition: Edition = Edition.DSA4,
    viewer: Player | None = None,
) -> None:
    """Apply a hero's rally to a troop. He first leaves any troop that he is with."""
    campaign, troop_id = play.campaign, single(play[who.warband], who.member).id
    deployment.open_if_needed(play, who.warband)
    for band, troop in troops_with(campaign, hero, viewer):
        hero_leaves(play, band.who(troop), hero, viewer)
    band, bonus, book = play[who.warband], campaign.settings.hero_bonus, campaign.rulebook
    check = result if isinstance(result, Check) else None
    verdict, points = (result.verdict, result.points) if isinstance(result, Check) else result
    troop = band.troop(troop_id)
    known = as_known(band, troop, viewer)
    attempt = rally.rally(known, hero, verdict, points, bonus, book=book, player=player).rallies[-1]
    rallied = replace(troop, rallies=(*troop.rallies, attempt))
    play.put(band.with_troop(rallied))
    morale, seeming = _shift(campaign, troop, rallied, attempt)
    play.note(
        Rallied(
            band.who(troop), hero, talent, check, verdict, points, *morale, edition, seeming, player
        )
    )


def hero_leaves(play: Play, who: Who, hero: str, viewer: Player | None = None) -> None:
    band = play[who.warband]
    troop = single(band, who.member)
    attempt = rally.presence(as_known(band, troop, viewer), hero)
    left = rally.without(troop, attempt)
    play.put(band.with_troop(left))
    morale, seeming = _shift(play.campaign, troop, left, attempt)
    play.note(HeroLeft(band.who(troop), hero, *morale, attempt.secret, seeming, attempt.player))


def as_known(band: Warband, troop: Troop, viewer: Player | None) -> Troop:
    """Return the troop with only the rallies that are public or by the viewer's own heroes."""
    if viewer is None or band.obeys(viewer):
        return troop
    hidden = band.hides(troop.id)
    known = (r for r in troop.rallies if r.is_by(viewer) or not (hidden or r.secret))
    return replace(troop, rallies=tuple(known))


def troops_with(
    campaign: Campaign, hero: str, viewer: Player | None = None
) -> list[tuple[Warband, Troop]]:
    return [
        (band, known)
        for band in campaign.having("battle")
        for troop in band.formations
        if troop.rallies and rally.is_with(known := as_known(band, troop, viewer), hero)
    ]


def is_enemy(campaign: Campaign, band: Warband, player: Player) -> bool:
    """Whether the player commands an enemy of the warband, or a hero of his has joined one."""
    enemies = filter(
        None, map(campaign.get, band.battle.enemies_of(band.id) if band.battle else ())
    )
    return any(enemy.obeys(player) or _has_joined(player, enemy) for enemy in enemies)


def recall(
    campaign: Campaign, name: str, talent: Talent | None, player: Player
) -> RememberedHero | None:
    """Return the hero's latest values for this talent, or for whichever he used last."""
    known = reversed(remembered(campaign, name, player))
    return next((hero for hero in known if talent in (None, hero.talent)), None)


def kept_under(campaign: Campaign, name: str) -> list[RememberedHero]:
    """Return the values that rallies have kept under this name, the latest last."""
    known = (hero for band in campaign.having("heroes") for hero in band.heroes)
    return sorted((hero for hero in known if _is_named(hero, name)), key=lambda hero: hero.entry)


def remembered(campaign: Campaign, name: str, player: Player) -> list[RememberedHero]:
    """Return the values under this name that count for the player.

    If only strangers to him have typed any, those of the first to use the name count.
    """
    named = kept_under(campaign, name)
    own = [hero for hero in named if is_shared_with(campaign, hero, player)]
    return own or [hero for hero in named if hero.player == named[0].player]


def is_shared_with(campaign: Campaign, hero: RememberedHero, player: Player) -> bool:
    """Whether these values were typed by the player, or by somebody whom he has accepted."""
    typist = hero.player.id if hero.player else 0
    return typist in (0, player.id) or trusts(campaign, player.id, typist)


def remembering(campaign: Campaign, name: str) -> list[Warband]:
    return [b for b in campaign.having("heroes") if any(_is_named(h, name) for h in b.heroes)]


def remember(play: Play, warband_id: int, hero: RememberedHero) -> None:
    band = play[warband_id]
    same = (typed.key(hero.name), hero.talent)
    others = [h for h in band.heroes if (typed.key(h.name), h.talent) != same]
    play.put(replace(band, heroes=(*others, hero)[-HEROES_KEPT:]))


def _is_named(hero: RememberedHero, name: str) -> bool:
    return typed.key(hero.name) == typed.key(name)


def _has_joined(player: Player, band: Warband) -> bool:
    return any(attempt.is_by(player) for troop in band.formations for attempt in troop.rallies)


def _shift(
    campaign: Campaign, was: Troop, now: Troop, attempt: Rally
) -> tuple[Shift, Shift | None]:
    """Return the morale before and after a rally, and the public figures if those differ."""

    def morale(troop: Troop) -> int:
        return troop.morale(campaign.settings.hero_bonus, book=campaign.rulebook) or 0

    def seeming(troop: Troop) -> int:
        known = (r for r in troop.rallies if not r.secret or replace(r, present=True) == attempt)
        return morale(replace(troop, rallies=tuple(known)))

    real, seen = (morale(was), morale(now)), (seeming(was), seeming(now))
    return real, None if seen == real else seen
