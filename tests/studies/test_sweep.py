import math

import pytest

from sim.experiment.metrics import MINUTES
from sim.page.names import Names
from sim.page.wording import Row
from sim.studies.sweep.grid import _values
from sim.studies.sweep.wording import _finding


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("-1..1, 10", "-1 0 1 10"),
        ("10 .. 35 : 10", "10 20 30"),
        ("0.1..0.3..0.1", "0.1 0.2 0.3"),
        ("0.5..1", "0.5 0.625 0.75 0.875 1"),
        ("1.5..1.5", "1.5"),
    ],
)
def test_a_range_gives_exact_values(typed, meant):
    assert _values("stick", typed) == meant.split()


def point(players, minutes, half_width):
    ends = {"minutes_low": minutes - half_width, "minutes_high": minutes + half_width}
    return Row(players=players, minutes=minutes, **ends)


@pytest.mark.parametrize(
    ("points", "headline"),
    [
        (
            [(2, 15, 1), (3, 30, 2), (4, 45, math.nan)],
            "Changing “players” takes minutes from 15.00 to 45.00",
        ),
        (
            [(2, 15, 1), (4, 45, math.nan)],
            "The games were too few to judge the effect of “players” on minutes",
        ),
        ([(2, 15, 1), (4, 16, 1)], "Changing “players” makes no clear difference to minutes"),
    ],
)
def test_a_point_with_no_interval_hides_no_change(points, headline):
    table = [point(*each) for each in points]
    assert _finding(table, ["players"], [MINUTES], MINUTES, "", Names()).headline == headline
