import pytest

from tests.tabletop import import_roster, roster, row


async def raise_troop(table, kind, size, quality="regular"):
    await table.slash("warband create", name="Guard", kind=kind, size=size, quality=quality)


async def size_of(table, who="Guard"):
    return int((await row(table, who))["size"])


@pytest.mark.parametrize(
    ("kind", "quality", "size", "options", "d20s", "after"),
    [
        ("soldiers", "regular", 40, "event:cavalry", [8], 40),
        ("soldiers", "regular", 40, "event:cavalry", [17], 36),
        ("soldiers", "regular", 25, "event:cavalry", [20], 22),
        ("militia", "regular", 4, "event:cavalry", [13], 3),
        ("militia", "regular", 40, "event:unseen", [8], 40),
        ("soldiers", "regular", 40, "event:demons", [13, 4], 30),
        ("mercenaries", "regular", 30, "lost:15", [], 15),
        ("mercenaries", "regular", 30, "lost:24", [6, 4], 6),
        ("militia", "green", 1, "event:demons", [20], 0),
        ("militia", "green", 60, "event:demons lost:15", [14, 15, 2, 17, 8], 19),
    ],
)
async def test_the_worked_cases(table, dice, kind, quality, size, options, d20s, after):
    await raise_troop(table, kind, size, quality)
    dice.load(*d20s)
    await table.run(f"/morale who:Guard {options}")
    assert dice.asked == [20] * len(d20s)
    assert await size_of(table) == after


async def test_each_band_begins_and_ends_at_its_margin(table):
    await raise_troop(table, "militia", 1000)
    bands = [
        ("4", "HOLDS", 1000),
        ("5", "SURPRISED\nLoses 1 action.", 1000),
        ("8", "SURPRISED\nLoses 1 action.", 1000),
        ("9", "SHOCKED\nLoses 2 actions.", 1000),
        ("12", "SHOCKED\nLoses 2 actions.", 1000),
        ("13", "PANIC\n100 desert", 900),
        ("16", "PANIC\n90 desert", 810),
        ("17 8", "GREAT PANIC\n203 desert", 607),
    ]
    for rolled, words, size in bands:
        seen = await table.slash("morale", who="Guard", rolled=rolled)
        assert f"Guard: {words}" in seen.text
        assert await size_of(table) == size


async def test_every_kind_quality_and_event_sets_the_target(table):
    for kind, base in {"militia": 4, "soldiers": 8, "mercenaries": 12, "fanatics": 16}.items():
        for quality, bonus in {"green": -4, "regular": 0, "veteran": 4}.items():
            seen = await table.slash("morale", kind=kind, quality=quality, rolled="1")
            assert f"🎲 1 against {base + bonus}:" in seen.text
    targets = {"unseen": 12, "undead": 12, "cavalry": 8, "half": 8, "quarter": 4}
    for event, target in (targets | {"surrounded": 4, "demons": 0, "other": 8}).items():
        seen = await table.slash("morale", event=event, rolled="1")
        assert f"🎲 1 against {target}:" in seen.text


async def test_cards_say_easier_and_harder_in_words(table):
    seen = await table.run("/morale event:unseen modifier:13 rolled:1")
    assert "morale 8, 4 easier, 13 harder by the GM" in seen.text
    assert "No roll can pass" in seen.text
    assert "against −1" in seen.text


async def test_a_campaign_may_make_the_unseen_harder(table):
    await table.run("/campaign settings unseen_undead:harder")
    assert "4 harder" in (await table.run("/morale event:unseen")).text


async def test_a_troop_tests_once_per_event_even_after_a_restart(gareth, dice):
    await gareth.run("/morale who:Garde event:demons rolled:7")
    await gareth.restart()
    await gareth.wait(days=7)
    seen = await gareth.run("/morale who:Garde event:demons")
    assert "already tested 7 days ago, 🎲 7, surprised" in seen.text
    assert dice.asked == []


async def test_the_new_event_button_rolls_once_with_the_same_modifier(gareth, dice):
    await gareth.run("/morale who:Garde event:demons rolled:1")
    offer = await gareth.run("/morale who:Garde event:demons modifier:1")
    await gareth.restart()
    dice.load(12)
    seen = await gareth.press_together("This is a new event", by=["GM", "GM"], on=offer)
    assert dice.asked == [20]
    assert "🎲 12 against 3: panic" in seen.text
    assert "already rolled this as a new event" in seen.text
    assert await size_of(gareth, "Garde") == 45


async def test_the_new_event_button_is_the_owners_and_ends_with_the_battle(gareth, dice):
    await gareth.run("/morale who:Garde event:demons rolled:1")
    offer = await gareth.run("/morale who:Garde event:demons")
    assert "belongs to GM" in (await gareth.press("confirm", by="Eve", on=offer)).text
    await gareth.run("/battle end")
    assert (await gareth.press("confirm", on=offer)).private
    assert dice.asked == []


@pytest.mark.parametrize(
    ("first", "second", "rolls"),
    [
        ("event:demons label:Azzitai", "event:demons label: azzitai", 1),
        ("event:demons", "event:demons label:second demon", 2),
        ("event:other", "event:other", 2),
        ("event:other label:fire", "event:other label:fire", 1),
        ("", "", 2),
        ("event:half", "lost:30", 1),
    ],
)
async def test_an_event_is_its_type_and_its_label(gareth, dice, first, second, rolls):
    await gareth.run(f"/morale who:Garde {first}")
    await gareth.run(f"/morale who:Garde {second}")
    assert len(dice.asked) == rolls


async def test_a_whole_warband_tests_in_roster_order_in_one_request(gareth, dice):
    dice.load(9, 4, 12, 20, 16)
    seen = await gareth.run("/morale who:Gareth event:cavalry")
    assert (seen.requests, len(dice.asked)) == (1, 5)
    assert "Söldner: SHOCKED" in seen.text
    assert "Skelette: never tests" in seen.text
    sizes = [troop["size"] for troop in (await roster(gareth, "Gareth")).values()]
    assert sizes == ["54", "40", "50", "30", "20", "80"]


async def test_the_undead_take_losses_but_never_test(gareth, dice):
    await gareth.run("/morale who:Skelette event:demons lost:70")
    assert (dice.asked, await size_of(gareth, "Skelette")) == ([], 10)


async def test_survivors_are_the_new_size_and_events_are_forgotten(gareth, dice):
    await gareth.run("/morale who:Garde event:demons lost:30")
    await gareth.run("/battle end")
    dice.load()
    seen = await gareth.run("/morale who:Garde event:demons")
    assert "20 of 20" in seen.text
    assert dice.asked == [20]


async def test_soldiers_test_as_one_body_and_the_least_experienced_desert(rivals, dice):
    seen = await rivals.run("/morale who:Wolves event:demons rolled:13 13", by="Anna")
    assert dice.asked == []
    assert (
        seen.text.index("Vico deserts")
        < seen.text.index("Tano deserts")
        < seen.text.index("Bruno deserts")
    )
    assert seen.answers == ["roll", "flee"]
    assert {each["status"] for each in (await roster(rivals, "Wolves")).values()} == {"fit"}
    assert "has deserted" in (await rivals.run("/injury who:Vico")).text


async def test_table_dice_are_marked_and_spare_ones_named(gareth, dice):
    dice.load(4)
    seen = await gareth.run("/morale who:Stadtwehr rolled:20")
    assert "Table dice: 20. The bot rolled the rest." in seen.text
    seen = await gareth.run("/morale who:Garde rolled:1, 17, 9")
    assert "Left over and dropped: 17, 9." in seen.text


async def test_a_quick_roll_says_what_it_assumed_also_in_a_dm(table):
    seen = await table.run("/morale rolled:17", by="Eve", channel="dm")
    assert "10 desert" in seen.text
    assert "Assumed: regular soldiers, 100 strong" in seen.text
    assert "/warband create" in seen.text
    assert (seen.private, seen.requests) == (False, 1)


async def test_a_quick_roll_with_a_size_has_a_half_strength(table, dice):
    seen = await table.run("/morale kind:mercenaries size:30 lost:24 rolled:6 4")
    assert "Below a quarter" in seen.text
    assert dice.asked == []


async def test_the_opponent_may_enter_casualties_but_no_event(table):
    await import_roster(table, "Gareth", owner="Anna")
    await table.run("/warband create name:Orcs size:50", by="Ben")
    assert (await table.run("/morale who:Garde lost:5", by="Ben")).private
    await table.run("/battle start warband:Orcs against:Gareth", by="Ben")
    await table.press("Accept", by="Anna")
    assert (await table.run("/morale who:Garde event:demons", by="Ben")).private
    await table.run("/morale who:Garde lost:5", by="Ben")
    assert await size_of(table, "Garde") == 45


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("who:Garde lost:51", "has 50 left, so it cannot lose 51"),
        ("who:Garde lost:-1", "“lost” must be from 0 to 100,000"),
        ("who:Gareth lost:3", "has several troops"),
        ("who:Garde rolled:21", "a d20, which cannot show 21"),
        ("who:Bauern event:demons lost:5 rolled:20 0", "number 2 is a d20, which cannot show 0"),
        ("who:Garde rolled:seven", "“seven” is not one"),
        ("who:Garde modifier:100", "from -99 to 99"),
        ("who:Garde kind:militia", "`kind` is for quick rolls"),
        ("who:Gard", "Did you mean Gareth/Garde"),
        (f"who:Garde label:{'x' * 61}", "may have 60 characters"),
        ("lost:3", "Add `who`, or `size`"),
        ("size:100001", "from 1 to 100,000"),
    ],
)
async def test_bad_input_is_refused_in_private_and_changes_nothing(gareth, options, cause):
    before = (await gareth.run("/warband status who:Gareth")).text
    seen = await gareth.run(f"/morale {options}")
    assert seen.private
    assert cause in seen.raw
    assert (await gareth.run("/warband status who:Gareth")).text == before
