"""Ships, the table, the deck and where fleets begin."""

from collections import Counter
from itertools import combinations, pairwise
from math import atan2, degrees, dist

import pytest

from sim.inputs.errors import InputError
from tests.games.star_crashers.position import configure, deal


def test_the_stock_ships_cost_what_the_rulebook_asks():
    assert {unit.name: unit.cost for unit in configure().units} == {
        "Fighter": 1,
        "Bomber": 1,
        "Scout": 1,
        "Grappler": 1,
        "Freighter": 2,
        "Cruiser": 2,
        "Battleship": 3,
        "Carrier": 3,
    }


def test_the_default_is_three_players_with_seven_points_each():
    assert configure().budgets == [7, 7, 7]


@pytest.mark.parametrize(("named", "seats"), [(1, 3), (2, 2), (4, 4), (5, 3)])
def test_players_follow_the_fleets_named_if_that_makes_a_game(named, seats):
    assert configure(named).seats == seats


@pytest.mark.parametrize("players", [1, 5])
def test_a_game_takes_two_to_four(players):
    with pytest.raises(InputError, match="players"):
        configure(players=players)


def test_a_list_of_points_is_a_handicap():
    assert configure(points="7,5,5").budgets == [7, 5, 5]
    assert configure(points="7,5", teams=True).budgets == [7, 5, 7, 5]


@pytest.mark.parametrize(
    ("settings", "count"),
    [
        ({}, 21),
        ({"players": 4, "points": 6}, 24),
        ({"points": "7,5,5"}, 17),
        ({"blip_count": 5}, 5),
    ],
)
def test_there_is_a_blip_for_each_point_in_play_unless_set(settings, count):
    assert [blip.status for blip in deal(**settings).blips] == ["face_down"] * count


def mix(**settings):
    return Counter(blip.kind for blip in deal(**settings).blips)


def test_dealing_the_whole_deck_gives_each_card_once():
    others = ["black_hole", "emissary", "leviathan", "meteors", "mines", "raystorm", "survivor"]
    assert mix(blip_count=33) == {"ambush": 6, "salvage": 6} | dict.fromkeys(others, 3)


def test_the_deck_can_be_replaced_or_have_one_count_changed():
    assert mix(deck="21 meteors") == {"meteors": 21}
    changed = mix(blip_count=36, **{"deck.ambush": 9})
    assert (changed["ambush"], changed["salvage"]) == (9, 6)


def test_a_small_deck_is_doubled_until_it_suffices():
    assert mix(deck="2 mines, 1 salvage", blip_count=12) == {"mines": 8, "salvage": 4}


def test_the_deck_is_shuffled_for_each_deal():
    assert len({tuple(blip.kind for blip in deal(number=n).blips) for n in range(4)}) == 4


@pytest.mark.parametrize(
    ("settings", "centre"), [({}, (30, 18)), ({"table_length": 80, "table_width": 50}, (40, 25))]
)
def test_the_starbase_stands_in_the_middle(settings, centre):
    assert deal(**settings).obstacles[0] == (centre, 2)


@pytest.mark.parametrize(("number", "stick"), [(0, 8), (1, 8), (2, 8), (3, 10)])
def test_blips_lie_on_the_table_off_scenery_and_a_stick_from_the_starbase(number, stick):
    game = deal(number=number, stick=stick)
    for blip in game.blips:
        assert 0 <= blip.at[0] <= 60
        assert 0 <= blip.at[1] <= 36
        assert blip.distance_to((30, 18)) >= 2 + stick
        assert all(blip.distance_to(spot) > radius for spot, radius in game.obstacles)


@pytest.mark.parametrize("number", range(3))
def test_blips_are_spread_over_the_whole_table(number):
    blips = deal(number=number).blips
    quarters = Counter((blip.at[0] < 30, blip.at[1] < 18) for blip in blips)
    assert len(quarters) == 4
    assert min(quarters.values()) >= 3
    assert min(a.distance_to(b) for a, b in combinations(blips, 2)) > 4


@pytest.mark.parametrize(("settings", "pieces"), [({}, 6), ({"scenery": 10}, 10)])
def test_scenery_is_one_to_three_inches_in_radius_with_room_to_pass(settings, pieces):
    obstacles = deal(**settings).obstacles
    assert len(obstacles) == 1 + pieces
    assert all(1 <= radius <= 3 for _, radius in obstacles)
    assert all(dist(a, b) > r + s + 1 for (a, r), (b, s) in combinations(obstacles, 2))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_fleets_start_at_the_starbase_evenly_spaced_and_clockwise(players):
    ships = deal(*["Cruiser"] * players).ships
    assert all(2 < ship.distance_to((30, 18)) <= 3 for ship in ships)
    angles = [degrees(atan2(ship.at[1] - 18, ship.at[0] - 30)) for ship in ships]
    steps = [(a - b) % 360 for a, b in pairwise(angles)]
    assert steps == pytest.approx([360 / players] * (players - 1), abs=0.1)


def test_the_starting_angle_changes_with_the_deal():
    assert len({deal("Scout", number=n).ships[0].at for n in range(4)}) == 4


def test_a_fleet_acts_in_a_shuffled_order():
    leaders = {deal("Scout Bomber Cruiser", number=n).fleet(0)[0].name for n in range(12)}
    assert leaders == {"Scout", "Bomber", "Cruiser"}
