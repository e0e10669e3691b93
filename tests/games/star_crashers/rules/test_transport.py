"""Carrying small ships."""

import pytest

from tests.games.star_crashers.position import start


@pytest.mark.parametrize(
    ("name", "berths"),
    [("Freighter", 1), ("Cruiser", 1), ("Battleship", 1), ("Carrier", 3), ("Bomber", 0)],
)
def test_a_transport_takes_as_many_ships_as_it_has_spaces(name, berths):
    _, transport, *scouts = start(name + " Scout" * 4)
    for scout in scouts[:berths]:
        scout.do("board", transport)
    assert not scouts[berths].can("board", transport)
    assert not transport.can("collect", scouts[berths])


def test_only_own_small_ships_are_carried():
    _, carrier, *ships = start(
        "Carrier Fighter Bomber Scout Grappler Freighter Cruiser Battleship Carrier", "Scout"
    )
    assert [carrier.can("collect", ship) for ship in ships] == [True] * 4 + [False] * 5


def test_a_rival_s_transport_cannot_be_boarded():
    _, scout, rival = start("Scout", "Carrier")
    assert not scout.can("board", rival)


@pytest.mark.parametrize(("at", "boards"), [(8.9, True), (9.1, False)])
def test_boarding_is_part_of_a_move_that_ends_alongside(at, boards):
    _, scout, carrier = start("Scout Carrier")
    scout.do("board", carrier.put(at))
    assert (scout.transport is carrier, scout.actions) == (boards, 1)


def test_deploying_is_free_and_can_come_between_the_transport_s_actions():
    _, carrier, scout = start("Carrier Scout")
    scout.put(aboard=carrier)
    carrier.move(8)
    scout.deploy()
    carrier.move(16)
    assert (scout.transport, scout.at, scout.actions) == (None, (8, 0), 2)


def test_a_ship_can_deploy_after_its_transport_has_finished():
    _, carrier, scout = start("Carrier Scout")
    scout.put(aboard=carrier)
    carrier.move(8)
    carrier.move(16)
    scout.deploy()
    scout.move(24)
    scout.move(32)
    assert scout.at == (32, 0)


def test_nothing_deploys_on_a_rival_s_turn():
    game, carrier, scout = start("Carrier Scout")
    scout.put(aboard=carrier)
    game.end_turn()
    assert not scout.can("deploy")


def test_a_transport_collects_in_passing_and_flies_the_rest_of_its_stick():
    _, carrier, scout = start("Carrier Scout")
    carrier.do("collect", scout.put(4))
    carrier.move(20)
    assert (scout.transport, scout.at, carrier.at, carrier.actions) == (carrier, (8, 0), (8, 0), 1)


def test_a_transport_drops_off_in_passing_even_on_its_last_action():
    _, carrier, scout = start("Carrier Scout")
    scout.put(aboard=carrier)
    carrier.move(8)
    carrier.do("drop_off", scout, to=11)
    carrier.move(30)
    assert (scout.transport, scout.at, scout.actions, carrier.at) == (None, (11, 0), 2, (16, 0))
    assert not carrier.can("move", 30)


def test_shooting_forfeits_the_rest_of_a_paused_move():
    game, carrier, scout = start("Carrier Scout")
    carrier.do("collect", scout.put(4))
    carrier.shoot(game.enemy("ambush", 6), "1 11")
    assert not carrier.can("move", 8)


def test_a_ship_can_be_collected_after_acting_but_deploys_once_a_turn():
    game, carrier, scout = start("Carrier Scout")
    scout.put(aboard=carrier).deploy()
    scout.move(2)
    scout.move(4)
    carrier.do("collect", scout)
    assert scout.transport is carrier
    assert not scout.can("deploy")
    assert not carrier.can("drop_off", scout, to=5)
    game.next_round()
    assert scout.can("deploy")


def test_boarding_and_deploying_gives_no_fresh_actions():
    _, scout, carrier = start("Scout Carrier")
    scout.do("board", carrier)
    scout.deploy()
    assert scout.actions == 1


def test_a_carried_ship_does_not_move_fight_flip_or_scan():
    game, carrier, scout = start("Carrier Scout")
    pirate, blip = game.enemy("ambush"), game.blip("mines")
    tries = [("move", 3), ("shoot", pirate), ("ram", pirate), ("flip", blip), ("scan", blip)]
    assert all(scout.can(*attempt) for attempt in tries)
    scout.put(aboard=carrier)
    assert not any(scout.can(*attempt) for attempt in tries)


def test_a_carried_ship_repairs_itself_without_a_roll():
    _, carrier, scout = start("Carrier Scout")
    scout.put(damage=1, aboard=carrier).repair(scout)
    assert (scout.damage, scout.actions, carrier.actions) == (0, 0, 2)


def test_one_action_of_a_transport_repairs_all_aboard_and_no_others():
    _, carrier, scout, bomber, outside = start("Carrier Scout Bomber Fighter")
    scout.put(damage=1, aboard=carrier)
    bomber.put(damage=1, aboard=carrier)
    outside.put(damage=1)
    carrier.do("repair_cargo")
    assert (scout.damage, bomber.damage, outside.damage, carrier.actions) == (0, 0, 1, 1)


def test_a_crippled_transport_cannot_repair_its_cargo():
    _, carrier, scout = start("Carrier Scout")
    scout.put(damage=1, aboard=carrier)
    assert not carrier.put(damage=3).can("repair_cargo")
