"""One game of Space!, told line by line and drawn."""

from .narration import narrate

__all__ = ["narrate"]
