"""A campaign's settings, place and turns."""
