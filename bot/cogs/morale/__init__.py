"""Morale tests, and changes to troops."""
