"""The largest warbands, in a campaign of two of them.

At the limit, with times: METTLE_WARBANDS=200 pytest -s tests/flows/test_backup_largest.py
"""

import gzip
import json
import os
import time

import pytest

from rules import limits
from tests.flows.archives import as_file, backup_of, download, restore
from tests.tabletop import import_roster

WARBANDS = int(os.environ.get("METTLE_WARBANDS", "2"))


def named(prefix, number):
    """As long as a name may be, and full of what has to be escaped."""
    return f"{prefix}{number:03}".ljust(limits.NAME_LENGTH, "*")


def multiplied(file):
    """The backup of one warband, as if it had been raised again and again."""
    [band], [raised], ids = file["warbands"], file["journal"], range(1, WARBANDS + 1)
    file["warbands"] = [band | {"id": n, "name": named("W", n - 1)} for n in ids]
    file["journal"] = [raised | {"entry": raised["entry"] | {"number": n}} for n in ids]
    return gzip.compress(json.dumps(file).encode(), 1)


async def timed(label, action):
    began, cpu = time.perf_counter(), time.process_time()
    result = await action
    print(f"{label}: {time.perf_counter() - began:.2f} s, CPU {time.process_time() - cpu:.2f} s")
    return result


@pytest.mark.long
async def test_the_largest_campaign_shows_exports_and_imports_within_discords_limits(table):
    first, second = named("W", 0), named("W", 1)
    soldiers = (f"{named('S', n)},7,sword|shield,leg|eye\n" for n in range(limits.SOLDIERS))
    troops = (f"{named('T', n)},militia,100000\n" for n in range(limits.TROOPS))
    roster = "".join(("name,xp,gear,injuries\n", *soldiers, "\nname,kind,size\n", *troops))
    await import_roster(table, first, text=roster)
    await restore(table, multiplied(await backup_of(table)))
    whole = as_file(await download(table, f"/warband export who:{first} format:json"))
    await timed(
        "warband import", table.run(f"/warband import name:{second}", files={"file": whole})
    )
    await table.press("confirm")
    await table.run(f"/battle start warband:{first} against:{second}")
    await table.run(f"/morale who:{first} event:demons")
    await table.run(f"/injury who:{second}/{named('S', 0)} rolled:3 5")

    for line in ("/warband status", f"/warband status who:{first}", "/todo", "/log"):
        assert "Nothing has changed" not in (await timed(line[:20], table.run(line))).text
    assert len(await timed("autocomplete", table.suggest("injury", "who", "S1"))) == 25
    assert (await timed("chronicle", table.run("/campaign chronicle"))).files
    files = (await timed("export", table.run("/campaign export"))).files
    print({name: len(data) for name, data in files.items()})
    parts = dict(zip(("file", "part2", "part3", "part4"), files.items(), strict=False))
    seen = await timed("import", table.run("/campaign import", files=parts, server="Elsewhere"))
    assert f"Warbands: {WARBANDS} " in seen.text
    assert "keep" in (await table.run("/todo", server="Elsewhere")).answers
