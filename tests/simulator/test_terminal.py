import io
from pathlib import Path

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput
from rich.console import Console

from bot.table.errors import Mistake
from bot.table.screen import Screen
from bot.table.script import PlayScript
from bot.table.seat import Seat
from bot.table.simulator import open_table
from bot.table.terminal import TableCompleter, play_at_prompt, play_script
from rules.settings import Language
from tests.simulator.probe import Probe


class Terminal:
    def __init__(self, table):
        self.output = io.StringIO()
        console = Console(file=self.output, width=100, color_system=None)
        self.screen = Screen(console, console)
        self.seat = Seat(table, self.screen, Language.EN)
        self.table = table

    async def play(self, script, encoding="utf-8"):
        """Play a script, and return what the bot's side printed."""
        path = Path("scripts/game.txt")
        write(path, script, encoding)
        await play_script(self.seat, self.screen, PlayScript.from_file(path))
        lines = self.output.getvalue().splitlines()
        return "\n".join(line for line in lines if "> " not in line)

    async def complete(self, line):
        offers = TableCompleter(self.seat).get_completions_async(Document(line), CompleteEvent())
        return [line[: len(line) + c.start_position] + c.text async for c in offers]


def write(name, text, encoding="utf-8"):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_bytes(text.encode(encoding))


def read(name):
    return Path(name).read_text()


@pytest.fixture
async def terminal(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with open_table(Probe) as table:
        yield Terminal(table)


@pytest.mark.parametrize("press", ["press reroll", 'press "Say reroll"', "press 2", "2"])
async def test_a_button_is_pressed_by_answer_label_or_number(terminal, press):
    shown = await terminal.play(f"/ask\nas Anna\n{press}")
    assert "[1: Say keep] [2: Say reroll] [Off] [3: far]" in shown
    assert "Anna chose ask:1:reroll" in shown


async def test_a_numeric_answer_is_its_own_number(terminal):
    shown = await terminal.play("/ask answers:2 3 keep\npress 2")
    assert "[2: Say 2] [3: Say 3] [1: Say keep]" in shown
    assert "chose ask:1:2" in shown


async def test_older_cards_get_numbers_again_on_request(terminal):
    shown = await terminal.play("/ask answers:old\n/ask answers:new\nbuttons\n1")
    assert "chose ask:1:old" in shown


async def test_a_press_that_only_takes_buttons_away_does_not_redraw_the_card(battle):
    await battle.run("/injury who:Bruno by:Pino row:14")
    await battle.run("/warband edit who:Tancredi xp:15")
    terminal = Terminal(battle)
    for line in ("/battle end rolled:1 1 1", "press spare", "press melee"):
        await terminal.seat.play(line, ask=None)
    shown = terminal.output.getvalue()
    assert shown.count("Battle over") == 1


async def test_a_row_can_be_pressed_after_somebody_elses_private_card_has_shown_it(battle):
    terminal = Terminal(battle)
    for line in ("/injury who:Ugo rolled:9", "/todo", "as Anna press 8"):
        await terminal.seat.play(line, ask=None)
    assert "Ugo: Weakened" in terminal.output.getvalue()


@pytest.mark.parametrize(("language", "due"), [("de", "in 2 Tagen"), ("it", "tra 2 giorni")])
async def test_times_are_told_in_the_language_of_the_table(battle, language, due):
    terminal = Terminal(battle)
    for line in (f"language {language}", "/injury who:Bruno rolled:3 5"):
        await terminal.seat.play(line, ask=None)
    assert due in terminal.output.getvalue()


async def test_users_text_is_neither_markup_nor_terminal_code(terminal):
    shown = await terminal.play("/say text:[red]x[/oops] :smile: \x1b[2J private:true")
    assert "[red]x[/oops] :smile: [2J" in shown
    assert "\x1b" not in shown
    assert "private: only GM sees this" in shown


async def test_a_form_takes_many_lines_and_keeps_its_defaults(terminal):
    shown = await terminal.play("/form\nrestart\nfill\n# not a comment\nsecond\n.\n\n")
    assert "not a comment\nsecond + none" in shown


async def test_the_member_the_place_and_the_language_can_change(terminal):
    await terminal.play("language de\nin war\nthread siege\nas Anna /say text:x\nas gm /ask")
    anna, gm = terminal.table.bot.heard
    assert (anna.user.name, anna.locale.value, anna.guild_locale.value) == ("Anna", "de", "de")
    assert (anna.channel.name, anna.channel.parent.name) == ("siege", "war")
    assert gm.permissions.manage_guild


async def test_waiting_draws_what_was_posted(terminal):
    shown = await terminal.play("/remind\nwait 1d 12 hours")
    assert "It is time\nIt is now 2026-01-02 12:00" in shown


async def test_help_lists_commands_and_quit_ends_the_script(terminal):
    shown = await terminal.play("help\nhelp say\nquit\nnonsense")
    assert all(word in shown for word in ("/show options", "restart", "text:*"))


async def test_an_attachment_is_sought_here_and_then_beside_the_script(terminal):
    write("both.csv", "here")
    write("scripts/both.csv", "beside")
    write("scripts/one.csv", "only beside")
    shown = await terminal.play("/show options file:both.csv\n/show options file:one.csv")
    assert shown == "b'here'\nb'only beside'"


async def test_a_sent_file_never_overwrites_another(terminal, tmp_path):
    write("a.csv", "mine")
    assert await terminal.play("/show file") == f"Saved {tmp_path / 'a-2.csv'}"
    assert (read("a.csv"), read("a-2.csv")) == ("mine", "xx")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
async def test_a_script_from_a_windows_editor_reads_like_a_clean_one(terminal, encoding):
    script = "/show options who:“Söldner size:1”\r\n/show options size:2\r\n"
    assert await terminal.play(script, encoding) == "Söldner size:1\n2"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("/sya", "Did you mean '/say'"),
        ("say text:x", "start with a slash"),
        ("pres keep", "Did you mean 'press'"),
        ("press", "press BUTTON"),
        ("press keep", "no button"),
        ("wait soon", "not a time"),
        ("language fr", "Choose from: en, de, it"),
        ("fill x", "no form open"),
        ("/misbehave how:log", "Logged trouble"),
    ],
)
async def test_a_bad_line_stops_the_script_and_is_named(terminal, line, message):
    with pytest.raises(Mistake, match=f"game.txt, line 3: .*{message}"):
        await terminal.play(f"# A comment\n\n{line}\n/say text:later")
    assert "later" not in terminal.output.getvalue()


async def test_an_unfinished_form_is_a_mistake(terminal):
    with pytest.raises(Mistake, match="line 2: The form was not finished"):
        await terminal.play("/form\nfill\nrows without end")


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("/sh", ["/show options", "/show file"]),
        ("/show f", ["/show file"]),
        ("/say ", ["/say text:", "/say private:"]),
        ("/say text:a b ", ["/say text:a b private:"]),
        ("/say text:a private:t", ["/say text:a private:true"]),
        ("/show options side:", ["/show options side:left"]),
        ("/show options owner:@g", ["/show options owner:@GM"]),
        ("/show options file:scr", ["/show options file:scripts"]),
        (
            "/show options by:x who:o",
            [f"/show options by:x who:{n}" for n in ("old guard", "bruno")],
        ),
        ("press r", ["press reroll"]),
        ("res", ["restart"]),
        ("/nonsense x", []),
    ],
)
async def test_the_prompt_completes(terminal, typed, offered):
    await terminal.play("/ask")
    assert await terminal.complete(typed) == offered


async def test_the_prompt_goes_on_after_a_mistake(terminal):
    with create_pipe_input() as keys, create_app_session(keys, DummyOutput()):
        keys.send_text("/sya\r/show options who:Bruno\rquit\r")
        await play_at_prompt(terminal.seat, terminal.screen)
    assert terminal.output.getvalue().endswith("Did you mean '/say'?\nBruno\n")
