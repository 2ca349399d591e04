"""A troop's strength over one battle, and where a chart draws it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from rules.facts import Who

WIDTH, HEIGHT = 220, 84
LEFT, RIGHT, TOP, BOTTOM = 16, WIDTH - 16, 16, HEIGHT - 4
DIGIT_WIDTH = 6


class ChartStep(NamedTuple):
    size: int
    deserting: bool


class StrengthPoint(NamedTuple):
    x: float
    y: float
    step: ChartStep
    labelled: bool


@dataclass(slots=True)
class Curve:
    who: Who
    start: int
    steps: list[ChartStep] = field(default_factory=list)
    fallen: int = 0
    """Of a troop. Named soldiers who fall may get up again, and are counted by their graves."""
    deserted: int = 0

    @property
    def size(self) -> int:
        return self.steps[-1].size if self.steps else self.start

    @property
    def whole(self) -> int:
        """The number of all who have stood in the troop's ranks, as the recap counts them."""
        return self.size + self.fallen + self.deserted if self.who.member else self.start

    def reach(self, size: int, *, deserting: bool = False) -> None:
        if size != self.size:
            self.steps.append(ChartStep(max(0, size), deserting))

    def count(self, size: int, fallen: int, deserted: int) -> None:
        """Takes over the troop's own figures, which include corrections and transfers."""
        self.reach(size)
        self.fallen, self.deserted = fallen, deserted


class Chart:
    """A chart that starts at zero, and takes one step to the right for each change."""

    def __init__(self, curve: Curve) -> None:
        steps = [ChartStep(curve.start, False), *(curve.steps or [ChartStep(curve.start, False)])]
        self._most = max(1, *(step.size for step in steps))
        stride = (RIGHT - LEFT) / (len(steps) - 1)
        roomy = stride > DIGIT_WIDTH * (len(str(self._most)) + 1)
        ends = 0, len(steps) - 1
        self.points = [
            StrengthPoint(round(LEFT + n * stride, 1), self._y(step.size), step, roomy or n in ends)
            for n, step in enumerate(steps)
        ]
        self.line = " ".join(f"{point.x},{point.y}" for point in self.points)
        self.area = f"{LEFT},{BOTTOM} {self.line} {RIGHT},{BOTTOM}"
        self.thresholds = "".join(
            f"M{LEFT} {self._y(curve.start / part)}H{RIGHT}" for part in (2, 4)
        )

    def _y(self, size: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * size / self._most, 1)
