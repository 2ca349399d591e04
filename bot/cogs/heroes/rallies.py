"""`/rally`: a hero rallies a troop or leaves it, if his player may."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace

from discord.ext import commands

from bot.cogs.heroes import sheets
from bot.core import lookup, options
from bot.core.call import Call
from bot.core.change import Change, changing
from bot.core.decisions import grant
from bot.text import talents, words
from bot.text.card import Reply
from bot.ui.handlers import pressed, slash
from bot.ui.options import ForceName, HeroName
from rules import limits, typed
from rules.acceptance import trusts
from rules.campaign import Ask, Campaign
from rules.decision import Player
from rules.errors import Refusal, within
from rules.facts import Who
from rules.journal import Outcome
from rules.play import rallies
from rules.play.heroes import played_by
from rules.requests import RallyRequest
from rules.script import Script
from rules.settings import Consent, Edition
from rules.troops import rally, talent
from rules.troops.hero import Hero, LacksAttribute, OpenTalent
from rules.troops.talent import Attributes, Check, Talent, Verdict
from rules.troops.troop import Troop
from rules.warband import Warband, single


class ThreeAttributes(Refusal):
    typed: str


class HeroUnknown(Refusal):
    hero: str
    talent: Talent
    attributes: str
    """The three that the talent takes."""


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
        hero = sheets.named(campaign, self.hero) if self.hero else played_by(campaign, player)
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


def _attributes(text: str) -> Attributes:
    values = typed.numbers("attributes", text)
    if len(values) != 3:
        raise ThreeAttributes(text)
    first, second, third = (within("attributes", value, limits.ATTRIBUTE) for value in values)
    return first, second, third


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
            sheets.require_own(change, speaker.hero)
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
    hero = sheets.named(change.campaign, name)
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


class RallyCommands(commands.Cog):
    @slash()
    async def rally(
        self,
        call: Call,
        who: ForceName,
        hero: HeroName | None = None,
        talent: Talent | None = None,
        attributes: str | None = None,
        skill: int | None = None,
        modifier: int | None = None,
        result: str | None = None,
        rolled: str | None = None,
        private: bool = False,
    ) -> Reply:
        rallier = Rallier(hero, talent, attributes, skill)
        if result is not None:
            options.forbid_with("result", modifier=modifier, rolled=rolled)
            return await rally_by_result(call, who, rallier, result, secret=private)
        return await rally_by_check(call, who, rallier, modifier, rolled, secret=private)

    @pressed("rally", spend=False)
    async def with_own_hero(self, call: Call, campaign: int, warband: int, troop: int) -> Reply:
        return await rally_by_button(call, campaign, warband, troop)
