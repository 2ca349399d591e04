"""Coins, gear or a captive for another warband, which must accept. Until then nothing moves."""

from dataclasses import replace

from rules import limits
from rules.bounds import Coins
from rules.campaign import Ask, Campaign
from rules.decision import CONFIRM, Matter
from rules.errors import Refusal, within
from rules.facts import Fact, Who
from rules.play import market, prisoners, requests, treasury
from rules.play.state import Play
from rules.requests import Gift
from rules.script import Side
from rules.skirmish.links import Link
from rules.skirmish.soldier import Fate, Soldier
from rules.warband import Warband

MOST_ON_OFFER = 5


class NothingGiven(Refusal):
    pass


class GiftToItself(Refusal):
    warband: str


class NotTheCaptor(Refusal):
    warband: str
    soldier: str


class GiftNoLongerThere(Refusal):
    warband: str


class TooManyGifts(Refusal):
    warband: str
    limit: int


class GiftOffered(Fact):
    to: Who
    coins: Coins
    gear: tuple[str, ...]
    captive: Who | None
    money: str


class Given(GiftOffered):
    pass


def offer(play: Play, who: Who, gift: Gift) -> None:
    """`who` is the warband, or the soldier whose gear it is."""
    gift, band = _checked(play, who, gift), play[who.warband]
    if sum(isinstance(d.request, Gift) for d in band.pending(Matter.REQUEST)) >= MOST_ON_OFFER:
        raise TooManyGifts(band.name, MOST_ON_OFFER)
    play.request(who, gift, side=Side.OPPONENT, opponent=gift.to.warband)
    play.note(GiftOffered(who, gift.to, gift.coins, gift.gear, gift.captive, gift.money))


def hand_over(play: Play, who: Who, gift: Gift) -> None:
    gift, to = _checked(play, who, gift), play[gift.to.warband].who()
    treasury.pay(play, who.warband, gift.coins)
    treasury.receive(play, to.warband, gift.coins)
    if gift.gear:
        market.equip(play, to, market.take(play, who, gift.gear))
    if captive := gift.captive:
        play.put_soldier(captive.warband, _passed_on(play.soldier(captive), captive, to))
    play.note(Given(who, to, gift.coins, gift.gear, gift.captive, gift.money))


@requests.answered.register
def _answered(gift: Gift, play: Play, ask: Ask, choice: str) -> None:
    if choice != CONFIRM:
        return
    giver = ask.warband
    try:
        hand_over(play, giver.who(giver.member(ask.decision.soldier)), gift)
    except treasury.NotEnoughCoins:
        if giver.hidden:  # The usual refusal tells what its treasury holds.
            raise GiftNoLongerThere(giver.name) from None
        raise


@requests.is_void.register
def _is_void(gift: Gift, campaign: Campaign, band: Warband) -> bool:
    return gift.to.warband not in campaign.warbands


def _checked(play: Play, who: Who, gift: Gift) -> Gift:
    band = play[who.warband]
    if not (within("coins", gift.coins, limits.COINS) or gift.gear or gift.captive):
        raise NothingGiven
    if gift.to.warband == band.id:
        raise GiftToItself(band.name)
    treasury.check_affords(band, gift.coins, play.campaign.rulebook)
    if captive := gift.captive:
        theirs = play.campaign.get(captive.warband)
        soldier = theirs.member(captive.member) if theirs else None
        if not isinstance(soldier, Soldier) or prisoners.captor_of(play.campaign, soldier) != band:
            raise NotTheCaptor(band.name, captive.name)
    return replace(gift, gear=market.picked(band, who, gift.gear)[0]) if gift.gear else gift


def _passed_on(soldier: Soldier, captive: Who, to: Who) -> Soldier:
    """Given to his own warband, he is free."""
    if to.warband == captive.warband:
        return replace(soldier, fate=Fate.FREE)
    wounds = list(soldier.wounds)
    last = max(place for place, wound in enumerate(wounds) if wound.is_capture)
    wounds[last] = replace(wounds[last], detail=to.name, link=Link(to.warband))
    return replace(soldier, wounds=tuple(wounds))
