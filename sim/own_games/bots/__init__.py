"""The bots that every game of a designer's gets. Each chooses by a move's place in the list."""
