"""Fights by post, `/wound`, `/odds attack` and standing orders."""

from rules.book import STANDARD
from tests.flows.by_post import awaited, deploy, piece, play, standing, start
from tests.flows.club import adopt
from tests.flows.scenes import refused
from tests.flows.stored import last_entry, warbands
from tests.flows.undoing import latest, state, undo
from tests.tabletop import import_roster, row

NO_WOUND = 6, 1, 1
"""The attacker wins the duel, and fails to wound."""


async def test_he_falls_to_the_wound_that_took_his_last_and_the_rest_is_overkill(post, dice):
    dice.load(6, 1, 1, 1, 1, 4, 6, 8)
    seen = await post.run("/attack by:Vico, Bruno, Tancredi target:Pino", by="Anna")
    assert "Overkill 1\nPino is down\nFelled by Bruno" in seen.text


async def test_the_injury_takes_the_weapon_that_felled_him(post, dice):
    await post.press("End turn", by="Anna")
    dice.load(6, 1, 4, 13, 6)
    seen = await post.run("/attack by:Gigi target:Vico", by="Ben")
    assert "Mace 🎲 6" in seen.text
    assert "reroll" in seen.answers


async def test_wounds_are_the_battles_and_never_touch_the_profile(post, dice):
    dice.load(4, 5)
    await play(post, "Anna", "Vico shoots Ottavia")
    assert "Ottavia · ♥ 1/2" in (await post.run("/battle board", by="Eve")).text
    assert (await row(post, "Ottavia"))["wounds"] == "2"
    await post.run("/battle end")
    await start(post, dice)
    assert "Ottavia · ♥ 2/2" in (await post.run("/battle board")).text


async def test_a_broken_shield_stays_broken_for_the_battle(post, dice):
    dice.load(6, *NO_WOUND)
    await play(post, "Anna", "Tano attacks Rocco")
    assert "Rocco · ♥ 1/1 · ⚔ Tano · shield broken" in (await post.run("/battle board")).text
    assert "strength 3, defence 3\n" in (await post.run("/odds attack by:Bruno target:Rocco")).text


async def test_a_weapon_master_has_her_die_only_until_they_are_in_contact(post, dice):
    dice.load(6, 1, 2, 1)
    seen = await play(post, "Anna", "Bruno attacks Ottavia")
    assert "Bruno 6 · Ottavia 1 2 (weapon master)" in seen.text
    dice.load(*NO_WOUND)
    assert "Ottavia 6 · Bruno 1\n" in (await play(post, "Ben", "Ottavia attacks Bruno")).text


async def test_who_leaves_contact_is_struck_by_each_enemy_and_cannot_attack(post, dice):
    dice.load(6, 6, 1, 1, 1)
    await play(post, "Anna", "Bruno, Ugo attack D'Arco")
    assert refused(await play(post, "Ben", "D'Arco shoots Vico"), "in contact with Bruno")
    assert refused(await play(post, "Ben", "D'Arco away shoots Vico"), "left contact")
    dice.load(1, 2)
    seen = await post.run("/move who:D'Arco to:away", by="Ben")
    assert "Bruno → D'Arco 🎲 1: no wound" in seen.text
    assert "Ugo → D'Arco 🎲 2: no wound" in seen.text
    assert "⚔" not in (await post.run("/battle board")).text


async def test_one_who_falls_to_a_parting_hit_stays_where_he_was(post, dice):
    await deploy(post)
    dice.load(*NO_WOUND)
    await play(post, "Anna", "Bruno attacks Gigi")
    dice.load(4, 13)
    assert "Felled by Bruno" in (await play(post, "Ben", "Gigi H3")).text
    assert (await piece(post, "Gigi")).square == "E3"


async def test_a_rout_takes_dread_from_the_leaders_contacts_and_parting_hits_in_order(post, dice):
    dice.load(*NO_WOUND, *NO_WOUND)
    await play(post, "Anna", "Bruno attacks Pino\nTancredi attacks Rocco")
    for name in ("Nicolò", "Tano", "Vico"):
        await post.run(f"/injury who:{name} row:13")
    dice.load(1, 1, 2, 3)
    seen = await post.press("roll", by="Anna")
    assert "scars" in seen.text.lower()
    assert seen.text.index("Rocco → Tancredi 🎲 2") < seen.text.index("Pino → Bruno 🎲 3")
    assert await awaited(post) == {}
    assert "Ravens won" in (await post.press("End the battle", by="Ben")).text


async def test_an_arquebus_rests_for_a_turn_unless_a_fast_reloader_stands_still(post, dice):
    await post.run("/warband edit who:Vico gear:arquebus")
    await deploy(post)
    await play(post, "Anna", "Nicolò shoots Meo\nVico shoots Meo".replace("Meo", "Ottavia"))
    await play(post, "Ben", "")
    assert refused(await play(post, "Anna", "Vico shoots Meo"), "is reloading.")
    assert refused(await play(post, "Anna", "Nicolò B6 shoots Meo"), "only when standing still")
    assert not (await play(post, "Anna", "Nicolò shoots Ottavia")).private
    await play(post, "Ben", "")
    assert not (await play(post, "Anna", "Vico shoots Meo")).private


async def test_the_card_states_the_distance_and_recalls_what_bears_on_it(post):
    await post.run("/warband edit who:Vico skills:swift, hawk_eye, quick_shot")
    await deploy(post)
    seen = await play(post, "Anna", "Tano D1\nVico B1 shoots D'Arco")
    assert "Tano D5 → D1 · 20 cm · Leg wound: move −2 cm" in seen.text
    assert "Vico B2 → B1 · 5 cm · Swift" in seen.text
    shot = seen.text.partition("Crossbow · 45.3 cm")[2].lower()
    assert "hawk eye" in shot
    assert "quick shot" in shot


async def test_a_one_armed_man_cannot_shoot(rivals, dice):
    await import_roster(rivals, "Bears", text="name,gear,injuries\nOrso,bow,arm:left")
    dice.load(6, 1)
    await rivals.run("/battle start warband:Bears against:Ravens by_post:true")
    assert refused(await play(rivals, "GM", "Orso shoots Meo"), "With one arm")


async def test_wound_counts_in_any_battle_and_a_minus_gives_back(battle):
    assert "Ottavia: 1 of 2 wounds left" in (await battle.run("/wound who:Ottavia", by="Anna")).text
    back = await battle.run("/wound who:Ottavia wounds:-5", by="Ben")
    assert "2 of 2 wounds left\n✋ 1 wound given back" in back.text
    assert refused(await battle.run("/wound who:Ottavia wounds:-1", by="Ben"), "no wound to give")
    assert refused(await battle.run("/wound who:Ottavia wounds:0", by="Ben"), "change nothing")
    assert (await battle.run("/wound who:Ottavia", by="Eve")).private
    seen = await battle.run("/wound who:Ottavia wounds:2 by:Ugo", by="Anna")
    assert (
        "Ottavia is down\nFelled by Ugo · 1 of 6 lost\n✋ 4 wounds from Ugo\nOverkill 2"
        in seen.text
    )


async def test_a_rulebook_with_no_fight_has_turns_a_map_and_wounds_by_hand(rivals, dice):
    await adopt(rivals, STANDARD.text.replace('"fight", ', "").replace(', "fight"', ""))
    await start(rivals, dice)
    await deploy(rivals)
    assert refused(await play(rivals, "Anna", "Bruno attacks Gigi"), "has no fight")
    assert refused(await rivals.run("/odds attack by:Bruno target:Gigi"), "has no fight")
    assert "1 of 2 wounds left" in (await rivals.run("/wound who:Tancredi", by="Ben")).text
    assert refused(await rivals.run("/injury who:Bruno", by="Ben"), "Enter wounds with /wound")
    await play(rivals, "Anna", "Bruno D2")
    assert await awaited(rivals) == {"Ravens": "turn"}


async def test_a_rulebook_that_drops_the_fight_in_mid_game_ends_all_contact(post, dice):
    dice.load(*NO_WOUND)
    await play(post, "Anna", "Bruno attacks Pino")
    await adopt(post, STANDARD.text.replace('"fight", ', ""))
    dice.load()
    assert "Pino moves away" in (await play(post, "Ben", "Pino away")).text
    assert not dice.asked


async def test_rolled_takes_the_axe_the_duel_each_wound_with_its_save_and_the_injury(post, dice):
    await post.run("/warband edit who:Rocco skills:feint")
    dice.load()
    seen = await post.run('/attack by:Tano, Bruno target:Rocco rolled:"6 2 5 1 4 6 5 2 13"')
    for told in (
        "Axe 🎲 6",
        "Duel 🎲 Tano 2 · Bruno 5 · Rocco 1",
        "Tano → Rocco 🎲 4 (Feint 6, saved)",
        "Bruno → Rocco 🎲 5 (Feint 2): 1 wound",
        "Felled by Bruno",
        "🎲 13",
    ):
        assert told in seen.text, told
    assert not dice.asked


async def test_odds_attack_needs_no_battle_and_rolls_nothing(rivals, dice):
    dice.load()
    melee = await rivals.run("/odds attack by:Tancredi target:Rocco", by="Eve")
    assert "25% Rocco falls" in melee.text
    assert "The attack wins the duel: 50%" in melee.text
    shot = await rivals.run("/odds attack by:Vico target:Ottavia cover:true", by="Eve")
    assert "16.7% Ottavia is only wounded" in shot.text
    assert not dice.asked


async def test_undo_takes_back_one_fight_of_a_form_once_the_other_side_agrees(post, dice):
    dice.load(4, 4, 8, 4, 5)
    await play(post, "Anna", "Vico shoots Pino\nNicolò shoots Ottavia")
    await undo(post, "who:Vico", by="Anna")
    assert "Pino" not in await standing(post, "Ravens")
    await post.press("Agree and undo", by="Ben")
    assert "Pino" in await standing(post, "Ravens")
    assert (await row(post, "Pino"))["strength"] == "3"
    assert (await piece(post, "Ottavia")).wounds == 1
    assert await awaited(post) == {"Ravens": "turn"}


async def test_undoing_a_turns_end_takes_a_later_turn_with_it_that_won_the_game(post, dice):
    for name in ("Tancredi", "Bruno", "Nicolò", "Tano", "Ugo"):
        await post.run(f"/injury who:{name} row:13 sword:false")
    await post.wait(days=3)
    await post.press("end", by="Ben")
    skip = await latest(post)
    dice.load(4, 4, 13)
    assert "ROUTED" in (await play(post, "Ben", "D'Arco shoots Vico")).text
    await undo(post, skip)
    assert [band.battle.turns for band in (await warbands(post)).values()] == [0, 0]


async def test_a_fight_that_rested_on_a_move_goes_with_it(post, dice):
    await deploy(post)
    before = await state(post)
    await post.run("/move who:Vico to:D2", by="Anna")
    move = (await last_entry(post)).number
    dice.load(1)
    await post.run("/attack by:Vico target:Gigi", by="Anna")
    assert f"#{move + 1} by Anna depends on it" in (await post.run(f"/undo entry:{move}")).text
    await post.press("confirm")
    assert await state(post) == before


async def test_a_standing_order_answers_at_once_and_says_so(post, dice):
    await post.run("/orders choices:best", by="Ben")
    dice.load(6, 6, 6, 6, 1, 5, 13)
    seen = await play(post, "Anna", "Nicolò shoots Ottavia\nVico shoots Ottavia")
    assert "Ben's standing order for Ottavia: re-roll." in seen.text
    assert (await row(post, "Ottavia"))["status"] != "dead"
    assert "reroll" not in seen.answers


async def test_the_button_beside_a_question_gives_the_order_and_answers_it(post, dice):
    dice.load(6, 6, 6, 6, 13, 5)
    await play(post, "Anna", "Nicolò shoots Ottavia\nVico shoots Ottavia")
    await post.press("Always choose for me", by="Anna")
    assert len((await warbands(post))["Ravens"].decisions) == 2
    assert "standing order for Ottavia: keep" in (await post.press("best", by="Ben")).text
    await post.run("/orders choices:ask", by="Ben")
    assert "Every choice waits for you" in (await post.run("/orders", by="Ben")).text


async def test_an_ordered_rout_test_comes_after_the_forms_last_line(post, dice):
    await post.run("/orders choices:best", by="Ben")
    for name in ("Gigi", "Meo"):
        await post.run(f"/injury who:{name} row:13")
    dice.load(4, 4, 13, 1, 6, 6)
    seen = await play(post, "Anna", "Vico shoots Pino\nNicolò shoots Rocco")
    assert seen.text.index("Nicolò shoots at Rocco") < seen.text.index("Ravens: HOLDS")


async def test_advances_and_torture_wait_whatever_the_order(battle, dice):
    await battle.run("/orders choices:best", by="Ben")
    await battle.run("/injury who:Bruno by:Pino row:14", by="Ben")
    dice.load(6)
    await battle.run("/battle end", by="Anna")
    asked = {each.matter for band in (await warbands(battle)).values() for each in band.decisions}
    assert {"advance", "torture"} <= asked
