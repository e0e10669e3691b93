"""The balance report: every study on one budget of games, under a verdict."""
