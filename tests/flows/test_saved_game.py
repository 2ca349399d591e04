"""Two runs of `mettle play` on one database, as a player would quit and come back."""

import subprocess
import sys

import pytest

from tests.tabletop import ROSTERS

FIRST = """
/warband import name:Gareth file:gareth.csv
/warband import name:Wolves file:wolves.csv owner:Anna
/warband import name:Ravens file:ravens.csv owner:Ben
/morale who:Gareth event:demons rolled:"1 1 1 4 1 1"
/injury who:Bruno by:Rocco overkill:1 rolled:"4 1 1"
"""
SECOND = """
/morale who:Gareth event:demons
as Ben /todo
as Ben press 5
as GM
/injury who:Vico rolled:13
/injury who:Tano rolled:13
/rout who:Wolves rolled:"1 1"
/warband status who:Gareth
/warband status who:Wolves
"""


def play(script, database):
    # Seeded, since the bot rolls Rocco's advance, and some advances ask Ben a second question.
    command = [sys.executable, "-m", "bot", "play", "--seed", "1", "--db", str(database)]
    done = subprocess.run(
        command, input=script, cwd=ROSTERS, capture_output=True, encoding="utf-8", check=True
    )
    return done.stdout


@pytest.mark.long
def test_a_game_goes_on_where_it_was_left(tmp_path):
    assert "choose Bruno's fate" in play(FIRST, tmp_path / "game.db")
    second = play(SECOND, tmp_path / "game.db")
    assert "@Anna" in second
    assert "@unknown" not in second
    assert second.count("no new test") == 5
    status = second.partition("/warband status")[2]
    for shown in ("54 of 60 · 6 deserted", "Chest wound", "ROUTED"):
        assert shown in status
