"""Rallying a troop or leaving it, and checking whether the hero's player may."""

import re
from dataclasses import replace

from bot.core import heroes
from bot.core.change import Change
from bot.core.decisions import grant
from bot.core.rallies import RallyOptions, Speaker
from bot.text import words
from rules import typed
from rules.acceptance import trusts
from rules.campaign import Ask
from rules.decision import Player
from rules.errors import Refusal, within
from rules.facts import Who
from rules.play import rallies
from rules.requests import RallyRequest
from rules.script import Script
from rules.settings import Consent, Edition
from rules.troops import rally, talent
from rules.troops.talent import Check, Talent, Verdict
from rules.troops.troop import Troop
from rules.warband import Warband, single

_QUALITY = re.compile(r"(?:qs|ql)[ :]*([0-9]{1,9})|([0-9]{1,9}) ?(?:qs|ql)", re.IGNORECASE)


class OneAttemptEach(Refusal):
    troop: str
    hero: str


class RallyForTheEnemy(Refusal):
    troop: str


class AnothersHeroStays(Refusal):
    hero: str


def try_to_rally(
    change: Change,
    force: Who,
    rally_options: RallyOptions,
    modifier: int = 0,
    result: str | None = None,
) -> None:
    """Rolls the check, or enters its result. A stranger's attempt waits for the troop's owner."""
    speaker = rally_options.speaker(change.campaign, change.asker)
    if result and _quality(result):
        speaker = replace(speaker, edition=Edition.DSA5)
    _require_may_rally(change, force, speaker)
    if _must_ask(change, change.warband(force.warband)):
        _ask(change, force, rally_options, speaker, modifier, result)
    elif result:
        used = rally_options.talent or Talent.WARFARE
        _rally(change, force, speaker, used, _verdict(read_result(result), speaker.edition))
    else:
        _roll(change, force, rally_options, speaker, modifier)


def leave(change: Change, force: Who, as_typed: str, speaker: Speaker) -> None:
    """Takes a hero out of a troop. A name in its ranks wins over another hero's first name."""
    band, troop = _known(change, force)
    name = attempt.hero if (attempt := troop.rally_by(as_typed)) else speaker.name
    _require_may_dismiss(change, band, troop, name)
    rallies.hero_leaves(change.play, force, name, _viewer(change))


def read_result(result: str) -> int | str:
    """Returns the points of a typed success, or the word for any other result."""
    quality = _quality(result)
    return talent.points_of(quality) if quality else words.rally_result(result)


@grant.register
async def _accept(request: RallyRequest, change: Change, ask: Ask) -> None:
    rally_options = RallyOptions(request.hero, request.talent, request.attributes, request.skill)
    change.play.script.table.extend(request.dice)
    force = ask.warband.who(ask.warband.member(ask.decision.soldier))
    try_to_rally(change, force, rally_options, request.modifier, request.result)


def _must_ask(change: Change, band: Warband) -> bool:
    """Tells whether the troop's owner must accept the rally first.

    A request would give a secret rally away, so that is refused instead.
    """
    campaign = change.campaign
    if campaign.settings.consent is not Consent.ONCE or change.is_gm or change.secret:
        return False
    sides = map(change.warband, band.battle.sides if band.battle else [band.id])
    is_known = trusts(campaign, band.owner.id, change.asker.id)
    return not is_known and not any(side.obeys_any(change.agreed) for side in sides)


def _ask(
    change: Change,
    force: Who,
    rally_options: RallyOptions,
    by: Speaker,
    modifier: int,
    result: str | None,
) -> None:
    """Asks the troop's owner, after a trial check that refuses bad values at once."""
    play, dice = change.play, tuple(change.play.script.table)
    if not result:
        _check(
            Script(lambda _: 1, table=dice), rally_options.values(play.campaign, by), by, modifier
        )
    play.script.table.clear()
    hero = by.name if rally_options.hero else None
    typed_in = (
        rally_options.talent,
        rally_options.attributes,
        rally_options.skill,
        modifier,
        result,
        dice,
    )
    rallies.ask_to_rally(play, force, RallyRequest(hero, *typed_in))


def _check(script: Script, values: rally.RememberedHero, by: Speaker, modifier: int) -> Check:
    harder = talent.harder(modifier, by.edition)
    return talent.check(script, values.attributes, values.skill, harder, by.edition)


def _roll(
    change: Change, force: Who, rally_options: RallyOptions, speaker: Speaker, modifier: int
) -> None:
    """Rolls the check, and remembers typed values for the hero's next rally."""
    play, values = change.play, rally_options.values(change.campaign, speaker)
    _rally(change, force, speaker, values.talent, _check(play.script, values, speaker, modifier))
    band = play[force.warband]
    # Everybody may read what is remembered, so it must not bring a secret name to light.
    is_covert = change.secret or band.hides(single(band, force.member).id)
    if is_covert and rally_options.hero and not speaker.hero:
        return
    if not speaker.hero or rally_options.attributes or rally_options.skill is not None:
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


def _viewer(change: Change) -> Player | None:
    """Returns the player whose knowledge limits the rally, or None for a GM, who sees all."""
    return None if change.is_gm and change.is_me(change.asker) else change.asker


def _known(change: Change, force: Who) -> tuple[Warband, Troop]:
    """Returns the warband, and its troop as far as the asker knows it."""
    band = change.warband(force.warband)
    return band, rallies.as_known(band, single(band, force.member), _viewer(change))


def _require_may_rally(change: Change, force: Who, speaker: Speaker) -> None:
    """Refuses a rally that the asker may not try, before any die is rolled.

    Whoever does not command the troop has one attempt, with his own hero.
    """
    campaign, me = change.campaign, change.asker
    band, troop = _known(change, force)
    is_guest = not band.obeys(me)
    if is_guest:
        if speaker.hero and change.is_me(me):
            heroes.require_own(change, speaker.hero)
        change.allow(not rallies.is_enemy(campaign, band, me), RallyForTheEnemy(troop.name))
    rally.check_may_rally(troop, speaker.name, campaign.rulebook)
    if is_guest and (tried := [each for each in troop.rallies if each.is_by(me)]):
        change.allow(False, OneAttemptEach(troop.name, tried[0].hero))
    for other, ranks in rallies.troops_with(campaign, speaker.name, _viewer(change)):
        _require_may_dismiss(change, other, ranks, speaker.name)


def _require_may_dismiss(change: Change, band: Warband, troop: Troop, hero: str) -> None:
    """Refuses to take another player's hero out of a troop that the asker does not command."""
    attempt, me = troop.rally_by(hero), change.asker
    if attempt and attempt.present and not band.obeys(me):
        # An attempt from before heroes had players is known by its name alone.
        mine = attempt.is_by(me) if attempt.player else _is_callers_hero(change, hero)
        change.allow(mine, AnothersHeroStays(attempt.hero))


def _is_callers_hero(change: Change, name: str) -> bool:
    hero = heroes.named(change.campaign, name)
    return (
        change.is_me(hero.player) if hero else typed.key(name) == typed.key(change.call.player.name)
    )


def _quality(result: str) -> int | None:
    """Returns the quality level in a result such as `QS 2`, or None for any other result."""
    match = _QUALITY.fullmatch(typed.clean(result))
    return within("QS", int(match[1] or match[2]), talent.QUALITIES) if match else None


def _verdict(entered: int | str, edition: Edition) -> tuple[Verdict, int]:
    """Returns the verdict and its points, of which a success in DSA 4.1 has at least one."""
    if isinstance(entered, int):
        return Verdict.SUCCESS, max(entered, 1) if edition is Edition.DSA4 else entered
    return (Verdict.BOTCH if entered == "botch" else Verdict.FAILURE), 0
