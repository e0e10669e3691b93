"""One skirmish, told line by line and drawn."""

from sim.analyses.space_crusade.replay.skirmish.narration import narrate

__all__ = ["narrate"]
