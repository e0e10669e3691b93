import pytest

from sim.inputs.errors import InputError
from sim.kit.fleets import Fleet
from sim.studies.compare.standings import compare_fleets
from sim.studies.values.tables import ship_values
from tests.toy_game import UNITS, Toy, context

FLEETS = [Fleet("darts", (7, 0, 0, 0)), Fleet("few", (0, 5, 0, 0)), Fleet("big", (0, 0, 2, 1))]


def test_play_stops_soon_after_the_interval_is_narrow_enough():
    table = context(precision=0.005)
    fleets = compare_fleets(table, FLEETS, 30_000)["fleets"]
    assert 0.0045 < (fleets["win_share_high"] - fleets["win_share"]).max() <= 0.005
    (sample,) = table.runner.samples
    again = compare_fleets(context(), FLEETS, sample.games)["fleets"]
    assert again["win_share"].tolist() == pytest.approx(fleets["win_share"].tolist(), abs=1e-12)


def test_a_precision_out_of_reach_is_refused_after_the_first_look():
    table = context(precision=1e-200)
    with pytest.raises(InputError, match=r"Ask for 0\.000\d+ or more"):
        compare_fleets(table, FLEETS, 30_000)
    assert table.runner.samples[0].games == 2400


def test_what_can_never_be_measured_does_not_play_for_ever():
    table = context(Toy(units=UNITS[:2], worth=(0, 0)), precision=0.1)
    assert ship_values(table, 1000)["values"]["value"].isna().all()
    assert table.runner.samples[0].games < 500_000
