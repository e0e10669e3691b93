"""Samples of the compiled engine's own dealing. Each tolerance is about four standard errors."""

import numpy as np
import pytest

from sim.games.space_crusade.game import GAME
from tests.games.space_crusade.position import only_events, schedule

PLAYS = 4000


def dealt(**settings):
    setup = GAME.configure(only_events(report_in=1) | settings)
    games = setup.play(schedule(setup, PLAYS)).games
    return games["blips_dealt"], games["points_dealt"]


@pytest.mark.parametrize("reading", ["same-sizes", "play-on"])
def test_cards_deal_32_blips_with_variance_3_2(reading):
    blips, _ = dealt(absent_target=reading)
    assert blips.mean() == pytest.approx(32, abs=0.12)
    assert blips.var() == pytest.approx(3.2, abs=0.28)
    assert 26 <= blips.min() <= blips.max() <= 38


def test_unforced_cards_deal_152_points_and_no_dreadnought_or_two_7_times_in_30():
    _, points = dealt(absent_target="play-on")
    assert points.mean() == pytest.approx(152, abs=1.6)
    assert points.var() == pytest.approx(9736 / 15, abs=54)
    assert 73 <= points.min() <= points.max() <= 231
    _, dearer = dealt(absent_target="play-on", **{"figure.dreadnought.points": 26})
    assert np.bincount(dearer - points) / PLAYS == pytest.approx(
        [7 / 30, 16 / 30, 7 / 30], abs=0.03
    )


def test_the_d10_deals_28_8_blips_with_variance_85_44():
    blips, points = dealt(blip_source="dice")
    assert blips.mean() == pytest.approx(28.8, abs=0.6)
    assert blips.var() == pytest.approx(85.44, abs=7.6)
    assert points.sum() / blips.sum() == pytest.approx(19 / 4, abs=0.055)
    _, dearer = dealt(blip_source="dice", **{"figure.dreadnought.points": 26})
    assert np.mean(dearer == points) == pytest.approx(0.41803, abs=0.031)


def test_the_chaos_ship_deals_155_points_in_19_blips():
    blips, points = dealt(chaos_ship=True)
    assert points.sum() / blips.sum() == pytest.approx(155 / 19, abs=0.055)
