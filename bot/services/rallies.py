"""A hero rallies a troop: who he is, what he rolls, and whether his player may."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.services import heroes, lookup, options
from bot.services.call import Call
from bot.services.change import Change, changing
from bot.vocabulary import talents, words
from rules import limits, typed
from rules.campaign import Campaign
from rules.decision import Player
from rules.errors import Refusal, within
from rules.facts import Who
from rules.journal import Outcome
from rules.play import rallies
from rules.play.addressing import single
from rules.play.heroes import played_by
from rules.settings import Edition
from rules.troops import rally, talent
from rules.troops.hero import Hero, LacksAttribute, OpenTalent
from rules.troops.rally import Talent
from rules.troops.talent import Attributes, Check, Verdict
from rules.troops.troop import Troop
from rules.warband import Warband

_QUALITY = re.compile(r"(?:qs|ql)[ :]*([0-9]{1,9})|([0-9]{1,9}) ?(?:qs|ql)", re.IGNORECASE)


class ThreeAttributes(Refusal):
    typed: str


class HeroUnknown(Refusal):
    hero: str
    talent: Talent
    attributes: str
    """The three that the talent takes."""


class OneAttemptEach(Refusal):
    troop: str
    hero: str


class RallyForTheEnemy(Refusal):
    troop: str


class AnothersHeroStays(Refusal):
    hero: str


@dataclass(frozen=True, slots=True)
class Speaker:
    """The hero who rallies."""

    name: str
    player: Player
    edition: Edition
    hero: Hero | None


@dataclass(frozen=True, slots=True)
class Rallier:
    """What the player says about the hero who rallies."""

    hero: str | None = None
    talent: Talent | None = None
    attributes: str | None = None
    skill: int | None = None

    def speaker(self, campaign: Campaign, player: Player) -> Speaker:
        """The hero named, else the one that the player plays, else the player himself."""
        edition = campaign.settings.edition
        hero = heroes.named(campaign, self.hero) if self.hero else played_by(campaign, player)
        if hero is None:
            return Speaker(typed.name(self.hero or player.name), player, edition, None)
        if self.attributes is None or self.skill is None:
            edition = hero.sheet.edition
        return Speaker(hero.name, hero.player, edition, hero)

    def values(self, campaign: Campaign, speaker: Speaker) -> rally.Hero:
        """What was typed; for the rest the hero's own values, or those of his last rally."""
        attributes = _attributes(self.attributes) if self.attributes else None
        used, skill = self.talent or Talent.WARFARE, self.skill
        if known := self._own(speaker) or rallies.recall(campaign, speaker.name, self.talent):
            used, attributes = known.talent, attributes or known.attributes
            skill = known.skill if skill is None else skill
        usual = talents.for_rally(used, speaker.edition)
        if speaker.hero and attributes is None:
            with suppress(LacksAttribute):
                attributes = speaker.hero.attributes_for(usual)
        if attributes is None or skill is None:
            raise HeroUnknown(speaker.name, used, "/".join(usual.attributes or ()))
        skill = within("skill", skill, talent.SKILLS[speaker.edition])
        return rally.Hero(speaker.name, used, attributes, skill, entry=0)

    def _own(self, speaker: Speaker) -> rally.Hero | None:
        """For the talent that was named, or else for the best of the three."""
        hero, known = speaker.hero, []
        if hero is None or (self.attributes and self.skill is not None):
            return None
        for each in [self.talent] if self.talent else Talent:
            if used := talents.usable(hero.sheet, talents.FOR_RALLY[each]):
                with suppress(LacksAttribute, OpenTalent):
                    attributes = hero.attributes_for(used)
                    known.append(rally.Hero(hero.name, each, attributes, used.value, entry=0))
        return max(known, key=lambda values: values.skill, default=None)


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
        rallies.remember(play, force.warband, replace(values, entry=play.moment.entry))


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


def _attributes(text: str) -> Attributes:
    values = typed.numbers("attributes", text)
    if len(values) != 3:
        raise ThreeAttributes(text)
    first, second, third = (within("attributes", value, limits.ATTRIBUTE) for value in values)
    return first, second, third
