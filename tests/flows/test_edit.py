import pytest

from tests.flows.scenes import refused, sword_question
from tests.flows.stored import warbands
from tests.tabletop import roster, row

EDITS = (
    ("who:Tano name:Gaetano", "name: Tano → Gaetano"),
    ("who:Vico role:leader", "Tancredi, role: leader → soldier"),
    ("who:Vico profile:C4", "courage: 3 → 4"),
    ("who:Vico move:2", "+2 cm"),
    ("who:Vico xp:+9", "XP: 0 → 9"),
    ("who:Vico gear:+horse, -crossbow", "gear: removed crossbow"),
    ("who:Vico stow:horse", "stash: added horse"),
    ("who:Ugo take:horse", "stash: removed horse"),
    ("who:Vico skills:tough, feint", "skills: added Tough, Feint"),
    ("who:Vico injure:chest", "defence: 3 → 2"),
    ("who:Gaetano heal:leg", "injuries: removed Leg wound"),
    ("who:Ugo misses:2", "status: fit → recovering"),
    ("who:Nicolò status:retired", "status: fit → retired"),
    ("who:Bruno captor:Ravens", "status: fit → captive"),
    ("who:Wolves coins:25 stash:rope", "coins: 0 → 25"),
    ("who:Wolves kind:mercenaries quality:veteran", "quality: regular → veteran"),
    ("who:Wolves owner:Cleo", "owner: Anna → Cleo"),
)


async def test_every_correction_is_shown_and_can_be_undone(rivals):
    states = []
    for options, shown in EDITS:
        states.append(await warbands(rivals))
        assert shown in (await rivals.run(f"/warband edit {options}", by="Anna")).text
    must_agree = {"who:Wolves owner:Cleo": "Cleo", "who:Bruno captor:Ravens": "Ben"}
    for state, (options, _) in reversed(list(zip(states, EDITS, strict=True))):
        await rivals.run("/undo", by="Anna")
        if options in must_agree:
            await rivals.press("Ask for it", by="Anna")
            await rivals.press("Agree and undo", by=must_agree[options])
        else:
            await rivals.press("Undo", by="Anna")
        assert await warbands(rivals) == state


async def test_a_bad_correction_is_refused_whole(rivals):
    before = await warbands(rivals)
    for options, reason in (
        ("who:Vico", "would leave Vico unchanged"),
        ("who:Vico xp:5 coins:5", "coins does not apply to Vico"),
        ("who:Vico xp:5 name:Tano", "already has somebody called Tano"),
        ("who:Vico xp:-1", "must be from 0"),
        ("who:Vico xp:many", "whole numbers"),
        ("who:Vico profile:D0", "would be dead or retired"),
        ("who:Vico gear:+sword, shield", "give a sign to every item"),
        ("who:Vico take:sword", "no “sword” to take away"),
        ("who:Vico heal:leg", "to heal"),
        ("who:Vico captor:Wolves", "cannot hold its own soldier captive"),
        ("who:Vico standing:false", "in no battle"),
        ("who:Wolves name:ravens", "already a warband called Ravens"),
        ("who:Pino xp:5", "Ravens belongs to Ben"),
    ):
        seen = await rivals.run(f"/warband edit {options}", by="Anna")
        assert refused(seen, reason), seen.text
    assert refused(await rivals.run("/warband remove who:Pino", by="Anna"), "belongs to Ben")
    assert await warbands(rivals) == before


async def test_a_troop_is_corrected_without_a_morale_test(gareth, dice):
    await gareth.run("/warband edit who:Garde size:3 quality:green")
    garde = await row(gareth, "Garde")
    assert (garde["size"], garde["quality"], dice.asked) == ("3", "green", [])


async def test_a_soldier_is_frozen_while_his_injury_is_open(battle):
    await sword_question(battle)
    assert refused(await battle.run("/warband edit who:Bruno gear:none"), "still awaits a choice")
    assert refused(await battle.run("/warband remove who:Wolves"), "Use /battle end first")
    assert "Bruno" in await roster(battle, "Wolves")


async def test_standing_a_man_up_again_withdraws_the_rout_test(battle):
    for name in ("Vico", "Ugo", "Tano"):
        await battle.run(f"/injury who:{name} row:13")
    assert (await warbands(battle))["Wolves"].decisions
    await battle.run("/warband edit who:Tano standing:true")
    assert not (await warbands(battle))["Wolves"].decisions


async def test_standing_up_a_man_who_stands_is_refused(battle):
    seen = await battle.run("/warband edit who:Bruno standing:true")
    assert refused(seen, "would leave Bruno unchanged")


async def test_a_captive_follows_his_captors_new_name(rivals):
    await rivals.run("/warband edit who:Vico captor:Ravens")
    await rivals.run("/warband ransom who:Vico coins:0", by="Anna")
    await rivals.run("/warband edit who:Ravens name:Crows", by="Ben")
    assert "Vico is held by Crows" in (await rivals.run("/warband status")).text
    assert "Vico is back" in (await rivals.press("confirm", by="Ben")).text


@pytest.mark.parametrize("option", ["status:fit", "heal:captured", "stow:sword", "role:soldier"])
async def test_an_owner_cannot_edit_a_captive_out_of_his_captors_hands(battle, option):
    await battle.run("/injury who:Bruno by:Pino row:14", by="Ben")
    refused = await battle.run(f"/warband edit who:Bruno {option}", by="Anna")
    assert "is held by Ravens, so only a GM" in refused.text
    assert "as GM" in (await battle.run(f"/warband edit who:Bruno {option}")).text


async def test_removing_a_soldier_escapes_neither_his_injury_nor_the_rout_count(battle):
    await battle.run("/injury who:Bruno rolled:3 5", by="Ben")
    assert "awaits a choice" in (await battle.run("/warband remove who:Bruno", by="Anna")).text
    await battle.press("keep", by="Anna")
    assert "counts as a loss" in (await battle.run("/warband remove who:Bruno", by="Anna")).text


async def test_a_profile_beside_a_healing_sets_only_what_it_names(rivals):
    before = await row(rivals, "Vico")
    await rivals.run("/warband edit who:Vico injure:chest")
    await rivals.run("/warband edit who:Vico heal:chest profile:C5")
    assert await row(rivals, "Vico") == before | {"courage": "5"}
