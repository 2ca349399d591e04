"""Alembic revisions. A package, so that an installed wheel can migrate."""
