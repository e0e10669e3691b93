"""A game's event log as sentences, and as scenes for table.js to draw."""

from sim.games.star_crashers.replay.narration import narrate

__all__ = ["narrate"]
