import pytest

from tests.hosting.standin import standing_in


@pytest.fixture
async def discord():
    async with standing_in() as stand_in:
        yield stand_in


@pytest.fixture(autouse=True)
def _away_from_any_real_env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
