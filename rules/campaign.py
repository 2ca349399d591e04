"""The warbands that play together, and whose turn it is to choose."""

from collections.abc import Iterator, MutableMapping
from dataclasses import dataclass, field
from typing import Literal

from rules import typed
from rules.decision import Decision, Matter, Player
from rules.script import Question, Side
from rules.settings import Settings
from rules.skirmish.soldier import Soldier
from rules.warband import Warband

Trait = Literal["battle", "betrayed", "captives", "decisions", "heroes"]
"""An attribute of `Warband` that is empty for most warbands, most of the time."""


@dataclass(frozen=True, slots=True)
class Ask:
    """An open question, with the people on both ends of it. None stands for any GM."""

    warband: Warband
    decision: Decision
    question: Question
    decider: Player | None
    waiting: Player | None


@dataclass(slots=True)
class Campaign:
    """Prefer `named` and `having` to a walk over `warbands`: a store answers them more cheaply."""

    id: int = 0
    settings: Settings = field(default_factory=Settings)
    warbands: MutableMapping[int, Warband] = field(default_factory=dict)

    def get(self, warband_id: int | None) -> Warband | None:
        return self.warbands.get(warband_id) if warband_id else None

    def named(self, name: str) -> Warband | None:
        key = typed.key(name)
        return next((band for band in self.warbands.values() if typed.key(band.name) == key), None)

    def having(self, trait: Trait) -> list[Warband]:
        return [band for band in self.warbands.values() if getattr(band, trait)]

    def captives_of(self, captor: Warband) -> Iterator[tuple[Warband, Soldier]]:
        for band in self.having("captives"):
            for soldier in band.captives:
                if typed.key(soldier.captor) == typed.key(captor.name):
                    yield band, soldier

    def asks(self, band: Warband) -> list[Ask]:
        return [self.ask(band, d, d.question) for d in band.open_decisions if d.question]

    def ask(self, band: Warband, decision: Decision, question: Question) -> Ask:
        other: Player | None = None
        if opponent := self.get(decision.opponent):
            other = opponent.owner
        elif decision.matter is Matter.INJURY:
            other = decision.asker
        ends = {
            Side.OWNER: (band.owner, other),
            Side.OPPONENT: (other, band.owner),
            Side.GM: (None, None),
        }
        return Ask(band, decision, question, *ends[question.side])
