"""The rules of play. They know nothing of bots, options files or studies."""
