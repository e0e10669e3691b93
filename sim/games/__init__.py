"""The games, one folder each. A game is imported only when it is asked for."""

import importlib
import pkgutil

from sim.core.contract import Game
from sim.core.errors import unknown

DEFAULT_GAME = "star-crashers"


def game_names() -> list[str]:
    return [module.name.replace("_", "-") for module in pkgutil.iter_modules(__path__)]


def find_game(name: str) -> Game:
    """The game of that name: `GAME` in its folder's `game` module."""
    spelt = "-".join(name.casefold().replace("_", " ").split())
    if spelt not in game_names():
        raise unknown("game", name, game_names())
    game: Game = importlib.import_module(f"{__name__}.{spelt.replace('-', '_')}.game").GAME
    return game
