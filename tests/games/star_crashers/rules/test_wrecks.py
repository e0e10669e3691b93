"""Nebula of Blood: crippled warships."""

from functools import partial

import pytest

from tests.games.star_crashers import position

start = partial(position.start, scenario="nebula", pirate_models=0)


def find(game, ship, face):
    return ship.flip(game.blip("salvage"), str(face))


@pytest.mark.parametrize(
    ("face", "name", "hits"),
    [
        (1, "Bomber", 1),
        (2, "Bomber", 1),
        (3, "Bomber", 1),
        (4, "Cruiser", 2),
        (5, "Battleship", 3),
        (6, "Carrier", 3),
    ],
)
def test_a_die_names_the_wreck_which_is_fully_damaged_and_its_finder_s(face, name, hits):
    game, _, finder = start("Scout", "Scout")
    game.end_turn()
    blip = find(game, finder, face)
    assert (blip.enemy.name, blip.enemy.damage, blip.enemy.seat) == (name, hits, 1)
    assert (blip.status, game.credits) == ("open", [0, 0])


@pytest.mark.parametrize(("face", "needed"), [(1, 1), (4, 1), (5, 2), (6, 2)])
def test_it_can_be_activated_after_one_hit_is_mended_or_two_of_a_capital_ship(face, needed):
    game, finder, *menders = start("Scout Scout Scout Scout")
    wreck = find(game, finder, face).enemy
    for mender in menders[:needed]:
        assert not mender.can("activate", wreck)
        mender.repair(wreck, "5")
    assert menders[-1].can("activate", wreck)
    assert not menders[-1].put(-0.1).can("activate", wreck)


@pytest.mark.parametrize(("reading", "ready"), [("one-die", False), ("per-success", True)])
def test_one_roll_can_ready_a_capital_ship_only_if_each_success_counts(reading, ready):
    game, scout, freighter = start("Scout Freighter", cripple_repair=reading)
    wreck = freighter.repair(find(game, scout, 5).enemy, "551")
    assert freighter.can("activate", wreck) == ready


def test_activating_takes_an_action_and_the_ship_serves_from_the_next_turn():
    game, finder, scout, bystander = start("Scout Scout Scout")
    blip = find(game, finder, 1)
    wreck = finder.repair(blip.enemy, "5")
    assert not wreck.can("move", 3)
    scout.do("activate", wreck)
    assert (scout.actions, blip.status, game.credits) == (1, "done", [0, 0])
    assert not wreck.can("move", 3)
    assert not bystander.can("activate", wreck)
    game.next_round()
    assert wreck.shoot(game.enemy("ambush"), "16 55").damage == 1


@pytest.mark.parametrize(("goodwill", "credits"), [(False, 0), (True, 1)])
def test_a_rival_may_repair_and_activate_it_but_it_stays_its_finder_s(goodwill, credits):
    game, finder, rival = start("Scout", "Scout", goodwill=goodwill)
    wreck = find(game, finder, 1).enemy
    game.end_turn()
    rival.repair(wreck, "5")
    rival.do("activate", wreck)
    assert (wreck in game.fleet(0), game.credits) == (True, [0, credits])


def test_pirates_and_rivals_leave_a_wreck_alone():
    game, scout, rival = start("Scout", "Scout", adversity=True)
    game.give(2)
    wreck = find(game, scout, 1).enemy.put(30)
    pirate = game.enemy("ambush", 31)
    game.end_turn()
    assert not rival.put(30).can("shoot", wreck)
    rival.put(0)
    game.next_round()
    assert (pirate.at, game.credits) == ((15, 0), [2, 0])


@pytest.mark.parametrize(
    ("faces", "names"),
    [
        ("6666", "Carrier Battleship Cruiser Bomber"),
        ("1111", "Bomber Cruiser Battleship Carrier"),
        ("4444", "Cruiser Bomber Battleship Carrier"),
    ],
)
def test_with_no_model_left_the_next_lowest_is_found_and_failing_that_the_next_highest(
    faces, names
):
    game, *scouts = start("Scout Scout Scout Scout", wreck_models=1)
    found = [find(game, scout, face).enemy for scout, face in zip(scouts, faces, strict=True)]
    assert [wreck.name for wreck in found] == names.split()


def test_with_no_models_at_all_it_is_another_fleet_s_and_in_the_end_nobody_s():
    game, *scouts = start("Scout " * 9, wreck_models=1, blip_count=10)
    *blips, last = (find(game, scout, 1) for scout in scouts)
    assert [blip.enemy.seat for blip in blips] == [0, 0, 0, 0, 1, 1, 1, 1]
    assert (last.status, len(game.on_table("wreck"))) == ("done", 8)
