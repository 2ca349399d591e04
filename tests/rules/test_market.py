"""Between games: buying, selling, awards, gifts, and a new leader."""

from dataclasses import replace

import pytest

from rules import limits
from rules.play import casualties, corrections, market, muster
from rules.play.leaders import NOBODY, CannotLead
from rules.play.market import Bought, Sold
from rules.play.treasury import NotEnoughCoins, PriceMayBeTooHigh, Purse
from rules.requests import Gift
from rules.skirmish.edit import Edit
from rules.skirmish.injuries import Blow
from rules.skirmish.soldier import Fate, Soldier, TooMuchGear
from tests.rules.club import Club
from tests.rules.playing import refused

PRICES = 'money.name = "crowns"\nprices = { sword = 10, bow = "d6+20" }'
DEAD, CAPTURED = Blow(row=1), Blow(row=14)


@pytest.fixture
def club():
    club = Club(3, PRICES)
    for warband_id in (1, 2, 3):
        club.do(market.award, club.side(warband_id), 0, 30, "")
    return club


@pytest.fixture
def man(club):
    return club.who("Wolves 1")


def test_gear_costs_the_rulebooks_price_unless_the_player_names_another(club, man):
    assert club.do(market.buy, man, ("bow",), None, rolled=[2]) == [
        Bought(man, ("bow",), (2,), Purse(30, 8, "crowns"), None)
    ]
    assert club.do(market.buy, club.side(1), ("sword",), 7)[0].list_price == 10
    assert (club["Wolves 1"].gear, club["Wolves"].stash) == (("bow",), ("sword",))
    assert club.coins == [1, 30, 30]


def test_a_rolled_price_sells_at_its_lowest(club, man):
    club.do(market.buy, man, ("bow", "Rope", "Rope"), 0)
    assert club.do(market.sell, man, ("bow",), None) == [
        Sold(man, ("bow",), Purse(30, 51, "crowns"), None)
    ]
    assert club.do(market.sell, man, ("rope",), 2)[0].gear == ("Rope",)
    assert (club["Wolves 1"].gear, club.coins[0]) == (("Rope",), 53)


@pytest.mark.parametrize(
    ("deal", "gear", "cost", "refusal"),
    [
        (market.buy, ("rope",), None, market.NoPrice("rope")),
        (market.buy, ("rope",), 31, NotEnoughCoins("Wolves", 30, 31, "crowns")),
        (market.buy, ("bow", "sword"), None, PriceMayBeTooHigh("Wolves", 30, 36)),
        (market.buy, ("rope",) * (limits.GEAR + 1), 0, TooMuchGear(limits.GEAR)),
        (market.sell, ("sword",), None, market.NotOwned("Wolves 1", "sword", True)),
    ],
)
def test_a_deal_that_cannot_be_is_refused(club, man, deal, gear, cost, refusal):
    with refused(refusal):
        club.do(deal, man, gear, cost)


def test_an_award_reaches_all_who_serve_and_earns_advances(club):
    club.do(muster.enlist, 1, [Soldier("Ugo", xp=6), Soldier("Old", fate=Fate.RETIRED)])
    club.do(market.award, club.side(1), 2, -30, "", rolled=[2])
    assert [each.xp for each in club["Wolves"].soldiers] == [2, 8, 0]
    assert (club["Ugo"].profile.strength, club.coins[0]) == (4, 0)
    with refused(NotEnoughCoins("Wolves", 0, 1, "crowns")):
        club.do(market.award, club.side(1), 1, -1, "")
    with refused(market.NothingAwarded()):
        club.do(market.award, club.side(1), 0, 0, "")


@pytest.mark.parametrize(
    ("answer", "coins", "stash"), [("confirm", [25, 35, 30], ("Rope",)), ("cancel", [30] * 3, ())]
)
def test_a_gift_moves_only_when_it_is_accepted(club, man, answer, coins, stash):
    club.do(market.buy, man, ("Rope",), 0)
    club.do(market.offer_gift, man, Gift(club.side(2), 5, ("rope",)))
    [ask] = club.asks
    assert (ask.decider, club.coins) == (club["Ravens"].owner, [30] * 3)
    club.answer(ask, answer)
    assert (club.coins, club["Ravens"].stash, club.asks) == (coins, stash, [])
    assert bool(club["Wolves 1"].gear) is not bool(stash)


def test_a_gift_must_be_there_when_it_is_offered_and_when_it_is_accepted(club):
    wolves, ravens = club.side(1), club.side(2)
    for gift, refusal in (
        (Gift(ravens), market.NothingGiven()),
        (Gift(wolves, 1), market.GiftToItself("Wolves")),
        (Gift(ravens, captive=club.who("Bears 1")), market.NotTheCaptor("Wolves", "Bears 1")),
    ):
        with refused(refusal):
            club.do(market.offer_gift, wolves, gift)
    for _ in range(market.MOST_ON_OFFER):
        club.do(market.offer_gift, wolves, Gift(ravens, 20))
    with refused(market.TooManyGifts("Wolves", market.MOST_ON_OFFER)):
        club.do(market.offer_gift, wolves, Gift(ravens, 20))
    club.answer(club.asks[0], "confirm")
    with refused(market.GiftNoLongerThere("Wolves")):
        club.answer(club.asks[0], "confirm")


def test_a_captive_changes_hands_and_is_free_among_his_own(club, man):
    club.do(casualties.fall, man, club.side(2), CAPTURED)
    with refused(market.OutOfReach("Wolves 1")):
        club.do(market.buy, man, ("sword",), None)
    club.do(market.hand_over, club.side(2), Gift(club.side(3), captive=man))
    assert club["Wolves 1"].captor == "Bears"
    club.do(market.hand_over, club.side(3), Gift(club.side(1), captive=man))
    assert club["Wolves 1"].fate is Fate.FREE


@pytest.fixture
def led(club):
    men = Soldier("Wulf", "leader"), Soldier("Ugo", xp=5), Soldier("Bruno", "sergeant")
    club.do(muster.enlist, 1, [*men, replace(men[1], name="Old", fate=Fate.RETIRED)])
    return club


@pytest.mark.parametrize(("answer", "leaders"), [(0, ["Bruno"]), (-1, [])])
def test_a_lost_leaders_owner_picks_a_successor_by_rank_and_then_by_xp(led, answer, leaders):
    led.do(casualties.fall, led.who("Wulf"), None, DEAD)
    [ask] = led.asks
    assert [who.name for who in ask.decision.request.candidates] == ["Bruno", "Ugo", "Wolves 1"]
    assert (ask.decider, ask.question.default) == (led["Wolves"].owner, NOBODY)
    led.answer(ask, ask.question.options[answer])
    assert [s.name for s in led["Wolves"].soldiers if s.serving and s.role == "leader"] == leaders


def test_a_captive_still_leads_but_cannot_succeed(led):
    led.do(casualties.fall, led.who("Wulf"), None, CAPTURED)
    assert led.asks == []
    led.do(corrections.correct, led.who("Wulf"), Edit(role="soldier"))
    led.do(casualties.fall, led.who("Bruno"), None, CAPTURED)
    [ask] = (each for each in led.asks if each.decision.request)
    with refused(CannotLead("Bruno")):
        led.answer(ask, ask.question.options[0])
    led.do(corrections.correct, led.who("Ugo"), Edit(role="leader"))
    assert not any(each.decision.request for each in led.asks)
