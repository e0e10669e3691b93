"""Mines."""

import pytest

from tests.games.star_crashers.position import start


@pytest.mark.parametrize(("dice", "damage"), [("16 55", 2), ("11 66", 1)])
def test_mines_attack_the_revealer_as_a_two_dice_shot_and_survive(dice, damage):
    game, carrier = start("Carrier")
    mines = carrier.put(damage=1).flip(game.blip("mines", 5), dice).enemy
    assert (carrier.damage, mines.on_table, game.credits) == (damage, True, [0, 0])
    assert mines.distance_to(carrier) <= 1


def test_mines_defend_with_one_die_and_one_hit_clears_them_for_a_credit():
    game, scout = start("Scout")
    blip = scout.flip(game.blip("mines"), "11 1")
    scout.shoot(blip.enemy, "2 1")
    assert (blip.enemy.on_table, blip.status, game.credits) == (False, "done", [1, 0])


@pytest.mark.parametrize(("at", "dice", "end", "hits"), [(8.9, "16 555", 1, 1), (10, "", 2, 0)])
def test_mines_drift_one_stick_and_attack_once_on_contact(at, dice, end, hits):
    game, carrier = start("Carrier")
    mines = game.enemy("mines", at)
    game.next_round(dice)
    assert (mines.at, carrier.damage, mines.on_table) == ((end, 0), hits, True)


def test_mines_pass_over_cripples():
    game, cripple, other = start("Scout Scout")
    cripple.put(damage=1)
    other.put(30)
    game.give(3)
    mines = game.enemy("mines")
    game.next_round()
    assert mines.at == (9, 0)


@pytest.mark.parametrize(("at", "dice", "hits"), [(8, "11 2", 1), (8, "21 2", 0), (8.1, "1 2", 0)])
def test_mines_that_win_their_defence_hit_a_shooter_within_a_stick(at, dice, hits):
    game, bomber = start("Bomber")
    bomber.shoot(game.enemy("mines", at), dice)
    assert bomber.damage == hits


@pytest.mark.parametrize(("name", "dice"), [("Scout", "1 6"), ("Carrier", "111 6")])
def test_losing_a_ram_on_mines_costs_one_hit_whatever_the_size(name, dice):
    game, ship = start(name)
    ship.ram(game.enemy("mines", 5), dice)
    assert ship.damage == 1


def test_tougher_mines_pay_only_when_destroyed():
    game, scout = start("Scout", **{"blip.mines.hits": 2, "blip.mines.pays": 3})
    mines = scout.shoot(game.enemy("mines"), "6 1")
    assert game.credits == [0, 0]
    scout.shoot(mines, "6 1")
    assert game.credits == [3, 0]
