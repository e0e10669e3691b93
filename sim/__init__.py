"""blipsim: a Monte Carlo balance simulator for tabletop games.

The names in `__all__` are public. Everything else is internal and may change.
"""

import importlib

# Not typing's: under `python -m sim`, a typing.py in the working directory would be run for it.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from sim import dice
    from sim.api.blips import blips, tune
    from sim.api.changes import robustness, sweep, variants
    from sim.api.check import check
    from sim.api.diff import diff
    from sim.api.experiment_files.running import run
    from sim.api.experiment_files.starter import init
    from sim.api.fleets import fleets, reprice
    from sim.api.lookups import list_games, odds, rules
    from sim.api.replays import replay
    from sim.api.report import report
    from sim.api.sheet import sheet
    from sim.api.skill import bots
    from sim.api.studies import compare, simulate, values
    from sim.inputs.errors import InputError
    from sim.page.loading import load
    from sim.page.result import Result

__all__ = [
    "InputError",
    "Result",
    "blips",
    "bots",
    "check",
    "compare",
    "dice",
    "diff",
    "fleets",
    "init",
    "list_games",
    "load",
    "odds",
    "replay",
    "report",
    "reprice",
    "robustness",
    "rules",
    "run",
    "sheet",
    "simulate",
    "sweep",
    "tune",
    "values",
    "variants",
]

# Each is imported on first use, so that `blipsim --help` does not wait for NumPy and pandas.
_HOMES = {
    "sim.api.blips": ("blips", "tune"),
    "sim.api.changes": ("robustness", "sweep", "variants"),
    "sim.api.check": ("check",),
    "sim.api.diff": ("diff",),
    "sim.api.experiment_files.running": ("run",),
    "sim.api.experiment_files.starter": ("init",),
    "sim.api.fleets": ("fleets", "reprice"),
    "sim.api.lookups": ("list_games", "odds", "rules"),
    "sim.api.replays": ("replay",),
    "sim.api.report": ("report",),
    "sim.api.sheet": ("sheet",),
    "sim.api.skill": ("bots",),
    "sim.api.studies": ("compare", "simulate", "values"),
    "sim.inputs.errors": ("InputError",),
    "sim.page.loading": ("load",),
    "sim.page.result": ("Result",),
}

if not TYPE_CHECKING:  # or type checkers would accept any misspelt name

    def __getattr__(name: str) -> object:
        if name == "dice":
            return importlib.import_module("sim.dice")
        for home, names in _HOMES.items():
            if name in names:
                return getattr(importlib.import_module(home), name)
        raise AttributeError(f"module 'sim' has no attribute '{name}'")


def __dir__() -> list[str]:
    return list(__all__)
