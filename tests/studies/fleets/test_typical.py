import pytest

from sim.kit.fleets import cost, legal_fleets, namer
from sim.studies.fleets.ranking import rank_fleets, ranking_table
from sim.studies.fleets.typical import MOST_FLEETS, typical_fleets
from tests.toy_game import UNITS, Toy, context, unit

CROWD = (*UNITS, *(unit(f"Own {n}", 1.5, 2, own=True) for n in range(20)))
ODD = (unit("Dart", 0.3, 1), unit("Ghost", None, 1), unit("Ark", 2, banned="lost"), UNITS[3])


def test_there_are_a_mix_flagships_and_specialists():
    assert [*map(namer(UNITS), typical_fleets(context()))] == [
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
    typical = typical_fleets(context(setup))
    assert 2 <= len(set(typical)) == len(typical) <= MOST_FLEETS
    fleets = legal_fleets([*map(namer(setup.units), typical)], setup)
    assert [fleet.counts for fleet in fleets] == typical
    for fleet in fleets:
        left = setup.budgets[0] - cost(fleet.counts, setup.units)
        assert left < setup.units[0].cost or sum(fleet.counts) == setup.fleet_limit


def test_each_is_ranked_on_more_than_its_screening_and_none_outshines_a_finalist():
    ranking = ranking_table(rank_fleets(context(Toy(worth=(1, 1.4, 2, 3))), 3000))
    typical, finalists = ranking[ranking["typical"]], ranking[ranking["finalist"]]
    assert len(typical) == 7
    assert set(typical["stage"]) == {"heats", "final"}
    assert typical.query("not finalist")["win_share"].max() <= finalists["win_share"].min()
