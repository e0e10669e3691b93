"""Writes the golden tables, which pin what each study finds. `make golden` runs it.

To write only some, give patterns such as space-race/* or */compare*.
"""

import re
import sys
from fnmatch import fnmatch
from pathlib import Path
from unittest.mock import patch

import numpy as np

import sim
from sim.page.chart_worker import open_chart_worker
from tests.golden.cases import CASES

FOLDER = Path(__file__).parent
CELL = re.compile(r"(?<![^,\n])(-?\d[\d.]*(?:e[-+]\d+)?)(?![^,\n])")
"""One that holds a number. Its last digit may differ from one processor to another."""


def file_of(game, case):
    return FOLDER / game / f"{case}.txt"


def result_of(game, case):
    """Neither saved nor drawn: charts take longer than these few games."""
    with (
        patch.object(sim.Result, "save_over"),
        patch("sim.studies.report.study.open_chart_worker", lambda _: open_chart_worker(1)),
    ):
        return CASES[game][case](game)


def as_text(result):
    """A replay's events are left to the playthroughs."""
    return "".join(
        f"# {name}\n{table.to_csv(index=False, float_format='%.7g', lineterminator=chr(10))}\n"
        for name, table in result.tables.items()
        if name != "events"
    )


def assert_as_stored(result, game, case):
    stored = CELL.split(file_of(game, case).read_text(encoding="utf-8"))
    found = CELL.split(as_text(result))
    np.testing.assert_equal("#".join(found[::2]).splitlines(), "#".join(stored[::2]).splitlines())
    numbers = ([*map(float, each[1::2])] for each in (found, stored))
    np.testing.assert_allclose(*numbers, rtol=1e-5, atol=1e-8)


def write(patterns):
    for game, cases in CASES.items():
        for stale in (file for file in FOLDER.glob(f"{game}/*.txt") if file.stem not in cases):
            stale.unlink()
        for case in (c for c in cases if any(fnmatch(f"{game}/{c}", each) for each in patterns)):
            file_of(game, case).parent.mkdir(exist_ok=True)
            text = as_text(result_of(game, case))
            file_of(game, case).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    write(sys.argv[1:] or ["*"])
