import io

from rich.console import Console

from bot.table.screen import Screen
from bot.table.script import PlayScript
from bot.table.seat import Seat
from bot.table.terminal import play_script
from rules.settings import Language
from tests.flows.club import exported
from tests.flows.stored import warbands
from tests.flows.test_chronicle import chronicle
from tests.tabletop import ROSTERS


class RestartingSeat(Seat):
    """The bot restarts between rounds, and wherever a button has waited for somebody."""

    async def play(self, line, ask):
        if line.startswith("wait") or ("press " in line and line.strip() != "press confirm"):
            await super().play("restart", ask)
        await super().play(line, ask)


async def test_the_example_season_plays_with_restarts(table, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # The script saves files.
    console = Console(file=io.StringIO(), width=200)
    screen = Screen(console, console)
    script = PlayScript.from_file(ROSTERS.parent / "league.txt")
    await play_script(RestartingSeat(table, screen, Language.EN), screen, script)
    assert "Nothing has changed" not in console.file.getvalue()

    standings, games = await exported(table, "/league export season:1")
    assert games == [
        "1,Wolves|Ravens,Wolves,The bridge",
        "1,Bears|Foxes,Foxes,The mill",
        "1,Hounds|Otters,draw,",
        "1,Owls,Owls,",
        "2,Wolves|Foxes|Ravens,Wolves,Treasure hunt",
        "2,Owls|Hounds,Owls,",
        "2,Otters|Ravens,,",
        "2,Bears,Bears,",
        "3,Wolves|Foxes|Owls|Hounds,Wolves|Foxes,The last stand",
        "3,Bears|Otters,Bears,",
        "3,Ravens,Ravens,",
    ]
    assert standings == [
        "1,Wolves,3,3,0,0,9,37",
        "2,Foxes,3,2,0,1,6,16",
        "3,Bears,3,2,0,1,6,21",
        "3,Owls,3,2,0,1,6,18",
        "5,Ravens,3,1,0,2,3,28",
        "6,Hounds,3,0,1,2,1,20",
        "6,Otters,2,0,1,1,1,21",
    ]
    bands = await warbands(table)
    assert not any(band.battle or band.decisions for band in bands.values())
    assert (bands["Wolves"].coins, bands["Ravens"].coins) == (20, 5)
    men = {soldier.name: soldier for band in bands.values() for soldier in band.soldiers}
    assert (men["Tano"].gear, men["Vico"].gear) == (("pike", "shield"), ())
    assert (men["Renzo"].role, men["Jost"].misses) == ("leader", 0)

    page = await chronicle(table)
    assert "Champion: Wolves" in page.text
    assert "Bears against Foxes · The mill won by Foxes" in page.between("Round 1", "Round 2")
    assert "Wolves + Foxes against Owls + Hounds" in page.between("Round 3", "The battles")
