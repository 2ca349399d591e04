import pytest

from tests.faults import horde


@pytest.fixture
async def raised(table):
    """A table with the horde on it."""
    await table.slash("warband create", **horde.RAISE)
    return table
