"""A preview does what it showed, or is shown again."""

import discord
import pytest

from tests.flows.archives import as_file, download
from tests.flows.club import adopt, exported, found, next_round, play
from tests.flows.stored import stored, warbands
from tests.tabletop import import_roster, row

STALE = "Things have changed"
BRUNO = "name,xp\nBruno,1\n"
NO_SERGEANTS = 'base = "standard"\n[roles]\nsergeant = false\n'


async def state(table):
    campaign = await stored(table)
    return campaign.id, dict(campaign.warbands), dict(campaign.documents)


async def shown_again(table, preview, by="GM"):
    """Presses confirm, which must change nothing. Returns the fresh preview."""
    before = await state(table)
    seen = await table.press("confirm", by=by, on=preview)
    assert STALE in seen.text
    assert all(message.private for message in seen.messages if STALE in message.text)
    assert await state(table) == before
    return seen


async def confirmed(table, preview, by="GM"):
    """Presses confirm, which must do it."""
    seen = await table.press("confirm", by=by, on=preview)
    assert "confirm" not in seen.answers, seen.text
    assert not seen.private, seen.text


async def upload(table, line, data, name="file.txt"):
    return await table.run(line, files={"file": (name, data)})


async def roster_preview(table, text=BRUNO):
    return await upload(table, "/warband import name:Wolves", text.encode())


async def warband_preview(table):
    data = await download(table, "/warband export who:Wolves format:JSON")
    return await upload(table, "/warband import name:Wolves", data)


async def backup_preview(table):
    return await table.run("/campaign import", files={"file": as_file(await download(table))})


async def rulebook_preview(table):
    return await upload(table, "/rulebook import", NO_SERGEANTS.encode())


async def end_preview(table):
    await next_round(table)
    return await table.run("/league end")


def command(line):
    return lambda table: table.run(line)


OF_A_PART = {
    "roster": roster_preview,
    "warband": warband_preview,
    "rulebook": rulebook_preview,
    "round": command("/league round"),
    "end": end_preview,
    "turn": command("/campaign turn"),
    "privacy": command("/privacy"),
}
OF_EVERYTHING = {"backup": backup_preview, "delete": command("/campaign delete")}
EVERY = OF_A_PART | OF_EVERYTHING


@pytest.mark.parametrize("kind", EVERY)
async def test_a_preview_outlasts_a_restart_and_unrelated_play(rivals, kind):
    preview = await EVERY[kind](rivals)
    if kind in OF_A_PART:
        await rivals.run("/warband edit who:Ravens coins:7", by="Ben")
    await rivals.restart()
    await confirmed(rivals, preview)


@pytest.mark.parametrize("kind", EVERY)
async def test_a_released_button_shows_the_preview_afresh(rivals, kind):
    """The league's had a stage where the digest now is, and the others had nothing."""
    button = (await EVERY[kind](rivals)).messages[0].live[0]
    *parts, _digest, answer = button.custom_id.split(":")
    stage = ["0"] if kind in ("round", "end") else []
    view = discord.ui.View(timeout=None)
    view.add_item(discord.ui.Button(label="Old", custom_id=":".join([*parts, *stage, answer])))
    view.stop()
    await rivals.bot.get_partial_messageable(rivals.channel("general").id).send("?", view=view)
    again = await shown_again(rivals, None)
    await confirmed(rivals, again)


@pytest.mark.parametrize("preview_of", [roster_preview, warband_preview])
async def test_the_dead_do_not_rise_unannounced(rivals, preview_of):
    preview = await preview_of(rivals)
    assert "brings back" not in preview.text
    await rivals.run("/warband edit who:Bruno status:dead")
    again = await shown_again(rivals, preview)
    assert "This brings back the dead or retired: Bruno" in again.text
    await confirmed(rivals, again)
    assert (await row(rivals, "Bruno"))["status"] == "fit"


async def test_a_roster_ignores_the_soldiers_whom_it_does_not_name(rivals):
    preview = await roster_preview(rivals)
    await rivals.run("/warband recruit warband:Wolves name:Late")
    await confirmed(rivals, preview)
    assert (await row(rivals, "Bruno"))["xp"] == "1"


async def test_a_roster_is_read_again_under_a_new_rulebook(rivals):
    preview = await roster_preview(rivals, "name,luck\nBruno,4\n")
    await adopt(rivals, "[stats]\nluck = { start = 2 }\n")
    await confirmed(rivals, await shown_again(rivals, preview))
    assert (await row(rivals, "Bruno"))["luck"] == "4"


async def test_a_warband_that_was_removed_meanwhile_is_offered_as_a_new_one(rivals):
    preview = await warband_preview(rivals)
    await rivals.run("/warband remove who:Wolves")
    again = await shown_again(rivals, preview)
    assert "Replace" not in again.text
    await confirmed(rivals, again)
    assert len((await warbands(rivals))["Wolves"].soldiers) == 6


@pytest.mark.parametrize("kind", OF_EVERYTHING)
async def test_a_warband_raised_after_the_preview_is_not_erased_unseen(rivals, kind):
    preview = await OF_EVERYTHING[kind](rivals)
    await rivals.run("/warband create name:Bears", by="Cleo")
    await confirmed(rivals, await shown_again(rivals, preview))
    assert "Bears" not in await warbands(rivals)


async def test_a_rulebook_names_whom_it_reassigns_today(rivals):
    preview = await rulebook_preview(rivals)
    await rivals.run("/warband recruit warband:Wolves name:Late role:sergeant")
    assert "Wolves/Late" in (await shown_again(rivals, preview)).text


async def test_a_round_is_shown_again_after_an_amendment(table):
    await found(table, 4)
    await next_round(table)
    await play(table, "Wolves", "Ravens", "Wolves")
    await play(table, "Bears", "Foxes", "Bears")
    preview = await table.run("/league round")
    assert "Wolves – Bears" in preview.text
    await table.run("/battle amend warband:Wolves winner:Ravens")
    again = await shown_again(table, preview)
    assert "Ravens – Bears" in again.text
    await confirmed(table, again)
    assert "2,Ravens|Bears,," in (await exported(table))[1]


async def test_a_turn_passes_for_no_warband_that_it_did_not_show(rivals):
    preview = await rivals.run("/campaign turn")
    await import_roster(rivals, "Bears", text="name,misses\nSick,2\n")
    again = await shown_again(rivals, preview)
    assert "Bears" in again.text
    await confirmed(rivals, again)
    assert (await row(rivals, "Sick"))["misses"] == "1"


async def test_erasure_gives_up_no_warband_that_it_did_not_show(rivals):
    preview = await rivals.run("/privacy", by="Anna")
    await rivals.run("/warband create name:Bears", by="Anna")
    assert "Bears" in (await shown_again(rivals, preview, by="Anna")).text
