"""Heroes, their checks and their rallies."""
