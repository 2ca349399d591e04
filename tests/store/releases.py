"""A later release, made of today's migrations and one more."""

import shutil
from pathlib import Path

import migrations
from bot.store import migrate

REVISION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", {newest!r}

def upgrade():
    with op.batch_alter_table("campaign", recreate={recreate}) as campaign:
        campaign.add_column(sa.Column("motto", sa.Text))
    {then}
"""
# Building the table anew is what would cascade into its children.
RECREATE = '"always" if op.get_bind().dialect.name == "sqlite" else "never"'


def install_next_release(monkeypatch, folder, then="pass"):
    scripts = shutil.copytree(Path(migrations.__file__).parent, folder / "migrations")
    revision = REVISION.format(newest=migrate.newest(), recreate=RECREATE, then=then)
    (scripts / "versions" / "next.py").write_text(revision)
    monkeypatch.setattr(migrate, "SCRIPTS", str(scripts))
