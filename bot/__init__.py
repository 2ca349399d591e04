"""Mettle: a Discord dice bot for tabletop war bands."""
