"""Permission, one transaction and a call into the rules. Services return facts, not words."""
