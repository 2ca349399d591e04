"""Running a mass battle from its board."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.services import battles, drafts, morale
from bot.services.call import Call
from bot.services.change import changing
from bot.services.view import ButtonOutdated, View, viewing
from bot.vocabulary import losses
from rules.campaign import Campaign
from rules.checks.visibility import Sight
from rules.errors import Refusal
from rules.facts import Who
from rules.journal import Outcome
from rules.play import morale as formations
from rules.play.morale import Stage
from rules.troops.morale import Threat, rule_of
from rules.troops.troop import Event
from rules.warband import Warband


class StaleBoard(Refusal):
    """The battle has moved on to this day and round."""

    day: int
    round: int


class TroopGone(Refusal):
    """A typed command has merged, hidden or removed it since the board was drawn."""


class PickedByAnother(Refusal):
    pass


class NoLossesEntered(Refusal):
    pass


class MoreLostThanLeft(Refusal):
    troop: str
    lost: int
    size: int


@dataclass(frozen=True, slots=True)
class Testers:
    troops: tuple[Who, ...]


@dataclass(frozen=True, slots=True)
class TypedLosses:
    text: str


class Views(NamedTuple):
    public: Campaign
    own: Campaign
    sees_more: bool
    """Of this battle, than everybody does."""


async def find(call: Call, warband: str | None) -> tuple[Views, Stage]:
    """Of the battle that is meant."""
    async with viewing(call) as view:
        band = view.find_warband(warband) if warband else battles.battle_meant(view)
        first = view.warband(band.fighting.sides[0])
        return _views(view, first), Stage.of(first)


async def look(call: Call, campaign_id: int, stage: Stage) -> Views:
    """However old the board is, as long as its battle lasts."""
    async with viewing(call, campaign_id) as view:
        return _views(view, _fighting(view, stage))


async def pick(
    call: Call, campaign_id: int, stage: Stage, members: list[tuple[int, int]]
) -> tuple[Views, tuple[Who, ...], int]:
    """The troops wait in a draft for their event."""
    async with viewing(call, campaign_id) as view:
        views = _views(view, _current(view, stage))
        troops = _still_there(view, members)
        for who in troops:
            view.require_owner(who.warband)
    return views, troops, await drafts.keep(call, campaign_id, Testers(troops))


async def face(call: Call, campaign_id: int, stage: Stage, draft: int, event: str) -> Outcome:
    async with changing(call, campaign_id) as change:
        _current(change, stage)
        try:
            picked = await drafts.claim(call, change.stored.drafts, draft, Testers)
        except drafts.NotYourDraft:
            raise PickedByAnother from None
        troops = _still_there(change, [(who.warband, who.member) for who in picked.troops])
        # A colon would end an answer, so the menu gives a space for it.
        events = (Event.OTHER, *rule_of(change.campaign.rulebook).events)
        if not (meant := [each for each in events if each.replace(":", " ") == event]):
            raise ButtonOutdated
        morale.put_to_test(change, troops, Threat(meant[-1]))
    return change.outcome


async def check(call: Call, campaign_id: int, stage: Stage) -> Campaign:
    """That the board is this round's, and the caller has a part in its battle."""
    async with viewing(call, campaign_id) as view:
        view.require_side(_current(view, stage).id)
        return view.sight.campaign()


async def enter_losses(call: Call, campaign_id: int, stage: Stage, text: str) -> Outcome:
    """A form takes a while to fill in, so it outlasts its round, though not its day."""
    async with changing(call, campaign_id) as change:
        battle = _fighting(change, stage).fighting
        if battle.day != stage.day:
            raise StaleBoard(battle.day, battle.round)
        change.require_side(stage.warband)
        seen = change.sight.campaign()
        fallen = losses.read(text, [seen.warbands[side] for side in battle.sides])
        if not fallen:
            raise NoLossesEntered
        for who, men in fallen:
            if men > (size := change.warband(who.warband).troop(who.member).size):
                raise MoreLostThanLeft(who.name, men, size)
        for who, men in fallen:
            formations.face(change.play, who, None, men)
    return change.outcome


async def keep_losses(call: Call, campaign_id: int, text: str) -> int:
    return await drafts.keep(call, campaign_id, TypedLosses(text))


async def kept_losses(call: Call, draft: int) -> str:
    return (await drafts.peek(call, draft, TypedLosses)).text


async def move_on(call: Call, campaign_id: int, stage: Stage, *, new_day: bool) -> Outcome:
    async with changing(call, campaign_id) as change:
        change.require_side(_current(change, stage).id)
        (formations.new_day if new_day else formations.next_round)(change.play, stage.warband)
    return change.outcome


def _still_there(view: View, members: list[tuple[int, int]]) -> tuple[Who, ...]:
    """Soldiers who were one body are none once their warband has a troop."""
    seen, troops = view.sight.campaign(), []
    for warband_id, troop_id in members:
        band = seen.get(warband_id)
        if not (band and band.battle and any(each.id == troop_id for each in band.formations)):
            raise TroopGone
        troops.append(band.who(band.troop(troop_id)))
    return tuple(troops)


def _views(view: View, band: Warband) -> Views:
    public, own = Sight(view.stored.campaign).campaign(), view.sight.campaign()
    sides = band.fighting.sides
    more = any(public.warbands[each].formations != own.warbands[each].formations for each in sides)
    return Views(public, own, more)


def _fighting(view: View, stage: Stage) -> Warband:
    band = view.campaign.get(stage.warband)
    if not (band and band.battle and band.battle.id == stage.battle):
        raise battles.BattleOver
    return band


def _current(view: View, stage: Stage) -> Warband:
    """Two players who both press for the next round mean the same one."""
    band = _fighting(view, stage)
    if Stage.of(band) != stage:
        raise StaleBoard(band.fighting.day, band.fighting.round)
    return band
