from fractions import Fraction

import pytest

from sim.inputs.errors import InputError
from sim.kit.fleets import cost, legal_fleets, namer, on_one_line
from tests.toy_game import UNITS, Toy, team_toy, unit


def test_a_fleet_keeps_its_name_as_typed():
    (fleet,) = legal_fleets(["a TITAN and 2 darts"], Toy())
    assert (fleet.name, fleet.counts) == ("a TITAN and 2 darts", (2, 0, 0, 1))


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("dart\nTitan\ndart\n", "Titan, 2 Darts"),
        ("Night Watch [7pts]\n- 2x dart [2pts]\n- titan\nTotal: 5", "Night Watch: Titan, 2 Darts"),
        ("## Ours: the best\n1. dart\n2. moth", "Dart, Moth"),
        (" a titan and a dart\n", "a titan and a dart"),
    ],
)
def test_an_army_list_has_a_name_of_one_line_that_reads_back(text, name):
    assert on_one_line(text, Toy()) == name
    typed, named = legal_fleets([text, name], Toy())
    assert typed.counts == named.counts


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


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ("2 darts, MOTH & titan", ("2 darts, MOTH", (2, 1, 0, 0, 0, 0)), "titan"),
        ("dart&titan", ("dart", (1, 0, 0, 0, 0, 0)), "titan"),
        ("2x R&D & R&D", ("2x R&D", (0, 0, 0, 0, 2, 0)), "R&D"),
        ("Maß & Zahl & dart, R&D", ("Maß & Zahl", (0, 0, 0, 0, 0, 1)), "dart, R&D"),
    ],
)
def test_partners_are_split_at_an_ampersand_that_is_in_no_ships_name(text, first, second):
    setup = team_toy(units=(*UNITS, unit("R&D", 1), unit("Maß & Zahl", 1)))
    (team,) = legal_fleets([text], setup)
    assert team.name == text
    assert (team.partners[0].name, team.partners[0].counts) == first
    assert team.partners[1] == legal_fleets([second], setup)[0]


@pytest.mark.parametrize(
    ("teams", "setup", "message"),
    [
        (["dart & moth"], Toy(), "no teams. Add --set teams=true"),
        (["dart & moth"], team_toy(shared_fleets=True), "team_fleets=shared they split one"),
        (["dart & moth & dart"], team_toy(), "names 3 partners, and a team has 2"),
        (["dart &"], team_toy(), "A side of the '&' in 'dart &' has no ships"),
        (["mth & dart"], team_toy(), "'mth'"),
        (["dart & 3 titans"], team_toy(), "'3 titans' costs 9 points, over the budget of 7"),
        (["dart"] * 4, team_toy(points=(7, 5)), "needs 2 teams, not 4"),
        (["7 darts", "dart"], team_toy(points=(7, 7, 5, 5)), "budget of 5.*seats 1 and 3"),
    ],
)
def test_an_illegal_team_is_refused_with_the_reason(teams, setup, message):
    with pytest.raises(InputError, match=message):
        legal_fleets(teams, setup)


def test_each_partner_has_the_budget_of_their_seat():
    teams = legal_fleets(["7 darts & 5 darts", "6 darts & 4 darts"], team_toy(points=(7, 6, 5, 4)))
    assert [team.counts[0] for team in teams] == [12, 10]
