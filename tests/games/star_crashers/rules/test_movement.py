"""Moving, flipping and scanning."""

import pytest

from tests.games.star_crashers.position import STARBASE, off_starbase, start


@pytest.mark.parametrize(
    ("goal", "end"), [(3, (3, 0)), (20, (8, 0)), (-20, (-8, 0)), ((30, 40), (4.8, 6.4))]
)
def test_a_move_goes_up_to_eight_inches_any_way(goal, end):
    _, scout = start("Scout")
    scout.move(goal)
    assert (scout.at, scout.actions) == (end, 1)


def test_the_stick_sets_both_move_and_range():
    game, scout = start("Scout", stick=5)
    scout.move(20)
    assert scout.at == (5, 0)
    assert scout.can("shoot", game.enemy("mines", 10))
    assert not scout.can("shoot", game.enemy("mines", 10.1))


@pytest.mark.parametrize("spot", [5, STARBASE, (0, -15.1)])
def test_no_move_ends_in_scenery_in_the_starbase_or_off_the_table(spot):
    game, scout = start("Scout")
    game.scenery(5, 2)
    assert not scout.can("move", spot)


def test_a_move_bends_round_scenery():
    game, scout = start("Scout")
    game.scenery(3, 1)
    scout.move(6)
    assert scout.at == (6, 0)


def test_the_way_round_scenery_counts_against_the_stick():
    game, scout = start("Scout")
    game.scenery(4, 3)
    scout.move(8)
    # The shortest way round is 10.38 inches.
    assert 2.2 < scout.distance_to((8, 0)) < 3
    assert scout.distance_to((4, 0)) >= 3


def test_the_starbase_is_in_the_way_too():
    _, scout = start("Scout")
    scout.put(off_starbase(2)).move(off_starbase(-6))
    assert 0.9 < scout.distance_to(off_starbase(-6)) < 1.3


def test_ships_and_blips_are_flown_through_and_nothing_flips():
    game, scout, rival = start("Scout", "Carrier")
    rival.put(2)
    game.enemy("ambush", 4)
    blips = game.blip("mines", 6), game.blip("mines", 8)
    scout.move(8)
    assert scout.at == (8, 0)
    assert [blip.status for blip in blips] == ["face_down"] * 2


def test_a_flip_ends_the_move_and_costs_nothing_more():
    game, scout = start("Scout")
    blip = scout.flip(game.blip("salvage", 4))
    assert (blip.status, scout.at, scout.actions) == ("open", (3, 0), 1)
    scout.move(20)
    assert scout.at == (11, 0)


@pytest.mark.parametrize(("at", "status"), [(8.99, "open"), (9.01, "face_down")])
def test_a_move_touches_a_blip_from_an_inch_away(at, status):
    game, scout = start("Scout")
    assert scout.flip(game.blip("salvage", at)).status == status


def test_flipping_takes_a_move_even_from_alongside():
    game, scout = start("Scout")
    blip = game.blip("salvage", 0.5)
    game.next_round()
    assert blip.status == "face_down"
    scout.flip(blip)
    assert (blip.status, scout.actions) == ("open", 1)
    assert not scout.can("flip", blip)


def test_a_move_flips_only_the_blip_it_is_aimed_at():
    game, scout = start("Scout")
    passed = game.blip("mines", 3)
    assert (scout.flip(game.blip("salvage", 6)).status, passed.status) == ("open", "face_down")


def test_a_scan_costs_an_action_and_is_private_and_remembered():
    game, scout = start("Scout")
    blip = scout.do("scan", game.blip("mines", 8))
    assert scout.actions == 1
    game.next_round()
    assert (blip.status, blip.scanned_by(0), blip.scanned_by(1)) == ("face_down", "mines", None)


def test_only_the_scout_scans():
    game, *ships = start("Fighter Bomber Scout Grappler Freighter Cruiser Battleship Carrier")
    blip = game.blip("mines")
    assert [ship.name for ship in ships if ship.can("scan", blip)] == ["Scout"]


def test_a_scan_reaches_one_stick_with_no_need_of_a_sight_line():
    game, scout = start("Scout")
    game.scenery(4, 2)
    assert scout.can("scan", game.blip("mines", 8))
    assert not scout.can("scan", game.blip("mines", (0, 8.1)))
