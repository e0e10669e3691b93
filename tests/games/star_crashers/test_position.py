"""The harness must notice a wrong script, or the rule tests prove nothing."""

import pytest

from tests.games.star_crashers.position import start


@pytest.mark.parametrize(
    ("dice", "complaint"), [("6 1", "More dice"), ("6 11 1", "not thrown"), ("61 1", "split")]
)
def test_a_script_that_does_not_match_the_rolls_fails(dice, complaint):
    game, scout = start("Scout")
    with pytest.raises(AssertionError, match=complaint):
        scout.shoot(game.enemy("ambush"), dice)
