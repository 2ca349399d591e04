"""Open decisions."""
