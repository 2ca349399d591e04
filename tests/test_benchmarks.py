from benchmarks.__main__ import MEASURES, main
from tests import postgres


def test_every_measure_runs_at_a_tiny_size(capsys, monkeypatch):
    monkeypatch.setattr("benchmarks.cluster.programs", lambda: None)
    main(["--size", "tiny", *(["--postgres", postgres.SERVER] if postgres.SERVER else [])])
    rows = [line for line in capsys.readouterr().out.splitlines() if line.startswith("| ")]
    assert len(rows) > len(MEASURES)
    assert ("skipped" in rows[-1]) == (not postgres.SERVER)
