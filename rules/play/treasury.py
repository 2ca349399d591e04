"""Coins, and the skills that earn or save them."""

from dataclasses import replace

from rules import limits
from rules.bounds import D4, D6, Face, Huge
from rules.errors import Refusal
from rules.facts import Fact
from rules.play.state import Play
from rules.skirmish.skills import Skill
from rules.warband import Warband

CHARM_WORKS_ON = 4
DEALER_BONUS = 1


class NotEnoughCoins(Refusal):
    warband: str
    coins: int
    needed: int


class Haggled(Fact):
    die: D4
    coins: int


class Charmed(Fact):
    die: D6
    discount: int


class RarityRolled(Fact):
    item: str
    expression: str
    dice: tuple[Face, ...]
    dealer: str
    total: Huge


def check_affords(band: Warband, coins: int) -> None:
    if coins > band.coins:
        raise NotEnoughCoins(band.name, band.coins, coins)


def pay(play: Play, warband_id: int, coins: int) -> None:
    band = play[warband_id]
    check_affords(band, coins)
    play.put(replace(band, coins=band.coins - coins))


def receive(play: Play, warband_id: int, coins: int) -> None:
    band = play[warband_id]
    play.put(replace(band, coins=min(band.coins + coins, limits.COINS[-1])))


def haggle(play: Play, warband_id: int) -> None:
    band = play[warband_id]
    for haggler in band.skilled(Skill.HAGGLER):
        die = play.script.roll("haggler", 4)
        receive(play, band.id, die)
        play.note(Haggled(band.who(haggler), die, play[band.id].coins))


def pay_for_recruit(play: Play, warband_id: int, cost: int) -> int:
    """What was paid. The full cost must be at hand, or a refusal would be a free re-roll."""
    band = play[warband_id]
    check_affords(band, cost)
    if cost and (charmers := band.skilled(Skill.CHARISMATIC)):
        die = play.script.roll("charismatic", 6)
        discount = play.script.roll("discount", 3) if die >= CHARM_WORKS_ON else 0
        play.note(Charmed(band.who(charmers[0]), die, discount))
        cost = max(0, cost - discount)
    pay(play, band.id, cost)
    return cost


def note_rarity(play: Play, warband_id: int, item: str, expression: str, total: int) -> None:
    """Add the dealer's bonus to a roll that the script has just made."""
    band = play[warband_id]
    dealer = next((soldier.name for soldier in band.skilled(Skill.DEALER)), "")
    dice = tuple(die.face for die in play.script.thrown)
    total += DEALER_BONUS if dealer else 0
    play.note(RarityRolled(band.who(), item, expression, dice, dealer, total))
