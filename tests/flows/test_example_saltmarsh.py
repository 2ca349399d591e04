import io

from rich.console import Console

from bot.table.screen import Screen
from bot.table.script import PlayScript
from bot.table.seat import Seat
from bot.table.terminal import play_script
from rules.settings import Language
from rules.skirmish.soldier import Fate
from tests.flows.club import exported
from tests.flows.stored import warbands
from tests.tabletop import ROSTERS


class WatchedSeat(Seat):
    """Keeps the Herons as each of the script's lines has left them."""

    def __init__(self, table, screen):
        super().__init__(table, screen, Language.EN)
        self.watched, self.herons = table, []

    async def play(self, line, ask):
        await super().play(line, ask)
        if line.strip() and not line.startswith(("#", "/rulebook")):
            self.herons.append((line.strip(), (await warbands(self.watched)).get("Herons")))


async def test_a_season_of_saltmarsh_plays_and_an_aftermath_is_one_command(
    table, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)  # The script saves files.
    console = Console(file=io.StringIO(), width=200)
    screen = Screen(console, console)
    seat = WatchedSeat(table, screen)
    await play_script(seat, screen, PlayScript.from_file(ROSTERS.parent / "saltmarsh.txt"))
    assert "Nothing has changed" not in console.file.getvalue()

    lines = [line for line, _ in seat.herons]
    first = lines.index("as Anna /battle report warband:Herons")
    last = lines.index("/warband status who:Herons")
    assert lines[first + 1 : last] == [
        *("fill", "press confirm", "as Ben press Accept"),
        "as Anna press Brawl",
        *("press Herons: Sell", "fill", "press Herons: Buy", "fill"),
        *("press Herons: Recruit", "fill"),
    ]
    _, herons = seat.herons[last]
    # Every die shows 3. The dredging brings one piece of amber beside the two that she sells.
    came_in, spent = 6 + 10 + 6 + 15 + 2 * 15, 3 * 6 + 15 + 2 * 3
    assert (herons.coins, herons.stash) == (15 + came_in - spent, ("amber",))
    assert (herons.holdings, herons.decisions) == (("Ferry",), ())
    assert [(man.xp, man.profile["Brawl"]) for man in herons.soldiers[1:]] == [(3, 3)] * 4

    bands = await warbands(table)
    assert bands["Herons"].holdings == ("Ferry", "Saltpan")
    assert bands["Herons"].soldiers[0].gear == ("cutlass", "spyglass")
    assert bands["Terns"].soldiers[-1].fate is Fate.RETIRED
    standings, games = await exported(table, "/league export season:1")
    assert standings[0].startswith("1,Herons,2,2,0,0,6")
    assert len(games) == 4
