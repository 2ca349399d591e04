"""The turns of a battle by post, moves on any map, and standing orders."""
