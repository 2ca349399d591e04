"""Coins: what a rulebook pays and charges, and the skills that earn or save them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from rules import limits
from rules.book import Amount, Rulebook, Throw
from rules.bounds import D4, D6, Coins, Count, Face, Huge, Label
from rules.errors import Refusal, within
from rules.facts import Fact, Who
from rules.play import holdings
from rules.play.state import Play
from rules.skirmish.skills import Skill
from rules.warband import Warband

CHARM_WORKS_ON = 4
DEALER_BONUS = 1
RARITY_DICE = Throw(2, 6)


class NotEnoughCoins(Refusal):
    warband: str
    coins: int
    needed: int
    money: str = ""


class CannotPayYet(Refusal):
    soldier: str
    coins: int
    needed: int


class PriceMayBeTooHigh(Refusal):
    warband: str
    coins: int
    highest: int


@dataclass(frozen=True, slots=True)
class Purse:
    """A warband's coins around one payment, under the name that the rulebook gave them."""

    before: Coins
    after: Coins
    money: Label = ""

    @property
    def gained(self) -> int:
        return self.after - self.before


class Posting(StrEnum):
    START = "start"
    INCOME = "income"
    WINNINGS = "winnings"
    WINNINGS_RETURNED = "winnings_returned"
    UPKEEP = "upkeep"


class Booked(Fact):
    """The rulebook has paid a warband coins, or charged it some."""

    posting: Posting
    dice: tuple[Face, ...]
    purse: Purse
    short: int = 0
    """What was due beyond the last coin. It is not owed."""
    holding: Label = ""
    """The holding that paid this income."""


class Haggled(Fact):
    die: D4
    coins: int
    money: Label = ""


class Charmed(Fact):
    die: D6
    discount: int


class RarityRolled(Fact):
    item: str
    expression: str
    dice: tuple[Face, ...]
    dealer: str
    total: Huge
    needed: Count = 0
    """The rulebook's rarity, if the roll was for a purchase."""


def check_affords(band: Warband, coins: int, book: Rulebook) -> None:
    if coins > band.coins:
        raise NotEnoughCoins(band.name, band.coins, coins, book.money.name)


def pay(play: Play, warband_id: int, coins: int) -> Purse:
    check_affords(play[warband_id], coins, play.campaign.rulebook)
    return receive(play, warband_id, -coins)


def receive(play: Play, warband_id: int, coins: int) -> Purse:
    """Add coins to a warband's treasury, up to the limit."""
    band = play[warband_id]
    after = min(band.coins + coins, limits.COINS[-1])
    play.put(replace(band, coins=after))
    return Purse(band.coins, after, play.campaign.rulebook.money.name)


def open_books(play: Play, warband_id: int, coins: int | None = None) -> None:
    """Pay a new warband its starting money, or these coins instead."""
    start = play.campaign.rulebook.money.start
    if coins is not None:
        start = Amount(within("coins", coins, limits.COINS))
    _earn(play, warband_id, Posting.START, start)


def collect_income(play: Play, warband_id: int) -> None:
    """Pay what a battle brings in: from hagglers, from the rulebook and from each holding."""
    book = play.campaign.rulebook
    haggle(play, warband_id)
    _earn(play, warband_id, Posting.INCOME, book.money.income)
    for holding in holdings.of(book, play[warband_id]):
        _earn(play, warband_id, Posting.INCOME, book.holdings[holding], holding)


def pay_winnings(play: Play, warband_id: int, amount: Amount) -> int:
    """Pay a winner and return the sum, which is taken back if the result is amended."""
    return _earn(play, warband_id, Posting.WINNINGS, amount)


def take_back_winnings(play: Play, warband_id: int, coins: int) -> None:
    charge(play, warband_id, Posting.WINNINGS_RETURNED, coins)


def haggle(play: Play, warband_id: int) -> None:
    band = play[warband_id]
    for haggler in band.skilled(Skill.HAGGLER):
        die = play.script.roll("haggler", 4)
        purse = receive(play, band.id, die)
        play.note(Haggled(band.who(haggler), die, purse.after, purse.money))


def check_affords_any(play: Play, warband_id: int, prices: Sequence[Amount]) -> None:
    """Refuse prices whose highest total is too dear, or a refusal would be a free re-roll."""
    band, highest = play[warband_id], sum(price.highest for price in prices)
    if not any(price.count for price in prices):
        check_affords(band, highest, play.campaign.rulebook)
    elif highest > band.coins and not play.script.table:
        raise PriceMayBeTooHigh(band.name, band.coins, highest)


def roll_price(
    play: Play, warband_id: int, prices: Sequence[Amount]
) -> tuple[int, tuple[int, ...]]:
    """Return the total of these prices and the dice rolled for them."""
    check_affords_any(play, warband_id, prices)
    before = len(play.script.thrown)
    cost = sum(price.roll(play.script, "price") for price in prices)
    return cost, tuple(die.face for die in play.script.thrown[before:])


def pay_for_recruit(play: Play, warband_id: int, cost: int) -> int:
    """Pay for a recruit, less a charismatic soldier's discount, and return the sum paid.

    The warband must afford the full cost, or a refusal would be a free re-roll.
    """
    band = play[warband_id]
    check_affords(band, cost, play.campaign.rulebook)
    if cost and (charmers := band.skilled(Skill.CHARISMATIC)):
        die = play.script.roll("charismatic", 6)
        discount = play.script.roll("discount", 3) if die >= CHARM_WORKS_ON else 0
        play.note(Charmed(band.who(charmers[0]), die, discount))
        cost = max(0, cost - discount)
    pay(play, band.id, cost)
    return cost


def note_rarity(play: Play, warband_id: int, item: str, expression: str, total: int) -> None:
    """Note a rarity roll that the script has just made."""
    dice = tuple(die.face for die in play.script.thrown)
    play.note(_with_dealer(play, play[warband_id].who(), item, expression, dice, total))


def roll_rarity(play: Play, who: Who, item: str, needed: int) -> bool:
    """Let a soldier look for a rare thing, and return whether he finds it."""
    dice = RARITY_DICE.faces(play.script, "rarity")
    rolled = _with_dealer(play, who, item, str(RARITY_DICE), dice, sum(dice))
    play.note(replace(rolled, needed=needed))
    return rolled.total >= needed


def _with_dealer(
    play: Play, who: Who, item: str, expression: str, dice: tuple[int, ...], total: int
) -> RarityRolled:
    dealer = next((soldier.name for soldier in play[who.warband].skilled(Skill.DEALER)), "")
    return RarityRolled(who, item, expression, dice, dealer, total + DEALER_BONUS * bool(dealer))


def _earn(play: Play, warband_id: int, posting: Posting, amount: Amount, holding: str = "") -> int:
    if not amount:
        return 0
    dice = tuple(play.script.roll(posting.value, amount.sides) for _ in range(amount.count))
    purse = receive(play, warband_id, amount.of(sum(dice)))
    play.note(Booked(play[warband_id].who(), posting, dice, purse, holding=holding))
    return purse.gained


def charge(play: Play, warband_id: int, posting: Posting, due: int) -> None:
    """Charge a warband as far as its coins go."""
    if due:
        band = play[warband_id]
        purse = pay(play, band.id, min(due, band.coins))
        play.note(Booked(band.who(), posting, (), purse, short=due + purse.gained))
