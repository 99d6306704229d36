"""Typed facts about moves. Putting them into words is left to the caller."""
