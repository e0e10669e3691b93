"""Repair rolls and cripples."""

import pytest

from tests.games.star_crashers.position import start


@pytest.mark.parametrize(
    ("dice", "left"), [("432", 2), ("511", 1), ("611", 1), ("561", 0), ("666", 0)]
)
def test_a_damaged_ship_rolls_full_dice_and_each_five_or_six_mends_a_hit(dice, left):
    _, carrier = start("Carrier")
    carrier.put(damage=2).repair(carrier, dice)
    assert (carrier.damage, carrier.actions) == (left, 1)


@pytest.mark.parametrize(
    ("name", "dice"),
    [
        ("Fighter", "5"),
        ("Bomber", "5"),
        ("Scout", "5"),
        ("Grappler", "15"),
        ("Freighter", "115"),
        ("Cruiser", "15"),
        ("Battleship", "115"),
        ("Carrier", "115"),
    ],
)
def test_a_ship_repairs_anyone_s_ship_with_its_own_dice_and_for_no_pay(name, dice):
    game, ship, rival = start(name, "Carrier")
    ship.repair(rival.put(1, damage=2), dice)
    assert (rival.damage, game.credits) == (1, [0, 0])


def test_only_a_damaged_player_s_ship_within_an_inch_can_be_repaired():
    game, scout, far, sound = start("Scout Cruiser Cruiser")
    patients = far.put(1.1, damage=1), sound, scout, game.enemy("ambush", damage=1)
    assert not any(scout.can("repair", patient) for patient in patients)


def test_one_success_gives_a_cripple_one_die():
    game, scout, battleship = start("Scout Battleship")
    scout.repair(battleship.put(damage=3), "5")
    assert battleship.shoot(game.enemy("ambush"), "6+1 55").damage == 1


@pytest.mark.parametrize(("settings", "left"), [({}, 2), ({"cripple_repair": "per-success"}, 1)])
def test_a_cripple_comes_back_with_one_die_or_with_one_for_each_success(settings, left):
    _, carrier = start("Carrier", **settings)
    carrier.put(damage=3).repair(carrier, "561")
    assert carrier.damage == left


def test_a_cripple_repaired_before_it_acts_has_two_actions():
    _, scout, cruiser = start("Scout Cruiser")
    scout.repair(cruiser.put(damage=2), "5")
    cruiser.move(8)
    cruiser.move(16)
    assert cruiser.at == (16, 0)


def test_a_cripple_repaired_after_it_acts_has_none():
    _, scout, cruiser = start("Scout Cruiser")
    cruiser.put(damage=2).repair(cruiser, "11")
    scout.repair(cruiser, "5")
    assert not cruiser.crippled
    assert not cruiser.can("move", 3)


def test_a_cripple_that_repairs_itself_has_spent_its_turn():
    _, cruiser, _ = start("Cruiser Scout")
    cruiser.put(damage=2).repair(cruiser, "66")
    assert not cruiser.crippled
    assert not cruiser.can("move", 3)


def test_a_cripple_is_never_destroyed():
    game, scout = start("Scout")
    scout.put(damage=1)
    game.enemy("leviathan")
    game.next_round("666 1")
    assert (scout.on_table, scout.damage) == (True, 1)
