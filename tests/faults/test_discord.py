"""Discord fails, repeats itself or runs out of patience."""

import asyncio
from datetime import timedelta

import discord
import pytest

from bot.store.campaigns import OpenCampaign
from bot.ui import responder
from tests.faults import horde

FIRST_RESPONSE = "POST", "/interactions/*"
SECRET_LOSS = "/morale who:Sappers lost:8"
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


@pytest.fixture(params=["slow", "late", "fast clock"])
def deferring(request, sappers, monkeypatch):
    """Each of the reasons for which the next command is deferred."""
    if request.param == "slow":
        request.getfixturevalue("slow")
    elif request.param == "late":
        sappers.delay(2)
    else:
        monkeypatch.setattr(discord.utils, "utcnow", lambda: sappers.now + timedelta(minutes=5))


@pytest.fixture
async def sappers(table):
    """The GM's Guard, with a hidden troop."""
    await table.run("/warband create name:Guard size:40")
    await table.run("/warband troop warband:Guard name:Sappers kind:militia size:30 hidden:true")
    return table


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


async def test_a_slow_public_result_follows_a_private_placeholder_that_goes(raised, slow):
    seen = await raised.slash("morale", **horde.LOSE_ONE)
    [message], [placeholder] = seen.messages, seen.deleted
    assert (seen.requests, message.private, placeholder.private) == (3, False, True)
    assert "Horde" in message.text


async def test_a_deferral_shows_nobody_the_options_of_a_secret_command(sappers, deferring):
    seen = await sappers.run(SECRET_LOSS)
    assert (seen.requests, seen.options_shown, seen.private) == (2, False, True)
    assert "Sappers" in seen.text


async def test_a_quick_public_result_shows_its_options(sappers):
    assert (await sappers.run("/morale who:Guard/Guard lost:1")).options_shown


@pytest.mark.parametrize("failures", [1, 2, None])
async def test_public_news_never_stands_in_for_a_private_first_response(sappers, failures):
    await sappers.run("/warband create name:Orks size:40", by="Ben")
    sappers.inject_error(*FIRST_RESPONSE, status=503, times=failures)
    seen = await sappers.run("/battle start warband:Guard against:Orks")
    assert not seen.options_shown
    assert "Orks" in public_texts(sappers)[-1]
    assert not any("Sappers" in text for text in public_texts(sappers))


async def test_a_private_reply_to_a_saved_change_is_tried_again(sappers):
    sappers.inject_error(*FIRST_RESPONSE, status=503)
    [message] = (await sappers.run(SECRET_LOSS)).messages
    assert message.private
    assert "Sappers" in message.text


@pytest.mark.parametrize(("failures", "words"), [(1, "Sappers"), (2, "Your change was saved")])
async def test_a_placeholder_gets_the_private_reply_or_else_word_that_it_was_saved(
    sappers, deferring, failures, words
):
    sappers.inject_error("*", "/webhooks/*", status=503, times=failures)
    [message] = (await sappers.run(SECRET_LOSS)).messages
    assert message.private
    assert words in message.text


@pytest.mark.parametrize(("closed", "channel", "pings"), [(0, "dm", []), (1, "general", ["GM"])])
async def test_word_of_a_lost_private_reply_comes_by_direct_message_or_else_by_a_ping(
    sappers, closed, channel, pings
):
    sappers.inject_error(*FIRST_RESPONSE, status=404, code=10062, times=None)
    sappers.inject_error("*", "/webhooks/*", status=404, code=10015, times=None)
    if closed:
        sappers.inject_error("POST", "/users/@me/channels", status=403, code=50007)
    [message] = (await sappers.run(SECRET_LOSS)).messages
    assert (message.channel, message.pings) == (channel, pings)
    assert "Your change was saved" in message.text
    assert "Sappers" not in message.text


async def test_a_deferral_that_seemed_to_fail_but_arrived_is_not_left_waiting(
    sappers, slow, monkeypatch
):
    defer = discord.InteractionResponse.defer

    async def defer_and_lose_the_answer(response, **options):
        await defer(response, **options)
        response._response_type = None
        raise ConnectionResetError

    monkeypatch.setattr(discord.InteractionResponse, "defer", defer_and_lose_the_answer)
    [message] = (await sappers.run(SECRET_LOSS)).messages
    assert message.private
    assert "Your change was saved" in message.text


async def test_a_slow_result_still_pings(rivals, slow):
    assert (await rivals.run("/injury who:Bruno rolled:3 5")).pings == ["Anna"]


async def test_a_slow_private_roll_has_no_public_placeholder(table, slow):
    seen = await table.run("/roll dice:6d6>=5 private:true")
    assert (seen.requests, seen.private, seen.deleted) == (2, True, [])
    assert "🎲" in seen.text


async def test_a_slow_refusal_is_private_and_leaves_nothing_in_the_channel(table, slow):
    seen = await table.run("/morale who:Nobody")
    assert (seen.private, seen.options_shown) == (True, False)
    assert "Nobody" in seen.text
    assert public_texts(table) == []


async def test_a_slow_result_is_posted_if_its_placeholder_cannot_be_deleted(raised, slow):
    raised.inject_error("DELETE", status=503)
    await raised.slash("morale", **horde.LOSE_ONE)
    assert "99,999" in public_texts(raised)[-1]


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
