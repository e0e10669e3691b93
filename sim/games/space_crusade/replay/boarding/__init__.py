"""The replay of solo games, open battles, dungeons and campaigns."""

from .narration import narrate

__all__ = ["narrate"]
