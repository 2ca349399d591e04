"""`mettle play` as a whole, with the real bot."""

import signal
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from bot.table import cli
from bot.table.savegame import Savegame

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def play(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    app = typer.Typer()
    app.command()(cli.play)
    return lambda *arguments, typed="": CliRunner().invoke(app, list(map(str, arguments)), typed)


def test_the_demo_plays_through_without_a_refusal_and_leaves_nothing(play, tmp_path):
    result = play(EXAMPLES / "demo.txt", "--stay", "--seed", 1)
    assert result.exit_code == 0, result.output
    assert "private:" not in result.output
    assert list(tmp_path.iterdir()) == []


def test_a_database_keeps_the_campaign_and_its_time(play):
    play("--db", "game.db", typed="/warband create name:Wolves owner:Anna\nwait 400 days")
    result = play("--db", "game.db", typed="/warband status")
    assert "Wolves" in result.output
    assert Path("game.db.clock").exists()


@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM", "SIGKILL"])
@pytest.mark.long
def test_a_database_keeps_its_time_however_the_process_ends(tmp_path, name):
    command = [sys.executable, "-m", "bot", "play", "--db", tmp_path / "game.db"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=EXAMPLES.parent, encoding="utf-8", **pipes) as program:
        print("wait 2 days", file=program.stdin, flush=True)
        assert any("It is now" in line for line in program.stdout)
        program.send_signal(signal.Signals[name])
        assert program.wait() == -signal.Signals[name]
    assert Savegame(tmp_path / "game.db").resume_time() > datetime.now(UTC) + timedelta(days=1)


def test_a_database_keeps_the_names_of_its_players_roles_and_threads(play):
    first = """
        /campaign settings gm_role:Referees
        /warband create name:Guard size:9 owner:Anna
        in north
        thread Ford
        /morale who:Guard lost:1
    """
    play("--db", "game.db", typed=first)
    second = "/warband status who:Guard\n/campaign settings\n/morale who:Guard lost:1"
    shown = play("--db", "game.db", typed=second).output
    assert [name for name in ("#Ford", "@Referees", "@Anna") if name not in shown] == []


def test_a_seed_repeats_the_dice(play):
    first, again, other = (play("--seed", n, typed="/morale\n" * 5).output for n in (1, 1, 2))
    assert first == again != other


def test_the_database_of_the_live_bot_is_left_alone(play, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "sqlite+aiosqlite:///live.db")
    assert play(typed="/warband create name:Wolves").exit_code == 0
    assert not Path("live.db").exists()


def test_a_mistyped_line_is_named_and_fails_the_run(play):
    result = play(typed="/morale\n/moral")
    assert result.exit_code == 1
    assert result.stderr == "stdin, line 2: There is no command '/moral'. Did you mean '/morale'?\n"


@pytest.mark.parametrize("arguments", [["missing.txt"], ["--db", "notes.txt"]])
def test_a_file_that_will_not_do_gets_one_line(play, arguments):
    Path("notes.txt").write_text("Not a database, but long enough to be taken for one. " * 9)
    result = play(*arguments)
    assert result.exit_code == 1
    [line] = result.stderr.splitlines()
    assert arguments[-1] in line


def test_a_missing_extra_gets_one_line(play, monkeypatch):
    monkeypatch.setitem(sys.modules, "simcord", None)
    result = play()
    assert result.exit_code == 1
    [line] = result.stderr.splitlines()
    assert 'pip install ".[play]"' in line


def test_the_command_can_be_mounted_without_the_extras():
    code = "import sys; sys.modules.update(simcord=None, rich=None, prompt_toolkit=None);"
    done = subprocess.run([sys.executable, "-c", f"{code} import bot.table.cli"], check=False)
    assert done.returncode == 0
