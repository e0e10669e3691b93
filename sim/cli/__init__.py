"""The `blipsim` command: it parses, calls one public function, and prints."""

import io
import sys
from collections.abc import Sequence

from sim.cli.commands import app


def main(arguments: Sequence[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a narrow code page must not lose a long run
    app(arguments, prog_name="blipsim")
