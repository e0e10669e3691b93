"""The replay of solo games, open battles, dungeons and campaigns."""

from sim.games.space_crusade.replay.boarding.narration import narrate

__all__ = ["narrate"]
