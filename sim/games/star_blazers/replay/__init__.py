"""One game of Star Blazers, told line by line and drawn."""

from .narration import narrate

__all__ = ["narrate"]
