"""Taking entries back."""
