"""Under fractional costs, many full fleets waste points, and nobody is judged against those."""

from fractions import Fraction

import pytest

import sim
from sim.kit.catalogue import DEFAULT_GAME, find_game
from sim.kit.fleets import cost, legal_fleets
from sim.studies.fleets.ranking import rank_fleets, ranking_table
from sim.studies.fleets.typical import typical_fleets
from sim.studies.reprice.repricing import reprice_tables
from tests.toy_game import Toy, context, unit

COSTS = (1.4, 1.8, 2.1, 3.5)
UNITS = tuple(map(unit, ("Dart", "Moth", "Barge", "Titan"), COSTS, (1, 1, 2, 3)))
TENTHS = {
    f"ship.{name}.points": points
    for name, points in {"fighter": 0.9, "bomber": 1.2, "cruiser": 2.3, "carrier": 2.8}.items()
}


def test_exactly_fair_costs_leave_no_fleet_an_edge():
    """Against every full fleet, one that spends all 7 points would win 38%."""
    tables = reprice_tables(context(Toy(units=UNITS, worth=COSTS)), 12_000, Fraction("0.1"))
    printed = tables["check"].iloc[0]
    assert printed["edge"] < 0.02
    assert printed["field"] < printed["fleets"]


def test_a_fleet_outside_the_field_can_still_be_the_strongest():
    setup = Toy(units=UNITS, worth=(1.4, 1.8, 4.0, 3.5))
    best = ranking_table(rank_fleets(context(setup), 4000)).iloc[0]
    assert best[["fleet", "points", "in_field"]].tolist() == ["3 Barges", 6.3, False]


def spent(fleets, setup):
    return [cost(fleet.counts, setup.units) for fleet in fleets]


def spent_by_typical(setup):
    return [cost(counts, setup.units) for counts in typical_fleets(context(setup))]


def test_random_and_typical_fleets_spend_their_points():
    setup = find_game(DEFAULT_GAME).configure(TENTHS)
    drawn = sim.simulate(set=TENTHS, plays=600, bot="greedy").tables["plays"]["fleet"].unique()
    assert len(drawn) > 50
    assert min(spent(legal_fleets(list(drawn), setup), setup)) >= Fraction("6.65")
    assert min(spent_by_typical(setup)) >= Fraction("6.65")


@pytest.mark.parametrize("points", [7.5, 7.9])
def test_where_no_fleet_can_spend_so_much_the_nearest_play(points):
    setup = find_game(DEFAULT_GAME).configure({"points": points})
    assert set(spent_by_typical(setup)) == {7}
