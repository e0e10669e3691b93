"""The `blipsim` command: it parses, calls one public function, and prints."""

import atexit
import gc
import re
import sys
import warnings
from collections.abc import Sequence

from sim.cli.commands import app
from sim.cli.streams import respell_streams

OBJECTS_A_COLLECTION = 200_000
"""Imports and compiling make many objects and little garbage. Python would look every 700."""
_BULLETED = re.compile(r"-+ |-[^=]*\n")
"""An army list that begins with a dash. A space before it keeps it from passing for an option."""


def main(arguments: Sequence[str] | None = None) -> None:
    if arguments is None:  # the process is ours
        gc.set_threshold(OBJECTS_A_COLLECTION)
        atexit.register(gc.freeze)  # spares a last collection, of what is about to go anyway
        warnings.formatwarning = lambda message, *_: f"Note: {message}\n"
    respell_streams()
    typed = sys.argv[1:] if arguments is None else arguments
    app([f" {word}" if _BULLETED.match(word) else word for word in typed], prog_name="blipsim")
