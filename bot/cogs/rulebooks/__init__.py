"""A campaign's rulebook."""
