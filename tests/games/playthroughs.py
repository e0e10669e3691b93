"""Writes each game's playthroughs into its folder. `make playthroughs` runs it."""

import io
import shlex
from contextlib import redirect_stdout
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

from sim.cli.commands import app
from sim.kit.catalogue import game_names


def hooks(game):
    """What the game's own tests offer to the common ones."""
    return import_module(f"tests.games.{game.replace('-', '_')}.conformance")


def commands(game):
    """By the file that holds its output."""
    usual = {bot: f"replay 0 --game {game} --bot {bot}" for bot in ("greedy", "tactician")}
    folder = Path(hooks(game).__file__).with_name("playthroughs")
    named = getattr(hooks(game), "PLAYTHROUGHS", usual)
    return {folder / f"{name}.txt": command for name, command in named.items()}


def playthrough(command):
    """The command and what it prints, with no colour whatever the environment asks for."""
    with redirect_stdout(io.StringIO()) as printed, patch.dict("os.environ", TTY_COMPATIBLE="0"):
        app(shlex.split(command), standalone_mode=False)
    lines = [f"$ blipsim {command}", *printed.getvalue().splitlines()]
    return "".join(f"{line.rstrip()}\n" for line in lines)


if __name__ == "__main__":
    for game in game_names():
        for file, command in commands(game).items():
            file.parent.mkdir(exist_ok=True)
            file.write_text(playthrough(command), encoding="utf-8", newline="\n")
