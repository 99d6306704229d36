"""The game protocol, and one file of rules for each game."""
