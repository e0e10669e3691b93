import pandas as pd
import pytest

import sim
from sim.page.cells import grid
from sim.page.result import grid_of
from sim.page.sections import View
from sim.page.wording import number, percent, signed_in_100, signed_percent, span


@pytest.mark.parametrize(
    ("share", "shown"),
    [
        (1, "100.0%"),
        (0.9994, "99.9%"),
        (0.9996, "99.96%"),
        (1 - 6**-8, "99.9999%"),
        (0.0004, "0.04%"),
        (0.1 + 0.2 - 0.3, "0.0%"),
        (0, "0.0%"),
    ],
)
def test_only_a_certainty_is_shown_as_one(share, shown):
    assert percent(share) == shown


def test_the_same_holds_for_a_change():
    assert signed_percent(-0.9997) == "−99.97%"
    assert signed_in_100(-0.0002) == "−0.02"


def test_the_ends_of_an_interval_are_told_apart():
    assert span(0.9997, 1, percent) == "99.97% to 100.0%"
    assert span(0.4998, 0.5002, percent) == "49.98% to 50.02%"
    assert span(-0.0003, 0.0003, number) == "−0.0003 to 0.0003"
    assert span(7, 7, number) == "7.00 to 7.00"


def test_a_plain_column_is_not_rounded_to_all_or_nothing():
    table = pd.DataFrame({"weight": [0.99962, 0.00038, 0.12345]})
    (column,) = grid(View("mix", ("weight",)), table).columns
    assert [cell.text for cell in column.cells] == ["0.9996", "0.0004", "0.123"]


def test_long_odds_are_not_shown_as_certain():
    result = sim.odds(12, 2, reroll="attacker", set={"dice": "sum"})
    assert result.tables["odds"]["win"][0] != "1"
    (chances,) = grid_of(result, result.sections[0].views[-1]).rows
    assert [cell.text[:6] for cell in chances] == ["99.999", "0.0000", "0.0%"]
