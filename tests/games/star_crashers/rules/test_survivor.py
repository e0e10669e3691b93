"""The Survivor and its marker."""

import pytest

from tests.games.star_crashers.position import off_starbase, start


def tip_off(game, ship, blip):
    return ship.pick_up(game.blip("survivor", ship.at, face_up=True), mark=blip)


def test_a_survivor_takes_an_action_and_shows_the_finder_a_blip_at_any_distance():
    game, bomber = start("Bomber")
    far = game.blip("mines", 70)
    survivor = tip_off(game, bomber, far)
    assert (far.scanned_by(0), far.scanned_by(1), far.status) == ("mines", None, "face_down")
    assert (survivor.status, bomber.actions, game.credits) == ("done", 1, [0, 0])


def test_only_a_face_down_blip_can_be_marked():
    game, bomber = start("Bomber")
    survivor = game.blip("survivor", face_up=True)
    assert not bomber.can("pick_up", survivor, mark=game.blip("salvage", face_up=True))


def test_markers_stack_and_pay_whoever_resolves_the_blip():
    game, bomber, rival = start("Bomber", "Scout")
    meteors = game.blip("meteors")
    tip_off(game, bomber, meteors)
    tip_off(game, bomber, meteors)
    rival.flip(meteors, "11 1")
    assert game.credits == [0, 3]


@pytest.mark.parametrize(
    ("kind", "verb", "dice", "paid"),
    [
        ("salvage", "salvage", "55", 3),
        ("black_hole", "escape", "61", 3),
        ("raystorm", "escape", "61", 3),
        ("survivor", "pick_up", "", 1),
        ("emissary", "pick_up", "", 0),
    ],
)
def test_a_marker_pays_once_on_resolving_and_not_on_flipping(kind, verb, dice, paid):
    game, bomber, cruiser = start("Bomber Cruiser")
    blip = game.blip(kind)
    tip_off(game, bomber, blip)
    cruiser.flip(blip)
    assert game.credits == [0, 0]
    cruiser.do(verb, 0 if verb == "escape" else blip, dice)
    assert game.credits == [paid, 0]


def test_a_marked_emissary_pays_on_delivery():
    game, bomber, scout = start("Bomber Scout")
    blip = game.blip("emissary")
    tip_off(game, bomber, blip)
    bomber.flip(blip)
    scout.pick_up(blip)
    scout.put(off_starbase(6)).move(off_starbase(1))
    assert game.credits == [2, 0]


def test_a_marked_pirate_pays_extra_for_the_kill_alone():
    game, bomber, scout = start("Bomber Scout")
    blip = game.blip("ambush")
    tip_off(game, bomber, blip)
    bomber.flip(blip, "11 1")
    scout.shoot(blip.enemy, "6 11")
    assert game.credits == [1, 0]
    scout.shoot(blip.enemy, "6 1")
    assert game.credits == [3, 0]


def test_a_marked_enemy_that_escapes_pays_nobody():
    game, bomber = start("Bomber")
    blip = game.blip("leviathan")
    tip_off(game, bomber, blip)
    bomber.flip(blip, "111 1")
    game.spare.discard()
    game.next_round("111 1")
    assert (game.ending, game.scores) == ("cleared", [0, 0])


def test_with_no_blip_hidden_the_survivor_is_discarded():
    game, bomber = start("Bomber")
    game.spare.discard()
    assert (tip_off(game, bomber, None).status, game.credits) == ("done", [0, 0])
