"""One game of Star Blazers, told line by line and drawn."""

from sim.analyses.star_blazers.replay.narration import narrate

__all__ = ["narrate"]
