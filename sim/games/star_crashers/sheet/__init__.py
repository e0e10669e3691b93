"""The rules in force, in words that players can follow, and the counters to play them with."""

from .chapters import write_sheet

__all__ = ["write_sheet"]
