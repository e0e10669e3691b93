"""The questions for a game of two sides whose pieces the rules hand out."""
