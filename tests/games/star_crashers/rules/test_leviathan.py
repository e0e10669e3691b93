"""The Leviathan."""

import pytest

from tests.games.star_crashers.position import start


def test_it_appears_on_the_blip_and_rams_the_revealer_with_three_dice():
    game, freighter = start("Freighter")
    monster = freighter.flip(game.blip("leviathan", 5), "116 55").enemy
    assert (monster.at, monster.on_table, freighter.damage) == ((5, 0), True, 1)


@pytest.mark.parametrize(
    ("at", "dice", "end", "hits"), [(5, "611 55", 1, 1), (16.9, "611 55", 1, 1), (18, "", 2, 0)]
)
def test_it_moves_up_to_twice_rams_once_and_never_shoots(at, dice, end, hits):
    game, freighter = start("Freighter")
    monster = game.enemy("leviathan", at)
    game.next_round(dice)
    assert (monster.at, freighter.damage) == ((end, 0), hits)


@pytest.mark.parametrize(
    ("dice", "stays"), [("611 55", False), ("511 55", False), ("411 55", True)]
)
def test_it_slips_away_on_a_win_or_a_tie_in_the_enemy_turn(dice, stays):
    game, freighter = start("Freighter")
    blip = freighter.flip(game.blip("leviathan"), "111 11")
    game.next_round(dice)
    assert (blip.enemy.on_table, blip.status) == (stays, "open" if stays else "aside")
    assert (blip.enemy.damage, game.credits) == (0, [0, 0])


def test_it_rams_a_nearer_pirate_and_that_pays_nobody():
    game, _ = start("Scout")
    pirate = game.enemy("ambush", 30, damage=1, loot=1)
    game.enemy("leviathan", 35)
    game.next_round("611 55")
    assert (pirate.on_table, game.credits) == (False, [0, 0])


def test_it_does_not_hunt_mines():
    game, _ = start("Scout")
    game.enemy("mines", 35)
    monster = game.enemy("leviathan", 30)
    game.next_round()
    assert monster.at == (14, 0)


@pytest.mark.parametrize("kind", ["ambush", "leviathan"])
def test_it_returns_with_its_hits_in_place_of_the_next_ambush_or_leviathan(kind):
    game, freighter = start("Freighter")
    monster = game.enemy("leviathan", damage=1)
    game.next_round("111 11")
    blip = freighter.flip(game.blip(kind, 7), "116 55")
    assert blip.enemy is monster
    assert (monster.on_table, monster.at, monster.damage, freighter.damage) == (True, (7, 0), 1, 1)


def test_other_blips_do_not_bring_it_back():
    game, scout = start("Scout")
    monster = game.enemy("leviathan")
    game.next_round("111 1")
    scout.flip(game.blip("mines"), "11 1")
    assert not monster.on_table
    assert not scout.can("shoot", monster)


def test_an_ambush_is_a_pirate_while_it_is_on_the_table():
    game, scout = start("Scout")
    monster = game.enemy("leviathan", 30)
    assert scout.flip(game.blip("ambush"), "11 1").enemy is not monster


def test_each_hit_pays_one_and_lowers_its_defence_and_the_third_kills():
    game, scout, bomber = start("Scout Bomber")
    monster = scout.shoot(game.enemy("leviathan"), "6 555")
    scout.shoot(monster, "6 55")
    assert (monster.on_table, game.credits) == (True, [2, 0])
    bomber.shoot(monster, "61 5")
    assert (monster.on_table, game.credits) == (False, [4, 0])


def test_its_killer_earns_one_for_each_blip_it_has_gathered():
    game, scout, bomber = start("Scout Bomber")
    monster = game.enemy("leviathan", damage=2)
    game.next_round("111 1")
    second = scout.flip(game.blip("ambush", 3), "111 1")
    third = bomber.flip(game.blip("leviathan", -5), "111 1")
    assert monster.at == (-5, 0)
    bomber.shoot(monster, "61 5")
    assert (game.credits, second.status, third.status) == ([4, 0], "done", "done")


def test_once_it_is_dead_its_blip_brings_a_fresh_one_and_an_ambush_a_pirate():
    game, scout, bomber = start("Scout Bomber")
    dead = scout.shoot(game.enemy("leviathan", damage=2), "6 1")
    assert scout.flip(game.blip("ambush"), "11 1").enemy is not dead
    assert bomber.flip(game.blip("leviathan"), "111 1").enemy.damage == 0
