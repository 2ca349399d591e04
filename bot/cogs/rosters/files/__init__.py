"""Rosters as people keep them: spreadsheets, CSV and pasted lines."""
