"""The catalogue of games: a folder each in `sim.games`, imported only when it is asked for."""

import importlib
import pkgutil
from importlib.util import find_spec
from types import ModuleType

from sim.inputs.errors import unknown
from sim.kit.contract import Game

DEFAULT_GAME = "star-crashers"
_GAMES = "sim.games"


def game_names() -> list[str]:
    folders = pkgutil.iter_modules(importlib.import_module(_GAMES).__path__)
    return [folder.name.replace("_", "-") for folder in folders]


def find_game(name: str) -> Game:
    """The game of that name: `GAME` in its folder's `game` module."""
    spelt = "-".join(name.casefold().replace("_", " ").split())
    if spelt not in game_names():
        raise unknown("game", name, game_names())
    game: Game = importlib.import_module(f"{_folder(spelt)}.game").GAME
    return game


def part_of(game: Game, name: str) -> ModuleType | None:
    """The module of that name in the game's folder, such as `replay`, if it has one."""
    module = f"{_folder(game.name)}.{name}"
    return (
        importlib.import_module(module)
        if find_spec(_folder(game.name)) and find_spec(module)
        else None
    )


def _folder(name: str) -> str:
    return f"{_GAMES}.{name.replace('-', '_')}"
