"""The `blipsim` command: it parses, calls one public function, and prints."""

import atexit
import gc
from collections.abc import Sequence

from sim.cli.commands import app
from sim.cli.streams import respell_streams

OBJECTS_A_COLLECTION = 200_000
"""Imports and compiling make many objects and little garbage. Python would look every 700."""


def main(arguments: Sequence[str] | None = None) -> None:
    if arguments is None:  # the process is ours
        gc.set_threshold(OBJECTS_A_COLLECTION)
        atexit.register(gc.freeze)  # spares a last collection, of what is about to go anyway
    respell_streams()
    app(arguments, prog_name="blipsim")
