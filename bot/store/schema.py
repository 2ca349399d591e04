"""The tables. A warband is one JSON document; only what is searched is lifted into columns."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
    text,
)

SERVER_WIDE = 0
"""The channel of the campaign that serves every channel without one of its own."""

STAGING = -1
"""The server of the campaigns that `bot.store.staging` keeps out of sight."""

metadata = MetaData()


def _in_campaign() -> Column[int]:
    return Column("campaign_id", ForeignKey("campaign.id", ondelete="CASCADE"), primary_key=True)


# Buttons carry the ids of campaigns and drafts, so SQLite must never give one out twice.
campaign = Table(
    "campaign",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("guild_id", BigInteger, nullable=False),
    Column("channel_id", BigInteger, nullable=False),
    Column("seq", Integer, nullable=False),
    Column("settings", Text, nullable=False),
    # Since when the bot has been off that server, in seconds since 1970.
    Column("left_at", Double),
    # Drawn afresh by every change, so that a process can tell whether its cache is current.
    Column("stamp", BigInteger, nullable=False, server_default="0"),
    UniqueConstraint("guild_id", "channel_id", name="campaign_place"),
    sqlite_autoincrement=True,
)

warband = Table(
    "warband",
    metadata,
    _in_campaign(),
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("owner_id", BigInteger, nullable=False),
    Column("battle_channel", BigInteger),
    # Seconds since 1970. They stay outside the document, so that undo repeats no reminder.
    Column("notified_at", Double, nullable=False),
    Column("notify_at", Double),
    # Words of `rules.campaign.Trait`, and the ids of `Warband.links`, each in brackets.
    Column("traits", Text, nullable=False, server_default=""),
    Column("links", Text, nullable=False, server_default=""),
    Column("names", Text, nullable=False),
    Column("document", Text, nullable=False),
    Index(
        "warband_notify_at",
        "notify_at",
        sqlite_where=text("notify_at IS NOT NULL"),
        postgresql_where=text("notify_at IS NOT NULL"),
    ),
)

entry = Table(
    "entry",
    metadata,
    _in_campaign(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("interaction_id", BigInteger),
    Column("player_id", BigInteger, nullable=False),
    Column("origin", Integer, nullable=False),
    Column("settles", Text),
    Column("undone_by", Integer),
    Column("as_gm", Boolean, nullable=False, server_default=false()),
    # The bot's own dice as `sides:face`, to count them without reading every document.
    Column("dice", Text, nullable=False),
    Column("document", Text, nullable=False),
    UniqueConstraint("campaign_id", "interaction_id", name="entry_interaction"),
)

document = Table(
    "document",
    metadata,
    _in_campaign(),
    Column("kind", Text, primary_key=True),
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("body", Text, nullable=False),
)

# One row for each warband that an entry concerns, with the members that it names.
mention = Table(
    "mention",
    metadata,
    _in_campaign(),
    Column("warband_id", Integer, primary_key=True, autoincrement=False),
    Column("entry", Integer, primary_key=True, autoincrement=False),
    Column("members", Text, nullable=False),
    sqlite_with_rowid=False,
)

# One row for each warband or document that an entry changed.
difference = Table(
    "difference",
    metadata,
    _in_campaign(),
    Column("kind", Text, primary_key=True),
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    # 0, or the undo that set this row aside. Taking that undo back puts the row in force again.
    Column("set_aside_by", Integer, primary_key=True, autoincrement=False),
    Column("entry", Integer, primary_key=True, autoincrement=False),
    # Leads from what the entry left back to what it found. NULL if it found nothing.
    Column("patch", LargeBinary),
    Index("difference_entry", "campaign_id", "entry"),
    sqlite_with_rowid=False,
)

draft = Table(
    "draft",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("guild_id", BigInteger, nullable=False),
    Column("campaign_id", Integer, nullable=False),
    Column("player_id", BigInteger, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("outcome", Text),
    Column("payload", LargeBinary, nullable=False),
    Index("draft_created_at", "created_at"),
    Index("draft_player", "player_id"),
    sqlite_autoincrement=True,
)

# The Discord application that was first seen on each server. Only it can tell of a removal there.
installation = Table(
    "installation",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("application_id", BigInteger, nullable=False),
)
