"""Buying, selling, awards and gifts."""

from dataclasses import replace

from rules import limits, typed
from rules.book import Amount
from rules.book.standard import known
from rules.bounds import Coins, Face
from rules.campaign import Ask, Campaign
from rules.decision import CONFIRM, DecisionKind
from rules.errors import Refusal, within
from rules.facts import Fact, Who
from rules.play import captives, experience, state, treasury
from rules.play.corrections import StashFull
from rules.play.state import Play
from rules.play.treasury import Purse
from rules.requests import Gift
from rules.script import Side
from rules.skirmish.links import Link
from rules.skirmish.soldier import Fate, Soldier, TooMuchGear
from rules.skirmish.weapons import Weapon
from rules.warband import Warband

Gear = tuple[str, ...]

MOST_ON_OFFER = 5


class NoPrice(Refusal):
    item: str


class NotOwned(Refusal):
    name: str
    item: str
    is_soldier: bool


class OutOfReach(Refusal):
    """A captive and his gear are in his captor's hands."""

    soldier: str


class NothingAwarded(Refusal):
    pass


class NobodyToAward(Refusal):
    warband: str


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


class Bought(Fact):
    gear: Gear
    dice: tuple[Face, ...]
    purse: Purse
    list_price: Coins | None
    """The rulebook's price, if the player named another."""


class Sold(Fact):
    gear: Gear
    purse: Purse
    list_price: Coins | None


class Awarded(Fact):
    reason: str
    purse: Purse | None


class GiftOffered(Fact):
    to: Who
    coins: Coins
    gear: tuple[str, ...]
    captive: Who | None
    money: str


class Given(GiftOffered):
    pass


def buy(play: Play, who: Who, gear: Gear, cost: int | None) -> None:
    """Buy gear for a soldier or for the stash, at `cost` or else at the rulebook's price."""
    equip(play, who, gear)
    dice: tuple[int, ...] = ()
    if cost is None:
        cost, dice = treasury.roll_price(play, who.warband, _prices(play, gear))
    purse = treasury.pay(play, who.warband, within("cost", cost, limits.COINS))
    play.note(Bought(who, gear, dice, purse, _other_price(play, gear, cost)))


def sell(play: Play, who: Who, gear: Gear, cost: int | None) -> None:
    """Sell gear at `cost`, or else at the rulebook's price.

    A price that is rolled fetches its lowest, or buying and selling would mint coins.
    """
    gear = take(play, who, gear)
    if cost is None:
        cost = sum(price.lowest for price in _prices(play, gear))
    purse = treasury.receive(play, who.warband, within("cost", cost, limits.COINS))
    play.note(Sold(who, gear, purse, _other_price(play, gear, cost)))


def award(play: Play, who: Who, xp: int, coins: int, reason: str) -> None:
    """Give XP and coins. A warband's XP goes to each who serves; negative coins are a fine."""
    within("xp", xp, limits.EXPERIENCE)
    within("coins", coins, range(-limits.COINS[-1], limits.COINS.stop))
    if not xp and not coins:
        raise NothingAwarded
    band = play[who.warband]
    if who.member:
        play.soldier(who).check_serving()
    earners = [who] if who.member else [band.who(s) for s in band.soldiers if s.serving]
    if xp and not earners:
        raise NobodyToAward(band.name)
    treasury.check_affords(band, -coins, play.campaign.rulebook)
    play.note(Awarded(who, reason, treasury.receive(play, band.id, coins) if coins else None))
    for earner in earners:
        experience.gain(play, earner, xp)


def equip(play: Play, who: Who, gear: Gear) -> None:
    had = _belongings(play[who.warband], who)
    if who.member and len(had + gear) > limits.GEAR:
        raise TooMuchGear(limits.GEAR)
    if len(had + gear) > limits.STASH:
        raise StashFull(limits.STASH)
    _set_gear(play, who, had + gear)


def take(play: Play, who: Who, gear: Gear) -> Gear:
    """Take gear from a soldier or the stash, and return it as the roster spells it."""
    taken, left = picked(play[who.warband], who, gear)
    _set_gear(play, who, left)
    return taken


def picked(band: Warband, who: Who, gear: Gear) -> tuple[Gear, Gear]:
    """Split what a soldier or the stash has into this gear and the rest."""
    taken, left = [], list(_belongings(band, who))
    for item in gear:
        keys = [typed.key(each) for each in left]
        if typed.key(item) not in keys:
            raise NotOwned(who.name, known(item, Weapon), bool(who.member))
        taken.append(left.pop(keys.index(typed.key(item))))
    return tuple(taken), tuple(left)


def offer_gift(play: Play, who: Who, gift: Gift) -> None:
    """Ask the recipient to accept a gift. `who` is the warband, or the soldier with the gear."""
    gift, band = _checked_gift(play, who, gift), play[who.warband]
    if (
        sum(isinstance(d.request, Gift) for d in band.pending(DecisionKind.REQUEST))
        >= MOST_ON_OFFER
    ):
        raise TooManyGifts(band.name, MOST_ON_OFFER)
    play.request(who, gift, side=Side.OPPONENT, opponent=gift.to.warband)
    play.note(GiftOffered(who, gift.to, gift.coins, gift.gear, gift.captive, gift.money))


def hand_over(play: Play, who: Who, gift: Gift) -> None:
    """Move a gift's coins, gear and captive to the recipient."""
    gift, to = _checked_gift(play, who, gift), play[gift.to.warband].who()
    treasury.pay(play, who.warband, gift.coins)
    treasury.receive(play, to.warband, gift.coins)
    if gift.gear:
        equip(play, to, take(play, who, gift.gear))
    if captive := gift.captive:
        play.put_soldier(captive.warband, _passed_on(play.soldier(captive), captive, to))
    play.note(Given(who, to, gift.coins, gift.gear, gift.captive, gift.money))


@state.request_answered.register
def _gift_answered(gift: Gift, play: Play, ask: Ask, choice: str) -> None:
    if choice != CONFIRM:
        return
    giver = ask.warband
    try:
        hand_over(play, giver.who(giver.member(ask.decision.soldier)), gift)
    except treasury.NotEnoughCoins:
        if giver.hidden:  # The usual refusal tells what its treasury holds.
            raise GiftNoLongerThere(giver.name) from None
        raise


@state.request_is_void.register
def _gift_is_void(gift: Gift, campaign: Campaign, band: Warband) -> bool:
    return gift.to.warband not in campaign.warbands


def _belongings(band: Warband, who: Who) -> Gear:
    if not who.member:
        return band.stash
    soldier = band.soldier(who.member)
    soldier.check_serving()
    band.check_settled(soldier.id)
    if soldier.fate is Fate.CAPTIVE:
        raise OutOfReach(soldier.name)
    return soldier.gear


def _set_gear(play: Play, who: Who, gear: Gear) -> None:
    if who.member:
        play.put_soldier(who.warband, replace(play.soldier(who), gear=gear))
    else:
        play.put(replace(play[who.warband], stash=gear))


def _prices(play: Play, gear: Gear) -> list[Amount]:
    prices = []
    for item in gear:
        if (price := play.campaign.rulebook.price(item)) is None:
            raise NoPrice(known(item, Weapon))
        prices.append(price)
    return prices


def _other_price(play: Play, gear: Gear, cost: int) -> int | None:
    """Return the rulebook's nearest price if the cost differs from it, or else None."""
    prices = [price for price in map(play.campaign.rulebook.price, gear) if price is not None]
    lowest, highest = sum(p.lowest for p in prices), sum(p.highest for p in prices)
    if len(prices) < len(gear) or lowest <= cost <= highest:
        return None
    return min(lowest if cost < lowest else highest, limits.COINS[-1])


def _checked_gift(play: Play, who: Who, gift: Gift) -> Gift:
    band = play[who.warband]
    if not (within("coins", gift.coins, limits.COINS) or gift.gear or gift.captive):
        raise NothingGiven
    if gift.to.warband == band.id:
        raise GiftToItself(band.name)
    treasury.check_affords(band, gift.coins, play.campaign.rulebook)
    if captive := gift.captive:
        theirs = play.campaign.get(captive.warband)
        soldier = theirs.member(captive.member) if theirs else None
        if not isinstance(soldier, Soldier) or captives.captor_of(play.campaign, soldier) != band:
            raise NotTheCaptor(band.name, captive.name)
    return replace(gift, gear=picked(band, who, gift.gear)[0]) if gift.gear else gift


def _passed_on(soldier: Soldier, captive: Who, to: Who) -> Soldier:
    """Return the captive with his new captor, or free if that is his own warband."""
    if to.warband == captive.warband:
        return replace(soldier, fate=Fate.FREE)
    wounds = list(soldier.wounds)
    last = max(place for place, wound in enumerate(wounds) if wound.is_capture)
    wounds[last] = replace(wounds[last], detail=to.name, link=Link(to.warband))
    return replace(soldier, wounds=tuple(wounds))
