"""What the tests of undo share."""

from dataclasses import replace

from tests.flows.stored import last_entry, stored


async def undo(table, what="", by="GM", **where):
    preview = await table.run(f"/undo {what}", by=by, **where)
    assert preview.private
    assert "confirm" in preview.answers, preview.text
    return await table.press("confirm", by=by, on=preview)


async def latest(table, **where):
    """The option of `/undo` that names the newest entry."""
    return f"entry:{(await last_entry(table, **where)).number}"


async def report(table, *lines, by="Anna", sides="warband:Wolves against:Ravens", **where):
    form = await table.run(f"/battle report {sides}", by=by, **where)
    return await table.press("confirm", by=by, on=await table.submit(form, "\n".join(lines)))


async def state(table, **where):
    return state_of(await stored(table, **where))


def state_of(campaign):
    """All that an undo can change, by key. An open request changes nothing."""
    bands = {band.id: without_requests(band) for band in campaign.warbands.values()}
    return bands | {key: each for key, each in campaign.documents.items() if each.undoable}


def without_requests(band):
    return band and replace(band, decisions=tuple(d for d in band.decisions if not d.request))
