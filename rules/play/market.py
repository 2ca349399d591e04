"""Buying, selling, awards and gifts."""

from collections.abc import Sequence
from dataclasses import replace

from rules import groups, limits, things, typed
from rules.book import Amount, Rulebook
from rules.book.standard import known
from rules.bounds import Coins, Face
from rules.campaign import Ask, Campaign
from rules.decision import CONFIRM, DecisionKind
from rules.errors import Refusal, within
from rules.facts import Fact, Who
from rules.groups import OfGroup
from rules.play import captives, experience, holdings, state, treasury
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


class RareForOne(Refusal):
    """A rare thing is bought singly, and by one soldier for himself."""

    item: str


class HasSearched(Refusal):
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


class Bought(OfGroup, Fact):
    gear: Gear
    dice: tuple[Face, ...]
    purse: Purse
    list_price: Coins | None
    """The rulebook's price, if the player named another."""


class Sold(OfGroup, Fact):
    gear: Gear
    purse: Purse
    list_price: Coins | None


class Awarded(OfGroup, Fact):
    reason: str
    purse: Purse | None
    gear: Gear = ()


class GiftOffered(Fact):
    to: Who
    coins: Coins
    gear: tuple[str, ...]
    captive: Who | None
    money: str


class Given(GiftOffered):
    pass


class GiftDeclined(GiftOffered):
    withdrawn: bool = False
    """The giver has called it off, and not the receiver."""


def buy(play: Play, who: Who, gear: Gear, cost: int | None) -> None:
    """Buy gear for a soldier, for each of a group or for the stash.

    It costs `cost` in all, or else the rulebook's price.
    """
    book, members = play.campaign.rulebook, _at_hand(play, who)
    all_of_it = gear * heads(play, who)
    prices = (
        prices_of(book, all_of_it) if cost is None else [Amount(within("cost", cost, limits.COINS))]
    )
    for buyer in members or [who]:
        _check_room(play, buyer, gear)
    treasury.check_affords_any(play, who.warband, prices)
    if (rare := [item for item in all_of_it if book.ware(item).rare]) and not _finds(
        play, who, rare
    ):
        return
    for buyer in members or [who]:
        equip(play, buyer, gear)
    cost, dice = treasury.roll_price(play, who.warband, prices)
    purse = treasury.pay(play, who.warband, cost)
    listed = [price for price in map(book.price, all_of_it) if price is not None]
    other = _other_price(listed, cost) if len(listed) == len(all_of_it) else None
    play.note(Bought(who, all_of_it, dice, purse, other, members=members))


def sell(play: Play, who: Who, gear: Gear, cost: int | None) -> None:
    """Sell gear at `cost` in all, or else for what the rulebook says it fetches.

    In a group, each who has it sells it.
    """
    book, band, members = play.campaign.rulebook, play[who.warband], _at_hand(play, who)
    holdings.check_none(book, gear)
    having = (each for each in members if things.has_all(band.soldier(each.member).gear, gear))
    members = tuple(having) or members
    sold = tuple(item for seller in members or [who] for item in take(play, seller, gear))
    listed = [Amount(each) for each in map(book.proceeds, sold) if each is not None]
    if cost is None:
        for item in (item for item in sold if book.proceeds(item) is None):
            raise NoPrice(known(item, Weapon))
        cost = sum(each.plus for each in listed)
    purse = treasury.receive(play, who.warband, within("cost", cost, limits.COINS))
    other = _other_price(listed, cost) if len(listed) == len(sold) else None
    play.note(Sold(who, sold, purse, other, members=members))


def award(play: Play, who: Who, xp: int, coins: int, reason: str, items: Gear = ()) -> None:
    """Give XP, coins, gear and holdings. Negative coins are a fine.

    A warband's or a group's XP goes to each who serves in it.
    """
    within("xp", xp, limits.EXPERIENCE)
    within("coins", coins, range(-limits.COINS[-1], limits.COINS.stop))
    if not (xp or coins or items):
        raise NothingAwarded
    book, band = play.campaign.rulebook, play[who.warband]
    members = groups.members(band, who)
    if who.member:
        play.soldier(who).check_serving()
    soldiers = map(play.soldier, members or [who]) if who.member else band.soldiers
    earners = [band.who(mates[0]) for mates in groups.earners(book, soldiers)]
    if xp and not earners:
        raise NobodyToAward(band.name)
    treasury.check_affords(band, -coins, book)
    held, gear = holdings.split(book, items)
    owners = _at_hand(play, who) or (who,) if gear else ()
    for owner in owners:
        equip(play, owner, gear)
    purse = treasury.receive(play, band.id, coins) if coins else None
    play.note(Awarded(who, reason, purse, gear * len(owners), members=members))
    for holding in held:
        if holding in holdings.of(book, band):
            raise holdings.HoldsAlready(band.name, holding)
        holdings.move(play, holding, play[band.id])
    for earner in earners:
        experience.gain(play, earner, xp)


def heads(play: Play, who: Who) -> int:
    """Return for how many a purchase is."""
    return len(_at_hand(play, who)) or 1


def prices_of(book: Rulebook, gear: Gear) -> list[Amount]:
    holdings.check_none(book, gear)
    prices = []
    for item in gear:
        if (price := book.price(item)) is None:
            raise NoPrice(known(item, Weapon))
        prices.append(price)
    return prices


def equip(play: Play, who: Who, gear: Gear) -> None:
    _set_gear(play, who, _check_room(play, who, gear) + gear)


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
    held, gear = holdings.split(play.campaign.rulebook, gift.gear)
    if gear:
        equip(play, to, take(play, who, gear))
    if captive := gift.captive:
        play.put_soldier(captive.warband, _passed_on(play.soldier(captive), captive, to))
    play.note(Given(who, to, gift.coins, gift.gear, gift.captive, gift.money))
    for holding in held:
        holdings.move(play, holding, play[to.warband])


@state.request_answered.register
def _gift_answered(gift: Gift, play: Play, ask: Ask, choice: str) -> None:
    giver = ask.warband.who(ask.warband.member(ask.decision.soldier))
    if choice != CONFIRM:
        declined = GiftDeclined(giver, gift.to, gift.coins, gift.gear, gift.captive, gift.money)
        play.note(replace(declined, withdrawn=ask.warband.obeys(play.moment.player)))
        return
    try:
        hand_over(play, giver, gift)
    except (treasury.NotEnoughCoins, NotOwned, NotTheCaptor, OutOfReach):
        # Those speak to the giver, and would tell what a hidden warband has.
        raise GiftNoLongerThere(ask.warband.name) from None


@state.request_is_void.register
def _gift_is_void(gift: Gift, campaign: Campaign, band: Warband) -> bool:
    return gift.to.warband not in campaign.warbands


def _at_hand(play: Play, who: Who) -> tuple[Who, ...]:
    """Return a group's members who are not captives. If all are, they will be refused."""
    members = groups.members(play[who.warband], who)
    return tuple(each for each in members if play.soldier(each).fate is Fate.FREE) or members


def _finds(play: Play, who: Who, rare: Sequence[str]) -> bool:
    """Spend a soldier's one try for a rare thing, and return whether it is to be had."""
    if len(rare) > 1 or not who.member:
        raise RareForOne(known(rare[0], Weapon))
    soldier = play.soldier(next(iter(_at_hand(play, who)), who))
    if soldier.searched:
        raise HasSearched(soldier.name)
    play.put_soldier(who.warband, replace(soldier, searched=True))
    needed = play.campaign.rulebook.ware(rare[0]).rare
    return treasury.roll_rarity(play, play[who.warband].who(soldier), rare[0], needed)


def _check_room(play: Play, who: Who, gear: Gear) -> Gear:
    """Return what a soldier or the stash has, or refuse if this gear cannot be added to it."""
    holdings.check_none(play.campaign.rulebook, gear)
    had = _belongings(play[who.warband], who)
    if who.member and len(had + gear) > limits.GEAR:
        raise TooMuchGear(limits.GEAR)
    if len(had + gear) > limits.STASH:
        raise StashFull(limits.STASH)
    return had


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


def _other_price(prices: Sequence[Amount], cost: int) -> int | None:
    """Return the rulebook's nearest price if the cost differs from it, or else None."""
    lowest, highest = sum(p.lowest for p in prices), sum(p.highest for p in prices)
    if lowest <= cost <= highest:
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
    held, gear = holdings.split(play.campaign.rulebook, gift.gear)
    for holding in set(held).difference(holdings.of(play.campaign.rulebook, band)):
        raise NotOwned(band.name, holding, is_soldier=False)
    return replace(gift, gear=held + (picked(band, who, gear)[0] if gear else ()))


def _passed_on(soldier: Soldier, captive: Who, to: Who) -> Soldier:
    """Return the captive with his new captor, or free if that is his own warband."""
    if to.warband == captive.warband:
        return replace(soldier, fate=Fate.FREE)
    wounds = list(soldier.wounds)
    last = max(place for place, wound in enumerate(wounds) if wound.is_capture)
    wounds[last] = replace(wounds[last], detail=to.name, link=Link(to.warband))
    return replace(soldier, wounds=tuple(wounds))
