"""The catalogue of games: a folder each in `sim.games`, those that installed packages offer, and
designers' own files. Each is imported only when it is asked for."""

import importlib
import pkgutil
from collections.abc import Mapping
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from os import PathLike, fspath
from pathlib import Path
from types import ModuleType
from typing import Any

from sim.inputs.errors import InputError, unknown
from sim.inputs.user_code import run_user_code
from sim.inputs.user_files import split_address
from sim.kit.contract import Game

DEFAULT_GAME = "star-crashers"
ENTRY_POINTS = "blipsim.games"
DESCRIPTION = "own_game"
"""Where a manifest has a game's `description`."""
_GAMES, _LOADER = "sim.games", "sim.own_games.loading"


def game_names() -> list[str]:
    """Of those that come with blipsim."""
    folders = pkgutil.iter_modules(importlib.import_module(_GAMES).__path__)
    return [folder.name.replace("_", "-") for folder in folders]


def offered_games() -> dict[str, EntryPoint]:
    """None can take the name of one of ours."""
    found = {_spelt(each.name): each for each in entry_points(group=ENTRY_POINTS)}
    return {name: found[name] for name in sorted(found) if name not in game_names()}


def file_of(game: object) -> tuple[Path, str] | None:
    """The file and any class that it names, if it is a designer's file of Python."""
    is_text = isinstance(game, str | PathLike)
    return split_address(str(fspath(game)).strip(), "") if is_text else None  # type: ignore[call-overload]


def find_game(given: object) -> Game:
    """From a name, FILE.py, or a class that is written with the kit."""
    if address := file_of(given):
        game: Game = importlib.import_module(_LOADER).game_in(*address)
    elif not isinstance(given, str | PathLike):
        game = importlib.import_module(_LOADER).game_of(given)
    elif (name := _spelt(str(given))) in game_names():
        game = importlib.import_module(f"{_folder(name)}.game").GAME
    elif offered := offered_games().get(name):
        cls = run_user_code(offered.load, lambda: f"The game '{name}' cannot be imported")
        game = importlib.import_module(_LOADER).game_of(cls, name)
    elif Path(f"{given}.py").is_file():
        raise InputError(f"To play the game in a file, give its whole name: {given}.py.")
    else:
        raise unknown("game", str(given), [*game_names(), *offered_games()])
    return game


def recorded_game(meta: Mapping[str, Any]) -> Game:
    """That of some results. They may have come from anyone, so no file that they name is run."""
    if description := meta.get(DESCRIPTION):
        game: Game = importlib.import_module(_LOADER).game_as_recorded(meta["game"], description)
        return game
    if meta["game"] not in game_names():
        raise unknown("game", meta["game"], game_names())
    return find_game(meta["game"])


def part_of(game: Game, name: str) -> ModuleType | None:
    """The module of that name in the game's folder, such as `replay`, if it has one."""
    package = game.package or _folder(game.name)
    is_there = find_spec(package) and find_spec(f"{package}.{name}")
    return importlib.import_module(f"{package}.{name}") if is_there else None


def _spelt(name: str) -> str:
    return "-".join(name.casefold().replace("_", " ").split())


def _folder(name: str) -> str:
    return f"{_GAMES}.{name.replace('-', '_')}"
