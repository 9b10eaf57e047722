"""A table at which people and the computer play any game."""
