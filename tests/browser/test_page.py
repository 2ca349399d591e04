"""`mettle play --web` in real Chromium, at the width of a phone."""

import os
import shutil
from importlib.util import find_spec

import pytest

from bot.simulator.cli import has_extra


@pytest.fixture
def visitor():
    needs = {
        "playwright": find_spec("playwright"),
        "the web extra": has_extra("web"),
        "chromium on PATH": shutil.which("chromium"),
    }
    if missing := [name for name, found in needs.items() if not found]:
        required = os.environ.get("CI") and os.environ.get("METTLE_BROWSER") == "1"
        (pytest.fail if required else pytest.skip)(f"needs {' and '.join(missing)}")

    from scripts.webpage import visit

    with visit() as visitor:
        yield visitor


def test_an_injury_waits_for_its_owner_and_shows_in_the_status(visitor):
    question = visitor.run("/injury", who="Bruno", rolled="3 5")
    assert "Anna: keep Bruno's roll?" in question.inner_text()
    assert "@Anna" in question.inner_text()
    assert "in 2 days" in question.inner_text()

    visitor.view_as("Ben")
    assert "This is Anna's choice" in visitor.press("Keep 3 Leg wound").inner_text()

    visitor.view_as("Anna")
    assert visitor.messages.filter(has_text="This is Anna's choice").count() == 0
    assert "Bruno: Leg wound" in visitor.press("Keep 3 Leg wound").inner_text()
    assert question.get_by_role("button", name="Re-roll").count() == 0

    status = visitor.run("/warband status", who="Wolves").inner_text()
    assert "5 of 6 can fight" in status
    assert "In battle in #general" in status
    assert "Bruno (sergeant) · down · XP 7/8 · Leg wound" in status
