"""blipsim: a Monte Carlo balance simulator for tabletop games.

The names in `__all__` are public. Everything else is internal and may change.
"""

import importlib

# Not typing's: under `python -m sim`, a typing.py in the working directory would be run for it.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sim import dice as dice
    from sim.inputs.errors import InputError as InputError
    from sim.page.loading import load as load
    from sim.page.result import Result as Result

# Each is imported on first use, so that `blipsim --help` does not wait for NumPy and pandas.
_HOMES = {
    "InputError": "sim.inputs.errors",
    "Result": "sim.page.result",
    "load": "sim.page.loading",
}


def __getattr__(name: str) -> "Any":
    if name == "dice":
        return importlib.import_module("sim.dice")
    if name in _HOMES:
        return getattr(importlib.import_module(_HOMES[name]), name)
    if name == "__all__":
        return __dir__()
    if name.startswith("_") or name not in _functions():
        raise AttributeError(f"module 'sim' has no attribute '{name}'")
    return _functions()[name]


def __dir__() -> list[str]:
    return sorted(["dice", *_HOMES, *_functions()])


def _functions() -> "Any":
    return importlib.import_module("sim.api.functions").functions()
