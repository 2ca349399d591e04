from tests.flows.scenes import sword_question
from tests.tabletop import import_roster, row


async def test_one_reminder_and_one_notice_come_whatever_the_restarts(battle):
    await sword_question(battle)
    assert (await battle.wait(hours=23)).messages == []
    assert (await battle.restart()).messages == []
    reminder = await battle.wait(hours=2)
    assert (reminder.pings, reminder.answers) == (["Anna"], ["keep", "reroll"])
    assert (await battle.restart()).messages == []
    notice = await battle.wait(hours=24)
    assert (notice.pings, notice.answers) == (["Ben"], ["keep"])
    assert (await battle.restart()).messages == []
    assert (await battle.wait(days=30)).messages == []
    assert (await row(battle, "Bruno"))["injuries"] == "", "the bot never applies a default"


async def test_a_decision_that_is_answered_is_not_reminded_of(battle):
    await sword_question(battle)
    await battle.press("keep", by="Anna")
    assert (await battle.wait(days=3)).messages == []


async def test_a_shorter_deadline_holds_for_new_decisions_only(battle):
    await sword_question(battle)
    await battle.run("/campaign settings deadline:2")
    await battle.run("/injury who:Pino overkill:1 rolled:12", by="Ben")
    reminder = await battle.wait(minutes=61)
    assert "Pino" in reminder.text
    assert "Bruno" not in reminder.text


async def test_an_undo_repeats_no_reminder(battle):
    await sword_question(battle)
    await battle.run("/warband edit who:Wolves coins:5", by="Anna")
    await battle.wait(hours=25)
    await battle.run("/undo", by="Anna")
    await battle.press("confirm", by="Anna")
    assert (await battle.wait(hours=1)).messages == []


async def test_a_reminder_goes_to_the_battles_thread_or_else_to_its_channel(rivals):
    ford = rivals.thread("ford")
    await rivals.run("/battle start warband:Wolves against:Ravens", channel=ford)
    await sword_question(rivals)
    assert [message.channel for message in (await rivals.wait(hours=25)).messages] == ["ford"]
    rivals.inject_error("POST", f"/channels/{ford.id}/*", status=403, code=50083, times=None)
    assert [message.channel for message in (await rivals.wait(hours=24)).messages] == ["general"]


async def test_a_channel_that_the_bot_cannot_write_to_strands_no_decision(battle):
    await sword_question(battle)
    battle.inject_error("POST", "/channels/*", status=403, code=50013, times=None)
    assert (await battle.wait(days=3)).messages == []
    await battle.run("/todo", by="Ben")
    assert "Ben applied the default" in (await battle.press("keep", by="Ben")).text


async def test_everybody_who_waits_is_told_however_many_deadlines_pass_at_once(rivals):
    captors = [("Wolves", "Anna")] * 8 + [("Ravens", "Ben")]
    men = "".join(f"M{n},captive,captured:{captor}\n" for n, (captor, _) in enumerate(captors))
    await import_roster(rivals, "Band", owner="Cleo", text=f"name,status,injuries\n{men}")
    for n, (_, owner) in enumerate(captors):
        await rivals.run(f"/warband ransom who:M{n} coins:0", by=owner)
    await rivals.wait(hours=25)
    notices = await rivals.wait(hours=24)
    assert "1 more decision is waiting" in notices.text
    assert set(notices.pings) == {"Anna", "Ben"}
