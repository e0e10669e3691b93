"""Rams."""

import pytest

from tests.games.star_crashers.position import start


@pytest.mark.parametrize(
    ("name", "damage", "roll"),
    [
        ("Fighter", 0, "6"),
        ("Bomber", 0, "6"),
        ("Scout", 0, "6"),
        ("Grappler", 0, "16"),
        ("Freighter", 0, "16"),
        ("Cruiser", 0, "16"),
        ("Battleship", 0, "116"),
        ("Carrier", 0, "116"),
        ("Cruiser", 1, "16"),
        ("Carrier", 2, "116"),
    ],
)
def test_a_ship_moves_into_contact_and_rams_with_base_dice_despite_damage(name, damage, roll):
    game, ship = start(name)
    pirate = ship.put(damage=damage).ram(game.enemy("ambush", 5), f"{roll} 55")
    assert (pirate.damage, ship.damage, ship.at, game.credits) == (1, damage, (4, 0), [1, 0])


def test_a_damaged_target_meets_a_ram_with_its_base_dice():
    game, scout = start("Scout")
    assert scout.ram(game.enemy("leviathan", damage=2), "5 115").damage == 2


def test_a_ram_needs_a_move_that_makes_contact():
    game, scout = start("Scout")
    pirate = game.enemy("ambush", 8.9)
    assert scout.can("ram", pirate)
    assert not scout.can("ram", game.enemy("ambush", 9.1))
    game.scenery(4, 3)
    assert not scout.can("ram", pirate)


@pytest.mark.parametrize(
    ("name", "roll", "hits"), [("Scout", "1", 1), ("Cruiser", "11", 1), ("Carrier", "111", 0)]
)
def test_a_lost_ram_costs_a_hit_unless_the_target_is_smaller(name, roll, hits):
    game, ship = start(name, hits="per-die")
    pirate = ship.ram(game.enemy("ambush"), f"{roll} 66")
    assert (ship.damage, pirate.damage) == (hits, 0)


def test_size_is_base_dice_whatever_the_damage():
    game, cruiser, carrier = start("Cruiser Carrier")
    pirate = game.enemy("ambush", damage=1)
    cruiser.ram(pirate, "11 66")
    carrier.put(damage=1).ram(pirate, "111 66")
    assert (cruiser.damage, carrier.damage) == (1, 1)


def test_a_tied_ram_harms_nobody():
    game, scout = start("Scout")
    assert (scout.ram(game.enemy("ambush"), "4 41").damage, scout.damage) == (0, 0)


def test_a_ship_rams_once_a_turn():
    game, scout = start("Scout")
    pirate = scout.ram(game.enemy("ambush"), "4 41")
    assert not scout.can("ram", pirate)
    assert not scout.can("ram", game.enemy("mines", 2))
    game.next_round("11 1 11 1 11 1")
    assert scout.can("ram", pirate)


def test_the_grappler_has_no_extra_die_when_rammed():
    game, grappler = start("Grappler")
    grappler.flip(game.blip("leviathan"), "211 1")
    assert grappler.crippled


def test_backlash_earns_the_defender_the_credit_for_the_hit():
    game, carrier = start("Carrier")
    blip = carrier.flip(game.blip("leviathan"), "111 611")
    assert (blip.enemy.damage, game.credits) == (1, [1, 0])
