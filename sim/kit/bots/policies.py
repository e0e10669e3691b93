"""Policies: the built-in ways to choose an action. Compiled code imports this."""

from enum import IntEnum

MOST_WEIGHT = 1000
"""Far beyond any useful weight, and far too small for a score to overflow."""


class Policy(IntEnum):
    RANDOM = 0
    GREEDY = 1
    TACTICIAN = 2
    PASSIVE = 3
    EXPERT = 4
    SEARCH = 5
    TEACHER = 6
    STRATEGY = 7
    RATING = 8
    """These two follow a method of a designer's own game."""
