"""Discord fails, repeats itself or runs out of patience."""

import asyncio

import pytest

from bot.store.campaigns import OpenCampaign
from bot.ui import responder
from tests.faults import horde

FIRST_RESPONSE = "POST", "/interactions/*"
FAILURES = {
    "server error": {"status": 503},
    "expired token": {"status": 404, "code": 10062},
    "missing permissions": {"status": 403, "code": 50013},
}


@pytest.fixture
def slow(monkeypatch):
    """Whatever opens a campaign is now too slow to be answered at once."""
    open_ledger = OpenCampaign.open

    async def open_slowly(*arguments, **options):
        await asyncio.sleep(0.02)
        return await open_ledger(*arguments, **options)

    monkeypatch.setattr(responder, "DEFER_AFTER", 0.01)
    monkeypatch.setattr(OpenCampaign, "open", open_slowly)


def public_texts(table):
    return [message.text for message in table.history(by="Bystander")]


@pytest.mark.parametrize("failure", FAILURES.values(), ids=FAILURES)
async def test_a_result_whose_reply_fails_is_posted_in_the_channel(raised, database_url, failure):
    raised.inject_error(*FIRST_RESPONSE, **failure)
    [posted] = (await raised.slash("morale", **horde.LOSE_ONE)).messages
    assert "Horde" in posted.text
    assert len(await horde.losses(database_url)) == 1


async def test_a_choice_that_could_not_be_posted_at_all_is_in_todo(rivals):
    rivals.inject_error(status=403, code=50013, times=None)
    assert (await rivals.run("/injury who:Bruno rolled:3 5", by="Anna")).messages == []
    rivals.clear_injected_errors()
    assert "keep" in (await rivals.run("/todo", by="Anna")).answers


async def test_a_reply_that_discord_calls_malformed_gives_way_to_word_that_it_was_saved(raised):
    raised.inject_error(*FIRST_RESPONSE, status=400, code=50035)
    seen = await raised.slash("morale", **horde.LOSE_ONE)
    assert seen.private
    assert "Your change was saved" in seen.text
    assert len(raised.take_errors()) == 1


@pytest.mark.parametrize("line", ["/roll dice:1d20 private:true", "/morale who:Nobody"])
async def test_a_private_reply_that_fails_is_not_posted_in_the_channel(table, line):
    table.inject_error(*FIRST_RESPONSE, status=503)
    assert (await table.run(line)).messages == []


@pytest.mark.parametrize("restart", [False, True])
async def test_a_redelivered_command_applies_once_and_posts_nothing(raised, database_url, restart):
    await raised.slash("morale", **horde.LOSE_ONE)
    if restart:
        await raised.restart()
    assert (await raised.redeliver()).messages == []
    assert len(await horde.losses(database_url)) == 1


async def test_a_redelivered_quick_roll_shows_no_second_result(table, dice):
    await table.run("/roll dice:1d20")
    assert (await table.redeliver()).requests == 0
    assert dice.asked == [20]
    await table.restart()
    assert (await table.redeliver()).messages == []


async def test_a_slow_result_takes_the_place_of_its_placeholder(raised, slow):
    seen = await raised.slash("morale", **horde.LOSE_ONE)
    [message] = seen.messages
    assert (seen.requests, message.private) == (2, False)
    assert "Horde" in message.text


async def test_a_slow_result_still_pings(rivals, slow):
    assert (await rivals.run("/injury who:Bruno rolled:3 5")).pings == ["Anna"]


async def test_a_slow_private_roll_has_no_public_placeholder(table, slow):
    seen = await table.run("/roll dice:6d6>=5 private:true")
    assert (seen.requests, seen.private, seen.deleted) == (2, True, [])
    assert "🎲" in seen.text


async def test_a_slow_refusal_is_private_and_leaves_nothing_in_the_channel(table, slow):
    seen = await table.run("/morale who:Nobody")
    assert (seen.private, len(seen.deleted)) == (True, 1)
    assert "Nobody" in seen.text
    assert public_texts(table) == []


async def test_a_refusal_is_withheld_if_the_public_placeholder_cannot_be_deleted(table, slow):
    table.inject_error("DELETE", status=503)
    await table.run("/morale who:Nobody")
    assert public_texts(table) == [""]


async def test_a_slow_refusal_of_a_press_is_private(rivals, slow):
    await rivals.run("/injury who:Bruno rolled:3 5")
    before = public_texts(rivals)
    seen = await rivals.press("keep", by="Carl")
    assert (seen.requests, seen.private) == (2, True)
    assert public_texts(rivals) == before


async def test_a_command_that_this_release_lacks_is_answered_privately(table):
    table.bot.tree.remove_command("roll")
    seen = await table.run("/roll dice:1d20")
    assert seen.private
    assert "command has changed" in seen.text


async def test_an_option_of_another_release_is_answered_privately(table):
    [synced] = [c for c in table.commands if c["name"] == "rout"]
    [option] = [o for o in synced["options"] if o["name"] == "result"]
    option["choices"].append({"name": "Dragons", "value": "dragons"})
    seen = await table.run("/rout result:dragons")
    assert seen.private
    assert "dragons" in seen.text


async def test_a_command_without_an_option_that_is_now_required_is_answered_privately(table):
    [synced] = [c for c in table.commands if c["name"] == "roll"]
    synced["options"][0]["required"] = False
    seen = await table.run("/roll")
    assert seen.private
    assert "command has changed" in seen.text
