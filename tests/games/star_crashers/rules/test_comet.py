"""The Comet. From `(x, 25)` it flies along the x axis at the station, whose rim is at x = 38."""

from math import dist

import pytest

from tests.games.star_crashers.position import STARBASE, off_starbase, start

ON_COURSE = (10, 25)
ABOUT_TO_STRIKE = (32, 25)


@pytest.mark.parametrize(
    ("at", "corner"),
    [((5, 0), (-20, -15)), ((70, 0), (100, -15)), ((5, 40), (-20, 65)), ((70, 40), (100, 65))],
)
def test_it_starts_at_the_corner_nearest_its_blip_and_flies_a_stick_at_once(at, corner):
    game, scout = start("Scout")
    comet = scout.put(at).flip(game.blip("comet", at)).enemy
    assert comet.distance_to(corner) == 8
    assert comet.distance_to(STARBASE) == round(dist(corner, STARBASE) - 8, 3)


def test_its_first_move_can_ram_the_ship_that_found_it():
    game, scout = start("Scout")
    scout.put((-17, -13)).flip(game.blip("comet", (-17, -13)), "1116 5")
    assert (scout.crippled, game.seat) == (True, 1)


def test_each_enemy_turn_it_flies_one_more_stick():
    game, _ = start("Scout")
    comet = game.enemy("comet", ON_COURSE)
    game.next_round()
    assert comet.at == (18, 25)


@pytest.mark.parametrize(("dice", "damage"), [("1116 555", 1), ("1111 666", 0)])
def test_it_rams_a_ship_in_its_way_with_four_dice_and_shoves_it_clear_win_or_lose(dice, damage):
    game, carrier = start("Carrier")
    carrier.put((14, 25.5))
    comet = game.enemy("comet", ON_COURSE)
    game.next_round(dice)
    assert (carrier.damage, comet.damage, comet.at) == (damage, 0, (18, 25))
    assert carrier.at[0] == 14
    assert 26 < carrier.at[1] < 26.5


def test_it_rams_every_ship_in_its_lane_once_and_none_beside_behind_or_beyond():
    game, *scouts = start("Scout Scout Scout Scout Scout")
    for scout, at in zip(
        scouts, [(12, 24.1), (18.9, 25), (14, 26.1), (9.5, 25), (19.1, 25)], strict=True
    ):
        scout.put(at)
    game.enemy("comet", ON_COURSE)
    game.next_round("6666 1 6666 1")
    assert [scout.damage for scout in scouts] == [1, 1, 0, 0, 0]


def test_a_shoved_transport_keeps_its_cargo_unharmed():
    game, carrier, scout = start("Carrier Scout")
    scout.put(aboard=carrier.put((14, 25)))
    game.enemy("comet", ON_COURSE)
    game.next_round("6666 111")
    assert (scout.transport, scout.at, scout.damage) == (carrier, carrier.at, 0)
    assert carrier.distance_to((14, 25)) > 1


def test_a_ship_in_the_very_corner_is_shoved_clear_and_stays_on_the_table():
    game, scout, finder = start("Scout Scout")
    scout.put((-20, -15))
    finder.flip(game.blip("comet"), "1111 1")
    x, y = scout.at[0] + 20, scout.at[1] + 15
    # From this corner the comet's course is two up for every three along.
    assert abs(2 * x - 3 * y) / dist((0, 0), (3, 2)) > 1
    assert 0 <= x < 2
    assert 0 <= y < 2


def test_a_ship_is_never_shoved_into_scenery():
    game, scout = start("Scout")
    scout.put((14, 25.5))
    game.scenery((14, 28.02), 2)
    game.enemy("comet", ON_COURSE)
    game.next_round("1111 1")
    assert scout.at[1] < 24


def test_it_passes_over_trapped_ships_and_the_probe():
    game, scout = start("Scout")
    scout.put((12, 25)).flip(game.blip("raystorm", (12, 25)))
    game.enemy("comet", (5, 25))
    scout.put((6, 25))
    probe = game.enemy("probe", (12, 25))
    game.next_round("6 3 11 1111")
    assert (scout.at, scout.damage, probe.at) == ((6, 25), 0, (12, 25))


def test_it_rams_enemies_too_and_nobody_is_paid():
    game, _ = start("Scout")
    game.enemy("comet", ON_COURSE)
    pirate = game.enemy("ambush", (14, 25), damage=1, loot=1)
    game.next_round("6666 11")
    assert (pirate.on_table, game.credits) == (False, [0, 0])


def test_mines_that_beat_its_ram_can_finish_it_short_of_the_station():
    game, _ = start("Scout")
    comet = game.enemy("comet", ABOUT_TO_STRIKE, damage=3)
    game.enemy("mines", (34, 25))
    game.next_round("1111 6")
    assert (comet.on_table, game.station.damage) == (False, 0)


def test_it_shoves_scenery_clear_of_its_lane_and_leaves_the_rest():
    game, _ = start("Scout")
    game.scenery((15, 26), 2)
    game.scenery((15, 10), 3)
    comet = game.enemy("comet", ON_COURSE)
    game.next_round()
    _, ((x, y), radius), other = game.obstacles
    assert (comet.at, x, radius, other) == ((18, 25), 15, 2, ((15, 10), 3))
    assert 28 < y < 28.5


def test_shoved_scenery_covers_no_ship_and_no_blip():
    game, scout = start("Scout")
    game.scenery((15, 25), 2)
    pieces = scout.put((15, 29)), game.blip("mines", (15, 21))
    game.enemy("comet", ON_COURSE)
    game.next_round()
    spot, radius = game.obstacles[1]
    assert abs(spot[1] - 25) > 3
    assert all(piece.distance_to(spot) > radius for piece in pieces)


def test_scenery_with_nowhere_to_go_leaves_the_table():
    game, _ = start("Scout", table_width=12)
    game.scenery((15, -9), 3)
    game.enemy("comet", (10, -9))
    game.next_round()
    assert game.obstacles == [((40, -9), 2)]


def test_each_hit_pays_a_credit_and_costs_it_a_die_and_the_fourth_destroys_it():
    game, first, second = start("Scout Scout")
    game.spare.discard()
    comet = game.enemy("comet", 5)
    first.shoot(comet, "6 5555")
    first.shoot(comet, "6 555")
    second.shoot(comet, "6 55")
    assert (comet.on_table, game.credits) == (True, [3, 0])
    second.shoot(comet, "6 5")
    assert (comet.on_table, game.scores, game.ending) == (False, [4, 0], "cleared")


def test_damaged_it_still_rams_and_meets_rams_with_four_dice():
    game, carrier = start("Carrier")
    comet = game.enemy("comet", ON_COURSE, damage=3)
    carrier.put((14, 25)).ram(comet, "111 1112")
    game.next_round("1112 111")
    assert carrier.damage == 2


def test_another_comet_blip_adds_a_die_and_a_hit_to_the_one_in_flight():
    game, scout, bomber = start("Scout Bomber")
    game.spare.discard()
    comet = game.enemy("comet", 5, damage=3)
    scout.flip(game.blip("comet"))
    assert (game.on_table("comet"), comet.at) == ([comet], (5, 0))
    scout.shoot(comet, "6 55")
    assert comet.on_table
    bomber.shoot(comet, "61 5")
    game.end_turn()
    assert (game.scores, game.ending) == ([2, 0], "cleared")


def test_a_grown_comet_rams_with_five_dice():
    game, scout = start("Scout")
    game.enemy("comet", ON_COURSE)
    scout.flip(game.blip("comet"))
    scout.put((14, 25))
    game.next_round("11116 5")
    assert scout.damage == 1


def test_once_it_is_gone_the_next_blip_brings_a_new_comet_of_four_dice():
    game, scout = start("Scout")
    old = game.enemy("comet", ABOUT_TO_STRIKE)
    game.next_round()
    new = scout.flip(game.blip("comet")).enemy
    scout.put((-10, -5)).shoot(new, "6 1111")
    assert (old.on_table, new.damage) == (False, 1)


@pytest.mark.parametrize(
    ("before", "after"), [([3, 1], [2, 0]), ([2, 0, 1], [1, 0, 0]), ([1, 1, 1, 1], [0, 0, 0, 0])]
)
def test_a_strike_ends_it_with_a_hit_for_each_player_and_a_credit_from_each(before, after):
    game, _ = start("Scout", players=len(before))
    for seat, credits in enumerate(before):
        game.give(credits, seat)
    comet = game.enemy("comet", ABOUT_TO_STRIKE)
    game.next_round()
    assert (comet.on_table, game.station.damage, game.credits) == (False, len(before), after)


def test_the_game_can_end_with_the_station_still_damaged():
    game, scout = start("Scout")
    game.spare.discard()
    game.enemy("comet", ABOUT_TO_STRIKE)
    scout.flip(game.blip("comet"))
    game.next_round()
    assert (game.ending, game.station.damage) == ("cleared", 2)


@pytest.mark.parametrize(("dice", "mended"), [("114", 0), ("115", 1), ("565", 2)])
def test_repairing_the_station_pays_a_credit_a_hit_even_if_nobody_could_pay_in(dice, mended):
    game, freighter = start("Freighter")
    game.enemy("comet", ABOUT_TO_STRIKE)
    game.next_round()
    freighter.put(off_starbase(0.9)).repair(game.station, dice)
    assert (game.station.damage, game.credits) == (2 - mended, [mended, 0])


@pytest.mark.parametrize(
    ("gap", "damage", "allowed"), [(0.9, 1, True), (1.1, 1, False), (0.9, 0, False)]
)
def test_only_a_damaged_station_within_an_inch_can_be_repaired(gap, damage, allowed):
    game, scout = start("Scout")
    assert scout.put(off_starbase(gap)).can("repair", game.station.put(damage=damage)) == allowed


def test_a_damaged_station_repairs_no_ships_until_it_is_whole():
    game, carrier, scout = start("Carrier Scout")
    game.station.put(damage=1)
    carrier.put(off_starbase(0.5), damage=2).repair(carrier, "111")
    assert carrier.damage == 2
    carrier.repair(game.station, "511")
    scout.put(off_starbase(0.5), damage=1).repair(scout)
    assert scout.damage == 0


def test_a_damaged_station_gives_no_free_repair_but_takes_an_emissary():
    game, carrier = start("Carrier", starbase_repair="free")
    game.station.put(damage=1)
    carrier.pick_up(game.blip("emissary", face_up=True))
    carrier.put(off_starbase(4), damage=1).move(off_starbase(0.5))
    assert (game.seat, carrier.damage, game.credits) == (1, 1, [1, 0])


def test_it_meets_what_is_in_its_way_nearest_first():
    game, scout = start("Scout")
    comet = game.enemy("comet", (0, 25), damage=3)
    game.enemy("mines", (2, 25))
    scout.put((7, 25))
    game.next_round("1111 6 11 6")
    assert (comet.on_table, scout.at, scout.damage) == (False, (7, 25), 0)
