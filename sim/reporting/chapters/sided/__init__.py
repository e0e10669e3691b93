"""What to say of the studies of a game of two sides."""
