"""Game records, acceptances, differences that an undo sets aside, and each server's application."""

import json
import zlib
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

from migrations import format_3
from migrations.format_3 import Upgrade
from migrations.format_3.standard import Json

revision = "0003"
down_revision = "0002"

ROWS_AT_ONCE = 200


def upgrade() -> None:
    op.create_table(
        "installation",
        sa.Column("guild_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("application_id", sa.BigInteger, nullable=False),
    )
    # Its primary key gains a column, which SQLite cannot do in place.
    _run("CREATE TABLE old_difference AS SELECT * FROM difference")
    op.create_index("old_difference_key", "old_difference", ["campaign_id", "kind", "id", "entry"])
    op.drop_table("difference")
    parent = sa.ForeignKey("campaign.id", ondelete="CASCADE")
    difference = op.create_table(
        "difference",
        sa.Column("campaign_id", sa.Integer, parent, primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("set_aside_by", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("entry", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("patch", sa.LargeBinary),
        sqlite_with_rowid=False,
    )
    op.create_index("difference_entry", "difference", ["campaign_id", "entry"])
    _run(
        "INSERT INTO difference SELECT campaign_id, kind, id, 0, entry, patch"
        " FROM old_difference WHERE kind != 'Warband'"
    )
    for campaign, settings in _run("SELECT id, settings FROM campaign").all():
        _upgrade_campaign(campaign, json.loads(settings), difference)
    op.drop_table("old_difference")
    _upgrade_drafts()


def _upgrade_campaign(campaign: int, settings: Json, difference: sa.Table) -> None:
    upgrade, here = Upgrade(), "campaign_id = :campaign"
    bands = _run(f"SELECT id, document FROM warband WHERE {here}", campaign=campaign).all()
    for number, undone_by, document in _entries(campaign):
        old = json.loads(document)
        if undone_by is None:
            upgrade.read_entry(old)
        if (converted := format_3.entry(old)) != old:
            writing = f"UPDATE entry SET document = :new WHERE {here} AND number = :number"
            _run(writing, campaign=campaign, number=number, new=_dump_entry(converted))
    rulebooks = f"SELECT body FROM document WHERE {here} AND kind = 'Revision'"
    for body in _run(rulebooks, campaign=campaign).scalars().all():
        upgrade.read_rulebook(json.loads(body))
    for _, document in bands:
        upgrade.read_warband(json.loads(document)["warband"])
    for page in _patches(campaign):
        for band, entry, packed in page:
            upgrade.read_patch(band, entry, _unpacked(packed))

    new_settings = _dump(upgrade.settings(settings))
    _run("UPDATE campaign SET settings = :new WHERE id = :id", id=campaign, new=new_settings)
    for band, document in bands:
        new = _dump({"format": 3, "warband": upgrade.warband(json.loads(document)["warband"])})
        writing = f"UPDATE warband SET document = :new WHERE {here} AND id = :id"
        _run(writing, campaign=campaign, id=band, new=new)
    tables = f"{here} AND kind = 'FinalTable'"
    for number, body in _run(
        f"SELECT id, body FROM document WHERE {tables}", campaign=campaign
    ).all():
        new = _dump(upgrade.final_table(json.loads(body), settings))
        writing = f"UPDATE document SET body = :new WHERE {tables} AND id = :id"
        _run(writing, campaign=campaign, id=number, new=new)

    def add_differences(kind: str, patches: list[tuple[int, int, Json | None]]) -> None:
        common = {"campaign_id": campaign, "kind": kind, "set_aside_by": 0}
        rows = [common | {"id": n, "entry": e, "patch": _packed(patch)} for n, e, patch in patches]
        if rows:
            op.get_bind().execute(difference.insert(), rows)

    for page in _patches(campaign):
        add_differences("Warband", [(n, e, upgrade.patch(n, e, _unpacked(p))) for n, e, p in page])
    for kind, body, patches in upgrade.new_documents():
        adding = "INSERT INTO document (campaign_id, kind, id, body) VALUES (:c, :kind, :id, :body)"
        _run(adding, c=campaign, kind=kind, id=body["id"], body=_dump(body))
        add_differences(kind, [(body["id"], entry, patch) for entry, patch in patches.items()])


def _upgrade_drafts() -> None:
    for number in _run("SELECT id FROM draft WHERE outcome IS NULL").scalars().all():
        payload = _run("SELECT payload FROM draft WHERE id = :id", id=number).scalar_one()
        old = json.loads(bytes(payload))
        if (new := format_3.draft(old)) != old:
            _run(
                "UPDATE draft SET payload = :new WHERE id = :id", id=number, new=_dump(new).encode()
            )


def _entries(campaign: int) -> Iterator[sa.Row[*tuple[Any, ...]]]:
    reading = """
        SELECT number, undone_by, document FROM entry
        WHERE campaign_id = :campaign AND number > :after
        ORDER BY number LIMIT :limit
    """
    after = 0
    while rows := _run(reading, campaign=campaign, after=after, limit=ROWS_AT_ONCE).all():
        yield from rows
        after = rows[-1].number


def _patches(campaign: int) -> Iterator[list[tuple[int, int, bytes | None]]]:
    reading = """
        SELECT id, entry, patch FROM old_difference
        WHERE campaign_id = :campaign AND kind = 'Warband' AND (id, entry) > (:band, :entry)
        ORDER BY id, entry LIMIT :limit
    """
    place = {"band": 0, "entry": 0}
    while rows := _run(reading, campaign=campaign, limit=ROWS_AT_ONCE, **place).all():
        yield [(row.id, row.entry, row.patch) for row in rows]
        place = {"band": rows[-1].id, "entry": rows[-1].entry}


def _run(sql: str, **parameters: object) -> sa.CursorResult[*tuple[Any, ...]]:
    return op.get_bind().execute(sa.text(sql), parameters)


def _dump(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _dump_entry(stored: Json) -> str:
    """With a line for each fact."""
    facts = ",\n".join(map(_dump, stored["facts"]))
    return f'{{"entry":{_dump(stored["entry"])},"facts":[\n{facts}\n]}}'


def _packed(patch: Json | None) -> bytes | None:
    return None if patch is None else zlib.compress(_dump(patch).encode(), 1)


def _unpacked(packed: bytes | None) -> Json | None:
    patch: Json | None = None if packed is None else json.loads(zlib.decompress(packed))
    return patch
