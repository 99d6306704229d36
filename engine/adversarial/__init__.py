"""Searches over games, one algorithm to a file."""
