"""A hero rallies a troop or leaves it, if his player may."""

import re
from dataclasses import replace

from bot.services import heroes, lookup, options
from bot.services.call import Call
from bot.services.change import Change, changing
from bot.services.speakers import Rallier, Speaker
from bot.vocabulary import words
from rules import typed
from rules.decision import Player
from rules.errors import Refusal, within
from rules.facts import Who
from rules.journal import Outcome
from rules.play import rallies
from rules.play.addressing import single
from rules.settings import Edition
from rules.troops import rally, talent
from rules.troops.rally import Talent
from rules.troops.talent import Check, Verdict
from rules.troops.troop import Troop
from rules.warband import Warband

_QUALITY = re.compile(r"(?:qs|ql)[ :]*([0-9]{1,9})|([0-9]{1,9}) ?(?:qs|ql)", re.IGNORECASE)


class OneAttemptEach(Refusal):
    troop: str
    hero: str


class RallyForTheEnemy(Refusal):
    troop: str


class AnothersHeroStays(Refusal):
    hero: str


async def rally_by_check(
    call: Call,
    who: str,
    rallier: Rallier,
    modifier: int | None,
    rolled: str | None,
    *,
    secret: bool,
) -> Outcome:
    async with changing(call, rolled=rolled, secret=secret) as change:
        _roll(change, change.find(who, lookup.FORCE), rallier, options.modifier(modifier))
    return change.outcome


async def rally_by_button(call: Call, campaign_id: int, warband_id: int, troop_id: int) -> Outcome:
    async with changing(call, campaign_id) as change:
        _roll(change, change.who(warband_id, troop_id), Rallier(), modifier=0)
    return change.outcome


async def rally_by_result(
    call: Call, who: str, rallier: Rallier, result: str, *, secret: bool
) -> Outcome:
    quality = _quality(result)
    entered = talent.points_of(quality) if quality else words.rally_result(result)
    async with changing(call, secret=secret) as change:
        force = change.find(who, lookup.FORCE)
        speaker = rallier.speaker(change.campaign, call.player)
        if entered == "leaves":
            _leave(change, force, rallier.hero or "", speaker)
        else:
            speaker = replace(speaker, edition=Edition.DSA5) if quality else speaker
            _require_may_rally(change, force, speaker)
            used = rallier.talent or Talent.WARFARE
            _rally(change, force, speaker, used, _verdict(entered, speaker.edition))
    return change.outcome


def _roll(change: Change, force: Who, rallier: Rallier, modifier: int) -> None:
    play, speaker = change.play, rallier.speaker(change.campaign, change.call.player)
    _require_may_rally(change, force, speaker)
    values, edition = rallier.values(change.campaign, speaker), speaker.edition
    harder = talent.harder(modifier, edition)
    check = talent.check(play.script, values.attributes, values.skill, harder, edition)
    _rally(change, force, speaker, values.talent, check)
    band = play[force.warband]
    # Everybody may read what is remembered, so it must not bring a secret name to light.
    is_covert = change.secret or band.hides(single(band, force.member).id)
    if is_covert and rallier.hero and not speaker.hero:
        return
    if not speaker.hero or rallier.attributes or rallier.skill is not None:
        values = replace(values, entry=play.moment.entry, player=speaker.player)
        rallies.remember(play, force.warband, values)


def _rally(
    change: Change, force: Who, by: Speaker, used: Talent, result: Check | tuple[Verdict, int]
) -> None:
    rallies.rally_troop(
        change.play,
        force,
        by.name,
        used,
        result,
        player=by.player,
        edition=by.edition,
        viewer=_viewer(change),
    )


def _leave(change: Change, force: Who, as_typed: str, speaker: Speaker) -> None:
    """A name in the ranks wins over a hero whose first name it is."""
    band, troop = _known(change, force)
    name = attempt.hero if (attempt := troop.rally_by(as_typed)) else speaker.name
    _require_may_dismiss(change, band, troop, name)
    rallies.hero_leaves(change.play, force, name, _viewer(change))


def _viewer(change: Change) -> Player | None:
    """Nothing is kept from a GM."""
    return None if change.is_gm else change.call.player


def _known(change: Change, force: Who) -> tuple[Warband, Troop]:
    band = change.warband(force.warband)
    return band, rallies.as_known(band, single(band, force.member), _viewer(change))


def _require_may_rally(change: Change, force: Who, speaker: Speaker) -> None:
    """Before any die. Whoever does not command the troop has one attempt, with his own hero."""
    campaign, me = change.campaign, change.call.player
    band, troop = _known(change, force)
    is_guest = not band.obeys(me)
    if is_guest:
        if speaker.hero:
            heroes.require_own(change, speaker.hero)
        change.allow(not rallies.is_enemy(campaign, band, me), RallyForTheEnemy(troop.name))
    rally.check_may_rally(troop, speaker.name, campaign.rulebook)
    if is_guest and (tried := [each for each in troop.rallies if each.is_by(me)]):
        change.allow(False, OneAttemptEach(troop.name, tried[0].hero))
    for other, ranks in rallies.troops_with(campaign, speaker.name, _viewer(change)):
        _require_may_dismiss(change, other, ranks, speaker.name)


def _require_may_dismiss(change: Change, band: Warband, troop: Troop, hero: str) -> None:
    attempt, me = troop.rally_by(hero), change.call.player
    if attempt and attempt.present and not band.obeys(me):
        # An attempt from before heroes had players is known by its name alone.
        mine = attempt.is_by(me) if attempt.player else _is_called(change, hero)
        change.allow(mine, AnothersHeroStays(attempt.hero))


def _is_called(change: Change, name: str) -> bool:
    hero = heroes.named(change.campaign, name)
    return (
        change.is_me(hero.player) if hero else typed.key(name) == typed.key(change.call.player.name)
    )


def _quality(result: str) -> int | None:
    match = _QUALITY.fullmatch(typed.clean(result))
    return within("QS", int(match[1] or match[2]), talent.QUALITIES) if match else None


def _verdict(entered: int | str, edition: Edition) -> tuple[Verdict, int]:
    """With its points, of which a success in DSA 4.1 has at least one."""
    if isinstance(entered, int):
        return Verdict.SUCCESS, max(entered, 1) if edition is Edition.DSA4 else entered
    return (Verdict.BOTCH if entered == "botch" else Verdict.FAILURE), 0
