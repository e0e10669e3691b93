"""Rows of a ships table that add up, by design or by chance."""

import pytest

from sim import InputError
from sim.kit.catalogue import find_game


def load(tmp_path, rows):
    (tmp_path / "ships.csv").write_text(f"type,points,dice\n{rows}")
    loaded = find_game("star-crashers").load_units({}, tmp_path / "ships.csv")
    return [unit.name for unit in loaded.units[8:]], [part.why for part in loaded.unread]


@pytest.mark.parametrize("name", ["All ships", "All", "2 ships", "Total ships", "Whole fleet"])
def test_a_row_for_all_the_ships_is_none_of_them(tmp_path, name):
    assert load(tmp_path, f"Sloop,1,1\nCutter,3,3\n{name},4,4") == (["Sloop", "Cutter"], ["totals"])


@pytest.mark.parametrize("name", ["Ketch", "All Rounder", "Allosaur"])
def test_a_ship_may_be_the_sum_of_two_others(tmp_path, name):
    assert load(tmp_path, f"Skiff,1,1\nYawl,1,1\n{name},2,2") == (["Skiff", "Yawl", name], [])


@pytest.mark.parametrize(
    ("row", "message"),
    [("Max,3,3", "could be a name, or the maximum"), ("All ships,5,4", "does not follow")],
)
def test_a_row_that_could_be_either_is_refused(tmp_path, row, message):
    with pytest.raises(InputError, match=message):
        load(tmp_path, f"Sloop,2,2\nCutter,3,3\n{row}")
