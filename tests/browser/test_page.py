"""`mettle play --web` in real Chromium. Each control must be on the screen before it is used."""

import re
import socket
from contextlib import ExitStack
from datetime import datetime, timedelta

import pytest

try:
    from playwright.sync_api import expect

    from scripts.webpage import DESKTOP, PHONE, serving, visit
except ImportError:  # The fixture `browser` says what is missing.
    DESKTOP = PHONE = None


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return str(listener.getsockname()[1])


@pytest.fixture(scope="module", params=[PHONE, DESKTOP], ids=["phone", "desktop"])
def table_for(request, browser):
    with serving("--seed", "1", "--port", free_port()) as url:
        yield url, request.param


@pytest.fixture
def visitor(browser, table_for):
    with visit(browser, *table_for) as visitor:
        faults = []
        visitor.page.on("pageerror", faults.append)
        yield visitor
        assert faults == []
        assert visitor.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def clock(visitor):
    return datetime.fromisoformat(visitor.page.locator("#clock").get_attribute("datetime"))


def add(visitor, what, name):
    visitor.tap(visitor.page.locator("#more"))
    visitor.reach(visitor.page.locator("#new input")).fill(name)
    visitor.tap(visitor.page.get_by_role("button", name=f"Add {what}"))


def test_each_first_step_can_be_tapped_and_is_answered(visitor):
    steps = visitor.page.locator("#steps .row button")
    for line in steps.all_inner_texts():
        visitor.page.locator("#feed").press("End")
        expect(steps.last).to_be_in_viewport(ratio=1)
        visitor.tap(steps.first)
        reply = visitor.messages.filter(has_text=f"GM: {line}").last
        expect(reply.locator(".card").last).to_be_in_viewport()
        assert "Nothing has changed" not in reply.inner_text()
    expect(visitor.page.locator("#steps")).to_be_hidden()


def test_a_decision_waits_for_its_owner_through_a_reload_and_two_days(visitor):
    question = visitor.send("/injury who:Vico sword:true rolled:3 5")
    assert "@Anna" in question.inner_text()
    assert "in 2 days" in question.inner_text()
    visitor.choose("member", "Ben")
    assert "Only you can see this" in visitor.press("Keep 3").inner_text()

    visitor.choose("member", "Anna")
    visitor.page.reload()
    expect(visitor.page.locator("#member")).to_have_value("Anna")
    assert visitor.messages.filter(has_text="Ben: Keep").count() == 0
    before = clock(visitor)
    for _ in range(2):
        visitor.press("+1 day")
    assert timedelta(days=2) <= clock(visitor) - before < timedelta(days=2, minutes=5)
    visitor.send("/todo")
    visitor.press("Keep 3")
    expect(visitor.messages.filter(has_text="Vico: Leg wound")).to_have_count(1)
    expect(question.get_by_role("button")).to_have_count(0)


def test_the_clock_runs_by_itself(visitor):
    shown = visitor.page.locator("#clock")
    expect(shown).not_to_have_attribute("datetime", shown.get_attribute("datetime"))


def test_a_command_is_put_together_from_suggestions_that_show_names(visitor):
    visitor.reach(visitor.line).press_sequentially("/warband sta")
    for suggestion in ("/warband status", "who:", "Gareth"):
        visitor.take(suggestion)
    assert re.fullmatch(r"/warband status who:Gareth[^:]*", visitor.line.input_value())
    assert "Bannstrahler" in visitor.send().inner_text()


def test_the_keyboard_is_enough_and_enter_sends_what_was_typed(visitor):
    keys, offers = visitor.page.keyboard, visitor.page.locator("#offers")
    visitor.line.press_sequentially("/mor")
    expect(offers.get_by_role("option")).to_have_count(1)
    keys.press("ArrowDown")
    keys.press("Enter")
    keys.type("event:surrounded")
    keys.press("Enter")
    keys.press("Enter")
    expect(visitor.messages.last).to_contain_text("GM: /morale event:surrounded")
    expect(visitor.messages.last.locator(".card")).to_contain_text("Surrounded", ignore_case=True)

    visitor.send("/injury sword:true rolled:3 5")
    keys.press("Tab")
    expect(visitor.page.locator(":focus")).to_contain_text("Keep")
    keys.press("Enter")
    expect(visitor.messages.last).to_contain_text("GM: Keep")


def test_a_mistake_is_explained_and_the_line_is_kept(visitor):
    visitor.line.fill("/rol dice:3w20")
    visitor.press("Send")
    assert "/roll" in visitor.reach(visitor.page.locator("#problem")).inner_text()
    expect(visitor.line).to_have_value("/rol dice:3w20")


def double_tap(visitor, control):
    box = visitor.reach(control).bounding_box()
    for _ in range(2):
        visitor.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        visitor.page.wait_for_timeout(250)
    visitor.settle()


def test_a_second_tap_presses_nothing_that_has_come_under_the_finger(visitor):
    add(visitor, "channel", "#taps")
    visitor.tap(visitor.page.locator("#close-steps"))
    for _ in range(3):  # Until the channel scrolls, so that new buttons take the old ones' place.
        visitor.send("/injury row:14")
    visitor.send("/injury sword:true overkill:2 rolled:3 5")
    before = visitor.messages.count()
    double_tap(visitor, visitor.page.get_by_role("button", name="Keep").last)
    assert visitor.messages.count() == before + 1
    assert visitor.newest().get_by_role("button").count() > 1

    visitor.reach(visitor.line).fill("/warband sta")
    double_tap(visitor, visitor.page.locator("#offers li").first)
    expect(visitor.line).to_have_value("/warband status ")


def test_each_line_is_run_or_given_back_and_can_be_recalled(visitor):
    add(visitor, "channel", "#lines")
    expect(visitor.page.locator("#channel option:checked")).to_have_text("#lines")
    before, problem = visitor.messages.count(), visitor.page.locator("#problem")
    visitor.send("/roll 1d4\n\n/roll\n  dice:1d6\n/roll dice:1d8")
    causes = visitor.messages.locator("small").all_inner_texts()[-3:]
    assert causes == ["GM: /roll 1d4", "GM: /roll dice:1d6", "GM: /roll dice:1d8"]
    expect(visitor.line).to_have_value("")

    visitor.send("/roll 1d10\n/rout who:Nobody\n/roll 1d12")
    expect(visitor.line).to_have_value("/rout who:Nobody\n/roll 1d12")
    expect(problem).to_contain_text("not sent")
    assert visitor.messages.count() == before + 5

    visitor.line.fill("/draft")
    for key, line in (
        ("Up", "/roll 1d12"),
        ("Up", "/rout who:Nobody"),
        ("Down", "/roll 1d12"),
        ("Down", "/draft"),
    ):
        visitor.line.press(f"Arrow{key}")
        expect(visitor.line).to_have_value(line)

    held = []
    visitor.page.route("**/table", lambda route: held.append(route))
    for line in ("/roll 2d4", "/roll 2d6"):
        visitor.line.fill(line)
        visitor.line.press("Enter")
    visitor.page.unroute("**/table")
    expect(visitor.messages.last).to_contain_text("GM: /roll 2d6")
    assert visitor.messages.count() == before + 7


def test_suggestions_are_for_the_place_of_the_caret(visitor):
    visitor.reach(visitor.line).fill("/injury who:Brxx by:Rocco")
    for _ in "xx by:Rocco":
        visitor.line.press("ArrowLeft")
    visitor.take("Bruno")
    assert re.fullmatch(r"/injury who:Bruno[^:x]* by:Rocco", visitor.line.input_value())


def test_the_first_steps_shrink_once_play_has_begun_and_can_be_closed(visitor):
    visitor.send("/roll 3w20")
    expect(visitor.page.locator("#steps .row button")).to_have_count(1)
    visitor.tap(visitor.page.locator("#close-steps"))
    visitor.page.reload()
    visitor.settle()
    expect(visitor.page.locator("#steps")).to_be_hidden()


def test_the_next_question_of_todo_is_on_the_screen_with_its_buttons(browser):
    with (
        serving("--seed", "1", "--port", free_port()) as url,
        visit(browser, url, PHONE) as visitor,
    ):
        visitor.choose("member", "Anna")
        for name in ("Bruno", "Tano"):
            visitor.send(f"/injury who:{name} sword:true rolled:3 5")
        todo = visitor.send("/todo")
        for name in ("Bruno", "Tano"):
            visitor.reach(todo.locator(".card").last.filter(has_text=name))
            visitor.tap(todo.get_by_role("button", name="Keep"))


def test_a_form_an_upload_and_a_download_carry_a_roster_whose_names_stay_text(visitor):
    page, name = visitor.page, "<img src>Bo"
    visitor.send("/warband import name:Pasted")
    visitor.reach(page.locator("#form textarea")).fill(f"{name}, sergeant, sword")
    visitor.press("Submit")
    expect(page.locator("#form")).to_be_hidden()
    assert name in visitor.send("/warband status who:Pasted").inner_text()
    assert page.locator("#feed img:not([src^='pictures/'])").count() == 0

    link = visitor.send("/warband export who:Pasted").locator("a[download]")
    with page.expect_download() as download:
        visitor.tap(link)
    with page.expect_file_chooser() as chooser:
        visitor.tap(page.locator("#attach"))
    data = download.value.path().read_bytes()
    chooser.value.set_files({"name": "band.csv", "mimeType": "text/csv", "buffer": data})
    visitor.send("/warband import name:Uploaded")
    assert name in visitor.send("/warband status who:Uploaded").inner_text()


def test_a_select_turns_the_page_and_a_command_on_it_fills_the_line(visitor):
    page = visitor.send("/help")
    before = page.locator("h2").first.inner_text()
    page.locator("select").first.scroll_into_view_if_needed()  # The card is taller than a phone.
    visitor.reach(page.locator("select").first).select_option(index=2)
    expect(page.locator("h2").first).not_to_have_text(before)
    command = page.locator("a.mention").first
    command.scroll_into_view_if_needed()
    visitor.tap(command)
    assert visitor.line.input_value().strip() == command.inner_text()


def test_several_options_of_a_list_are_ticked_and_sent_together(visitor):
    visitor.send("/morale who:Garde lost:1")
    board = visitor.send("/battle board")
    summary = board.locator("summary").first
    summary.scroll_into_view_if_needed()
    visitor.tap(summary)
    boxes = board.locator("details[open] input")
    for place in (1, 2):
        visitor.tap(boxes.nth(place))
    ticked = board.locator("details[open] input:checked").count()
    visitor.press("Done")
    visitor.reach(board.locator("select").first)
    expect(board.locator("details[open]")).to_have_count(0)
    assert board.locator("input:checked").count() == ticked >= 2


def test_a_thread_and_a_new_player_are_a_tap_away(visitor):
    add(visitor, "thread", "siege")
    add(visitor, "player", "Cleo")
    assert visitor.messages.count() == 0
    assert "Cleo: /roll" in visitor.send("/roll dice:3w20").inner_text()
    visitor.choose("channel", "#general •")
    assert visitor.messages.filter(has_text="Cleo").count() == 0
    visitor.choose("channel", "↳ siege")
    assert visitor.messages.count() == 1


def test_the_page_outlives_the_server_and_speaks_its_language(browser, tmp_path):
    flags = "--port", free_port(), "--db", str(tmp_path / "game.db"), "--language", "de"
    with (
        ExitStack() as first,
        visit(browser, first.enter_context(serving(*flags)), PHONE) as visitor,
    ):
        visitor.choose("member", "Anna")
        assert "in 2 Tagen" in visitor.send("/injury who:Bruno rolled:3 5").inner_text()
        first.close()
        expect(visitor.page.locator("#offline")).to_be_visible()
        assert visitor.messages.count() > 0
        with serving(*flags):
            expect(visitor.page.locator("#offline")).to_be_hidden()
            expect(visitor.page.locator("#member")).to_have_value("Anna")
            assert "Bruno" in visitor.send("/todo").inner_text()


def test_more_starts_afresh_once_that_is_confirmed(browser, tmp_path):
    with (
        serving("--port", free_port(), "--db", str(tmp_path / "play.db")) as url,
        visit(browser, url, PHONE) as visitor,
    ):
        add(visitor, "player", "Cleo")
        visitor.send("/warband create name:Guard size:40")
        for answer, is_kept in (("Cancel", True), ("Start afresh", False)):
            visitor.tap(visitor.page.locator("#more"))
            visitor.press("Start afresh")
            visitor.press(answer)
            assert ("Guard" in visitor.send("/warband status").inner_text()) == is_kept
        expect(visitor.page.locator("#member")).to_have_value("GM")
    assert (tmp_path / "play-1.db").exists()


def test_the_samples_game_by_post_shows_its_map_and_takes_a_turn_with_a_story(browser):
    with (
        serving("--seed", "1", "--port", free_port()) as url,
        visit(browser, url, PHONE) as visitor,
    ):
        page = visitor.page
        visitor.choose("channel", "↳ by-post •")
        picture = page.locator("#feed img").last
        expect(picture).to_have_js_property("naturalWidth", 780)
        assert 300 < picture.bounding_box()["width"] <= PHONE["width"]

        visitor.press("Play the turn")
        lines, story = page.locator("#form textarea").all()
        assert lines.input_value().split() == ["Livia", "Sandro", "Berto", "Nives", "Zeno"]
        visitor.reach(lines).fill("Zeno Z99")
        visitor.reach(story).fill("<b>Zeno</b> takes cover.")
        visitor.reach(visitor.press("Submit").get_by_role("button")).click()
        expect(story).to_have_value("<b>Zeno</b> takes cover.")

        visitor.reach(lines).fill("Livia attacks Orso\nZeno G10")
        visitor.press("Submit")
        turn = visitor.messages.filter(has_text="Otters: turn 2")
        expect(turn).to_contain_text("<b>Zeno</b> takes cover.")
        expect(turn.locator("img")).to_have_attribute("alt", re.compile("Zeno G10"))
        expect(turn.locator("img")).to_have_js_property("naturalWidth", 780)
        visitor.reach(turn.locator("h2").first)
        expect(visitor.messages.last).to_contain_text("Carla: turn 2 for Boars")
