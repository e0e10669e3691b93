"""Shots, at enemies and by them."""

import pytest

from tests.games.star_crashers.position import off_starbase, start


@pytest.mark.parametrize(
    ("name", "roll"),
    [
        ("Fighter", "6"),
        ("Bomber", "16"),
        ("Scout", "6"),
        ("Grappler", "6"),
        ("Freighter", "6"),
        ("Cruiser", "16+1"),
        ("Battleship", "116+1"),
        ("Carrier", "6"),
    ],
)
def test_each_ship_shoots_with_its_own_dice_for_one_action(name, roll):
    game, ship = start(name)
    pirate = ship.shoot(game.enemy("ambush", 8), f"{roll} 55")
    assert (pirate.damage, ship.actions, ship.at) == (1, 1, (0, 0))


@pytest.mark.parametrize(
    ("name", "damage", "roll"),
    [
        ("Fighter", 0, "16"),
        ("Bomber", 0, "6"),
        ("Scout", 0, "6"),
        ("Grappler", 0, "6"),
        ("Freighter", 0, "16"),
        ("Cruiser", 0, "16+1"),
        ("Battleship", 0, "116+1"),
        ("Carrier", 0, "116"),
        ("Freighter", 1, "6"),
        ("Carrier", 1, "16"),
        ("Battleship", 2, "6+1"),
    ],
)
def test_each_ship_defends_with_its_own_dice_less_damage(name, damage, roll):
    game, ship = start(name)
    ship.put(damage=damage).flip(game.blip("meteors"), f"55 {roll}")
    assert ship.damage == damage


@pytest.mark.parametrize("dice", ["4 41", "3 41"])
def test_a_tied_or_lost_shot_harms_nobody(dice):
    game, scout = start("Scout")
    pirate = scout.shoot(game.enemy("ambush"), dice)
    assert (pirate.damage, scout.damage, game.credits) == (0, 0, [0, 0])


@pytest.mark.parametrize(
    ("damage", "at", "roll"),
    [
        (1, 8, "16"),
        (2, 8, "6"),
        (0, 8.1, "16"),
        (0, 16, "16"),
        (0, 16.1, "6"),
        (0, 24, "6"),
        (1, 16, "6"),
    ],
)
def test_each_hit_and_each_further_stick_costs_a_die(damage, at, roll):
    game, battleship = start("Battleship")
    pirate = battleship.put(damage=damage).shoot(game.enemy("ambush", at), f"{roll}+1 55")
    assert pirate.damage == 1


@pytest.mark.parametrize(
    ("name", "damage", "reach"),
    [
        ("Fighter", 0, 8),
        ("Carrier", 0, 8),
        ("Freighter", 0, 8),
        ("Bomber", 0, 16),
        ("Cruiser", 0, 16),
        ("Cruiser", 1, 8),
        ("Battleship", 0, 24),
    ],
)
def test_range_ends_with_the_last_die_and_a_reroll_adds_none(name, damage, reach):
    game, ship = start(name)
    assert ship.put(damage=damage).can("shoot", game.enemy("ambush", reach))
    assert ship.can("shoot", game.enemy("ambush", reach + 1e-13)), "rounding is not range"
    assert not ship.can("shoot", game.enemy("ambush", reach + 0.1))


@pytest.mark.parametrize(("offset", "clear"), [(0, False), (0.9, False), (1.1, True)])
def test_scenery_on_the_line_blocks_a_shot(offset, clear):
    game, scout = start("Scout")
    game.scenery((4, offset), 1)
    assert scout.can("shoot", game.enemy("ambush", 8)) == clear


def test_the_starbase_blocks_a_shot():
    game, scout = start("Scout")
    assert not scout.put(off_starbase(1)).can("shoot", game.enemy("ambush", off_starbase(-5)))


def test_ships_blips_and_scenery_behind_the_target_block_nothing():
    game, scout, rival = start("Scout", "Carrier")
    rival.put(2)
    game.blip("mines", 3)
    game.scenery(7, 1)
    assert scout.can("shoot", game.enemy("ambush", 5))


@pytest.mark.parametrize("verb", ["shoot", "ram"])
def test_players_do_not_attack_each_other(verb):
    _, cruiser, own, rival = start("Cruiser Scout", "Scout")
    assert not cruiser.can(verb, own)
    assert not cruiser.can(verb, rival)


@pytest.mark.parametrize(("dice", "hits"), [("21+6 55", 1), ("51+6 55", 1), ("21+5 55", 0)])
def test_an_attacker_that_is_not_winning_rerolls(dice, hits):
    game, cruiser = start("Cruiser")
    assert cruiser.shoot(game.enemy("ambush"), dice).damage == hits


def test_a_winning_attacker_keeps_its_die():
    game, cruiser = start("Cruiser")
    assert cruiser.put(damage=1).shoot(game.enemy("ambush"), "6+1 55").damage == 1


@pytest.mark.parametrize(("dice", "hits"), [("51+3 43", 1), ("51+2 43", 0)])
def test_the_die_rerolled_is_the_lowest(dice, hits):
    game, cruiser = start("Cruiser", dice="sum")
    assert cruiser.shoot(game.enemy("ambush"), dice).damage == hits


def test_a_worse_reroll_stands():
    game, cruiser = start("Cruiser")
    cruiser.put(damage=1).shoot(game.enemy("mines"), "4+1 4")
    assert cruiser.damage == 2


@pytest.mark.parametrize(("dice", "damage"), [("55 4+5", 1), ("55 4+4", 2), ("55 5+1", 1)])
def test_a_defender_rerolls_only_when_losing(dice, damage):
    game, cruiser = start("Cruiser")
    cruiser.put(damage=1).flip(game.blip("meteors"), dice)
    assert cruiser.damage == damage
