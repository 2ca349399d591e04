"""Files as people bring them, and as they take them away. Nothing here does any I/O."""
