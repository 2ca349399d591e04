"""Upkeep after a battle, and the soldiers who sit out until theirs is paid."""

from dataclasses import replace

from rules.book import Rulebook
from rules.bounds import Coins
from rules.campaign import Ask, Campaign
from rules.decision import DecisionKind
from rules.facts import Fact
from rules.play import state, treasury
from rules.play.state import Play
from rules.play.treasury import Posting, Purse
from rules.requests import Upkeep
from rules.script import Question, Side
from rules.skirmish.soldier import Fate, Soldier
from rules.warband import Warband

PAY, DISMISS = "pay", "dismiss"


class UpkeepOwed(Fact):
    coins: Coins


class UpkeepPaid(Fact):
    purse: Purse


class Dismissed(Fact):
    pass


def due(book: Rulebook, band: Warband) -> int:
    return sum(book.role(soldier.role).upkeep for soldier in _on_the_payroll(band))


def charge(play: Play, warband_id: int) -> None:
    """Charge a warband's upkeep. If the rulebook says so, ask about each man it cannot pay."""
    book, band = play.campaign.rulebook, play[warband_id]
    unpaid = _beyond_its_means(book, band) if book.money.unpaid == "ask" else []
    owed = {band.who(soldier): book.role(soldier.role).upkeep for soldier in unpaid}
    treasury.charge(play, band.id, Posting.UPKEEP, due(book, band) - sum(owed.values()))
    for who, coins in owed.items():
        play.note(UpkeepOwed(who, coins))
        decision = play.decision(DecisionKind.REQUEST, who, None)
        play.ask(
            band.id,
            replace(decision, request=Upkeep(coins, book.money.name), asker=band.owner),
            Question(DecisionKind.REQUEST.value, Side.OWNER, (PAY, DISMISS), DISMISS),
        )


@state.request_answered.register
def _answered(request: Upkeep, play: Play, ask: Ask, choice: str) -> None:
    band = play[ask.warband.id]
    soldier = band.soldier(ask.decision.soldier)
    if choice == PAY:
        if request.coins > band.coins:
            raise treasury.CannotPayYet(soldier.name, band.coins, request.coins)
        play.note(UpkeepPaid(band.who(soldier), treasury.pay(play, band.id, request.coins)))
    else:
        band.check_settled(soldier.id)
        play.put_soldier(band.id, soldier.meeting(Fate.RETIRED))
        play.note(Dismissed(band.who(soldier)))


@state.request_is_void.register
def _is_void(request: Upkeep, campaign: Campaign, band: Warband) -> bool:
    soldier = band.member(next(d.soldier for d in band.decisions if d.request is request))
    return not (isinstance(soldier, Soldier) and soldier.fate is Fate.FREE)


def _on_the_payroll(band: Warband) -> list[Soldier]:
    """Return who serves, but for those who sit out unpaid: they run up no further debt."""
    unpaid = band.unpaid
    return [soldier for soldier in band.soldiers if soldier.serving and soldier.id not in unpaid]


def _beyond_its_means(book: Rulebook, band: Warband) -> list[Soldier]:
    """Return who is left when the warband pays down its roster. A captive cannot be dismissed."""
    coins, unpaid = band.coins, []
    for soldier in sorted(_on_the_payroll(band), key=lambda each: each.fate is Fate.FREE):
        upkeep = book.role(soldier.role).upkeep
        if upkeep > coins and soldier.fate is Fate.FREE:
            unpaid.append(soldier)
        else:
            coins = max(0, coins - upkeep)
    return unpaid
