"""Writes the playthroughs beside this file. `make playthroughs` runs it."""

import io
import shlex
from contextlib import redirect_stdout
from pathlib import Path
from unittest.mock import patch

from sim.cli.commands import app
from sim.games.star_crashers.scenarios import SCENARIOS

FOLDER = Path(__file__).parent
COMMANDS = {
    "basic": "replay 0 --bot greedy",
    **{
        scenario: f"replay 0 --set scenario={scenario} --set advanced_blips=true"
        for scenario in SCENARIOS
        if scenario != "none"
    },
}


def playthrough(name):
    """The command and what it prints, with no colour whatever the environment asks for."""
    with redirect_stdout(io.StringIO()) as printed, patch.dict("os.environ", TTY_COMPATIBLE="0"):
        app(shlex.split(COMMANDS[name]), standalone_mode=False)
    lines = [f"$ blipsim {COMMANDS[name]}", *printed.getvalue().splitlines()]
    return "".join(f"{line.rstrip()}\n" for line in lines)


if __name__ == "__main__":
    for name in COMMANDS:
        (FOLDER / f"{name}.txt").write_text(playthrough(name), encoding="utf-8", newline="\n")
