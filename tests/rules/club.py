"""A club's warbands, played in memory. Any die that a test has not named shows 1."""

from rules.decision import Player
from rules.play import aftermath, deployment, rule_changes
from rules.play.results import StatedResult
from rules.record import GameRecord
from rules.skirmish.soldier import Soldier
from rules.tabletop import Tabletop

NAMES = ("Wolves", "Ravens", "Bears", "Foxes", "Owls")


class Club(Tabletop):
    """The warbands have the ids 1 to 5, and a soldier each: `Wolves 1` and so on."""

    def __init__(self, count=2, house=""):
        super().__init__(lambda sides: 1)
        for number, name in enumerate(NAMES[:count], 1):
            self.muster(name, Player(10 + number, f"Player {number}"), Soldier(f"{name} 1"))
        if house:
            self.adopt(house)

    def adopt(self, house):
        self.do(rule_changes.adopt, f'base = "standard"\n{house}')

    def play(self, *teams, winner=None, draw=False, forfeits=(), **options):
        """A whole game between these teams, each an id or a tuple of allies."""
        teams = tuple(team if isinstance(team, tuple) else (team,) for team in teams)
        self.do(deployment.start_teams, teams)
        verdict = StatedResult(winner and self.side(winner), draw, tuple(map(self.side, forfeits)))
        return self.do(aftermath.end, teams[0][0], verdict=verdict, **options)

    def side(self, warband_id):
        return self.campaign.warbands[warband_id].who()

    @property
    def game(self):
        return self.campaign.all(GameRecord)[-1]

    @property
    def coins(self):
        return [band.coins for band in self.campaign.warbands.values()]
