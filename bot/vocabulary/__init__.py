"""What players type, in any of the three languages, and what it means."""
