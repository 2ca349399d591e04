"""A whole turn as a player writes it down: lines of moves and attacks, played in order."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace

from rules.campaign import Campaign
from rules.errors import LineFaults, Refusal
from rules.facts import Who
from rules.play import deployment, fights, moves
from rules.play.fights import Assault
from rules.play.state import Play
from rules.play.turns import LineSkipped
from rules.script import Script


@dataclass(frozen=True, slots=True)
class TurnLine:
    number: int
    moves: tuple[tuple[Who, str], ...] = ()
    """Each member with his square."""
    assault: Assault | None = None

    @property
    def named(self) -> list[Who]:
        """Those who act in it, and last their target."""
        fighting = (*self.assault.by, self.assault.target) if self.assault else ()
        return [*(who for who, _ in self.moves), *fighting]


def rehearse(play: Play, lines: Sequence[TurnLine], faults: LineFaults) -> None:
    """Add the lines that cannot be played to `faults`, with no real die and no change.

    The rehearsal's dice wound nobody. A fall can only lift a restriction or void a line.
    """
    trial = replace(play.campaign, warbands=copy(play.campaign.warbands))
    rehearsal = Play(trial, Script(lambda _: 1), play.moment)
    for line in lines:
        with faults.on(line.number):
            for objection in _play(rehearsal, line):
                raise objection


def rolls_dice(campaign: Campaign, line: TurnLine) -> bool:
    return bool(line.assault) or any(fights.contacts(campaign, who) for who, _ in line.moves)


def carry_out(play: Play, line: TurnLine) -> None:
    """Play a rehearsed line. A rout test that has fallen due meanwhile does not stop it."""
    for _ in _play(play, line):
        pass


def skipped(campaign: Campaign, line: TurnLine) -> LineSkipped | None:
    """Return why a rehearsed line comes to nothing, if one whom it names has left the field."""
    band = campaign.warbands[line.named[0].warband]
    for who in line.named:
        side = campaign.warbands[who.warband]
        if side.member(who.member) not in side.on_the_field:
            return LineSkipped(line.named[0], who)
    return LineSkipped(line.named[0], None) if deployment.is_over_for(campaign, band) else None


def _play(play: Play, line: TurnLine) -> Iterator[Refusal]:
    """Play the line step by step, and yield the objections to each step before it is taken."""
    for who, square in line.moves:
        if square == moves.AWAY or square != play.piece(who).square:
            yield from moves.objections(play.campaign, who)
            moves.move(play, who, square)
    if line.assault:
        yield from fights.objections(play.campaign, line.assault)
        fights.resolve(play, line.assault)
