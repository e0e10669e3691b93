"""The starter: a first experiment file, and the table of units to edit."""

from os import PathLike

from sim.commands.options import GAME, Option
from sim.commands.record import Study

FOLDER = Option(
    "folder", str | PathLike[str], "FOLDER", "Nothing in it is overwritten.", ".", "one"
)
NEW_GAME = Option("new_game", bool, "", "Write game.py, a small game of your own to edit.", False)
STUDY = Study(
    __name__,
    "Write a starter experiment, and the table of units to edit.",
    (FOLDER, GAME, NEW_GAME),
)
