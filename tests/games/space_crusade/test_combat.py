"""The base game's dice, profiles, weapons and melee."""

import pytest

from sim.engine.streams import Stream
from sim.games.space_crusade.boarding.rules.action import Verb
from sim.games.space_crusade.dice import RED, WHITE, roll
from tests.games.space_crusade.position import (
    AXE,
    CANNON,
    COMMANDER,
    DOOR_A,
    GLOVE,
    MARINE,
    MISSILE,
    PLASMA,
    STEALER,
    WALKER,
    A,
    C,
    D,
    G,
    H,
    M,
    O,
    Position,
    configured,
    dice,
    place_of,
)


@pytest.mark.parametrize(("die", "faces"), [(WHITE, [0, 0, 0, 0, 1, 2]), (RED, [0, 0, 0, 1, 2, 3])])
def test_the_faces_of_each_die(die, faces):
    with dice("1 2 3 4 5 6"):
        assert [roll(Stream(), die, False).total for _ in faces] == faces


@pytest.mark.parametrize(
    ("kind", "move", "armour", "life", "guns", "melee", "points"),
    [
        (MARINE, 6, 2, 1, ["2W"], "2W", 5),
        (CANNON, 4, 2, 1, ["2R cannon"], "2W", 10),
        (MISSILE, 4, 2, 1, ["2R missile"], "2W", 10),
        (PLASMA, 4, 2, 1, ["2R plasma"], "2W", 10),
        (COMMANDER, 6, 2, 6, ["2R"], "2W", 10),
        (AXE, 6, 2, 6, ["2W"], "2R", 10),
        (GLOVE, 6, 2, 6, [], "2R+2W", 10),
        (G, 8, 0, 1, ["2W"], "1W", 2),
        (O, 6, 1, 1, ["2W"], "2W", 3),
        (M, 6, 2, 1, ["2W"], "2W", 5),
        (H, 4, 2, 1, ["2R missile"], "2W", 10),
        (C, 6, 2, 1, ["2R"], "2W", 10),
        (A, 4, 2, 1, ["3W"], "2R", 10),
        (D, 4, 4, 3, ["2W", "2R cannon", "2R missile"], "2R+2W", 25),
        (STEALER, 8, 3, 1, [], "2R", 0),
    ],
)
def test_each_profile(kind, move, armour, life, guns, melee, points):
    profile = configured().profiles[kind]
    assert (profile.move, profile.armour, profile.life) == (move, armour, life)
    assert (list(map(str, profile.guns)), profile.as_row()["melee"]) == (guns, melee)
    assert profile.points == points


@pytest.mark.parametrize(
    ("alien", "roll", "life"),
    [(G, "W0 W0", 1), (G, "W1 W0", 0), (O, "W1 W0", 1), (O, "W1 W1", 0), (A, "W2 W0", 1)],
)
def test_a_shot_must_beat_armour(alien, roll, life):
    position = Position({(0, 5): MARINE}, {(15, 5): alien}).take((0, 5)).shoot((15, 5), roll)
    assert position[15, 5].life == life


def test_life_lost_is_the_total_less_armour():
    position = Position({(0, 5): COMMANDER}, {(9, 5): C}).end_round("R3 R2")
    assert position[0, 5].life == 6 - (5 - 2)


def test_a_range_can_be_set():
    position = Position({(0, 5): MARINE}, {(4, 6): G, (5, 5): G}, shooting_range=4).take((0, 5))
    assert position.allows(Verb.SHOOT, (4, 6))
    assert not position.allows(Verb.SHOOT, (5, 5))


def test_a_glove_commander_cannot_shoot_and_nobody_aims_at_a_friend():
    position = Position({(0, 5): GLOVE, (0, 6): MARINE}, {(5, 5): G})
    assert not position.take((0, 5)).allows(Verb.SHOOT, (5, 5))
    assert not position.take((0, 6)).allows(Verb.SHOOT, (0, 5))


@pytest.mark.parametrize(
    ("roll", "lives"), [("R3 R0", [0, 0, 1, 1]), ("R2 R0", [0, 1, 1, 1]), ("R1 R0", [1, 0, 1, 1])]
)
def test_an_assault_cannon_divides_its_total_among_visible_targets(roll, lives):
    aliens = {(4, 5): O, (4, 6): G, (8, 5): G, (5, 0): G}
    position = Position({(0, 5): CANNON}, aliens).take((0, 5)).shoot((4, 5), roll)
    assert position.lives(*aliens) == lives


def test_a_missile_puts_its_total_on_the_square_and_its_higher_die_around():
    aliens = {(6, 5): A, (7, 5): A, (6, 4): O, (7, 6): G, (8, 5): G, (7, 4): G}
    position = Position({(0, 5): MISSILE}, aliens).take((0, 5)).shoot((6, 5), "R1 R2")
    assert position.lives(*aliens) == [0, 1, 0, 0, 1, 1]


def test_a_missile_may_be_aimed_at_an_empty_square():
    position = Position({(0, 5): MISSILE}, {(6, 4): G}).take((0, 5)).shoot((6, 5), "R1 R0")
    assert position[6, 4].life == 0


@pytest.mark.parametrize("friendly_fire", [True, False])
def test_plasma_burns_everyone_along_one_line(friendly_fire):
    marines, aliens = (
        {(0, 5): PLASMA, (2, 5): MARINE},
        {(4, 5): A, (15, 5): A, (5, 6): G, (16, 5): G},
    )
    position = Position(marines, aliens, friendly_fire=friendly_fire).take((0, 5))
    assert not position.allows(Verb.SHOOT, (5, 6))
    position.shoot((4, 5), "R2 R1")
    assert position.lives(*aliens) == [0, 0, 1, 1]
    assert position[2, 5].life == (0 if friendly_fire else 1)


def test_plasma_runs_along_a_diagonal():
    aliens = {(1, 1): O, (4, 4): O, (2, 1): G}
    position = Position({(0, 0): PLASMA}, aliens).take((0, 0)).shoot((1, 1), "R2 R0")
    assert position.lives(*aliens) == [0, 0, 1]


def test_a_missile_harms_friends():
    position = Position({(0, 5): MISSILE, (6, 6): MARINE}, {(6, 5): G})
    assert position.take((0, 5)).shoot((6, 5), "R3 R0")[6, 6].life == 0


@pytest.mark.parametrize(
    ("roll", "lives"),
    [("W1 W0 R0 R0", [6, 0]), ("W2 W0 R1 R1", [6, 1]), ("W1 W0 R3 R2", [2, 1])],
)
def test_the_loser_of_a_melee_loses_the_difference_whatever_its_armour(roll, lives):
    position = Position({(3, 5): COMMANDER}, {(4, 5): STEALER}).take((3, 5)).strike((4, 5), roll)
    assert position.lives((3, 5), (4, 5)) == lives


def test_armour_can_be_made_to_count_in_melee():
    position = Position({(3, 5): COMMANDER}, {(4, 5): STEALER}, melee_ignores_armour=False)
    assert position.take((3, 5)).strike((4, 5), "W0 W0 R3 R0")[3, 5].life == 5


def test_melee_is_between_orthogonal_neighbours_with_nothing_between():
    aliens = {(2, 6): G, (3, 6): G, (4, 5): G, (2, 4): G}
    position = Position({(2, 5): MARINE}, aliens).take((2, 5))
    assert [position.allows(Verb.MELEE, place) for place in aliens] == [True, False, False, False]
    assert position.open(DOOR_A).allows(Verb.MELEE, (2, 4))


def test_a_dreadnought_fills_four_squares_and_a_blast_hits_it_once():
    position = Position({(0, 6): MISSILE}, {(8, 5): D}, **{"figure.dreadnought.armour": 2})
    filled = {n for n, who in enumerate(position.table.occupant) if who == position.ids[8, 5]}
    assert set(map(place_of, filled)) == {(8, 5), (9, 5), (8, 6), (9, 6)}
    assert position.take((0, 6)).shoot((8, 6), "R3 R0")[8, 5].life == 2


@pytest.mark.parametrize(
    ("roll", "guns"),
    [
        ("R2 R2", ["bolter", "cannon", "missile"]),
        ("R3 R2", ["bolter", "cannon"]),
        ("R3 R3", ["bolter"]),
    ],
)
def test_a_dreadnought_sheds_a_heavy_weapon_for_each_life_lost(roll, guns):
    position = Position({(0, 5): COMMANDER}, {(8, 5): D}).take((0, 5)).shoot((8, 5), roll)
    assert [shot["gun"] for shot in position.end_round().events("shoot")[1:]] == guns


def test_a_dreadnought_fires_its_weapons_separately():
    position = Position({(0, 5): CANNON, (0, 6): MARINE}, {(8, 5): D}).end_round("W2 W2 ...")
    assert [place for _, place in position.attacks()] == [(0, 5), (0, 6), (0, 6)]


def test_a_dreadnought_passes_a_doorway_but_cannot_stop_in_it():
    position = Position({(1, 5): WALKER}).take((1, 5))
    assert not position.allows(Verb.MOVE, (1, 4))
    assert position.move((1, 3)).where((1, 5)) == (1, 3)
