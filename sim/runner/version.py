"""Which code played a batch."""

import sys
from functools import cache
from importlib.metadata import version
from pathlib import Path

from sim.engine.hashes import source_hash

_PACKAGE = Path(__file__).parents[1]
_LIBRARIES = ("cma", "llvmlite", "numba", "numpy", "pandas", "scipy")
"""Those that a figure passes through."""


@cache
def code_version() -> str:
    """Of all of blipsim: what a batch holds depends on the studies too, not only on the engine."""
    # Designers edit the packaged data too, and the boards are in no run's input.
    return source_hash([_PACKAGE], (".py", ".toml", ".csv"))


def software() -> str:
    """All that must be the same, beside the input, for two runs to play the same games."""
    return f"version {code_version()} of the engine ({_libraries()})"


@cache
def _libraries() -> str:
    python = f"Python {sys.version_info.major}.{sys.version_info.minor}"
    return ", ".join([python, *(f"{name} {version(name)}" for name in _LIBRARIES)])


# On import, so that it is that of the code in memory, though a notebook may outlive an upgrade.
software()
