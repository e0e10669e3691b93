"""A game's event log as sentences, and as scenes for table.js to draw."""

from .narration import narrate

__all__ = ["narrate"]
