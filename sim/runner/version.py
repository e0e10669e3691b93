"""Which code played a batch."""

from functools import cache
from pathlib import Path

from sim.core.compiling import source_hash


@cache
def code_version() -> str:
    """Of all of blipsim: what a batch holds depends on the studies too, not only on the engine."""
    return source_hash([Path(__file__).parents[1]])
