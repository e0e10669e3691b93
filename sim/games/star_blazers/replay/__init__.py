"""One game of Star Blazers, told line by line and drawn."""

from sim.games.star_blazers.replay.narration import narrate

__all__ = ["narrate"]
