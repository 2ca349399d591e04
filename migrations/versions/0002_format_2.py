"""Documents, differences in place of snapshots, and columns for what is searched."""

import json
import zlib
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

ROWS_AT_ONCE = 200
FORGOTTEN = b"?"
"""Stood for a snapshot that a backup had no room for."""

Json = dict[str, Any]


def upgrade() -> None:
    op.create_table(
        "document",
        _in_campaign(),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "mention",
        _in_campaign(),
        sa.Column("warband_id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("entry", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("members", sa.Text, nullable=False),
    )
    difference = op.create_table(
        "difference",
        _in_campaign(),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("entry", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("patch", sa.LargeBinary),
    )
    op.create_index("difference_entry", "difference", ["campaign_id", "entry"])
    op.add_column("campaign", sa.Column("left_at", sa.Double))
    op.add_column("campaign", sa.Column("stamp", sa.BigInteger, nullable=False, server_default="0"))
    for column in ("traits", "links"):
        op.add_column("warband", sa.Column(column, sa.Text, nullable=False, server_default=""))

    op.execute("INSERT INTO mention SELECT campaign_id, warband_id, entry, members FROM snapshot")
    for campaign in op.get_bind().scalars(sa.text("SELECT id FROM campaign")).all():
        _upgrade_warbands(campaign)
        for rows in _differences(campaign):
            op.get_bind().execute(difference.insert(), rows)
    op.drop_table("snapshot")


def _in_campaign() -> sa.Column[int]:
    parent = sa.ForeignKey("campaign.id", ondelete="CASCADE")
    return sa.Column("campaign_id", sa.Integer, parent, primary_key=True)


def _upgrade_warbands(campaign: int) -> None:
    connection = op.get_bind()
    reading = sa.text("SELECT id, document FROM warband WHERE campaign_id = :campaign")
    writing = sa.text(
        "UPDATE warband SET traits = :traits, links = :links"
        " WHERE campaign_id = :campaign AND id = :id"
    )
    for number, document in connection.execute(reading, {"campaign": campaign}).all():
        band = json.loads(document)["warband"]
        connection.execute(writing, {"campaign": campaign, "id": number, **_columns(band)})


def _columns(band: Json) -> dict[str, str]:
    traits = [name for name in ("battle", "betrayed", "decisions", "heroes") if band.get(name)]
    if any(soldier.get("fate") == "captive" for soldier in band.get("soldiers", ())):
        traits.append("captives")
    links = {each["opponent"] for each in band.get("decisions", ()) if each["opponent"]}
    return {
        "traits": "".join(f"[{trait}]" for trait in sorted(traits)),
        "links": "".join(f"[{link}]" for link in sorted(links)),
    }


def _differences(campaign: int) -> Iterator[list[Json]]:
    """A snapshot, which is a whole warband, is also the plainest patch that leads back to it."""
    reading = sa.text("""
        SELECT s.warband_id, s.entry, s.before FROM snapshot s
        LEFT JOIN entry e ON e.campaign_id = s.campaign_id AND e.number = s.entry
        WHERE s.campaign_id = :campaign AND s.changed AND e.undone_by IS NULL
          AND (s.warband_id, s.entry) > (:band, :entry)
        ORDER BY s.warband_id, s.entry LIMIT :limit
    """)
    place = {"campaign": campaign, "band": 0, "entry": 0, "limit": ROWS_AT_ONCE}
    while rows := op.get_bind().execute(reading, place).all():
        here = {"campaign_id": campaign, "kind": "Warband"}
        if kept := [row for row in rows if row.before != FORGOTTEN]:
            yield [here | {"id": band, "entry": n, "patch": _patch(was)} for band, n, was in kept]
        place |= {"band": rows[-1].warband_id, "entry": rows[-1].entry}


def _patch(snapshot: bytes | None) -> bytes | None:
    if snapshot is None:
        return None
    band = json.loads(zlib.decompress(snapshot))["warband"]
    return zlib.compress(json.dumps(band, ensure_ascii=False, separators=(",", ":")).encode(), 1)
