"""The board of a mass battle."""
