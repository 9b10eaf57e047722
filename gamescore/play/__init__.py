"""What is done with a game: matches, strategies, searches and tournaments."""
