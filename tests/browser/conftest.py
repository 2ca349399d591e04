import os
import shutil
from importlib.util import find_spec

import pytest


@pytest.fixture(scope="module")
def browser():
    if os.environ.get("METTLE_BROWSER") != "1":
        pytest.skip("takes a minute or two: set METTLE_BROWSER=1")
    needs = {"playwright": find_spec("playwright"), "chromium on PATH": shutil.which("chromium")}
    if missing := [name for name, found in needs.items() if not found]:
        pytest.fail(f"needs {' and '.join(missing)}")

    from scripts.webpage import chromium

    with chromium() as browser:
        yield browser
