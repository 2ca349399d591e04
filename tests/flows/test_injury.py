import pytest

from tests.tabletop import import_roster, row

# Vico: the default profile, a crossbow, no skill and no wound.
ROWS = [
    ([1, 4], {"injuries": "dead", "status": "dead", "gear": ""}, "Vico: DEAD"),
    ([2, 3, 8], {"injuries": "multiple|leg|weakened", "move": "-2", "strength": "2"}, "🎲 8 Weak"),
    ([3], {"injuries": "leg", "move": "-2"}, "move 0 cm → −2 cm"),
    ([4, 4], {"injuries": "arm", "status": "recovering", "misses": "1"}, "misses 1 game"),
    ([4, 3, 3], {"injuries": "arm:right", "melee": "1"}, "right arm is amputated"),
    ([4, 1, 4], {"injuries": "arm:left"}, "left arm is amputated"),
    ([5], {"injuries": "chest", "defence": "2"}, "defence 3 → 2"),
    ([6], {"injuries": "eye", "shooting": "5"}, "shooting 4+ → 5+"),
    ([7], {"injuries": "old_wound"}, "sitting it out on a 1"),
    ([8], {"injuries": "weakened", "strength": "2"}, "strength 3 → 2"),
    ([9], {"injuries": "hand", "melee": "2", "shooting": "5"}, "melee 3 → 2, shooting 4+ → 5+"),
    ([10, 2], {"injuries": "deep_wound", "status": "recovering", "misses": "2"}, "misses 2 games"),
    ([11], {"injuries": "robbed", "gear": ""}, "all gear is lost"),
    ([12, 2], {"injuries": "hatred:Ravens/Pino", "courage": "4"}, "hates Pino of Ravens"),
    ([12, 3], {"injuries": "hatred:Ravens", "courage": "4"}, "hates Ravens ("),
    ([12, 5], {"injuries": "hatred:everyone", "courage": "4"}, "hates everyone"),
    ([13], {"injuries": "recovered"}, "no harm done"),
    ([14], {"injuries": "captured:Ravens", "status": "captive"}, "held by Ravens"),
    ([15], {"injuries": "hardened", "courage": "4"}, "courage 3 → 4"),
    ([16], {"injuries": "scars"}, "base contact"),
    ([17], {"injuries": "miracle"}, "no harm done"),
    ([18, 3], {"injuries": "retired", "status": "retired", "gear": ""}, "Vico: RETIRES"),
    (
        [19, 3],
        {"injuries": "blood_poisoning:3", "status": "recovering", "misses": "3"},
        "means death",
    ),
    ([20], {"injuries": "shaken_mind", "courage": "2"}, "courage 3 → 2"),
    ([2, 1, 5], {"injuries": "multiple|dead", "status": "dead", "gear": ""}, "into the stash"),
    (
        [2, 10, 3, 4, 6],
        {"injuries": "multiple|deep_wound|arm", "status": "recovering", "misses": "3"},
        "overlap: 3 in all",
    ),
    (
        [2, 14, 10, 2],
        {"injuries": "multiple|captured:Ravens|deep_wound", "status": "captive", "misses": "2"},
        "Vico: CAPTURED",
    ),
]


@pytest.mark.parametrize(("faces", "changes", "words"), ROWS)
async def test_each_row_is_applied_with_its_own_dice(rivals, dice, faces, changes, words):
    before = await row(rivals, "Vico")
    dice.load(*faces)
    seen = await rivals.run("/injury who:Vico by:Pino", by="Anna")
    assert (len(dice.asked), seen.requests) == (len(faces), 1)
    assert words in seen.text
    assert await row(rivals, "Vico") == before | changes


@pytest.mark.parametrize(
    ("stat", "value", "rolled", "status", "words"),
    [
        ("defence", 2, "2 5 5", "dead", "Down to defence 0"),
        ("melee", 2, "4 2 1", "retired", "Down to melee 0"),
        ("strength", 1, "8", "retired", "Down to strength 0"),
        ("courage", 1, "20", "retired", "Down to courage 0"),
    ],
)
async def test_a_value_at_zero_is_the_end(table, dice, stat, value, rolled, status, words):
    await import_roster(table, "Band", text=f"name,{stat}\nOtto,{value}\nUdo,3\nIvo,3")
    seen = await table.slash("injury", who="Otto", rolled=rolled)
    otto = await row(table, "Otto")
    assert (otto["status"], otto[stat], dice.asked) == (status, "0", [])
    assert words in seen.text


async def test_a_third_chest_wound_kills(rivals):
    for defence in "210":
        await rivals.run("/injury who:Vico rolled:5")
        await rivals.run("/battle end")
        assert (await row(rivals, "Vico"))["defence"] == defence
    assert "Vico is dead" in (await rivals.run("/injury who:Vico")).text


@pytest.mark.parametrize(("rolled", "kept"), [("1 5", True), ("1 4", False), ("18 4", True)])
async def test_recovered_gear_goes_to_the_stash(rivals, rolled, kept):
    await rivals.slash("injury", who="Tano", rolled=rolled)
    assert ("Stash: axe, shield" in (await rivals.run("/warband status who:Wolves")).text) is kept


async def test_the_sword_goes_first_and_there_is_one_reroll_in_all(battle, dice):
    dice.load(3, 5, 20)
    asked = await battle.run("/injury who:Bruno by:Rocco overkill:1", by="Ben")
    assert (asked.pings, asked.answers) == (["Anna"], ["keep", "reroll"])
    assert "Chance that Ben can reach Dead: 100% if it stands, 15% if re-rolled." in asked.text
    shift = await battle.press("reroll", by="Anna")
    assert (shift.pings, shift.answers) == (["Ben"], ["18", "19", "20"])
    assert shift.labels == ["18 Retires", "19 Blood poisoning", "20 Shaken mind (default)"]
    await battle.press(20, by="Ben")
    assert dice.asked == [20, 6, 20]
    assert (await row(battle, "Bruno"))["courage"] == "2"


async def test_a_kept_roll_may_still_be_forced_by_the_mace(battle, dice):
    await battle.run("/injury who:Bruno by:Gigi rolled:13 4", by="Anna")
    dice.load(4, 8)
    assert (await battle.press("keep", by="Anna")).pings == ["Ben"]
    await battle.press("reroll", by="Ben")
    assert (await row(battle, "Bruno"))["injuries"] == "weakened"


@pytest.mark.parametrize(
    ("options", "asked"),
    [
        ("who:Bruno", [20, 6]),
        ("who:Bruno sword:false", [20]),
        ("who:Vico sword:true", [20, 6]),
        ("who:Vico by:Gigi", [20, 6]),
        ("who:Vico by:Gigi weapon:axe", [20]),
        ("who:Vico by:Pino weapon:mace", [20, 6]),
        ("who:Bruno by:Rocco overkill:3 row:3", []),
    ],
)
async def test_what_is_named_wins_over_what_is_carried(battle, dice, options, asked):
    dice.load()
    seen = await battle.run(f"/injury {options}")
    assert (dice.asked, seen.answers) == (asked, [])


async def test_die_hard_shifts_after_the_opponent(battle):
    await battle.run("/injury who:Ugo by:Pino overkill:2 rolled:3", by="Ben")
    own = await battle.press(1, by="Ben")
    assert (own.pings, own.answers) == (["Anna"], ["1", "2"])


async def test_a_wide_shift_is_a_menu_that_names_a_fatal_row(battle):
    await battle.run("/warband edit who:Vico profile:D1")
    seen = await battle.run("/injury who:Vico overkill:19 rolled:10")
    assert seen.answers == [str(number) for number in range(1, 21)]
    assert "5 Chest wound: DEAD" in seen.labels
    await battle.press(15, by="Ben")
    assert (await row(battle, "Vico"))["injuries"] == "hardened"


async def test_only_the_right_player_or_a_gm_may_answer(battle):
    await battle.run("/injury who:Bruno by:Pino rolled:3 5", by="Ben")
    for stranger in ("Eve", "Ben"):
        seen = await battle.press("reroll", by=stranger)
        assert seen.private
        assert "This is Anna's choice" in seen.text
    assert "as GM" in (await battle.press("keep")).text
    assert (await row(battle, "Bruno"))["injuries"] == "leg"


async def test_a_double_press_applies_once_and_a_late_one_is_told_the_answer(battle, dice):
    asked = await battle.run("/injury who:Bruno by:Pino rolled:3 5", by="Ben")
    await battle.restart()
    await battle.wait(days=31)
    dice.load(5)
    both = await battle.press_together("reroll", by=["Anna", "Anna"], on=asked)
    late = await battle.press("keep", by="Anna", on=asked)
    assert "Anna has already decided this: re-roll" in both.text
    assert "Anna has already decided this: re-roll" in late.text
    assert (dice.asked, (await row(battle, "Bruno"))["injuries"]) == ([20], "chest")


async def test_each_question_has_its_own_buttons_and_a_press_takes_only_those(battle):
    await battle.run("/injury who:Vico rolled:13")
    await battle.run("/injury who:Tano rolled:13")
    asked = await battle.run("/injury who:Bruno rolled:3 5")
    answers = [[control.answer for control in message.live] for message in asked.messages]
    assert answers == [["keep", "reroll"], ["roll", "flee"]]
    await battle.press("keep", by="Anna")
    assert [control.answer for control in battle.history()[-2].live] == ["roll", "flee"]


async def test_with_no_known_opponent_the_caller_answers_for_it(rivals):
    seen = await rivals.run("/injury who:Vico overkill:1 rolled:14", by="Anna")
    assert "Anna: choose Vico's fate" in seen.text
    assert seen.pings == []


async def test_table_dice_stop_at_a_choice(battle):
    seen = await battle.run("/injury who:Bruno rolled:3 5 17")
    assert "Left over and dropped: 17." in seen.text


async def test_a_second_fall_offers_to_end_the_old_battle(rivals):
    first = await rivals.run("/injury who:Vico rolled:3", by="Anna")
    assert "A battle has opened for Wolves" in first.text
    second = await rivals.run("/injury who:Vico rolled:3", by="Anna")
    assert second.private
    assert "Battle over" in (await rivals.press("End the battle", by="Anna", on=second)).text
    await rivals.run("/injury who:Vico rolled:3", by="Anna")
    assert (await row(rivals, "Vico"))["move"] == "-4"


async def test_a_quick_rolls_caller_answers_both_sides_through_a_restart(table, dice):
    line = "/injury sword:true weapon:mace overkill:1 rolled:2 4"
    asked = await table.run(line, by="Anna")
    assert "This is Anna's choice" in (await table.press("keep", by="Eve")).text
    await table.restart()
    dice.load(1, 6)
    await table.press("keep", by="Anna")
    seen = await table.press(1, by="Anna")
    assert "Gear 🎲 6, needs 5+: recovered." in seen.text
    assert "nothing saved" in seen.text
    assert "already decided this: keep" in (await table.press("reroll", by="Anna", on=asked)).text


async def test_a_quick_rolls_choice_works_in_a_dm_and_is_pruned_after_30_days(table):
    old = await table.run("/injury overkill:1 rolled:16", channel="dm")
    await table.wait(days=31)
    new = await table.run("/injury overkill:1 rolled:16", channel="dm")
    assert "kept for 30 days" in (await table.press(17, on=old)).text
    assert "miracle" in (await table.press(17, on=new)).text


@pytest.mark.parametrize(
    ("options", "by", "cause"),
    [
        ("who:Vico", "Eve", "Only Anna, a GM, or the warband fighting Wolves"),
        ("who:Lapo", "Ben", "Lapo is recovering"),
        ("who:Wolves", "GM", "is a warband, and this needs a soldier"),
        ("who:Vico by:Vico", "GM", "both victim and attacker"),
        ("who:Vico by:Nobody", "GM", "do not know “Nobody”"),
        ("who:Vico overkill:20", "GM", "from 0 to 19"),
        ("who:Vico row:21", "GM", "from 1 to 20"),
        ("who:Vico rolled:10 4", "GM", "a d3, which cannot show 4"),
        ("by:Rocco", "GM", "Add `who`"),
    ],
)
async def test_bad_input_is_refused_in_private_and_changes_nothing(battle, options, by, cause):
    before = (await battle.run("/warband status")).text
    seen = await battle.run(f"/injury {options}", by=by)
    assert seen.private
    assert cause in seen.raw
    assert (await battle.run("/warband status")).text == before


async def test_the_card_is_the_victims_even_if_the_attacker_advances(rivals):
    seen = await rivals.run("/injury who:Nicolo by:Rocco weapon:sword rolled:13", by="Anna")
    assert "Nicolò is down\nFelled by Rocco" in seen.text


async def test_a_row_that_was_entered_is_marked_like_table_dice(battle):
    assert "✋ 1 Dead" in (await battle.run("/injury who:Vico row:1", by="Ben")).text
    assert "✋ 1 Dead" in (await battle.run("/log")).text
    assert "✋ 1 Dead" in (await battle.run("/injury row:1")).text
    await battle.run("/injury who:Tano row:5 later:true", by="Ben")
    assert "✋ 5 Chest wound" in (await battle.run("/battle end", by="Ben")).text


async def test_a_row_that_the_bot_rolled_is_not_marked(battle, dice):
    dice.load(5)
    text = (await battle.run("/injury who:Vico", by="Ben")).text
    assert ("🎲 5 Chest wound" in text, "✋" in text) == (True, False)
