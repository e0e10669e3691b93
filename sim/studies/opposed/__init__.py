"""Studies of a game in which the rules themselves play against every seat."""
