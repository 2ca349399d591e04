"""Where Discord differs from what one would assume: languages, installs, permissions, time."""

import re

import discord
import pytest

from bot.locales.catalogue import sources
from bot.table.errors import Mistake
from bot.ui import servers
from rules.settings import Language
from tests.flows.scenes import sword_question
from tests.tabletop import row

RAISE = "/warband create name:Guard size:40"


def words(text):
    return set(re.findall(r"\w+", text))


async def spoken(table, line="/warband status", **who):
    """The language whose messages have most of the public reply's words."""
    said = words((await table.run(line, **who)).messages[0].text)
    return max(Language, key=lambda each: len(said & words("\n".join(sources(each).values()))))


def live(table):
    return [control.answer for message in table.history("Nobody") for control in message.live]


# Languages


async def test_a_new_campaign_speaks_its_founders_language_and_quick_rolls_the_callers(table):
    table.member("Anna", locale="de")
    table.member("Gina", locale="it")
    assert await spoken(table, "/morale", by="Gina") == "it"
    await table.run(RAISE, by="Anna")
    assert await spoken(table, by="Gina") == await spoken(table, by="Ben") == "de"
    for line in ("/morale", "/injury row:3", "/rout"):
        assert await spoken(table, line, by="Gina") == "it"
    await table.run("/campaign settings language:en")
    assert await spoken(table, "/morale", by="Gina") == await spoken(table, by="Anna") == "en"


async def test_a_community_speaks_its_own_language(table):
    table.server(community=True)
    table.member("GM", locale="de")
    assert await spoken(table, "/morale") == "en"
    assert len((await table.run(RAISE)).messages) == 1
    assert await spoken(table) == "en"


async def test_a_reminder_speaks_the_founders_language(table):
    table.member("Anna", locale="de")
    await table.run("/warband create name:Wolves", by="Anna")
    await table.run("/warband recruit warband:Wolves name:Bruno", by="Anna")
    await table.run("/injury who:Bruno sword:true rolled:3 5", by="Anna")
    assert "Erinnerung" in (await table.wait(hours=25)).text


@pytest.mark.parametrize(("answer", "language"), [("confirm", "de"), ("cancel", "en")])
async def test_a_gm_whose_language_differs_is_offered_the_switch_once(table, answer, language):
    await table.run(RAISE, by="Ben")
    table.member("Anna", locale="de")
    table.member("GM", locale="de")
    assert len((await table.run("/log", by="Anna")).messages) == 1
    _, offer = (await table.run("/log")).messages
    assert offer.private
    await table.press(answer, on=offer)
    await table.restart()
    assert len((await table.run("/log")).messages) == 1
    assert await spoken(table) == language


# User installs


async def test_every_command_says_where_it_is_offered(table):
    for command in table.commands:
        assert (command["integration_types"], command["contexts"]) == ([0, 1], [0, 1, 2])


async def test_where_a_member_brings_the_app_dice_work_and_campaigns_ask_for_the_bot(table):
    table.remove_bot()
    for line in ("/roll dice:3d6", "/odds morale", "/morale", "/rout", "/injury row:3"):
        assert not (await table.run(line)).private, line
    assert (await table.run("/help")).answers
    await table.run("/injury sword:true rolled:3 5")
    assert not (await table.press("keep")).private
    for line in (RAISE, "/morale who:Guard", "/campaign new name:Ours"):
        refusal = await table.run(line)
        assert refusal.private
        assert servers.invite(table.bot.application_id) in refusal.raw


# Reminders


async def test_a_private_threads_reminder_is_tried_again_there_and_nowhere_else(rivals):
    den = rivals.thread("den", private=True)
    await rivals.run("/injury who:Bruno rolled:3 5", channel=den)
    await rivals.run("/injury who:Vico sword:true rolled:3 5")
    rivals.inject_error("POST", f"/channels/{den.id}/*", status=403, code=50001, times=None)
    meanwhile = await rivals.wait(hours=26)
    assert "Bruno" not in meanwhile.text
    assert len(meanwhile.messages) <= 1
    rivals.clear_injected_errors()
    await rivals.restart()
    late = await rivals.wait(hours=2)
    assert [each.channel for each in late.messages if "Bruno" in each.text] == ["den"]
    assert (await rivals.wait(hours=10)).messages == []


async def test_a_reminder_that_failed_is_dropped_once_it_is_answered(battle):
    await sword_question(battle)
    battle.inject_error("POST", "/channels/*", status=500, times=None)
    await battle.wait(hours=24, minutes=5)
    battle.clear_injected_errors()
    await battle.press("keep", by="Anna")
    assert (await battle.wait(hours=3)).messages == []


async def test_a_decision_opened_where_the_bot_cannot_post_comes_with_a_warning(rivals):
    rivals.world.forbid(rivals.channel("quiet"), discord.Permissions(send_messages=True))
    assert len((await rivals.run("/morale", channel="quiet")).messages) == 1
    asked = await rivals.run("/injury who:Bruno rolled:3 5", channel="quiet")
    assert [message.private for message in asked.messages] == [False, True]


# Threads

QUESTION = "/injury who:Bruno rolled:3 5"


@pytest.mark.parametrize(
    ("private", "state", "advice", "reminded_in"),
    [
        (False, {"has_bot": False}, None, ["den"]),
        (True, {"has_bot": True}, None, ["den"]),
        (True, {"has_bot": False}, "Mention me", []),
        (False, {"locked": True}, "unlock", ["general"]),
        (True, {"locked": True}, "unlock", []),
    ],
)
async def test_a_thread_that_would_refuse_a_reminder_is_named_when_the_decision_opens(
    rivals, private, state, advice, reminded_in
):
    den = rivals.thread("den", private=private)
    rivals.edit_thread(den, **state)
    _, *warnings = (await rivals.run(QUESTION, channel=den)).messages
    assert [advice in each.text for each in warnings] == ([True] if advice else [])
    assert [each.channel for each in (await rivals.wait(hours=25)).messages] == reminded_in


async def test_a_private_thread_gets_its_reminder_once_the_bot_is_added(rivals):
    den = rivals.thread("den", private=True)
    rivals.edit_thread(den, has_bot=False)
    await rivals.run(QUESTION, channel=den)
    await rivals.wait(hours=25)
    rivals.edit_thread(den, has_bot=True)
    assert [each.channel for each in (await rivals.wait(hours=2)).messages] == ["den"]


@pytest.mark.parametrize(("locked", "reminded_in"), [(False, "den"), (True, "general")])
async def test_a_reminder_reopens_an_archived_thread_unless_it_is_locked(
    rivals, locked, reminded_in
):
    den = rivals.thread("den")
    await rivals.run(QUESTION, channel=den)
    rivals.edit_thread(den, archived=True, locked=locked)
    assert [each.channel for each in (await rivals.wait(hours=25)).messages] == [reminded_in]
    assert (rivals.bot.get_channel(den.id) is None) == locked


async def test_a_dead_button_in_an_archived_thread_stays_until_it_is_pressed(rivals):
    den = rivals.thread("den")
    card = await rivals.run(QUESTION, channel=den)
    rivals.edit_thread(den, archived=True)
    await rivals.run("/todo", by="Anna")
    assert (await rivals.press("keep", by="Anna")).tidied == []
    assert "reroll" in live(rivals)
    assert (await rivals.press("reroll", by="Anna", on=card)).private
    assert "reroll" not in live(rivals)


# Time


async def test_a_file_is_never_the_first_response_and_the_invite_allows_files(rivals):
    for line in ("/campaign export", "/campaign chronicle", "/warband export who:Wolves"):
        seen = await rivals.run(line)
        assert (seen.requests, len(seen.files)) == (2, 1)
        assert seen.private == ("export" in line)
    assert servers.PERMISSIONS.attach_files


@pytest.mark.parametrize(("late", "size", "requests"), [(1, 32, 1), (2, 32, 3), (40, 40, 1)])
async def test_a_late_command_is_saved_only_if_discord_still_waits(table, late, size, requests):
    await table.run(RAISE)
    table.delay(late)
    seen = await table.run("/morale who:Guard lost:8")
    assert (seen.requests, bool(seen.messages)) == (requests, size == 32)
    assert (await row(table, "Guard"))["size"] == str(size)


async def test_a_late_roll_posts_nothing_and_a_fast_clock_rules_out_no_form(table):
    table.delay(40)
    assert (await table.run("/roll dice:1d6")).messages == []
    table.delay(2)
    assert (await table.run("/warband import name:Wolves")).form


# Dead buttons


async def test_a_settled_question_loses_its_buttons_wherever_it_was_shown(battle):
    await sword_question(battle)
    await battle.wait(hours=25)
    assert live(battle).count("keep") == 2
    await battle.run("/todo", by="Anna")
    await battle.press("keep", by="Anna")
    assert "keep" not in live(battle)
    await battle.run("/battle end")
    assert "cancel" not in live(battle)


async def test_a_button_that_outlived_the_process_goes_when_it_is_pressed(battle):
    card = await sword_question(battle)
    await battle.restart()
    await battle.run("/todo", by="Anna")
    await battle.press("keep", by="Anna")
    assert (await battle.press("reroll", by="Anna", on=card)).private
    assert "reroll" not in live(battle)


async def test_todo_shows_the_buttons_of_one_question_at_a_time(battle):
    await sword_question(battle)
    await battle.run("/injury who:Vico sword:true rolled:3 5")
    seen = await battle.run("/todo", by="Anna")
    assert seen.labels == ["Keep 3 Leg wound", "Re-roll", "Keep Vico's roll?"]
    assert "Vico" in seen.text
    refreshed = (await battle.press("keep", by="Anna")).messages[0]
    assert [control.answer for control in refreshed.live] == ["keep", "reroll"]


# Bounds


async def test_the_client_holds_options_to_bounds_that_no_rulebook_could_widen(table):
    morale, injury = table.tree.command("morale"), table.tree.command("injury")
    for option, typed in (("modifier", "100"), ("lost", "-1"), ("label", "x" * 61)):
        with pytest.raises(Mistake):
            morale.option(option).as_typed(typed, "en-US")
    assert morale.option("modifier").as_typed("-99", "en-US") == -99
    assert injury.option("row").as_typed("666", "en-US") == 666
    assert (await table.run("/morale modifier:100")).private, "the bot does not rely on the client"
