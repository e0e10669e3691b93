"""Which code played a batch."""

from functools import cache
from pathlib import Path

from sim.core.compiling import source_hash

_PACKAGE = Path(__file__).parents[1]


@cache
def code_version() -> str:
    """Of all of blipsim: what a batch holds depends on the studies too, not only on the engine."""
    # Designers edit the packaged data too, and the boards are in no run's input.
    return source_hash([_PACKAGE], (".py", ".toml", ".csv"))
