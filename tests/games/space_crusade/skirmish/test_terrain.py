"""Cover, digging in, levels and sight."""

import numpy as np
import pytest

from sim.games.space_crusade.skirmish.rules.grid import SIZE, SQUARES, as_seen_by, square_at
from sim.games.space_crusade.skirmish.rules.queries import sees
from sim.games.space_crusade.skirmish.sight import sight_rows
from sim.games.space_crusade.skirmish.terrain import read_terrain
from tests.games.space_crusade.skirmish.position import END, TERRAIN, Position, move_to, red

OPEN, WALL, WOOD, BUILDING, BUNKER = (9, 2), (20, 5), (10, 20), (30, 10), (3, 12)


def armour_met(dice, game):
    """By the chief of the second side, who loses a life for each point of a 6 above it."""
    before = game.lives("2A")[0]
    dice += red(3, 3)
    game.activate("1A", game.shot("2A"), END)
    return 6 - (before - game.lives("2A")[0])


def duel(target, firer=(9, 1), **settings):
    return Position("commander", "commander", **settings).at(firer, target)


@pytest.mark.parametrize(
    ("square", "armour"), [(OPEN, 2), (WALL, 3), (WOOD, 3), (BUILDING, 3), (BUNKER, 4)]
)
def test_24_cover_gives_one_and_a_fortification_two(dice, square, armour):
    assert armour_met(dice, duel(square)) == armour


@pytest.mark.parametrize(
    ("square", "settings", "armour"),
    [
        (OPEN, {"dug_in": "both"}, 3),
        (OPEN, {"dug_in": "first-side"}, 2),
        (WOOD, {"dug_in": "second-side"}, 4),
        (WOOD, {"dug_in": "both", "dug_in_stacks": False}, 3),
    ],
)
def test_24_infantry_start_dug_in(dice, square, settings, armour):
    assert armour_met(dice, duel(square, **settings)) == armour


def test_24_digging_in_ends_with_a_move_or_with_the_first_round(dice):
    assert armour_met(dice, duel(OPEN, dug_in="both").next_round()) == 2
    game = Position("commander, scout", "commander", dug_in="both").at((9, 1), (1, 1), OPEN)
    game.activate("1B", END).activate("2A", move_to(9, 3), END)
    assert armour_met(dice, game) == 2


def test_24_sharing_a_piece_cancels_the_bonuses(dice):
    assert armour_met(dice, duel(WOOD, (13, 22), dug_in="both")) == 2


def test_24_a_vehicle_gets_neither_bonus(dice):
    game = Position("missile launcher", "dreadnought", dug_in="both").at((9, 1), WOOD)
    dice += [*red(3, 2), 6]
    game.activate("1A", game.shot(heavy="2A"))
    assert game.lives("2A") == [0]


@pytest.mark.parametrize(("start", "end"), [(30, 33), (31, 34), (32, 35)])
def test_25_going_up_a_level_costs_four_squares(start, end):
    game = Position("marine", "marine").at((start, 14), (1, 1)).activate("1A", move_to(35, 14))
    assert game.squares("1A")[0][0] == end
    assert game.results[0].climbs == 1


def test_25_coming_down_costs_nothing_more():
    game = Position("marine", "marine").at((33, 14), (1, 1)).activate("1A", move_to(20, 14))
    assert game.squares("1A") == [(27, 14)]


def test_25_there_is_no_melee_between_levels():
    game = Position("marine", "marine").at((32, 14), (33, 14)).activate("1A")
    assert not game.allows(game.assault("2A"))


def test_25_a_vehicle_stays_out_of_buildings():
    game = Position("dreadnought", "marine").at((28, 14), (1, 1)).activate("1A", move_to(34, 14))
    assert game.squares("1A")[0][0] == 29


@pytest.mark.parametrize(
    ("one", "other", "seen"),
    [
        ((1, 23), (15, 23), True),  # the sixth square of the wood
        ((1, 23), (16, 23), False),
        ((1, 23), (21, 23), False),
        ((1, 13), (6, 13), True),
        ((1, 13), (7, 13), False),  # through a bunker only four squares wide
        ((10, 23), (16, 23), True),  # both within the wood
        ((10, 23), (17, 23), False),
        ((14, 23), (35, 23), True),  # out of one wood and into another
        ((19, 6), (30, 6), True),  # over a wall
    ],
)
def test_25_sight_reaches_six_squares_in_and_never_through(one, other, seen):
    table = Position("marine", "marine").table
    assert sees(table, square_at(*one), square_at(*other)) == seen


def test_25_sight_is_mutual_and_the_same_from_both_edges():
    rows = sight_rows(read_terrain(TERRAIN), 6, 99, False)
    seen = np.unpackbits(rows.view(np.uint8), axis=1, bitorder="little").reshape(SQUARES, SQUARES)
    squares = np.array([square_at(x, y) for x in range(1, SIZE + 1) for y in range(1, SIZE + 1)])
    table, turned = (seen[each][:, each] for each in (squares, as_seen_by(1, squares)))
    assert (table == table.T).all()
    assert (table == turned).all()
    assert 0 < table.sum() == seen.sum() < table.size


def test_guns_reach_no_further_than_the_range():
    table = Position("marine", "marine", shooting_range=5).table
    assert [sees(table, square_at(1, 1), square_at(x, 4)) for x in (6, 7)] == [True, False]


@pytest.mark.parametrize("over", [True, False])
def test_an_upper_floor_may_see_over_woods(over):
    reach = {"shooting_range": 16} if over else {}
    table = Position("marine", "marine", upstairs_sees_over_woods=over, **reach).table
    assert sees(table, square_at(34, 15), square_at(34, 31)) == over
    assert not sees(table, square_at(34, 16), square_at(34, 31))


def test_a_figure_with_too_little_move_left_stays_downstairs():
    game = Position("marine", "marine").at((29, 14), (1, 1)).activate("1A", move_to(35, 14))
    assert game.results[0].climbs == 0
