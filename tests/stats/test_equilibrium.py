import numpy as np
import pytest

from sim.stats.equilibrium import equilibrium, how_often_used


def test_a_lopsided_cycle_has_its_textbook_mix():
    gains = np.array([[0, 1, -2, 3], [-1, 0, 3, 3], [2, -3, 0, 3], [-3, -3, -3, 0]])
    assert equilibrium(0.5 + gains / 10) == pytest.approx([1 / 2, 1 / 3, 1 / 6, 0])


def test_level_fleets_are_each_in_the_mix_half_of_the_time():
    shares = np.array([[0.5, 0.5, 0.9], [0.5, 0.5, 0.9], [0.1, 0.1, 0.5]])
    used = how_often_used(shares, np.full((3, 3), 0.01), np.random.default_rng(0))
    assert used == pytest.approx([0.5, 0.5, 0], abs=0.1)
