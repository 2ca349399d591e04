import pytest

from tests.flows.scenes import capture_bruno, refused
from tests.flows.stored import warbands
from tests.tabletop import import_roster, row


@pytest.fixture
async def held(rivals):
    """The Ravens hold Vico, and the Wolves have 10 coins."""
    await rivals.run("/warband edit who:Vico captor:Ravens")
    await rivals.run("/warband edit who:Wolves coins:10")
    return rivals


async def coins(table):
    return [band.coins for band in (await warbands(table)).values()]


async def test_a_captive_is_shown_in_both_warbands_and_the_overview(held):
    assert "Vico is held by Ravens" in (await held.run("/warband status")).text
    assert "Vico · held by Ravens" in (await held.run("/warband status who:Wolves")).text
    assert "HELD\nVico (soldier) of Wolves" in (await held.run("/warband status who:Ravens")).text


async def test_a_ransom_needs_both_owners_and_is_paid_once(held):
    offer = await held.run("/warband ransom who:Vico coins:4", by="Anna")
    assert offer.pings == ["Ben"]
    assert refused(await held.press("confirm", by="Anna"), "This is Ben's choice")
    assert (await held.run("/warband ransom who:Vico coins:7", by="Ben")).pings == ["Anna"]
    assert refused(await held.press("confirm", by="Ben", on=offer), "no longer open")
    await held.restart()
    seen = await held.press_together("confirm", by=["Anna", "Anna"])
    assert "Anna has already decided this: accept" in seen.text
    assert await coins(held) == [3, 7]
    vico = await row(held, "Vico")
    assert (vico["status"], vico["gear"]) == ("fit", "crossbow")


async def test_a_gm_ransoms_for_absent_players_and_is_logged_as_gm(held):
    assert refused(await held.run("/warband ransom who:Vico coins:4", by="Cleo"), "belongs to Anna")
    assert "Vico is back" in (await held.run("/warband ransom who:Vico coins:4")).text
    assert "GM as GM\nVico is back" in (await held.run("/log who:Vico")).text
    assert await coins(held) == [6, 4]


async def test_no_ransom_is_paid_for_the_free_or_the_dead_or_with_missing_coins(held):
    await held.run("/warband edit who:Ugo status:dead")
    for options, reason in (
        ("who:Tano coins:1", "Tano is not a captive"),
        ("who:Ugo coins:1", "Ugo is dead"),
        ("who:Vico coins:11", "Wolves has 10"),
        ("who:Vico coins:-1", "must be from 0"),
    ):
        assert refused(await held.run(f"/warband ransom {options}", by="Anna"), reason)
    await held.run("/warband ransom who:Vico coins:10", by="Anna")
    await held.run("/warband edit who:Wolves coins:-1", by="Anna")
    assert refused(await held.press("confirm", by="Ben"), "Wolves has 9")
    assert await coins(held) == [9, 0]


async def test_an_offer_can_be_withdrawn_at_once_even_if_its_card_is_gone(held):
    held.delete(await held.run("/warband ransom who:Vico coins:4", by="Anna"))
    await held.run("/todo", by="Anna")
    seen = await held.press("Withdraw the offer for Vico", by="Anna")
    assert "No ransom for Vico\nAnna called the offer off" in seen.text
    assert (await held.run("/todo", by="Ben")).answers == []


async def test_an_offer_lapses_when_the_captive_changes_hands(held):
    await import_roster(held, "Bears", owner="Cleo", text="name\nOrso")
    await held.run("/warband ransom who:Vico coins:4", by="Anna")
    await held.run("/warband edit who:Vico captor:Bears")
    assert not (await warbands(held))["Wolves"].decisions


async def test_a_gm_acts_for_a_captor_who_is_not_in_the_campaign(held):
    await import_roster(held, "Wolves", text="name,injuries,status\nKuno,captured:Orcs,captive")
    offer = await held.run("/warband ransom who:Kuno coins:4", by="Anna")
    assert refused(await held.press("confirm", by="Ben", on=offer), "a GM's choice")
    assert "Kuno is back" in (await held.press("confirm")).text


@pytest.mark.parametrize(("die", "status"), [(1, "dead"), (6, "fit")])
async def test_a_captive_who_dies_or_escapes_leaves_his_gear(held, dice, die, status):
    await held.run("/campaign turn warband:Wolves")
    dice.load(die)
    assert "Vico's gear goes to Ravens: crossbow" in (await held.press("confirm")).text
    vico = await row(held, "Vico")
    assert (vico["status"], vico["gear"]) == (status, "")


async def test_what_torture_yields_is_shown_to_both_and_used_at_their_next_game(battle, dice):
    assert (await capture_bruno(battle)).pings == ["Ben"]
    assert refused(await battle.press("torture", by="Anna"), "This is Ben's choice")
    dice.load(5, 2)
    assert "Bruno talks" in (await battle.press("torture", by="Ben")).text
    gain = "From torture: Ravens picks the scenario"
    for who in ("Wolves", "Ravens"):
        assert gain in (await battle.run(f"/warband status who:{who}")).text
    assert gain in (await battle.run("/battle start warband:Wolves against:Ravens")).text
    await battle.run("/battle end")
    assert gain not in (await battle.run("/warband status who:Ravens")).text


async def test_torture_is_too_late_once_either_warband_has_moved_on(battle):
    await capture_bruno(battle)
    start = await battle.run("/battle start warband:Ravens", by="Ben")
    assert "too late to torture Bruno" in start.text
    assert refused(await battle.press("torture", by="Ben"), "too late for torture")


async def test_a_spared_sergeant_stays_captive_and_advances_on_his_return(battle):
    await capture_bruno(battle)
    assert "Bruno is spared" in (await battle.press("spare", by="Ben")).text
    assert "An advance waits" in (await battle.run("/warband status who:Bruno")).text
    assert "Bruno advances" in (await battle.run("/warband ransom who:Bruno coins:0")).text


async def test_the_captor_can_still_torture_while_the_other_side_fights_on(battle):
    await battle.run("/warband create name:Owls size:9", by="Ben")
    await battle.run("/injury who:Rocco row:14", by="Anna")
    offer = await battle.run("/battle end", by="Ben")
    assert "The offer lapses if you play another battle" in offer.text
    assert not (await battle.run("/battle start warband:Ravens against:Owls", by="Ben")).private
    seen = await battle.press("torture", by="Anna", on=offer)
    assert not seen.private
    assert "Rocco" in seen.text
    assert "Rocco" not in (await battle.run("/todo", by="Anna")).text
