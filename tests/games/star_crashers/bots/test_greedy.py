"""Each clause of the baseline bot."""

import pytest

from tests.games.star_crashers.position import off_starbase, start


def test_it_goes_for_the_nearest_face_down_blip_and_never_scans():
    game, scout = start("Scout")
    game.blip("salvage", -7)
    near = game.blip("salvage", 5)
    assert game.greedy() == (scout, "flip", near)


def test_a_nearer_unresolved_blip_comes_before_a_face_down_one():
    game, scout = start("Scout")
    game.blip("salvage", -7)
    game.blip("salvage", 5, face_up=True)
    assert game.greedy() == (scout, "approach")
    assert scout.at == (4, 0)


def test_it_leaves_to_last_a_face_down_blip_that_an_own_ship_is_heading_for():
    game, first, second = start("Scout Bomber")
    near, far = game.blip("salvage", 20), game.blip("salvage", 50)
    assert [game.greedy() for _ in range(3)] == [
        (first, "flip", near),
        (first, "flip", near),
        (second, "flip", far),
    ]


def test_it_follows_an_own_ship_when_no_other_blip_is_left():
    game, _, second = start("Scout Bomber")
    assert [game.greedy() for _ in range(3)][-1] == (second, "flip", game.spare)


def test_a_rival_s_heading_does_not_put_it_off():
    game, _, rival = start("Scout", "Bomber")
    near = game.blip("salvage", 20)
    assert [game.greedy() for _ in range(3)][-1] == (rival, "flip", near)


def test_own_ships_share_a_face_up_blip():
    game, _, second = start("Scout Bomber")
    wreck = game.blip("salvage", face_up=True)
    assert [game.greedy("1") for _ in range(3)][-1] == (second, "salvage", wreck)


def test_it_takes_an_emissary_home_before_anything_else():
    game, scout = start("Scout")
    scout.pick_up(game.blip("emissary", face_up=True))
    scout.put(off_starbase(6))
    game.blip("salvage", off_starbase(7))
    game.enemy("mines", off_starbase(8))
    assert game.greedy() == (scout, "move")
    assert game.credits == [1, 0]


def test_it_deploys_before_the_transport_moves():
    game, _, scout, bomber = start("Carrier Scout Bomber", start_aboard=True)
    assert [game.greedy(), game.greedy()] == [(scout, "deploy"), (bomber, "deploy")]


@pytest.mark.parametrize(
    ("name", "at", "verb", "dice"),
    [
        ("Carrier", 5, "ram", "111 11"),
        ("Grappler", 5, "ram", "11 11"),
        ("Scout", 8.5, "ram", "1 11"),
        ("Scout", 5, "shoot", "1 11"),
        ("Bomber", 5, "shoot", "11 11"),
        ("Cruiser", 5, "shoot", "11+1 11"),
        ("Battleship", 20, "shoot", "1+1 11"),
    ],
)
def test_it_rams_when_in_reach_and_likelier_to_hit_and_otherwise_shoots(name, at, verb, dice):
    game, ship = start(name)
    pirate = game.enemy("ambush", at)
    assert game.greedy(dice) == (ship, verb, pirate)


def test_it_counts_the_target_s_damage_in_favour_of_a_shot():
    game, grappler = start("Grappler")
    pirate = game.enemy("ambush", damage=1)
    # 5/12 for the shot, against 505/1296 for the ram.
    assert game.greedy("1 1") == (grappler, "shoot", pirate)


def test_having_rammed_it_shoots():
    game, carrier = start("Carrier")
    pirate = carrier.ram(game.enemy("ambush"), "111 11")
    assert game.greedy("1 11") == (carrier, "shoot", pirate)


def test_with_no_shot_and_no_ram_it_closes_in():
    game, carrier = start("Carrier")
    game.enemy("ambush", 12)
    assert (game.greedy(), carrier.at) == ((carrier, "approach"), (8, 0))


@pytest.mark.parametrize(
    ("kind", "verb", "dice"),
    [("salvage", "salvage", "1"), ("emissary", "pick_up", ""), ("survivor", "pick_up", "")],
)
def test_it_works_peaceful_blips(kind, verb, dice):
    game, scout = start("Scout")
    blip = game.blip(kind, face_up=True)
    assert game.greedy(dice) == (scout, verb, blip)


@pytest.mark.parametrize(
    ("kind", "verb", "dice"), [("raystorm", "rescue", "1"), ("black_hole", "enter", "")]
)
def test_it_escapes_when_trapped_and_goes_for_a_trap_that_holds_another(kind, verb, dice):
    game, scout, rival = start("Scout", "Bomber")
    blip = scout.flip(game.blip(kind))
    assert game.greedy("11") == (scout, "escape")
    assert game.greedy(dice) == (rival, verb, blip)


def test_damage_that_leaves_a_shot_does_not_stop_it():
    game, cruiser = start("Cruiser")
    cruiser.put(damage=1)
    assert game.greedy() == (cruiser, "flip", game.spare)


def test_idle_it_repairs_and_then_passes():
    game, cruiser = start("Cruiser")
    game.spare.discard()
    cruiser.put(damage=1)
    assert [game.greedy("61"), game.greedy()] == [(cruiser, "repair", cruiser), (cruiser, "pass")]


def test_aboard_it_repairs_before_deploying():
    game, scout, carrier = start("Scout Carrier")
    scout.put(damage=1, aboard=carrier)
    assert [game.greedy(), game.greedy()] == [(scout, "repair", scout), (scout, "deploy")]


def test_unable_to_shoot_it_repairs():
    game, freighter = start("Freighter")
    freighter.put(damage=1)
    assert game.greedy("111") == (freighter, "repair", freighter)


@pytest.mark.parametrize(
    ("name", "hull", "gap"), [("Scout", 1, 16.9), ("Grappler", 1, 8.9), ("Cruiser", 2, 8.9)]
)
def test_crippled_it_limps_home_from_two_sticks_or_one_with_several_repair_dice(name, hull, gap):
    game, ship = start(name)
    ship.put(off_starbase(gap), damage=hull)
    assert game.greedy() == (ship, "move")
    assert ship.at == pytest.approx(off_starbase(max(1, gap - 8)))


@pytest.mark.parametrize(
    ("name", "hull", "gap", "dice"),
    [
        ("Scout", 1, 17.1, "1"),
        ("Grappler", 1, 9.1, "11"),
        ("Cruiser", 2, 9.1, "11"),
        ("Scout", 1, 1, ""),
    ],
)
def test_crippled_further_out_or_already_docked_it_repairs(name, hull, gap, dice):
    game, ship = start(name)
    ship.put(off_starbase(gap), damage=hull)
    assert game.greedy(dice) == (ship, "repair", ship)


def test_crippled_it_boards_an_own_transport_within_a_move():
    game, scout, carrier = start("Scout Carrier")
    scout.put(damage=1)
    carrier.put(8)
    assert game.greedy() == (scout, "board", carrier)


def test_crippled_it_ignores_transports_that_are_far_full_or_a_rival_s():
    game, scout, far, full, passenger, _ = start("Scout Carrier Cruiser Bomber", "Carrier")
    scout.put(damage=1)
    far.put(9.1)
    passenger.put(damage=1, aboard=full)
    assert game.greedy("1") == (scout, "repair", scout)


def test_a_cripple_that_may_not_move_repairs_where_it_is():
    game, scout = start("Scout", crippled_moves=False)
    scout.put(off_starbase(4), damage=1)
    assert game.greedy("1") == (scout, "repair", scout)
