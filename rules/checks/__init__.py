"""What every change must pass, what every reader may see, and who is told."""
