"""Meteors."""

import pytest

from tests.games.star_crashers.position import start


@pytest.mark.parametrize(("dice", "hits"), [("16 5", 1), ("55 5", 0), ("11 6", 0)])
def test_meteors_attack_once_with_two_dice_pay_one_whatever_the_roll_and_go(dice, hits):
    game, scout = start("Scout")
    blip = scout.flip(game.blip("meteors"), dice)
    game.next_round()
    assert (scout.damage, game.credits, blip.status) == (hits, [1, 0], "done")


def test_their_figures_are_options():
    game, scout = start("Scout", **{"blip.meteors.dice": 4, "blip.meteors.pays": 3})
    scout.flip(game.blip("meteors"), "1116 5")
    assert (scout.damage, game.credits) == (1, [3, 0])
