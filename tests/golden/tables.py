"""Writes the golden tables, which pin what each study finds. `make golden` runs it."""

from pathlib import Path
from unittest.mock import patch

import sim
from sim.page.chart_worker import open_chart_worker
from tests.golden.cases import CASES

FOLDER = Path(__file__).parent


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


if __name__ == "__main__":
    for game, cases in CASES.items():
        for stale in FOLDER.glob(f"{game}/*.txt"):
            stale.unlink()
        for case in cases:
            file_of(game, case).parent.mkdir(exist_ok=True)
            text = as_text(result_of(game, case))
            file_of(game, case).write_text(text, encoding="utf-8", newline="\n")
