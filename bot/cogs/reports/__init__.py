"""Reports of games that were played at a real table."""
