"""The Alien Probe. Its two dice for direction come first: "6 3" is out and back again."""

import pytest

from tests.games.star_crashers.position import STARBASE, start


def test_it_appears_on_its_blip_without_a_pulse_or_a_credit():
    game, scout = start("Scout")
    scout.flip(game.blip("probe", 5))
    assert [probe.at for probe in game.on_table("probe")] == [(5, 0)]
    assert (scout.damage, game.credits) == (0, [0, 0])


def test_it_never_holds_up_the_end():
    game, scout = start("Scout")
    game.spare.discard()
    scout.flip(game.blip("probe"))
    game.end_turn()
    assert game.ending == "cleared"


def test_a_second_blip_moves_the_one_probe_there_and_pays_nothing():
    game, scout = start("Scout")
    scout.flip(game.blip("probe", 3))
    scout.flip(game.blip("probe", 7))
    assert [probe.at for probe in game.on_table("probe")] == [(7, 0)]
    assert game.credits == [0, 0]


@pytest.mark.parametrize(("at", "credits"), [(9, 2), (9.1, 1)])
def test_a_blip_resolved_within_a_stick_of_it_pays_one_more(at, credits):
    game, scout = start("Scout")
    game.enemy("probe", at)
    scout.flip(game.blip("meteors", 1), "11 1")
    assert game.credits == [credits, 0]


@pytest.mark.parametrize(("probe_at", "credits"), [(-1, 3), (-3, 2)])
def test_an_enemy_counts_where_it_dies_and_only_its_last_hit_pays_more(probe_at, credits):
    game, bomber = start("Bomber")
    game.enemy("probe", probe_at)
    pirate = bomber.shoot(game.enemy("ambush", 6), "66 11")
    assert game.credits == [1, 0]
    bomber.shoot(pirate, "66 1")
    assert game.credits == [credits, 0]


@pytest.mark.parametrize(("first_at", "after_first"), [(3, 1), (60, 0)])
def test_a_derelict_captured_twice_earns_the_extra_credit_once(first_at, after_first):
    game, scout = start("Scout")
    probe, derelict = game.enemy("probe", first_at), game.enemy("derelict")
    scout.send_boarders(derelict, "6 11")
    assert game.credits == [after_first, 0]
    probe.put(60)
    game.next_round("6 3 11")
    probe.put(3)
    scout.send_boarders(derelict, "6 11")
    assert game.credits == [1, 0]


def test_nothing_can_be_done_to_it():
    game, grappler = start("Grappler")
    probe = game.enemy("probe")
    assert not any(grappler.can(verb, probe) for verb in ("shoot", "ram", "repair", "loot"))
    assert not grappler.can("send_boarders", probe, party=1)


@pytest.mark.parametrize(("kind", "end"), [("ambush", 44), ("leviathan", 44), ("mines", 52)])
def test_enemies_pay_it_no_heed(kind, end):
    game, _ = start("Scout")
    game.enemy("probe", 69)
    enemy = game.enemy(kind, 60)
    game.next_round("6 3")
    assert enemy.at == (end, 0)


@pytest.mark.parametrize(
    ("dice", "end"),
    [
        ("6 6", (86, 20)),
        ("3 3", (54, 20)),
        ("1 1", (78, 6.144)),
        ("2 2", (62, 6.144)),
        ("4 4", (62, 33.856)),
        ("5 5", (78, 33.856)),
        ("1 5", (78, 20)),
    ],
)
def test_it_makes_two_moves_of_a_stick_each_towards_twice_the_die_on_the_clock(dice, end):
    game, _ = start("Scout")
    probe = game.enemy("probe", (70, 20))
    game.next_round(dice)
    assert probe.distance_to(end) == 0


def test_it_flies_through_scenery_and_leaves_blips_face_down():
    game, _ = start("Scout")
    probe, blip = game.enemy("probe", 20), game.blip("mines", 28)
    game.scenery(24, 2)
    game.next_round("6 6")
    assert (probe.at, blip.status) == ((36, 0), "face_down")


def test_a_move_that_ends_in_an_obstacle_goes_on_to_its_far_side():
    game, _ = start("Scout")
    probe = game.enemy("probe", 20)
    game.scenery(29, 3)
    game.next_round("6 6")
    assert 40 < probe.at[0] < 40.1


@pytest.mark.parametrize(("at", "dice"), [(-13, "3"), (-5, "3 3")])
def test_off_the_table_it_is_gone_without_a_pulse_and_pays_no_more(at, dice):
    game, scout = start("Scout")
    scout.put(-15)
    game.enemy("probe", at)
    game.next_round(dice)
    scout.flip(game.blip("meteors", -14), "11 1")
    assert (game.on_table("probe"), game.credits) == ([], [1, 0])


def test_the_pulse_is_a_two_dice_attack_on_each_ship_within_a_stick_even_behind_scenery():
    game, near, edge, beyond = start("Scout", "Freighter", "Scout")
    game.enemy("probe", 5)
    game.scenery(9, 2)
    edge.put(13)
    beyond.put(13.1)
    game.next_round("6 3 11 1 16 55")
    assert [ship.damage for ship in (near, edge, beyond)] == [0, 1, 0]


def test_it_pulses_where_it_ends_up():
    game, scout = start("Scout")
    game.enemy("probe", 20)
    game.next_round("3 3 61 5")
    assert scout.damage == 1


def test_the_pulse_spares_trapped_and_carried_ships():
    game, carrier, cargo, trapped = start("Carrier Scout Scout")
    cargo.put(aboard=carrier)
    trapped.flip(game.blip("raystorm"))
    game.enemy("probe", 3)
    game.next_round("6 3 66 111")
    assert [ship.damage for ship in (carrier, cargo, trapped)] == [1, 0, 0]


def test_hits_on_enemies_pay_the_player_nearest_the_probe_before_those_enemies_move():
    game, _, nearest = start("Scout", "Scout")
    nearest.put(20)
    game.enemy("probe", 40)
    pirate = game.enemy("ambush", 35, damage=1, loot=1)
    game.next_round("6 3 66 1")
    # The hit, the loot, and the probe's own credit for a blip resolved beside it.
    assert (pirate.on_table, game.credits) == (False, [0, 3])


def test_with_every_ship_trapped_hits_on_enemies_pay_nobody():
    game, scout = start("Scout")
    scout.flip(game.blip("black_hole"))
    game.enemy("probe", 40)
    mines = game.enemy("mines", 41)
    game.next_round("6 3 66 1")
    assert (mines.on_table, game.credits) == (False, [0, 0])


def test_mines_cannot_hit_back_at_it():
    game, _ = start("Scout")
    probe = game.enemy("probe", 40)
    game.enemy("mines", 41)
    game.next_round("6 3 11 6")
    assert (probe.on_table, probe.damage) == (True, 0)


def test_the_pulse_leaves_a_friendly_station_alone():
    game, _ = start("Scout")
    game.enemy("probe", (STARBASE[0], STARBASE[1] - 4))
    game.next_round("6 3")
    assert game.station.damage == 0
