"""The browser page's server answers its own page, and no other."""

import io
from contextlib import asynccontextmanager
from datetime import datetime, timedelta
from random import Random

import pytest
from aiohttp.test_utils import TestClient, TestServer
from rich.console import Console

from bot.table.page import server
from bot.table.page.session import Session
from bot.table.runner import Runner
from bot.table.screen import Screen
from bot.table.seat import Seat
from rules.settings import Language

RAISE = {"do": "run", "line": "/warband create name:Guard size:40"}


@pytest.fixture
async def page(table):
    screen = Screen(Console(file=io.StringIO()), Console(file=io.StringIO()))
    session = Session(Seat(table, screen, Language.EN), screen, sample=False)
    async with TestClient(TestServer(server.application(session))) as client:
        yield client


async def ask(page, **request):
    return await (await page.post("/table", json=request)).json()


async def test_no_other_site_can_send_a_command_or_read_the_table(page, table):
    for headers in (
        {"Origin": "http://elsewhere.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Host": "elsewhere.test", "Origin": "http://elsewhere.test"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        assert (await page.post("/table", json=RAISE, headers=headers)).status == 403
        assert (await page.get("/words", headers=headers)).status == 403
    assert (await page.post("/table", data='{"do": "look"}')).status == 415
    assert table.history() == []
    assert "frame-ancestors 'none'" in (await page.get("/")).headers["Content-Security-Policy"]
    assert len((await ask(page, **RAISE))["messages"]) == 1


async def test_a_chronicle_is_saved_and_never_shown_as_the_page(page):
    await ask(page, **RAISE)
    scene = await ask(page, do="run", line="/campaign chronicle")
    [address] = scene["messages"][-1]["files"].values()
    response = await page.get(f"/{address}")
    assert response.content_type == "application/octet-stream"
    assert response.headers["Content-Disposition"] == "attachment"
    assert b"Guard" in await response.read()


async def test_a_typed_path_reads_no_file_from_the_disk(page, table, tmp_path):
    (tmp_path / "mine.csv").write_text("name\nAldo\n")
    answer = await ask(page, do="run", line=f"/warband import name:A file:{tmp_path}/mine.csv")
    assert (bool(answer["problem"]), table.history()) == (True, [])


async def test_a_request_that_makes_no_sense_is_a_problem_and_no_crash(page):
    for request in (
        {"do": "dance"},
        {"do": "wait", "hours": -1},
        {"do": "look", "member": " "},
        {"do": "run", "line": "hello"},
        {"do": "run", "line": "/roll"},
        {"do": "press", "message": 1, "control": "m:x"},
        {"do": "submit", "form": 1, "values": {}},
    ):
        assert (await ask(page, **request))["problem"], request


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("/warband create name:A name:B", "name: steht zweimal da."),
        ("/warband create name:A /roll 3w20", "Schreib jeden Befehl in eine eigene Zeile."),
        ("/rol 3w20", "Den Befehl „/rol“ gibt es nicht. Meintest du „/roll“?"),
        ("/roll dic:3w20", "Die Option „dic“ gibt es nicht. Meintest du „dice“?"),
        ("/roll", "/roll braucht die Option dice:"),
        ("/todo all", "Vor „all“ fehlt der Name der Option. /todo kennt keine Optionen."),
        ("/morale lost:viele", "lost: erwartet eine ganze Zahl, nicht „viele“."),
        ("/roll " + "1" * 8000, "Der Text ist länger als 8.000 Zeichen."),
    ],
    ids=lambda text: text[:20],
)
async def test_a_line_that_cannot_be_sent_is_refused_in_the_readers_language(page, line, problem):
    await ask(page, do="speak", language="de")
    answer = await ask(page, do="run", line=line)
    assert (answer["problem"], answer["messages"]) == (problem, [])


async def test_the_page_hears_whether_the_bot_has_refused_a_line(page):
    lines = ("/roll 3w20", '/roll 1d6 label:"see /roll"', "/rout who:Nobody")
    refused = [(await ask(page, do="run", line=line))["refused"] for line in lines]
    assert refused == [False, False, True]


async def test_a_message_keeps_the_language_of_its_times(page):
    await ask(page, do="run", line="/warband import name:Wolves file:wolves.csv")
    await ask(page, do="run", line="/injury who:Bruno sword:true rolled:3 5")
    await ask(page, do="speak", language="de")
    scene = await ask(page, do="run", line="/injury who:Vico sword:true rolled:3 5")
    english, german = map(str, scene["messages"][-2:])
    assert ("in 2 days" in english, "in 2 Tagen" in german) == (True, True)


@asynccontextmanager
async def page_on(db):
    async with (
        Runner([], db, 1, Language.EN).page_session() as session,
        TestClient(TestServer(server.application(session))) as client,
    ):
        yield client


async def state_of(page):
    """Whether the Guard and the sample's Wolves are there, whether Cleo is, and the time."""
    scene = await ask(page, do="run", line="/warband status")
    card = str(scene["messages"][-1])
    present = "Guard" in card, "Wolves" in card, "Cleo" in scene["members"]
    return present, datetime.fromisoformat(scene["now"])


async def test_a_kept_campaign_is_there_again_and_starting_afresh_sets_it_aside(tmp_path):
    (tmp_path / "play-1.db").write_text("taken")
    async with page_on(tmp_path / "play.db") as page:
        await ask(page, **RAISE, member="Cleo")
        await ask(page, do="wait", hours=72)
    async with page_on(tmp_path / "play.db") as page:
        kept, kept_time = await state_of(page)
        await ask(page, do="afresh")
        fresh, fresh_time = await state_of(page)
    async with page_on(tmp_path / "play-2.db") as page:
        aside, aside_time = await state_of(page)
    assert (kept, fresh, aside) == ((True, True, True), (False, True, False), kept)
    assert min(kept_time, aside_time) > fresh_time + timedelta(days=2)
    assert (tmp_path / "play-1.db").read_text() == "taken"


async def test_a_temporary_campaign_starts_afresh_in_the_language_that_was_chosen():
    async with page_on(None) as page:
        await ask(page, **RAISE)
        await ask(page, do="speak", language="de")
        assert (await ask(page, do="afresh"))["language"] == "de"
        assert (await state_of(page))[0] == (False, True, False)


async def test_the_sample_has_a_game_by_post_and_leaves_no_trace(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    async with page_on(None) as page:
        first = await ask(page, do="look")
        game = await ask(page, do="look", channel="by-post", parent="general")
        form = await ask(page, do="run", line="/turn")
        rolled = await ask(page, do="run", line="/roll 1d1000")
    messages = first["messages"] + game["messages"]
    assert [each for each in messages if each["private"]] == []
    assert "Otters" not in str(first["messages"])
    *_, last_map = filter(None, (card["picture"] for m in messages for card in m["cards"]))
    assert "Otters: Livia H6" in last_map["alt"]
    assert form["form"]["title"] == "Turn 2"
    assert str(Random(1).randint(1, 1000)) in str(rolled["messages"][-1]["cards"])
    assert (list(tmp_path.iterdir()), capsys.readouterr().out) == ([], "")
