"""The Galleon of Death. Its die comes before the ambusher's shot."""

import pytest

from tests.games.star_crashers.position import start


def test_without_the_variant_no_die_is_rolled():
    game, scout = start("Scout")
    scout.flip(game.blip("ambush"), "61 5")
    assert scout.damage == 1


@pytest.mark.parametrize("dice", ["6 1116 5", "5 16 5", "1 16 5"])
def test_only_a_six_makes_the_ambusher_a_four_dice_galleon(dice):
    game, scout = start("Scout", galleon_of_death=True)
    scout.flip(game.blip("ambush"), dice)
    assert scout.damage == 1


def test_each_ambush_rolls_until_the_galleon_has_come():
    game, scout, bomber = start("Scout Bomber", galleon_of_death=True)
    scout.flip(game.blip("ambush"), "5 11 1")
    scout.flip(game.blip("ambush"), "6 1111 1")
    bomber.flip(game.blip("ambush"), "61 1")
    assert bomber.damage == 1


def test_it_takes_four_hits_at_a_credit_each_and_never_comes_again():
    game, finder, first, second = start("Scout Scout Scout", galleon_of_death=True)
    galleon = finder.flip(game.blip("ambush"), "6 1111 1").enemy
    finder.shoot(galleon, "6 5555")
    first.shoot(galleon, "6 555")
    first.shoot(galleon, "6 55")
    assert galleon.on_table
    second.shoot(galleon, "6 5")
    second.flip(game.blip("ambush"), "11 1")
    assert (galleon.on_table, game.credits) == (False, [4, 0])


def test_damaged_it_rams_with_four_dice_outsizes_a_carrier_and_then_shoots():
    game, carrier = start("Carrier", galleon_of_death=True)
    galleon = carrier.flip(game.blip("ambush"), "6 1111 111").enemy
    carrier.shoot(galleon, "6 1111")
    game.next_round("1111 666 116 555")
    assert (galleon.damage, carrier.damage) == (1, 1)


def test_it_loots_and_runs_like_any_pirate():
    game, scout = start("Scout", galleon_of_death=True)
    game.give(5)
    galleon = scout.flip(game.blip("ambush"), "6 6111 1").enemy
    game.next_round()
    game.next_round()
    assert (galleon.loot, galleon.at, game.credits) == (2, (1, -8), [3, 0])


def test_an_ambush_that_brings_back_the_leviathan_rolls_no_die():
    game, scout = start("Scout", galleon_of_death=True)
    monster = game.enemy("leviathan")
    game.next_round("111 1")
    assert scout.flip(game.blip("ambush"), "111 1").enemy is monster
