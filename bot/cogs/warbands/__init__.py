"""Raising and correcting warbands."""
