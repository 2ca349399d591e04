"""A whole campaign played in memory, for a program that has no use for the bot."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from rules import typed
from rules.campaign import Ask, Campaign
from rules.checks import invariants
from rules.decision import Place, Player
from rules.facts import Fact, Who
from rules.play import decisions, leaders, muster
from rules.play.state import Moment, Play
from rules.script import Dice, Script
from rules.skirmish.soldier import Soldier
from rules.troops.troop import Troop
from rules.warband import Warband

REFEREE = Player(1, "GM")
START_TIME = datetime(2000, 1, 1, tzinfo=UTC)


class Tabletop:
    """A campaign in memory.

    Each change is whole or not at all, and needs no permission. `now` is the time that decisions
    are stamped with. Set it if their deadlines matter to you.
    """

    def __init__(self, dice: Dice, campaign: Campaign | None = None) -> None:
        self.dice, self.campaign, self.now = dice, campaign or Campaign(), START_TIME
        self.log: list[list[Fact]] = []
        """What each change has noted, oldest first."""

    def do(
        self,
        change: Callable[..., object],
        /,
        *arguments: Any,
        rolled: Iterable[int] = (),
        player: Player = REFEREE,
        **options: Any,
    ) -> list[Fact]:
        """Call any function of `rules.play` with a new `Play`. After a refusal nothing changed."""
        old = self.campaign
        campaign = replace(old, warbands=dict(old.warbands), documents=dict(old.documents))
        moment = Moment(len(self.log) + 1, self.now, player, Place(0), by_gm=True)
        play = Play(campaign, Script(self.dice, table=rolled), moment)
        change(play, *arguments, **options)
        decisions.settle(play)
        leaders.review_succession(play)
        invariants.check(play)
        self.campaign = campaign
        self.log.append(play.facts)
        return play.facts

    def muster(self, name: str, owner: Player, *members: Soldier | Troop) -> Who:
        def raise_with_members(play: Play) -> None:
            muster.enlist(play, muster.raise_warband(play, name, owner).id, members)

        return self.do(raise_with_members, player=owner)[0].who

    def who(self, name: str) -> Who:
        """Return the first warband, soldier or troop of this name. An exact spelling wins."""
        bands = self.campaign.warbands.values()
        everyone = (band.who(member) for band in bands for member in (None, *band.members))
        if alike := [who for who in everyone if typed.key(who.name) == typed.key(name)]:
            return min(alike, key=lambda who: who.name != name)
        raise KeyError(name)

    def __getitem__(self, name: str) -> Warband | Soldier | Troop:
        who = self.who(name)
        band = self.campaign.warbands[who.warband]
        return band.member(who.member) or band

    @property
    def asks(self) -> list[Ask]:
        """Every question that can be answered now."""
        return [ask for band in self.campaign.warbands.values() for ask in self.campaign.asks(band)]

    def answer(self, ask: Ask, choice: str, *, rolled: Iterable[int] = ()) -> list[Fact]:
        if ask not in self.asks:
            raise decisions.NotAnOption
        return self.do(decisions.answer, ask, choice, rolled=rolled, player=ask.decider or REFEREE)
