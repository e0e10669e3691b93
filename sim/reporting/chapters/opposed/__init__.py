"""What to say of a game in which the rules themselves play against every seat."""
