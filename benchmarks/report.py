"""Results against their targets, as a Markdown table."""

from dataclasses import dataclass

HEAD = "| Measure | Target | Result | |\n|---|---|---|---|"


class Invalid(Exception):
    """What was timed is not what the row claims."""


@dataclass(frozen=True, slots=True)
class Row:
    measure: str
    target: str
    result: str
    met: bool | None = None

    def __str__(self) -> str:
        verdict = {True: "met", False: "**missed**", None: ""}[self.met]
        return f"| {self.measure} | {self.target} | {self.result} | {verdict} |"


def at_least(measure: str, target: float, ratio: float, detail: str) -> Row:
    return Row(measure, f"at least {target:g}×", f"{ratio:.2f}× ({detail})", ratio >= target)


def at_most(measure: str, target: float, ratio: float, detail: str) -> Row:
    return Row(measure, f"at most {target:g}×", f"{ratio:.2f}× ({detail})", ratio <= target)


def reported(measure: str, ratio: float, detail: str) -> Row:
    return Row(measure, "none", f"{ratio:.2f}× ({detail})")


def within(measure: str, target: float, seconds: float, detail: str) -> Row:
    return Row(measure, f"at most {span(target)}", f"{span(seconds)} ({detail})", seconds <= target)


def span(seconds: float) -> str:
    for unit, length in (("µs", 1e-6), ("ms", 1e-3)):
        if seconds < 999.5 * length:
            return f"{seconds / length:.3g} {unit}"
    return f"{seconds:.3g} s"


def rates(ours: float, theirs: float) -> str:
    """From the seconds that one command takes on either side."""
    return f"{1 / ours:,.0f} against {1 / theirs:,.0f} a second"
