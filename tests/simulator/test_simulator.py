from datetime import UTC, datetime, timedelta

import pytest

from bot.table.errors import BotFailed, Breach, Mistake
from bot.table.simulator import open_table
from tests.simulator.probe import Probe


@pytest.fixture
async def table():
    async with open_table(Probe) as table:
        yield table


@pytest.mark.parametrize(
    ("typed", "received"),
    [
        ("who:Old Guard size:-3", "Old Guard|-3"),
        ('who:"a size:3" by: D\'Arco', "a size:3|D'Arco"),
        ("who:„Alte Garde“ size:−2", "Alte Garde|-2"),
        ("who:Note: at 12:30", "Note: at 12:30"),
        ("side:left sword:True", "left|True"),
        ("side:the left wing sword:no", "left|False"),
        ("owner:@Anna role:Judges", "Anna|Judges"),
    ],
)
async def test_a_line_is_read_by_the_types_of_its_options(table, typed, received):
    assert (await table.run(f"/show options {typed}")).raw == received


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("/sya text:x", "Did you mean '/say'"),
        ("/show", "needs a subcommand: /show options, /show file"),
        ("/say", "needs the option text:"),
        ("/show options hello", "has no option name"),
        ("/say text:", "needs a value"),
        ("/say text:a text:b", "given twice"),
        ("/say text:a privte:true", "Did you mean 'private'"),
        ("/show options size:many", "a whole number"),
        ("/show options size:6", "≤ 5"),
        ("/show options sword:maybe", "true or false"),
        ("/show options side:up", "Choose from: left"),
        ("/show options file:nowhere.csv", "no file 'nowhere.csv'"),
    ],
)
async def test_a_line_that_discord_would_refuse_never_reaches_the_bot(table, line, message):
    with pytest.raises(Mistake, match=message):
        await table.run(line)
    assert table.bot.heard == []


async def test_an_attachment_is_a_path_or_given_bytes(table, tmp_path):
    (tmp_path / "my roster.csv").write_bytes(b"disk")
    assert (await table.run(f"/show options file:{tmp_path}/my roster.csv")).raw == "b'disk'"
    assert (await table.run("/show options", files={"file": ("a", b"given")})).raw == "b'given'"


async def test_slash_tells_the_actor_from_an_option_called_by(table):
    seen = await table.slash("show options", by="Anna", by_="Rocco", size=2, who=None)
    assert (seen.raw, seen.requests, table.bot.heard[0].user.name) == ("Rocco|2", 1, "Anna")


async def test_only_allowed_mentions_ping(table):
    seen = await table.run("/ping loud:Anna quiet:Ben")
    assert (seen.text, seen.pings) == ("@Anna @Ben", ["Anna"])


async def test_a_press_shows_the_edit_and_the_follow_up(table):
    asked = await table.run("/ask")
    assert asked.answers == ["keep", "reroll", "far"]
    seen = await table.press("keep", by="Anna")
    assert [(m.text, m.edited) for m in seen.messages] == [
        ("Decided", True),
        ("Anna chose ask:1:keep", False),
    ]


@pytest.mark.parametrize(("wanted", "sent"), [("say reroll", "ask:1:reroll"), ("far", "far")])
async def test_a_press_may_name_a_label_or_a_select_option(table, wanted, sent):
    await table.run("/ask")
    assert f"GM chose {sent}" in (await table.press(wanted)).text


async def test_a_stale_client_presses_a_button_that_is_gone(table):
    asked = await table.run("/ask")
    await table.press("keep")
    with pytest.raises(Mistake, match="no button 'reroll'"):
        await table.press("reroll")
    assert "Ben chose ask:1:reroll" in (await table.press("reroll", by="Ben", on=asked)).text


@pytest.mark.parametrize("hidden", [{"private": True}, {"channel": "dm"}])
async def test_nobody_presses_on_a_message_they_cannot_see(table, hidden):
    await table.slash("ask", by="Anna", **hidden)
    with pytest.raises(Mistake):
        await table.press("keep", by="Ben")
    assert "Anna chose" in (await table.press("keep", by="Anna")).text


async def test_disabled_and_deleted_buttons_cannot_be_pressed(table):
    asked = await table.run("/ask")
    with pytest.raises(Mistake, match="no button"):
        await table.press("off")
    table.delete(asked)
    with pytest.raises(Mistake, match="deleted"):
        await table.press("keep", on=asked)


async def test_presses_together_all_arrive(table):
    await table.run("/ask")
    seen = await table.press_together("keep", by=["Anna", "Ben"])
    assert "Anna chose" in seen.text
    assert "Ben chose" in seen.text


async def test_buttons_and_forms_outlive_a_restart(table):
    await table.run("/ask")
    opened, old_bot = await table.run("/form", by="Anna"), table.bot
    await table.restart()
    assert old_bot.is_closed()
    assert (await table.submit(opened, "a\nb", by="Anna")).text == "a\nb + none"
    assert "GM chose" in (await table.press("keep")).text


async def test_form_fields_are_named_by_id_or_label(table):
    seen = await table.submit(await table.run("/form"), {"rows": "a", "Remark": "b"})
    assert seen.text == "a + b"


async def test_suggestions_come_from_the_bot(table):
    suggested = await table.suggest("show options", "who", "o")
    assert suggested == {"Old Guard": "old guard", "Bruno": "bruno"}


async def test_waiting_shows_what_the_bot_posted_meanwhile(table):
    await table.run("/remind")
    assert (await table.wait(hours=23)).messages == []
    assert (await table.wait(days=1)).text == "It is time"


async def test_a_retracted_reply_is_seen_as_deleted(table):
    seen = await table.run("/misbehave how:retract")
    assert (seen.text, seen.private, len(seen.deleted)) == ("No", True, 1)


async def test_the_bot_hears_who_speaks_where_and_in_which_language(table):
    table.member("Anna", locale="it", roles=["Judges"])
    table.server(locale="de")
    table.forum_post("siege")
    await table.run("/say text:x", by="Anna", channel="siege")
    await table.run("/say text:x", server="Other")
    anna, gm = table.bot.heard
    assert (anna.locale.value, anna.guild_locale.value) == ("it", "de")
    assert anna.channel.parent_id == table.channel("forum").id
    assert anna.user.get_role(table.role("Judges").id)
    assert (anna.permissions.manage_guild, gm.permissions.manage_guild) == (False, True)
    assert gm.guild_id == table.server("Other").id != anna.guild_id


async def test_a_member_can_leave(table):
    anna = table.member("Anna")
    table.leave("Anna")
    assert anna.id not in table.server().member_ids()


async def test_ids_follow_names_while_interaction_ids_are_fresh():
    runs, interactions = [], set()
    for names in (["Anna", "Ben"], ["Ben", "Anna"]):
        async with open_table(Probe) as table:
            for name in names:
                await table.run("/say text:x", by=name, channel=table.thread(name))
            runs.append({(i.user.id, i.channel_id, i.guild_id) for i in table.bot.heard})
            interactions |= {i.id for i in table.bot.heard}
    assert runs[0] == runs[1]
    assert len(interactions) == 4


async def test_the_clock_can_start_at_the_present():
    async with open_table(Probe, now=True) as table:
        await table.run("/say text:x")
        assert abs(table.bot.heard[0].created_at - datetime.now(UTC)) < timedelta(minutes=1)


async def test_a_redelivered_interaction_keeps_its_id_and_takes_no_second_answer(table):
    await table.run("/say text:x")
    assert (await table.redeliver()).messages == []
    assert table.bot.heard[0].id == table.bot.heard[1].id
    assert "40060" in table.take_errors()[0]


async def test_an_injected_error_excuses_one_silence(table):
    table.inject_error("POST", "/interactions/*")
    assert (await table.run("/say text:x")).messages == []
    assert len(table.take_errors()) == 1
    with pytest.raises(Breach):
        await table.run("/misbehave how:silence")


@pytest.mark.parametrize(
    ("line", "breach"),
    [
        ("/misbehave how:silence", "did not respond"),
        ("/misbehave how:think", "did not respond"),
        ("/misbehave how:ramble", "content: 2001"),
        ("/show file size:10485761", "bytes in a.csv"),
    ],
)
async def test_a_breach_of_discords_contract_raises(table, line, breach):
    with pytest.raises(Breach, match=breach):
        await table.run(line)


async def test_too_many_suggestions_are_a_breach(table):
    with pytest.raises(Breach, match="choices: 26"):
        await table.suggest("show options", "who", "many")


@pytest.mark.parametrize("how", ["log", "raise"])
async def test_errors_that_nobody_took_fail_the_table(how):
    with pytest.raises(BotFailed, match="trouble"):
        async with open_table(Probe) as table:
            await table.slash("misbehave", how=how)
