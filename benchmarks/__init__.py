"""The figures of docs/speed.md. Each module with a `measure` makes some rows of its table."""
