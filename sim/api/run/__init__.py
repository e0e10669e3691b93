"""Experiment files: a study with its options, saved so that it can be repeated."""

from dataclasses import replace
from os import PathLike

from sim.commands.options import (
    BOT,
    FIXED_SEATS,
    PLAYS,
    PRECISION,
    REQUIRED,
    RUNNING,
    SETTING_UP,
    Option,
)
from sim.commands.record import Study

FILE = Option(
    "experiment",
    str | PathLike[str],
    "EXPERIMENT.toml",
    "The init command writes one.",
    REQUIRED,
    "one",
)
OVERRIDES = [
    replace(each, default=None, shared=False)
    for each in (*SETTING_UP, BOT, PLAYS, PRECISION, FIXED_SEATS, *RUNNING)
]
"""Where one is not given, the file decides."""
ALLOW_CODE = Option(
    "allow_code", bool, "", "Let the file run the Python, or use the scheduler, it names.", False
)
STUDY = Study(
    __name__, "Repeat a saved study. Options override the file.", (FILE, *OVERRIDES, ALLOW_CODE)
)
