"""Attacks, injuries and rout tests."""
