"""The studies: a package for each question, with what it plays, its wording and its record."""

from importlib import import_module

from sim.commands.record import Study

NAMES = (
    "report",
    "glance",
    "balance",
    "compare",
    "values",
    "reprice",
    "fleets",
    "seats",
    "blips",
    "tune",
    "variants",
    "sweep",
    "robustness",
    "bots",
    "train",
    "simulate",
    "replay",
    "check",
    "diff",
    "sheet",
    "odds",
    "verify",
    "rules",
    "games",
)
"""In the order of --help."""


def every_study() -> list[Study]:
    return [import_module(f"{__name__}.{name}").STUDY for name in NAMES]
