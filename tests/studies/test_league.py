import pytest

from sim.kit.fleets import cost, legal_fleets
from sim.studies.compare.league import MOST_FLEETS, typical_fleets
from tests.toy_game import UNITS, Toy, context, unit

CROWD = (*UNITS, *(unit(f"Own {n}", 1.5, 2, own=True) for n in range(20)))
ODD = (unit("Dart", 0.3, 1), unit("Ghost", None, 1), unit("Ark", 2, banned="lost"), UNITS[3])


def test_the_league_has_a_mix_flagships_and_specialists():
    assert [fleet.name for fleet in typical_fleets(context())] == [
        "4 Darts, 3 Moths",
        "Barge, 3 Darts, 2 Moths",
        "Titan, 2 Darts, 2 Moths",
        "7 Darts",
        "7 Moths",
        "3 Barges, Dart",
        "2 Titans, Dart",
    ]


@pytest.mark.parametrize(
    "setup", [Toy(points=(2,)), Toy(points=(30,)), Toy(units=CROWD), Toy(units=ODD)]
)
def test_its_fleets_are_legal_full_and_distinct_under_other_rules(setup):
    fleets = typical_fleets(context(setup))
    assert 2 <= len({fleet.counts for fleet in fleets}) == len(fleets) <= MOST_FLEETS
    assert legal_fleets([fleet.name for fleet in fleets], setup) == fleets
    for fleet in fleets:
        left = setup.budgets[0] - cost(fleet.counts, setup.units)
        assert left < setup.units[0].cost or sum(fleet.counts) == setup.fleet_limit
