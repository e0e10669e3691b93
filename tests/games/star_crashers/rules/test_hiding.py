"""Nebula of Blood: hiding."""

from functools import partial

import pytest

from tests.games.star_crashers import position
from tests.games.star_crashers.position import off_starbase

start = partial(position.start, scenario="nebula", pirate_models=0)


def cover(game, gap=0.9):
    """Scenery behind the ships at 0."""
    game.scenery(-2 - gap, 2)


@pytest.mark.parametrize(
    ("name", "dice"), [("Fighter", "2"), ("Freighter", "26"), ("Battleship", "234")]
)
def test_beside_terrain_a_ship_rolls_its_base_dice_and_with_no_one_the_pirate_goes_elsewhere(
    name, dice
):
    game, hider, other = start(f"{name} Scout")
    cover(game)
    other.put(30)
    pirate = game.enemy("ambush", 5)
    game.next_round(dice)
    assert (pirate.at, hider.damage) == ((21, 0), 0)


def test_a_single_one_gives_it_away_for_the_pirate_s_whole_turn():
    game, carrier = start("Carrier")
    cover(game)
    game.enemy("ambush", 5)
    game.next_round("616 66 111 66 11")
    assert carrier.damage == 2


def test_the_roll_waits_until_the_pirate_is_within_a_stick():
    game, _ = start("Scout")
    cover(game)
    pirate = game.enemy("ambush", 28)
    game.next_round()
    game.next_round("2")
    assert pirate.at == (4, 0)


def test_a_pirate_that_would_ram_from_just_beyond_a_stick_must_find_the_ship_first():
    game, scout = start("Scout")
    cover(game)
    game.enemy("ambush", 8.5, damage=1)
    game.next_round("2")
    assert scout.damage == 0


def test_it_rolls_afresh_for_each_pirate_and_each_enemy_turn():
    game, freighter = start("Freighter")
    cover(game)
    game.enemy("ambush", 5)
    game.enemy("ambush", 6)
    game.next_round("22 22")
    game.next_round("22 21 11 11 66 11")
    assert freighter.damage == 1


@pytest.mark.parametrize(("scenario", "gap"), [("nebula", 1.1), ("none", 0.9)])
def test_there_is_no_hiding_in_the_open_or_outside_the_nebula(scenario, gap):
    game, scout = start("Scout", scenario=scenario)
    cover(game, gap)
    game.enemy("ambush", 5)
    game.next_round("66 1")
    assert scout.crippled


@pytest.mark.parametrize("verb", ["shoot", "ram"])
def test_a_ship_that_attacked_cannot_hide_until_the_next_round(verb):
    game, scout = start("Scout")
    cover(game)
    scout.do(verb, game.enemy("ambush"), "1 11")
    game.next_round("11 1 11 1")
    game.next_round("2")
    assert scout.damage == 0


def test_the_station_is_cover():
    game, scout = start("Scout")
    scout.put(off_starbase(0.5))
    game.enemy("ambush", off_starbase(5))
    game.next_round("2")
    assert scout.damage == 0


def test_the_comet_shoves_a_ship_too_far_aside_to_be_its_cover():
    game, scout = start("Scout")
    scout.put((10, 25))
    game.enemy("comet", (2, 25))
    game.enemy("ambush", (10, 30))
    game.next_round("1111 1 66 1")
    assert scout.crippled


def test_a_hidden_cripple_is_not_looted():
    game, scout = start("Scout")
    cover(game)
    game.give(2)
    scout.put(damage=1)
    game.enemy("ambush")
    game.next_round("2")
    assert game.credits == [2, 0]


@pytest.mark.parametrize(("kind", "dice"), [("mines", "66 1"), ("leviathan", "666 1")])
def test_only_pirates_are_fooled(kind, dice):
    game, scout = start("Scout")
    cover(game)
    game.enemy(kind, 5)
    game.next_round(dice)
    assert scout.crippled


def test_a_recaptured_derelict_is_not_given_away_by_an_old_attack():
    game, scout = start("Scout", scenario="nebula", pirate_models=0)
    derelict = scout.send_boarders(game.enemy("derelict", 1), dice="6 11")
    game.next_round("22")
    derelict.shoot(game.enemy("mines", 3), "6 1")
    game.next_round("11")
    scout.send_boarders(derelict, dice="6 11")
    scout.put((0, 60))
    game.scenery((1, 2.5), 2)
    game.enemy("ambush", 5)
    game.next_round("22 22")  # it hides, and escapes the curse
    assert derelict.damage == 0
