"""What every change must pass, and what every reader may see."""
