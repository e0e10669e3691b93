"""Salvage."""

import pytest

from tests.games.star_crashers.position import start


@pytest.mark.parametrize(
    ("name", "dice", "paid"),
    [
        ("Scout", "5", 1),
        ("Grappler", "56", 2),
        ("Freighter", "564", 2),
        ("Cruiser", "61", 1),
        ("Carrier", "555", 3),
    ],
)
def test_salvage_is_a_repair_roll_that_pays_for_each_success_and_then_goes(name, dice, paid):
    game, ship = start(name)
    wreck = ship.flip(game.blip("salvage", 5))
    ship.do("salvage", wreck, dice)
    assert (game.credits, wreck.status) == ([paid, 0], "done")


def test_a_failed_try_costs_an_action_and_leaves_the_wreck_to_anyone():
    game, scout, rival = start("Scout", "Cruiser")
    wreck = scout.flip(game.blip("salvage"))
    scout.do("salvage", wreck, "4")
    assert (scout.actions, wreck.status) == (0, "open")
    rival.put(damage=1).do("salvage", wreck, "15")
    assert game.credits == [0, 1]
    assert not rival.can("salvage", wreck)


def test_salvage_must_be_face_up_and_within_an_inch():
    game, scout = start("Scout")
    assert not scout.can("salvage", game.blip("salvage", 1.1, face_up=True))
    assert not scout.can("salvage", game.blip("salvage"))
