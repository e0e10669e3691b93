"""One game of Space!, told line by line and drawn."""

from sim.games.space_race.replay.narration import narrate

__all__ = ["narrate"]
