"""Campaigns, warbands, the journal with its snapshots, and drafts."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _in_campaign() -> sa.Column[int]:
    parent = sa.ForeignKey("campaign.id", ondelete="CASCADE")
    return sa.Column("campaign_id", sa.Integer, parent, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "campaign",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("settings", sa.Text, nullable=False),
        sa.UniqueConstraint("guild_id", "channel_id", name="campaign_place"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "warband",
        _in_campaign(),
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("owner_id", sa.BigInteger, nullable=False),
        sa.Column("battle_channel", sa.BigInteger),
        sa.Column("notified_at", sa.Double, nullable=False),
        sa.Column("notify_at", sa.Double),
        sa.Column("names", sa.Text, nullable=False),
        sa.Column("document", sa.Text, nullable=False),
    )
    waiting = sa.text("notify_at IS NOT NULL")
    op.create_index(
        "warband_notify_at",
        "warband",
        ["notify_at"],
        sqlite_where=waiting,
        postgresql_where=waiting,
    )
    op.create_table(
        "entry",
        _in_campaign(),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("interaction_id", sa.BigInteger),
        sa.Column("player_id", sa.BigInteger, nullable=False),
        sa.Column("origin", sa.Integer, nullable=False),
        sa.Column("settles", sa.Text),
        sa.Column("undone_by", sa.Integer),
        sa.Column("dice", sa.Text, nullable=False),
        sa.Column("document", sa.Text, nullable=False),
        sa.UniqueConstraint("campaign_id", "interaction_id", name="entry_interaction"),
    )
    op.create_table(
        "snapshot",
        _in_campaign(),
        sa.Column("warband_id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("entry", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("members", sa.Text, nullable=False),
        sa.Column("changed", sa.Boolean, nullable=False),
        sa.Column("before", sa.LargeBinary),
    )
    op.create_table(
        "draft",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("campaign_id", sa.Integer, nullable=False),
        sa.Column("player_id", sa.BigInteger, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("outcome", sa.Text),
        sa.Column("payload", sa.LargeBinary, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("draft_created_at", "draft", ["created_at"])
