import re


def numbers(seen):
    return [int(number) for number in re.findall(r"^#(\d+) ·", seen.text, re.MULTILINE)]


async def test_an_empty_log_says_so(table):
    assert "Nothing has happened yet" in (await table.run("/log", by="Anna")).text


async def test_the_log_has_pages_that_each_reader_turns_in_private(rivals):
    for coins in range(1, 7):
        await rivals.run(f"/warband edit who:Wolves coins:{coins}", by="Anna")
    first = await rivals.run("/log", by="Cleo")
    assert (first.private, numbers(first)) == (False, [8, 7, 6, 5, 4, 3])
    await rivals.restart()
    second = await rivals.press("Next ▶", by="Ben")
    assert (second.private, numbers(second), second.labels[0]) == (True, [2, 1], "◀ Previous")
    assert numbers(await rivals.run("/log who:Ravens")) == [2]


async def test_a_long_entry_is_cut_short_and_can_be_read_whole(battle):
    await battle.run("/battle end", by="Anna")
    assert "Haggler" not in (await battle.run("/log")).text
    assert "Haggler D'Arco" in (await battle.press("All of #4", by="Cleo")).text


async def test_a_soldiers_log_follows_him_through_a_new_name(battle):
    await battle.run("/injury who:Vico by:Pino row:13", by="Ben")
    await battle.run("/injury who:Tano row:13", by="Ben")
    await battle.run("/warband edit who:Vico name:Vittorio", by="Anna")
    assert numbers(await battle.run("/log who:Vittorio")) == [6, 4]


async def test_a_soldiers_log_shows_nobody_elses_table_dice(battle):
    await battle.run("/battle end rolled:5")
    log = await battle.run("/log who:Vico")
    assert "Vico: +1 XP" in log.text
    assert "Table dice" not in log.text


async def test_the_spread_counts_undone_dice_but_not_table_dice(battle, dice):
    dice.load(13, 17)
    await battle.run("/injury who:Vico")
    await battle.run("/injury who:Tano")
    await battle.run("/undo")
    await battle.press("confirm")
    await battle.run("/injury who:Tano rolled:3")
    assert "expected" not in (await battle.run("/log")).text
    log = await battle.press("dice", by="Eve")
    assert "d20 · 2 rolls · mean 15, expected 10.5" in log.text
    assert "1–4: 0 (expected 0.4)" in log.text
    assert "17–20: 1 (expected 0.4)" in log.text


async def test_an_attack_that_rolls_nothing_is_in_no_log_and_no_undo(newcomers):
    table = newcomers
    await table.run("/battle start warband:Wolves against:Ravens")
    await table.run("/injury who:Tano row:15", by="Anna")
    for _ in range(7):
        await table.run("/attack by:Rocco target:Vico", by="Anna")
    for line in ("/log", "/warband history who:Vico", "/undo"):
        seen = await table.run(line, by="Anna")
        assert ("attacks" in seen.text, "Page" in seen.text) == (False, False), line
    assert "Tano is down" in seen.text


async def test_an_attack_that_rolls_a_die_is_in_the_log(battle):
    await battle.run("/warband edit who:Vico gear:shield")
    await battle.run("/attack by:Rocco target:Vico weapon:axe rolled:2")
    assert "Rocco attacks Vico" in (await battle.run("/log")).text
