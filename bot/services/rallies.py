"""A hero rallies a troop or leaves it, if his player may."""

import re
from dataclasses import replace

from bot.services import heroes, lookup, options
from bot.services.call import Call
from bot.services.change import Change, changing
from bot.services.decisions import grant
from bot.services.speakers import Rallier, Speaker
from bot.vocabulary import words
from rules import typed
from rules.acceptance import trusts
from rules.campaign import Ask
from rules.decision import Player
from rules.errors import Refusal, within
from rules.facts import Who
from rules.journal import Outcome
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
        _attempt(change, change.find(who, lookup.FORCE), rallier, options.modifier(modifier))
    return change.outcome


async def rally_by_button(call: Call, campaign_id: int, warband_id: int, troop_id: int) -> Outcome:
    async with changing(call, campaign_id) as change:
        _attempt(change, change.who(warband_id, troop_id), Rallier())
    return change.outcome


async def rally_by_result(
    call: Call, who: str, rallier: Rallier, result: str, *, secret: bool
) -> Outcome:
    leaves = _entered(result) == "leaves"
    async with changing(call, secret=secret) as change:
        force = change.find(who, lookup.FORCE)
        if leaves:
            _leave(change, force, rallier.hero or "", rallier.speaker(change.campaign, call.player))
        else:
            _attempt(change, force, rallier, result=result)
    return change.outcome


@grant.register
async def _accept(request: RallyRequest, change: Change, ask: Ask) -> None:
    rallier = Rallier(request.hero, request.talent, request.attributes, request.skill)
    change.play.script.table.extend(request.dice)
    force = ask.warband.who(ask.warband.member(ask.decision.soldier))
    _attempt(change, force, rallier, request.modifier, request.result)


def _attempt(
    change: Change, force: Who, rallier: Rallier, modifier: int = 0, result: str | None = None
) -> None:
    """Rolls the check, or enters its result. A stranger's attempt waits for the troop's owner."""
    speaker = rallier.speaker(change.campaign, change.asker)
    if result and _quality(result):
        speaker = replace(speaker, edition=Edition.DSA5)
    _require_may_rally(change, force, speaker)
    if _must_ask(change, change.warband(force.warband)):
        _ask(change, force, rallier, speaker, modifier, result)
    elif result:
        used = rallier.talent or Talent.WARFARE
        _rally(change, force, speaker, used, _verdict(_entered(result), speaker.edition))
    else:
        _roll(change, force, rallier, speaker, modifier)


def _must_ask(change: Change, band: Warband) -> bool:
    """A request would give a secret rally away, so that is refused instead."""
    campaign = change.campaign
    if campaign.settings.consent is not Consent.ONCE or change.is_gm or change.secret:
        return False
    sides = map(change.warband, band.battle.sides if band.battle else [band.id])
    is_known = trusts(campaign, band.owner.id, change.asker.id)
    return not is_known and not any(side.obeys_any(change.agreed) for side in sides)


def _ask(
    change: Change, force: Who, rallier: Rallier, by: Speaker, modifier: int, result: str | None
) -> None:
    play, dice = change.play, tuple(change.play.script.table)
    if not result:
        _check(Script(lambda _: 1, table=dice), rallier.values(play.campaign, by), by, modifier)
    play.script.table.clear()
    hero = by.name if rallier.hero else None
    typed_in = rallier.talent, rallier.attributes, rallier.skill, modifier, result, dice
    rallies.ask_to_rally(play, force, RallyRequest(hero, *typed_in))


def _check(script: Script, values: rally.Hero, by: Speaker, modifier: int) -> Check:
    harder = talent.harder(modifier, by.edition)
    return talent.check(script, values.attributes, values.skill, harder, by.edition)


def _roll(change: Change, force: Who, rallier: Rallier, speaker: Speaker, modifier: int) -> None:
    play, values = change.play, rallier.values(change.campaign, speaker)
    _rally(change, force, speaker, values.talent, _check(play.script, values, speaker, modifier))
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
    return None if change.is_gm and change.is_me(change.asker) else change.asker


def _known(change: Change, force: Who) -> tuple[Warband, Troop]:
    band = change.warband(force.warband)
    return band, rallies.as_known(band, single(band, force.member), _viewer(change))


def _require_may_rally(change: Change, force: Who, speaker: Speaker) -> None:
    """Before any die. Whoever does not command the troop has one attempt, with his own hero."""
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
    attempt, me = troop.rally_by(hero), change.asker
    if attempt and attempt.present and not band.obeys(me):
        # An attempt from before heroes had players is known by its name alone.
        mine = attempt.is_by(me) if attempt.player else _is_called(change, hero)
        change.allow(mine, AnothersHeroStays(attempt.hero))


def _is_called(change: Change, name: str) -> bool:
    hero = heroes.named(change.campaign, name)
    return (
        change.is_me(hero.player) if hero else typed.key(name) == typed.key(change.call.player.name)
    )


def _entered(result: str) -> int | str:
    """The points of a success, or the word for any other result."""
    quality = _quality(result)
    return talent.points_of(quality) if quality else words.rally_result(result)


def _quality(result: str) -> int | None:
    match = _QUALITY.fullmatch(typed.clean(result))
    return within("QS", int(match[1] or match[2]), talent.QUALITIES) if match else None


def _verdict(entered: int | str, edition: Edition) -> tuple[Verdict, int]:
    """With its points, of which a success in DSA 4.1 has at least one."""
    if isinstance(entered, int):
        return Verdict.SUCCESS, max(entered, 1) if edition is Edition.DSA4 else entered
    return (Verdict.BOTCH if entered == "botch" else Verdict.FAILURE), 0
