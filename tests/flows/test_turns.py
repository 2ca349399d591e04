"""The turns of a battle by post, and the form that plays one."""

import pytest

from tests.flows.by_post import awaited, deploy, piece, play, standing, start
from tests.flows.scenes import capture_bruno, refused
from tests.flows.stored import warbands
from tests.flows.undoing import state, undo
from tests.tabletop import befriend, import_roster

DEPLOYMENT, FIRST_TURN = 3, 5
"""Faces of the die for what a tortured man gives away."""
THREE = "name,role,gear\n{0}1,leader,sword\n{0}2,soldier,sword\n{0}3,soldier,bow"


async def add_bears(table):
    await import_roster(table, "Bears", owner="Cleo", text=THREE.format("Bear"))
    await befriend(table, "Anna", "Ben", "Cleo")


async def test_the_highest_roll_begins_with_the_tacticians_bonus_and_the_tied_roll_again(
    rivals, dice
):
    dice.load(3, 6, 3, 4, 2, 4)
    seen = await rivals.run("/battle start warband:Wolves against:Ravens by_post:true", by="Anna")
    assert "Who begins: Wolves 🎲 3 + 1, Ravens 🎲 4\nTied, so again: Wolves 🎲 2 + 1" in seen.text
    assert (await awaited(rivals), seen.pings) == ({"Ravens": "turn"}, ["Ben"])


async def test_the_start_cards_button_works_until_somebody_has_fallen(rivals, dice):
    started = await rivals.run("/battle start warband:Wolves against:Ravens", by="Anna")
    assert "turn" not in started.text
    await rivals.run("/injury who:Vico row:13", by="Anna")
    late = await rivals.press("Play by post", by="Ben", on=started)
    assert refused(late, "cannot be played by post any more")
    await undo(rivals, "who:Vico")
    assert refused(await rivals.press("Play by post", by="Eve", on=started), "")
    dice.load(6, 1)
    await rivals.press("Play by post", by="Ben", on=started)
    assert await awaited(rivals) == {"Wolves": "turn"}


async def test_the_form_lists_who_stands_and_sent_as_it_is_ends_the_turn(post, dice):
    await post.run("/injury who:Ugo row:13")
    form = await post.press("Play the turn", by="Anna")
    assert form.form.fields[0].default.split() == ["Tancredi", "Bruno", "Nicolò", "Tano", "Vico"]
    dice.load()
    seen = await post.submit(form, {})
    assert (await awaited(post), seen.pings, dice.asked) == ({"Ravens": "turn"}, ["Ben"], [])


async def test_a_form_that_was_left_open_plays_no_later_turn(post):
    form = await post.run("/turn", by="Anna")
    await post.press("End turn", by="Anna")
    await play(post, "Ben", "")
    assert refused(await post.submit(form, "Bruno attacks Pino"), "earlier turn")
    assert await awaited(post) == {"Wolves": "turn"}


async def test_only_the_side_whose_turn_it_is_plays(post, dice):
    dice.load()
    for line in ("/turn", "/attack by:Pino target:Bruno", "/move who:Pino to:away"):
        assert refused(await post.run(line, by="Ben"), "The battle waits for Wolves"), line
    for line in ("/turn warband:Wolves", "/attack by:Bruno target:Pino", "/move who:Ugo to:away"):
        assert refused(await post.run(line, by="Ben"), "Anna"), line
    assert refused(await post.press("End turn", by="Ben"), "Anna's")
    assert not dice.asked


async def test_a_silent_player_is_reminded_and_after_the_deadline_skipped(post):
    assert (await post.wait(hours=25)).pings == ["Anna"]
    assert refused(await post.press("end", by="Ben"), "deadline")
    assert "Ben" in (await post.wait(hours=24)).pings
    assert refused(await post.press("end", by="Eve"), "")
    assert "Wolves: turn 1 skipped" in (await post.press("end", by="Ben")).text
    assert await awaited(post) == {"Ravens": "turn"}


async def test_the_ping_tells_all_that_happened_since_his_last_turn_even_over_a_skipped_one(
    post, dice
):
    await post.press("End turn", by="Anna")
    dice.load(4, 6)
    await play(post, "Ben", "D'Arco shoots Tancredi")
    await post.wait(days=3)
    await post.press("end", by="Ben")
    dice.load(4, 4, 8)
    ping = (await play(post, "Ben", "D'Arco shoots Vico")).messages[-1]
    assert ping.pings == ["Anna"]
    assert ping.text.split("Since your last turn:\n")[1].split("\n")[:4] == [
        "- Tancredi: 1 of 2 wounds left",
        "- A turn was skipped: Wolves",
        "- Vico fell to D'Arco: Weakened",
        "- Shots: D'Arco → Tancredi · D'Arco → Vico",
    ]


async def test_the_recap_gives_only_the_last_of_a_soldiers_wounds(post, dice):
    dice.load(6, 6, 6, 6, 13, 1)
    ping = (await play(post, "Anna", "Nicolò shoots Ottavia\nVico shoots Ottavia")).messages[-1]
    assert "Ottavia fell to Vico" in ping.text
    assert "wounds left" not in ping.text


async def test_allies_share_a_turn_and_each_ends_his_own_part(rivals, dice):
    await add_bears(rivals)
    dice.load(3, 1, 6, 1)
    await rivals.run("/battle start warband:Wolves allies:Bears against:Ravens by_post:true")
    assert await awaited(rivals) == {"Wolves": "turn", "Bears": "turn"}
    assert refused(await play(rivals, "Cleo", "Bear1 attacks Bruno"), "no enemy")
    await play(rivals, "Cleo", "")
    assert await awaited(rivals) == {"Wolves": "turn"}
    await play(rivals, "Anna", "")
    assert await awaited(rivals) == {"Ravens": "turn"}


async def test_the_others_follow_as_named_and_a_latecomer_last(rivals, dice):
    await add_bears(rivals)
    await start(rivals, dice, first="Ravens")
    await rivals.run("/battle start warband:Bears against:Wolves")
    await rivals.press(next(a for a in rivals.history()[-1].live if "oin" in a.label).label)
    order = []
    for _ in range(4):
        [name] = await awaited(rivals)
        order.append(name)
        await play(rivals, (await warbands(rivals))[name].owner.name, "")
    assert order == ["Ravens", "Wolves", "Bears", "Ravens"]


async def test_all_deploy_before_the_first_turn(post):
    await post.run("/battle map size:12x8", by="Ben")
    assert await awaited(post) == {"Wolves": "deploy", "Ravens": "deploy"}
    assert refused(await play(post, "Anna", "Bruno C3 attacks Pino"), "has to deploy first")
    await play(post, "Anna", "Tancredi, Bruno, Nicolò, Tano, Ugo, Vico A1")
    assert refused(await post.run("/turn", by="Anna"), "waits for Ravens to deploy")
    for name in await standing(post, "Ravens"):
        seen = await post.run(f"/move who:{name} to:l8", by="Ben")
    assert (await awaited(post), seen.pings) == ({"Wolves": "turn"}, ["Anna"])


async def tortured(table, dice, advantage):
    """Bruno has told the Ravens something, and they meet the Wolves by post."""
    await capture_bruno(table)
    dice.load(6, advantage)
    await table.press("torture", by="Ben")
    return await table.run("/battle start warband:Wolves against:Ravens by_post:true", by="Anna")


async def test_who_has_won_the_first_turn_by_torture_picks(battle, dice):
    seen = await tortured(battle, dice, FIRST_TURN)
    assert "Who begins" not in seen.text
    assert await awaited(battle) == {"Ravens": "first_turn"}
    await battle.press("Wolves", by="Ben")
    assert await awaited(battle) == {"Wolves": "turn"}


async def test_one_whom_torture_has_betrayed_deploys_first(battle, dice):
    await tortured(battle, dice, DEPLOYMENT)
    await battle.run("/battle map", by="Anna")
    assert await awaited(battle) == {"Wolves": "deploy"}
    await play(battle, "Anna", "Tancredi A1")
    assert await awaited(battle) == {"Ravens": "deploy"}


@pytest.mark.parametrize(
    "lines",
    [
        "Bruno C4\nTano D5 attacks Pino\nUgo, Tancredi attack Pino with pike\n"
        "Vico shoots Meo in cover",
        "Bruno nach C4\nTano greift Pino an\nUgo und Tancredi greifen Pino mit Pike an\n"
        "Vico schießt auf Meo in Deckung",
        "Bruno in C4\nTano attacca Pino\nUgo e Tancredi attaccano Pino con la picca\n"
        "Vico spara a Meo al coperto",
        "1. bruno -> c4.\r\n\r\n- TANO attaks pino\n• Ugo & Tancredi vs Pino\n"
        "Nicolo\nVico fires at Meo (cover)",
    ],
)
async def test_a_turn_reads_in_three_languages_and_as_people_type(post, dice, lines):
    await deploy(post)
    dice.load(6, 1, 1, 6, 6, 1, 1, 1, 6, 4)
    seen = await play(post, "Anna", lines)
    for told in ("Bruno D3 → C4 · 7.1 cm", "Tano attacks Pino", "Ugo, Tancredi attack Pino"):
        assert told in seen.text
    assert "Vico → Meo 🎲 4: no wound\nNeeds 5+: strength 3, defence 4 (cover)" in seen.text


async def test_every_bad_line_is_named_no_die_is_rolled_and_the_text_comes_back(post, dice):
    await deploy(post)
    before = await state(post)
    lines = {
        "Tano attacks Pino": None,
        "Bruno M4": "M4 is off the map, which runs from A1 to L8",
        "Tano attacks Rocco": "Tano has already attacked",
        "Vico attacks Pino": "Vico (B2) is not next to Pino (E5)",
        "Ugo attacks Mio": "Did you mean Meo?",
        "Pino E6": "“Pino” is none of yours",
        "Tancredi shoots Gigi": "Tancredi needs a bow",
        "Tancredi attacks Gigi with mace": "lists no mace",
        "Tancredi attacks Gigi with swrod": "“swrod” is no weapon",
        "Nicolò shoots": "The target is missing",
        "C4": "I cannot read that",
    }
    dice.load()
    seen = await play(post, "Anna", "\n".join(lines), story="At dawn.")
    for reason in filter(None, lines.values()):
        assert refused(seen, reason), reason
    assert (dice.asked, await state(post)) == ([], before)
    again = await post.press(seen.labels[0], by="Anna")
    assert [each.default for each in again.form.fields] == ["\n".join(lines), "At dawn."]


async def test_each_soldier_has_one_move_and_then_one_attack(post, dice):
    await deploy(post)
    await post.run("/move who:Bruno to:D2", by="Anna")
    assert refused(await post.run("/move who:Bruno to:D1", by="Anna"), "already moved")
    dice.load(6, 1, 1)
    await post.run("/attack by:Ugo target:Meo", by="Anna")
    assert refused(await post.run("/attack by:Ugo target:Pino", by="Anna"), "already attacked")
    assert refused(await play(post, "Anna", "Ugo C6"), "the move comes before that")
    board = await post.run("/battle board", by="Anna")
    assert "Bruno · D2 · ♥ 1/1 · ✓ moved" in board.text
    assert "Ugo · D6 · ♥ 1/1 · ⚔ Meo · ✓ done" in board.text


async def test_a_line_whose_soldier_or_target_has_fallen_is_skipped(post, dice):
    await deploy(post)
    dice.load(4, 4, 13)
    seen = await play(post, "Anna", "Vico shoots Gigi\nBruno D2 attacks Gigi\nUgo C6")
    assert "The line for Bruno is skipped: Gigi was down by then." in seen.text
    assert [(await piece(post, name)).square for name in ("Bruno", "Ugo")] == ["D3", "C6"]


async def test_a_rout_test_waits_for_the_forms_end_and_then_holds_up_its_side(post, dice):
    for name in ("Nicolò", "Vico"):
        await post.run(f"/injury who:{name} row:13")
    dice.load(1, 6, 4, 13, 6, 1, 1)
    seen = await play(post, "Anna", "Ugo attacks Pino\nBruno attacks Meo")
    assert "Bruno attacks Meo" in seen.text
    await play(post, "Ben", "")
    assert refused(await post.run("/turn", by="Anna"), "owes a rout test")
    assert refused(await post.press("End turn", by="Anna"), "owes a rout test")
    for given in ("result:passed", 'rolled:"6 6"', "modifier:3"):
        assert refused(await post.run(f"/rout who:Wolves {given}", by="Anna"), "Only a GM enters")
    dice.load(6, 6)
    await post.run("/rout who:Wolves", by="Anna")
    assert (await post.run("/turn", by="Anna")).form


async def test_an_open_injury_choice_holds_nobody_up(post, dice):
    dice.load(6, 6, 6, 6, 3, 5)
    await play(post, "Anna", "Nicolò shoots Ottavia\nVico shoots Ottavia")
    await play(post, "Ben", "")
    assert await awaited(post) == {"Wolves": "turn"}
    assert "Ottavia: Leg wound" in (await post.press("keep", by="Ben")).text


async def test_the_game_ends_when_all_agree_or_by_a_gm(post, dice):
    asked = await post.run("/battle end winner:Wolves", by="Anna")
    assert asked.pings == ["Ben"]
    await post.press("Fight on", by="Ben")
    assert await awaited(post) == {"Wolves": "turn"}
    await post.run("/battle end winner:Wolves", by="Anna")
    assert "Wolves won" in (await post.press("End it", by="Ben")).text
    assert await awaited(post) == {}
    await start(post, dice)
    assert "Battle over" in (await post.run("/battle end")).text


async def test_no_report_and_no_new_battle_ends_it_without_the_other_side(post):
    await add_bears(post)
    form = await post.run("/battle report warband:Wolves against:Ravens", by="Anna")
    seen = await post.submit(form, "Wolves won") if form.form else form
    if "confirm" in seen.answers:
        await post.press("confirm", by="Anna", on=seen)
    offer = await post.run("/battle start warband:Wolves against:Bears", by="Anna")
    for label in offer.labels:
        await post.press(label, by="Anna", on=offer)
    ravens = (await warbands(post))["Ravens"]
    assert ravens.is_by_post
    assert len(ravens.fighting.sides) > 1


BY_HAND = (
    "/injury who:Pino by:Bruno",
    "/wound who:Pino",
    '/attack by:Bruno target:Pino rolled:"6 1 1"',
    "/warband edit who:Bruno profile:S5",
)


@pytest.mark.parametrize("line", BY_HAND)
async def test_only_a_gm_enters_anything_by_hand_unless_on_trust(post, line):
    assert refused(await post.run(line, by="Anna"), "Only a GM enters")
    await post.run("/campaign settings consent:trust")
    assert not (await post.run(line, by="Anna")).private


async def test_a_gm_may_act_out_of_turn_and_with_his_own_dice(post):
    seen = await post.run('/attack by:Pino target:Bruno rolled:"6 1 1"')
    assert "Pino → Bruno 🎲 1: no wound" in seen.text
    assert await awaited(post) == {"Wolves": "turn"}


async def test_the_next_turn_is_asked_however_many_choices_the_last_has_left(table, dice):
    for name, owner in (("A", "Anna"), ("B", "Ben")):
        men = "".join(f"\n{name}man {n},sword" for n in range(9))
        await import_roster(table, f"{name}s", owner=owner, text=f"name,gear{men}\n{name}boy,")
    dice.load(6, 1)
    await table.run("/battle start warband:As against:Bs by_post:true")
    dice.load(*(6, 1, 4, 3, 6) * 9)
    seen = await play(table, "Anna", "\n".join(f"Aman {n} attacks Bman {n}" for n in range(9)))
    assert "Ben: turn 1 for Bs" in seen.text
    assert "more decisions" in seen.text
