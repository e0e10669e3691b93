"""One skirmish, told line by line and drawn."""

from sim.games.space_crusade.replay.skirmish.narration import narrate

__all__ = ["narrate"]
