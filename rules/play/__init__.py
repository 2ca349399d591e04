"""The campaign's life cycle: the rules applied to warbands, one change at a time."""
