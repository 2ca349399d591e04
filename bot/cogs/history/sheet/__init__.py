"""A warband on paper, for the table."""
