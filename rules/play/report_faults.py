"""The bad lines of a battle report, each with its cause."""

from collections.abc import Iterator
from contextlib import contextmanager

from rules.errors import Refusal


class BadReportLine(Refusal):
    line: int
    cause: Refusal
    more: tuple["BadReportLine", ...] = ()


class Faults:
    """Gathers the bad lines of a report, so that all can be mended at once."""

    def __init__(self) -> None:
        self._causes: dict[int, Refusal] = {}

    def __bool__(self) -> bool:
        return bool(self._causes)

    @contextmanager
    def on(self, line: int) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self._causes.setdefault(line, refusal)

    def check(self) -> None:
        if self._causes:
            first, *more = (BadReportLine(*fault) for fault in sorted(self._causes.items()))
            raise BadReportLine(first.line, first.cause, tuple(more))


@contextmanager
def blaming(line: int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise BadReportLine(line, refusal) from refusal
