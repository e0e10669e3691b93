"""The optimizer, on a game where the truth of every patch is known."""

from dataclasses import replace

import numpy as np
import pytest

from sim.optimize.gauge import Evidence, Influence
from sim.optimize.search import Plan, Search
from sim.optimize.solver import shortlist
from sim.optimize.space import Knob, Space
from sim.optimize.surface import Surface
from sim.optimize.targets import BEST_FLEET, MISPRICING, Target
from sim.stats.estimates import Estimate, largest
from sim.studies.balance.fleet_gauge import FleetGauge
from sim.studies.balance.markets import Market
from tests.toy_game import Toy, context

STEPS = np.array([0.0, -2, -1, 1, 2])


def knob(key, units=()):
    return Knob(key, STEPS.tolist(), STEPS[:, None], np.abs(STEPS), units)


class Refits(Space):
    """A step of `guns` adds 0.4 to a unit's worth, and a step of `paint` nothing."""

    def __init__(self, worth):
        knobs = [knob(f"{u}.{column}", (u,)) for u in range(4) for column in ("guns", "paint")]
        super().__init__(Toy(worth=worth), knobs)

    def apply(self, patch):
        return replace(self.setup, worth=self.setup.worth + 0.4 * STEPS[list(patch[::2])])

    def market(self, patch):
        return Market.of(self.setup)

    def widest_markets(self):
        return [self.market(self.start)]

    def only_sells(self, knob):
        return False


def best_patches(worth):
    space = Refits(worth)
    under = context(space.setup)
    goals = [Target(BEST_FLEET, None, "<=", 0.38), Target(MISPRICING, None, "<=", 0.1)]
    plan = Plan("test", 2, 4, 3000, 24, 900, 2, 6000, most_changes=3, thrift=0.003)
    found = Search(under, space, [FleetGauge(under, goals, space)], plan).run()
    return [space.settings(patch) for patch in found.values()]


def test_planted_faults_are_undone_the_worst_first_and_nothing_else_is_touched():
    assert best_patches((1, 1.8, 1.2, 3)) == [{}, {"1.guns": -2}, {"1.guns": -2, "2.guns": 2}]


def test_a_balanced_game_gets_no_patch_though_the_first_probes_try_every_knob(monkeypatch):
    applied, apply = [], Refits.apply
    monkeypatch.setattr(Refits, "apply", lambda space, p: applied.append(p) or apply(space, p))
    assert best_patches((1, 1, 2, 3)) == [{}]
    assert np.array(applied[:25]).any(axis=0).all()


def test_the_solver_passes_through_a_barred_patch_to_the_best_allowed_one():
    space = Space(None, [knob(name) for name in "abc"])
    space.allows = lambda patch: not patch[0] or bool(patch[1])

    def loss(patches):
        return np.square(STEPS[patches] - [2, 0, 0]) @ [1, 0.1, 0.01]

    found = shortlist(space, loss, [space.start], most_changes=2, beam=2, length=1)
    assert [space.settings(patch) for patch in found] == [{}, {"c": -1}, {"a": 2, "b": -1}]


class OneReading:
    drift = np.array([100.0])

    def influence(self, knob):
        return Influence(np.ones((1, 1)) * (1 if knob else 100), ["step" if knob else "start"])


def test_the_luck_that_probes_share_is_not_taken_for_the_level():
    surface, sure = Surface(OneReading(), [knob("a")]), np.array([[1e4]])
    surface.learn([(0,)], [Evidence(sure, sure[0] * 10)])
    probes = [Evidence(sure, sure[0] * (15 + step)) for step in STEPS]
    surface.learn([(place,) for place in range(5)], probes, drifting=True)
    surface.fit()
    readings = surface.readings(np.arange(5)[:, None], surface.best_guess)
    assert readings.ravel() == pytest.approx(10 + STEPS, abs=0.01)


@pytest.mark.parametrize("truth", [[0, 0, 0, 0, 0, 0], [2, 2, -2, 2, 2, 2], [-5, 0, 0, 1, 0, 0]])
def test_the_interval_of_the_widest_gap_holds_it_even_among_equals(truth):
    seen = np.random.default_rng(0).normal(truth, size=(300, 6)).tolist()
    gaps = (largest([Estimate(x, 1.0, 1000) for x in each], either_way=True) for each in seen)
    held = [low <= np.abs(truth).max() <= high for low, high in (gap.interval() for gap in gaps)]
    assert np.mean(held) >= 0.93
