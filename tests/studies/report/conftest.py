import pytest

import sim
from tests.page.quantities import figures_written

NAMES = ["<b>X</b>", "$x_1$", "=1+1"]
BUDGET = 70_000


@pytest.fixture(scope="package")
def written(tmp_path_factory):
    """Of a game with two faults planted: a cheap ship, and a head start for the first seat."""
    folder = tmp_path_factory.mktemp("report")
    ships = folder / "ships.csv"
    ships.write_text("type,points,dice,shoot\n<b>X</b>,1,2,1\n$x_1$,2,2,\n=1+1,2,2,\n")
    rules = {"players": 2, "points": 4, "seat_credits": "3,0"}
    with figures_written() as figures:
        report = sim.report(budget=BUDGET, ships=ships, set=rules, bot="greedy", out=folder / "out")
    return report, figures


@pytest.fixture
def report(written):
    return written[0]
