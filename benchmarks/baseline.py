"""The commit that Mettle is measured against, and running a module with either version.

The modules that run with both may import only what the baseline has as well.
"""

import asyncio
import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path

COMMIT = "20b5d19"
MISSING = f"skipped: git cannot find {COMMIT}"
CHECKOUT = Path(__file__).parents[1]


def unpacked(folder: Path) -> Path | None:
    """The baseline's source, or None without the git history."""
    command = ["git", "archive", COMMIT, "bot", "migrations", "rules"]
    archive = subprocess.run(command, cwd=CHECKOUT, capture_output=True)
    if archive.returncode:
        return None
    with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    return folder


async def start(source: Path, module: str, *arguments: str) -> asyncio.subprocess.Process:
    """`bot` and `rules` come from the source folder, which Python searches first."""
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", module, *arguments),
        cwd=source,
        env={"PYTHONPATH": str(CHECKOUT)},
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
    )
