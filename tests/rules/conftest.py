import pytest

from rules import typed
from rules.notation import rolling


@pytest.fixture(autouse=True)
def forget_earlier_answers():
    """A cached answer would let a test pass without running the code, and hide its mutants."""
    rolling._read.cache_clear()
    typed.key.cache_clear()
