import io
from functools import partial
from random import Random

from rich.console import Console

from bot.client import create_bot
from bot.config import Settings
from bot.table.screen import Screen
from bot.table.script import PlayScript
from bot.table.seat import Seat
from bot.table.simulator import open_table
from bot.table.terminal import play_script
from rules.settings import Language
from tests.flows.stored import warbands
from tests.flows.test_chronicle import chronicle
from tests.tabletop import ROSTERS


async def test_a_whole_game_is_played_in_a_thread(database_url, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # The script saves files.
    console = Console(file=io.StringIO(), width=200)
    screen, random = Screen(console, console), Random(0)
    settings = Settings.model_construct(database_url=database_url)
    async with open_table(lambda: create_bot(settings, dice=partial(random.randint, 1))) as table:
        script = PlayScript.from_file(ROSTERS.parent / "by-post.txt")
        await play_script(Seat(table, screen, Language.EN, random), screen, script)
        bands, page = await warbands(table), await chronicle(table)

    shown = console.file.getvalue()
    assert shown.count("Nothing has changed") == 1, "only the undo, until the rout goes with it"
    for moment in (
        "Ravens: deployment",
        "Ben's standing order for Ottavia: re-roll.",
        "The bot has restarted.",
        "This no longer holds",
        "Reminder",
        "Ravens: turn 2 skipped",
        "Ravens: HOLDS",
        "Ravens: ROUTED",
        "Parting hits on Meo",
        "Wolves won",
        "Rocco advances",
    ):
        assert moment in shown, moment
        shown = shown.partition(moment)[2]
    assert not any(band.battle or band.decisions for band in bands.values())
    assert [each.xp for each in bands["Wolves"].soldiers] == [18, 9, 10, 4, 11, 2]
    assert "By dusk the ford was theirs." in page.text.partition("Wolves: turn 4")[2]
    assert (tmp_path / "map.png").read_bytes().startswith(b"\x89PNG")
