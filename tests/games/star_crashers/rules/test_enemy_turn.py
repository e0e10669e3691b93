"""What all enemies share."""

from collections import Counter

import pytest

from tests.games.star_crashers.position import start

each_enemy = pytest.mark.parametrize(
    ("kind", "move"), [("ambush", 16), ("leviathan", 16), ("mines", 8)]
)


def test_enemies_act_only_after_the_last_player():
    game, *_ = start("Scout", "Scout", "Scout")
    mines = game.enemy("mines", 30)
    game.end_turn()
    game.end_turn()
    assert mines.at == (30, 0)
    game.end_turn()
    assert (mines.at, game.seat) == ((22, 0), 0)


def test_the_leviathan_goes_first_then_pirates_then_mines():
    game, carrier = start("Carrier", **{"blip.mines.dice": 4})
    game.enemy("mines", (0, 5))
    game.enemy("ambush", 12)
    game.enemy("leviathan", -1)
    game.next_round("611 111 61 11 6111 1")
    assert carrier.crippled


@each_enemy
def test_an_enemy_goes_for_the_nearest_ship_of_any_player(kind, move):
    game, _, rival = start("Scout", "Scout")
    rival.put(59)
    enemy = game.enemy(kind, 30)
    game.next_round()
    assert enemy.at == (30 + move, 0)


@each_enemy
def test_an_enemy_ignores_trapped_ships(kind, move):
    game, scout, rival = start("Scout", "Scout")
    scout.flip(game.blip("raystorm"))
    rival.put(50)
    enemy = game.enemy(kind, 2)
    game.next_round()
    assert enemy.at == (2 + move, 0)


@pytest.mark.parametrize("kind", ["ambush", "mines"])
def test_an_enemy_ignores_carried_ships_and_stays_put_with_no_target(kind):
    game, cruiser, scout = start("Cruiser Scout")
    scout.put(aboard=cruiser.put(damage=2))
    enemy = game.enemy(kind, 5)
    game.next_round()
    assert enemy.at == (5, 0)


def test_a_pirate_goes_round_scenery_to_get_a_shot():
    game, scout = start("Scout")
    game.scenery(3, 1.5)
    pirate = game.enemy("ambush", 6)
    game.next_round("61 1")
    assert (scout.damage, pirate.distance_to(scout)) == (1, 1)


def test_equal_distances_are_settled_at_random():
    chosen = Counter()
    for number in range(30):
        game, _, rival = start("Scout", "Scout", number=number)
        rival.put(40)
        mines = game.enemy("mines", 20)
        game.next_round()
        chosen[mines.at] += 1
    assert chosen.keys() == {(12, 0), (28, 0)}
    assert min(chosen.values()) >= 8
