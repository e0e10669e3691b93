"""The kit: what a game is written with, and the contract by which the studies know it.

The names in `__all__` are public: a designer's own game is written with them.
"""

from sim.kit.declarations import (
    Unit,
    hidden,
    option,
    per_seat,
    rating,
    secret,
    shown,
    strategy,
    tally,
)
from sim.kit.own_game import Game

__all__ = [
    "Game",
    "Unit",
    "hidden",
    "option",
    "per_seat",
    "rating",
    "secret",
    "shown",
    "strategy",
    "tally",
]
