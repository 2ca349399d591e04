"""What the tests of backups and chronicles share."""

import json
import re
from pathlib import Path

FOLDER = Path(__file__).parent.parent / "fixtures" / "format-1"
BACKUP = (FOLDER / "backup.json").read_bytes()
WARBAND = (FOLDER / "warband.json").read_bytes()


def holds(new, old):
    """A later format may add fields, but loses and changes none. Undo keeps its own form."""
    if isinstance(old, dict):
        kept = old.keys() - {"format", "undo", "changed"}
        return all(key in new and holds(new[key], old[key]) for key in kept)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def as_file(content):
    return "saved.json", content if isinstance(content, bytes) else json.dumps(content).encode()


async def restore(table, content, **where):
    """Import a backup, and confirm if asked to."""
    seen = await table.run("/campaign import", files={"file": as_file(content)}, **where)
    if "confirm" in seen.answers:
        return await table.press("confirm", by=where.get("by", "GM"), on=seen)
    return seen


async def download(table, line="/campaign export", **where):
    seen = await table.run(line, **where)
    assert len(seen.files) == 1, seen.text
    return next(iter(seen.files.values()))


async def backup_of(table, **where):
    return json.loads(await download(table, **where))


async def answer_everything(table, **where):
    """As the GM, from `/todo`. Returns how many choices there were."""
    for answered in range(100):
        todo = await table.run("/todo", **where)
        for control in todo.messages[0].live:
            if re.fullmatch(r"\d+-[\d.]+:open", control.answer):  # A choice, and no battle.
                todo = await table.press(control.answer, on=todo)
                break
        controls = [each for each in todo.messages[0].live if each.custom_id.startswith("m:todo:")]
        if not controls:
            return answered
        await table.press(controls[-1].label, on=todo)
    raise AssertionError("the choices never end")
