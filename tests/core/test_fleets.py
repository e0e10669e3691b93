from fractions import Fraction

import pytest

from sim.core.errors import InputError
from sim.core.fleets import cost, legal_fleets, namer
from tests.toy_game import UNITS, Toy, unit


def test_a_fleet_keeps_its_name_as_typed():
    (fleet,) = legal_fleets(["a TITAN and 2 darts"], Toy())
    assert (fleet.name, fleet.counts) == ("a TITAN and 2 darts", (2, 0, 0, 1))


def test_fractional_costs_add_up_exactly():
    setup = Toy(units=(unit("Dart", 0.7, 1),))
    (fleet,) = legal_fleets(["10 darts"], setup)
    assert cost(fleet.counts, setup.units) == Fraction(7)


def test_a_handicap_belongs_to_the_fleets_in_typed_order():
    handicap = Toy(points=(7, 5, 5))
    assert len(legal_fleets(["7 darts", "5 darts", "5 moths"], handicap)) == 3
    with pytest.raises(InputError, match="'7 darts' costs 7 points, over the budget of 5"):
        legal_fleets(["5 darts", "7 darts", "5 moths"], handicap)
    with pytest.raises(InputError, match="needs 3 fleets, not 4"):
        legal_fleets(["dart"] * 4, handicap)


@pytest.mark.parametrize(
    ("fleet", "message"),
    [
        ("3 titans", "costs 9 points, over the budget of 7.*--set points=9"),
        ("5 darts", "has 5 ships.* is 4"),
        ("ghost", "Ghost has no cost"),
        ("ark", "Ark is banned.*all were lost"),
    ],
)
def test_an_illegal_fleet_is_refused_with_the_reason(fleet, message):
    units = (*UNITS, unit("Ghost", None, 1), unit("Ark", 2, banned="all were lost"))
    with pytest.raises(InputError, match=message):
        legal_fleets([fleet], Toy(units=units, fleet_limit=4))


def test_a_fleet_is_named_biggest_ship_first():
    assert namer(UNITS)((3, 1, 0, 1)) == "Titan, 3 Darts, Moth"
