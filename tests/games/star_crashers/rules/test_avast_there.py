"""Nebula of Blood: pirates turning up at face-down blips."""

import pytest

from tests.games.star_crashers.position import start

FAR = (80, 0)
NEARER = (70, 0)


def nebula(fleet="Scout", **settings):
    """The spare blip is the most remote, so its roll comes first."""
    return start(fleet, scenario="nebula", **settings)


def test_each_face_down_blip_rolls_as_many_dice_as_the_round_and_only_a_six_counts():
    game, _ = nebula()
    blip = game.blip("survivor", FAR)
    game.blip("survivor", NEARER, face_up=True)
    game.next_round("5 1")
    game.next_round("55 12")
    assert (game.on_table("pirate"), blip.status) == ([], "face_down")
    game.next_round("555 166")
    assert (len(game.on_table("pirate")), blip.status) == (1, "open")


def test_the_blip_furthest_from_the_station_goes_first_and_rolling_stops_with_the_models():
    game, _ = nebula(pirate_models=1)
    game.spare.discard()
    near, far = game.blip("survivor", NEARER), game.blip("survivor", FAR)
    game.next_round("6")
    game.next_round()
    assert (near.status, far.status) == ("face_down", "open")


def test_the_new_pirate_hunts_in_the_same_enemy_turn():
    game, _ = nebula()
    game.blip("survivor", FAR)
    game.next_round("1 6")
    assert [pirate.at for pirate in game.on_table("pirate")] == [(64, 0)]


def test_killing_it_pays_for_its_hits_alone_and_frees_its_model():
    game, scout = nebula(pirate_models=1)
    blip = game.blip("survivor", FAR)
    game.next_round("1 6")
    (pirate,) = game.on_table("pirate")
    probe = game.enemy("probe", 2)
    scout.shoot(pirate.put(1), "6 11")
    probe.put(3)
    scout.shoot(pirate, "6 1")
    probe.put(60)
    game.next_round("11 6 3")
    assert (blip.status, game.credits) == ("open", [2, 0])


def test_the_galleon_may_come_this_way_and_needs_no_model():
    game, scout = nebula(pirate_models=1, galleon_of_death=True)
    game.blip("survivor", FAR)
    game.blip("survivor", NEARER)
    game.next_round("1 6 6 6")
    galleon, pirate = game.on_table("pirate")
    scout.shoot(galleon.put(1), "6 1111")
    scout.shoot(pirate.put(1), "6 11")
    assert game.credits == [2, 0]


@pytest.mark.parametrize(
    ("kind", "dice", "status"),
    [("meteors", "61 55", "done"), ("leviathan", "611 55 111 11", "aside")],
)
def test_meteors_and_the_leviathan_attack_the_pirate_and_nobody_is_paid(kind, dice, status):
    game, _ = nebula()
    blip = game.blip(kind, FAR)
    game.next_round(f"1 6 {dice}")
    (pirate,) = game.on_table("pirate")
    assert (pirate.damage, blip.status, game.credits) == (1, status, [0, 0])


@pytest.mark.parametrize(
    ("kind", "dice", "brings"),
    [
        ("black_hole", "", None),
        ("emissary", "", None),
        ("survivor", "", None),
        ("raystorm", "", None),
        ("salvage", "4", "wreck"),
        ("mines", "", "mines"),
        ("derelict", "", "derelict"),
        ("comet", "", "comet"),
        ("probe", "6 6", "probe"),
    ],
)
def test_every_other_blip_ignores_the_pirate_and_pays_nobody(kind, dice, brings):
    game, _ = nebula()
    blip = game.blip(kind, FAR)
    game.next_round(f"1 6 {dice}")
    (pirate,) = game.on_table("pirate")
    assert (pirate.at, pirate.damage, game.credits) == ((64, 0), 0, [0, 0])
    assert blip.status == ("done" if kind == "probe" else "open")
    assert brings is None or len(game.on_table(brings)) == 1


def test_an_ambush_adds_a_second_pirate_whatever_the_models():
    game, _ = nebula(pirate_models=1)
    game.blip("ambush", FAR)
    game.next_round("1 6")
    assert [(pirate.at, pirate.damage) for pirate in game.on_table("pirate")] == [((64, 0), 0)] * 2


def test_a_wreck_that_a_pirate_found_goes_to_whoever_activates_it_and_earns_no_goodwill():
    game, scout = nebula(goodwill=True)
    blip = game.blip("salvage", FAR)
    game.next_round("1 6 1")
    scout.put(FAR).repair(blip.enemy, "5")
    game.on_table("pirate")[0].put(0)
    scout.do("activate", blip.enemy)
    assert (blip.enemy in game.fleet(0), game.credits) == (True, [0, 0])


def test_a_black_hole_that_a_pirate_found_can_be_entered_and_escaped_for_its_credits():
    game, scout = nebula()
    blip = game.blip("black_hole", FAR)
    game.next_round("1 6")
    scout.put(FAR).do("enter", blip)
    scout.escape(0, "61")
    assert game.credits == [2, 0]


def test_a_designer_s_raystorm_that_a_pirate_found_has_nobody_in_it_and_blows_over():
    game, scout = nebula(**{"blip.squall.like": "raystorm"})
    blip = game.blip("squall", FAR)
    game.next_round("1 6")
    assert not scout.put(FAR).can("rescue", blip)
    assert (blip.status, game.credits) == ("done", [0, 0])
