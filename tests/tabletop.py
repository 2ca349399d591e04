"""What many tests do at the table."""

import csv
import io
from pathlib import Path

ROSTERS = Path(__file__).parent.parent / "examples" / "rosters"


async def import_roster(table, name, *, owner=None, text=None, **where):
    """The sample roster of that name, or the given CSV."""
    data = text.encode() if text else (ROSTERS / f"{name.lower()}.csv").read_bytes()
    line = f"/warband import name:{name}" + (f" owner:{owner}" if owner else "")
    seen = await table.run(line, files={"file": ("roster.csv", data)}, **where)
    assert not seen.private, seen.text
    return seen


async def roster(table, who, **where):
    """The exported rows, by name."""
    seen = await table.slash("warband export", who=who, **where)
    assert seen.files, seen.text
    sheets = (csv.DictReader(io.StringIO(data.decode("utf-8-sig"))) for data in seen.files.values())
    return {row["name"]: row for sheet in sheets for row in sheet}


async def row(table, who, **where):
    """One soldier's or troop's exported row."""
    [only] = (await roster(table, who, **where)).values()
    return only
