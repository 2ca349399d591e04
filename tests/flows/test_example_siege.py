"""The siege among the examples, played in German, with its restarts."""

import io

from rich.console import Console

from bot.table.screen import Screen
from bot.table.script import PlayScript
from bot.table.seat import Seat
from bot.table.terminal import play_script
from rules.record import Ending
from rules.settings import Language
from tests.flows.stored import stored, warbands
from tests.tabletop import ROSTERS


async def test_the_siege_plays_for_three_days_and_its_figures_add_up(table):
    console = Console(file=io.StringIO(), width=200)
    screen = Screen(console, console)
    script = PlayScript.from_file(ROSTERS.parent / "belagerung.txt")
    await play_script(Seat(table, screen, Language.DE), screen, script)

    shown = " ".join(console.file.getvalue().replace("│", " ").split())
    assert "Nichts wurde geändert" not in shown
    assert "Tag 3, Runde 1" in shown
    for hero in "Rondrian", "Alrik", "Praiodane", "Arombolosch", "Yasmina":
        assert f"Im Trupp: {hero}" in shown
    assert "Insgesamt: 351 von 414 übrig · 55 gefallen · 8 desertiert" in shown
    assert "596 zu Beginn, 50 Verstärkung · 282 gefallen" in shown

    # The channel learns the orcs' names when they are revealed, and never the secret die.
    before, _, after = "\n".join(m.text for m in table.history("Emma")).partition(
        "Aufgedeckt: Schw"
    )
    assert ("Tunnelgräber" in before, "Goblins" in before, "Goblins" in after) == (
        True,
        False,
        True,
    )
    assert ("🎲 11" in shown, "🎲 11" in before + after) == (True, False)

    city, orcs = (await warbands(table)).values()
    career = (await stored(table)).career
    assert [game.ending for game in career(city) + career(orcs)] == [
        Ending.ENEMY_ROUTED,
        Ending.ROUTED,
    ]
    assert {troop.name: troop.size for troop in city.troops} == {
        "Stadtgarde": 60,
        "Torwache": 40,
        "Armbruster": 50,
        "Bürgerwehr": 66,
        "Bauern": 57,
        "Söldner": 59,
        "Bannstrahler": 19,
    }
