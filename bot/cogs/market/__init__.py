"""Buying, selling, gifts and awards."""
