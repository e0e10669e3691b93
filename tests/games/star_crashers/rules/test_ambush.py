"""Pirates."""

import pytest

from tests.games.star_crashers.position import start


def test_an_ambush_puts_a_two_dice_pirate_on_the_blip_which_shoots_at_once():
    game, freighter = start("Freighter")
    pirate = freighter.flip(game.blip("ambush", 5), "16 55").enemy
    assert (pirate.at, pirate.on_table, freighter.damage) == ((5, 0), True, 1)


def test_the_shot_on_reveal_leaves_the_pirate_both_actions():
    game, carrier = start("Carrier")
    carrier.flip(game.blip("ambush"), "11 111")
    game.next_round("66 111 66 11")
    assert carrier.damage == 2


@pytest.mark.parametrize(
    ("at", "dice", "end", "hits"),
    [(8, "66 111 66 11", 8, 2), (16, "66 111", 8, 1), (17, "", 1, 0), (30, "", 14, 0)],
)
def test_a_pirate_closes_until_in_range_and_shoots_with_what_is_left(at, dice, end, hits):
    game, carrier = start("Carrier")
    pirate = game.enemy("ambush", at)
    game.next_round(dice)
    assert (pirate.at, carrier.damage) == ((end, 0), hits)


def test_a_pirate_stops_at_crippling_its_target_and_takes_no_other_that_turn():
    game, scout, other = start("Scout Bomber")
    other.put(3)
    game.enemy("ambush")
    game.next_round("66 1")
    assert (scout.damage, other.damage) == (1, 0)


def test_a_damaged_pirate_rams_with_full_dice_and_then_shoots_with_fewer():
    game, carrier = start("Carrier")
    pirate = game.enemy("ambush", 6, damage=1)
    game.next_round("16 555 6 55")
    assert (carrier.damage, pirate.at) == (2, (1, 0))


def test_a_damaged_pirate_spends_a_move_to_bring_a_ram_in_reach_and_rams_each_turn():
    game, carrier = start("Carrier")
    game.enemy("ambush", 16, damage=1)
    game.next_round("16 555")
    game.next_round("16 555 1 1")
    assert carrier.damage == 2


def test_a_pirate_that_dies_ramming_pays_the_defender_and_acts_no_more():
    game, _ = start("", "Freighter")
    pirate = game.enemy("ambush", damage=1, loot=1)
    game.next_round("11 61")
    assert (pirate.on_table, game.credits) == (False, [0, 2])


def test_each_hit_pays_whoever_did_it_and_the_second_destroys_the_pirate():
    game, scout, rival = start("Scout", "Scout")
    blip = scout.flip(game.blip("ambush"), "11 1")
    scout.shoot(blip.enemy, "6 55")
    rival.shoot(blip.enemy, "6 5")
    assert (game.credits, blip.enemy.on_table, blip.status) == ([1, 1], False, "done")
    assert not rival.can("shoot", blip.enemy)


@pytest.mark.parametrize(("at", "credits", "loot"), [(1, 5, 2), (1, 1, 1), (5, 5, 1), (12, 5, 0)])
def test_a_pirate_alongside_a_cripple_loots_a_credit_an_action_down_to_zero(at, credits, loot):
    game, scout = start("", "Scout")
    scout.put(damage=1)
    game.give(credits, seat=1)
    pirate = game.enemy("ambush", at)
    game.next_round()
    assert (pirate.loot, pirate.at, game.credits) == (loot, (1, 0), [0, credits - loot])


def test_a_pirate_loots_the_ship_it_has_just_crippled():
    game, _ = start("Scout")
    game.give(3)
    pirate = game.enemy("ambush")
    game.next_round("66 1")
    assert (pirate.loot, game.credits) == (1, [2, 0])


def test_a_pirate_skips_a_cripple_whose_owner_has_nothing():
    game, scout, rival = start("Scout", "Carrier")
    scout.put(damage=1)
    rival.put(6)
    game.enemy("ambush")
    game.next_round("66 111 11 11")
    assert rival.damage == 1


def test_a_pirate_stops_at_two_credits_and_runs_with_its_spare_action():
    game, scout = start("Scout")
    scout.put(damage=1)
    game.give(5)
    pirate = game.enemy("ambush", loot=1)
    game.next_round()
    assert (pirate.loot, pirate.at, game.credits) == (2, (1, -8), [4, 0])


@pytest.mark.parametrize(
    ("at", "halfway"),
    [((1, 0), (1, -8)), ((-10, 9), (-18, 9)), ((90, 9), (98, 9)), ((0, 55), (0, 63))],
)
def test_a_laden_pirate_runs_a_stick_a_turn_to_the_nearest_edge_without_attacking(at, halfway):
    game, _ = start("Scout")
    pirate = game.enemy("ambush", at, loot=2)
    game.next_round()
    assert (pirate.at, pirate.on_table) == (halfway, True)
    game.next_round()
    assert (pirate.on_table, game.credits) == (False, [0, 0])


def test_the_loot_goes_to_whoever_does_the_last_hit():
    game, scout, rival = start("Scout", "Scout")
    pirate = scout.shoot(game.enemy("ambush", loot=2), "6 11")
    game.end_turn()
    rival.shoot(pirate, "6 1")
    assert game.credits == [1, 3]


def test_a_pirate_s_figures_are_options_and_its_hits_follow_its_dice():
    game, scout = start("Scout", **{"blip.ambush.dice": 3, "blip.ambush.pays": 2})
    pirate = scout.shoot(game.enemy("ambush"), "6 111")
    scout.shoot(pirate, "6 11")
    assert (pirate.on_table, game.credits) == (True, [4, 0])


def test_a_pirate_s_hits_can_be_set_apart_from_its_dice():
    game, scout = start("Scout", **{"blip.ambush.hits": 1})
    assert not scout.shoot(game.enemy("ambush"), "6 11").on_table
