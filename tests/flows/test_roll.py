import pytest


@pytest.mark.parametrize(
    ("typed", "faces", "card"),
    [
        ("W20", [17], "🎲 17\nd20 → [17]"),
        ("3w20", [17, 2, 9], "🎲 28\n3d20 → [17, 2, 9]"),
        (" 2 d 6 + 3 ", [6, 1], "🎲 10"),
        ("1d20−4", [1], "🎲 −3"),
        ("1d20+4 perception", [10], "🎲 perception: 14"),
        ("3d6>=5", [5, 1, 6], "🎲 2 successes"),
        ("14/12/13 skill 8 +3", [14, 13, 1], "🎲 success with 4 points"),
        ("2x 1d6*2", [1, 4], "8 ← [4] × 2"),
    ],
)
async def test_a_roll_shows_its_result_and_its_dice(table, dice, typed, faces, card):
    dice.load(*faces)
    seen = await table.slash("roll", dice=typed)
    assert card in seen.text
    assert (seen.private, seen.requests) == (False, 1)


async def test_a_roll_may_be_private_and_labelled_also_in_a_dm(table):
    assert (await table.run("/roll dice:1d6 private:true")).private
    seen = await table.run("/roll dice:1d6 label:**@everyone**", channel="dm")
    assert "**@everyone**: 3" in seen.text


async def test_many_dice_are_shortened_but_their_total_is_whole(table):
    seen = await table.run("/roll dice:1000d100")
    assert "🎲 3000" in seen.text
    assert "…" in seen.text


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("1 0d6", "0d6"), ("9999999d999999999", "1,000"), ("1d1!", "1,000"), ("(" * 500, "200")],
    ids=["spaced", "huge", "endless", "brackets"],
)
async def test_what_cannot_be_rolled_is_refused_before_any_die(table, dice, typed, cause):
    seen = await table.slash("roll", dice=typed)
    assert (seen.private, dice.asked) == (True, [])
    assert cause in seen.text


async def test_the_card_says_in_words_what_other_bots_read_otherwise(table):
    said = {
        "d66": "read as digits",
        "4d6++2": "not to each die",
        "-d20": "makes the dice negative",
        "+d20": "changes nothing",
        "4d10!8": "shows 8, and no other, adds one more die",
        "6d10e6": "shows 6, and no other, adds one more die",
        "2d6>=5": "counts the dice that show 5 to 6",
        "1d20 adv": "keeps the highest",
        "1W+4": "1d6+4",
        "12,12,14 @ 4": "QS 2",
        "1d20+5 hit; 1d8+3": "hit: 8 ← 1d20+5 [3] + 5\n6 ← 1d8+3 [3] + 3",
    }
    for typed, words in said.items():
        assert words in (await table.slash("roll", dice=typed)).text


async def test_a_german_card_keeps_the_players_w(table):
    await table.run("/campaign settings language:de")
    for typed, shown in {"1w6+12": "1W6+12", "1W+4": "1W6+4", "4w6d1": "4W6dl1"}.items():
        assert shown in (await table.slash("roll", dice=typed)).text
    await table.run("/warband create name:Wolves")
    for line, shown in ("/warband rarity warband:Wolves", "2W6"), ("/morale", "W20"):
        assert shown in (await table.run(line)).text


async def test_a_number_of_many_digits_is_refused_in_words(table):
    for start in ("4d6kl", "14/12/13 skill "):
        seen = await table.slash("roll", dice=start + "6" * 40)
        assert (seen.private, "6" * 40 in seen.text) == (True, True)


async def test_a_roll_follows_every_change_of_the_campaigns_language(table):
    async def is_german(channel="general"):
        return "keeps" not in (await table.run("/roll dice:4d6kh3", channel=channel)).text

    assert not await is_german()
    await table.run("/campaign settings language:de")
    assert await is_german()
    assert await is_german("war")
    await table.run("/campaign new name:War", channel="war")
    await table.run("/campaign settings language:en", channel="war")
    assert await is_german()
    assert not await is_german("war")
    await table.run("/campaign delete")
    await table.press("confirm")
    assert not await is_german()
