import io

import pytest
from rich.console import Console

from bot.table.screen import Screen
from bot.table.script import PlayScript
from bot.table.seat import Seat
from bot.table.terminal import play_script
from rules.record import Ending
from rules.settings import Language
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Status
from rules.skirmish.wounds import Injury
from tests.flows.stored import stored, warbands
from tests.tabletop import ROSTERS


class RestartingSeat(Seat):
    async def play(self, line, ask):
        await super().play(line, ask)
        if "/" in line and not line.startswith("#"):  # A press then finds a new process.
            await super().play("restart", ask)


@pytest.mark.long
async def test_the_example_campaign_plays_with_a_restart_after_every_command(table, dice):
    # Bruno talks unhurt about the scenario, Orso learns die hard, and Bruno escapes.
    dice.load(5, 1, 4, 6, 2)
    console = Console(file=io.StringIO(), width=200)
    screen = Screen(console, console)
    script = PlayScript.from_file(ROSTERS.parent / "campaign.txt")
    await play_script(RestartingSeat(table, screen, Language.EN), screen, script)

    shown = console.file.getvalue()
    assert "Nothing has changed" not in shown
    assert shown.count("The game is waiting for this choice") == 1
    assert "Dario applied the default" in shown
    assert "From torture: Ravens picks the scenario" in shown

    bands = await warbands(table)
    assert not any(band.battle or band.decisions or band.betrayed for band in bands.values())
    career = (await stored(table)).career
    assert {name: (b.coins, [game.ending for game in career(b)]) for name, b in bands.items()} == {
        "Wolves": (0, [Ending.ROUTED, Ending.ENEMY_ROUTED]),
        "Ravens": (5, [Ending.ENEMY_ROUTED, Ending.ROUTED]),
        "Bears": (8, [Ending.FOUGHT]),
        "Foxes": (4, [Ending.FOUGHT]),
    }
    men = {soldier.name: soldier for band in bands.values() for soldier in band.soldiers}
    unfit = {name: man.status for name, man in men.items() if man.status is not Status.FIT}
    assert unfit == {"Gigi": Status.RETIRED}
    assert (men["Tancredi"].xp, men["Tancredi"].profile.melee) == (19, 5)
    assert (men["Bruno"].gear, men["Bruno"].profile.strength) == ((), 4)
    assert bands["Ravens"].stash == ("mace", "sword")
    assert men["Nicolò"].profile.strength == 2
    assert men["Orso"].skills == (Skill.DIE_HARD,)
    assert (men["Hans"].wounds, men["Hans"].gear) == ((), ("pike",))
    assert [wound.injury for wound in men["Jost"].wounds] == [Injury.OLD_WOUND]
    assert (men["Volpe"].xp, men["Renzo"].gear) == (2, ("sword", "shield"))
