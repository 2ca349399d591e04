import sys

import pytest

from bot.__main__ import main
from bot.hosting import logs
from tests.hosting.standin import standing_in


@pytest.fixture
async def discord():
    async with standing_in() as stand_in:
        yield stand_in


@pytest.fixture(autouse=True)
def _away_from_any_real_env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def mettle(monkeypatch, capsys):
    """Runs the program, and gives its exit code and all that it printed."""
    monkeypatch.setattr(logs, "configure", lambda _settings: None)  # They are pytest's here.

    def mettle(*arguments, **environment):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "argv", ["mettle", *arguments])
            for name, value in environment.items():
                patch.setenv(name, value)
            with pytest.raises(SystemExit) as stopped:
                main()
        return stopped.value.code, "".join(capsys.readouterr())

    return mettle
