import sys

import pytest

from benchmarks.__main__ import MEASURES, main
from tests import postgres


@pytest.fixture(autouse=True)
def interpreter_as_it_was():
    """A benchmark tunes it for a bot, and other tests follow in this process."""
    interval = sys.getswitchinterval()
    yield
    sys.setswitchinterval(interval)


async def in_this_process(work, arguments):
    return [await work(*each) for each in arguments]


@pytest.mark.long
def test_every_measure_runs_at_a_tiny_size(capsys, monkeypatch):
    monkeypatch.setattr("benchmarks.stock.EVENINGS", 0)
    monkeypatch.setattr("rules.book.limits.TABLES", 4)
    monkeypatch.setattr("rules.book.limits.AFTER_BATTLE", 1)
    if not postgres.SERVER:  # Starting a process or a server takes longer than all the rest.
        monkeypatch.setattr("benchmarks.baseline.unpacked", lambda _folder: None)
        monkeypatch.setattr("benchmarks.cluster.programs", lambda: None)
        monkeypatch.setattr("benchmarks.processes.in_parallel", in_this_process)
    main(
        [*MEASURES, "--size", "tiny", *(["--postgres", postgres.SERVER] if postgres.SERVER else [])]
    )
    rows = [line for line in capsys.readouterr().out.splitlines() if line.startswith("| ")]
    assert len(rows) > len(MEASURES)
    assert (any("skipped" in row for row in rows)) == (not postgres.SERVER)
