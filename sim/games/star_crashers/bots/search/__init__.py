"""Bots that try their options in imagined games: `search`, and the teacher that trains `expert`."""
