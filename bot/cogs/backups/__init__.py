"""A campaign's backup."""
