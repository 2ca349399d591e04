"""Documents, differences in place of snapshots, and columns for what is searched."""

import json
import re
import unicodedata
import zlib
from collections.abc import Iterable, Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

ROWS_AT_ONCE = 200
FORGOTTEN = b"?"
"""Stood for a snapshot that a backup had no room for."""

NOBODY = {"warband": 0, "member": 0}

Json = dict[str, Any]
Names = dict[str, Json | None]
"""The link for each name. A soldier's name by itself has none: it goes on by its spelling."""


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
        sqlite_with_rowid=False,
    )
    difference = op.create_table(
        "difference",
        _in_campaign(),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("entry", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("patch", sa.LargeBinary),
        sqlite_with_rowid=False,
    )
    op.create_index("difference_entry", "difference", ["campaign_id", "entry"])
    op.create_index("draft_player", "draft", ["player_id"])
    op.add_column("campaign", sa.Column("left_at", sa.Double))
    op.add_column("campaign", sa.Column("stamp", sa.BigInteger, nullable=False, server_default="0"))
    op.add_column(
        "entry", sa.Column("as_gm", sa.Boolean, nullable=False, server_default=sa.false())
    )
    for column in ("traits", "links"):
        op.add_column("warband", sa.Column(column, sa.Text, nullable=False, server_default=""))

    by_a_gm = sa.text("UPDATE entry SET as_gm = TRUE WHERE document LIKE :sign")
    op.execute(by_a_gm.bindparams(sign='%"as_gm":true%'))  # In users' text, quotes are escaped.
    op.execute("INSERT INTO mention SELECT campaign_id, warband_id, entry, members FROM snapshot")
    for campaign in op.get_bind().scalars(sa.text("SELECT id FROM campaign")).all():
        names = _upgrade_warbands(campaign)
        for rows in _differences(campaign, names):
            op.get_bind().execute(difference.insert(), rows)
    op.drop_table("snapshot")


def _in_campaign() -> sa.Column[int]:
    parent = sa.ForeignKey("campaign.id", ondelete="CASCADE")
    return sa.Column("campaign_id", sa.Integer, parent, primary_key=True)


def _upgrade_warbands(campaign: int) -> Names:
    connection = op.get_bind()
    reading = sa.text("SELECT id, document FROM warband WHERE campaign_id = :campaign")
    writing = sa.text(
        "UPDATE warband SET traits = :traits, links = :links, document = :document"
        " WHERE campaign_id = :campaign AND id = :id"
    )
    rows = connection.execute(reading, {"campaign": campaign}).all()
    names = _names(json.loads(document)["warband"] for _, document in rows)
    for number, document in rows:
        whole = json.loads(document)
        links = _link(whole["warband"], names, otherwise=NOBODY)
        columns = _columns(whole["warband"], links) | {
            "document": _dump(whole) if links else document
        }
        connection.execute(writing, {"campaign": campaign, "id": number, **columns})
    return names


def _names(bands: Iterable[Json]) -> Names:
    warbands: Names = {}
    members: Names = {}
    for band in bands:
        key = _key(band["name"])
        warbands[key] = NOBODY if key in warbands else {"warband": band["id"], "member": 0}
        for each in (*band.get("soldiers", ()), *band.get("troops", ())):
            full, link = (
                f"{key}/{_key(each['name'])}",
                {"warband": band["id"], "member": each["id"]},
            )
            members[full] = NOBODY if full in members else link
            members[_key(each["name"])] = None
    return members | warbands


def _key(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold())
    return re.sub("[\\s\u0300-\u036f]", "", re.sub("[’‘ʼ`′]", "'", letters))


def _link(band: Json, names: Names, otherwise: Json | None) -> list[Json | None]:
    """Puts a link beside each captor and hated enemy, and returns them."""
    links = []
    for part, field, name in _mentions(band):
        part[field] = names.get(_key(name), otherwise)
        links.append(part[field])
    return links


def _mentions(band: Json) -> Iterator[tuple[Json, str, str]]:
    battle = band.get("battle") or {}
    for soldier in band.get("soldiers", ()):
        for wound in soldier.get("wounds", ()):
            injury, name = wound["injury"], wound.get("detail")
            if name and (injury == "captured" or (injury == "hatred" and name != "everyone")):
                yield wound, "link", name
    for told in (*band.get("betrayed", ()), *battle.get("information", ())):
        if told["captor"]:
            yield told, "link", told["captor"]
    for each in (*band.get("decisions", ()), *battle.get("postponed", ())):
        blow = each.get("blow", {})
        if blow.get("enemy"):
            yield blow, "enemy_link", blow["enemy"]
        if blow.get("attacker") and (side := blow.get("comrade_in") or blow.get("enemy")):
            yield blow, "attacker_link", f"{side}/{blow['attacker']}"


def _dump(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _columns(band: Json, named: list[Json | None]) -> dict[str, str]:
    traits = [name for name in ("battle", "betrayed", "decisions", "heroes") if band.get(name)]
    if any(soldier.get("fate") == "captive" for soldier in band.get("soldiers", ())):
        traits.append("captives")
    links = {each["opponent"] for each in band.get("decisions", ()) if each["opponent"]}
    links |= {link["warband"] if link else 0 for link in named if link != NOBODY}
    return {
        "traits": "".join(f"[{trait}]" for trait in sorted(traits)),
        "links": "".join(f"[{link}]" for link in sorted(links)),
    }


def _differences(campaign: int, names: Names) -> Iterator[list[Json]]:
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
            yield [
                here | {"id": band, "entry": n, "patch": _patch(was, names)}
                for band, n, was in kept
            ]
        place |= {"band": rows[-1].warband_id, "entry": rows[-1].entry}


def _patch(snapshot: bytes | None, names: Names) -> bytes | None:
    if snapshot is None:
        return None
    band = json.loads(zlib.decompress(snapshot))["warband"]
    _link(band, names, otherwise=None)  # A name that is gone now may come back with an undo.
    return zlib.compress(_dump(band).encode(), 1)
