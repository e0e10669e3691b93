"""Fitting a network to lessons whose truth is planted."""

import numpy as np
import pytest

from sim.kit.bots.lessons import OPTION, SITUATION, LessonRows
from sim.kit.bots.network import UNTRAINED, Cues, Network, in_situation, knows, note, score_of
from sim.studies.train import fitting
from sim.studies.train.lessons import LessonSet

DANGER, BOLD, RARE, UNMET = range(4)


def lessons(count, truth, noise=0.3):
    """Each has a cautious option and a bold one, and luck that is the same for both."""
    chance = np.random.default_rng(0)
    danger, luck = chance.integers(2, size=count), 9 * chance.normal(size=count)
    means = np.column_stack([0 * luck, luck, luck + truth(danger)]).ravel()
    gains = means[:, None] + noise * chance.normal(size=(3 * count, 2))
    values = np.column_stack([danger, np.ones(count)]).ravel()
    which = np.tile([DANGER, BOLD], count)
    which[1] = RARE
    kinds, counts = np.tile([SITUATION, OPTION, OPTION], count), np.tile([1, 0, 1], count)
    return LessonSet.of([LessonRows([0], kinds, gains.astype(np.float32), counts, which, values)])


def fit(taught, start=UNTRAINED, seed=0):
    return fitting.fit_network(taught, start, 12, np.random.default_rng(seed))


def worth_of_boldness(weights, danger):
    network, situation, bold = Network(weights), Cues(), Cues()
    note(situation, DANGER, danger)
    note(bold, BOLD, 1.0)
    totals = in_situation(network, situation)
    return score_of(network, totals, bold) - score_of(network, totals, Cues())


@pytest.fixture(scope="module")
def fitted():
    return fit(lessons(20_000, lambda danger: 1 - 2 * danger))


def test_the_bot_scores_as_the_options_gained_where_that_turns_on_the_situation(fitted):
    assert worth_of_boldness(fitted, 0.0) == pytest.approx(1, abs=0.15)
    assert worth_of_boldness(fitted, 1.0) == pytest.approx(-1, abs=0.15)


def test_a_cue_that_was_seldom_met_is_not_known(fitted):
    known = [knows(Network(fitted), cue) for cue in (DANGER, BOLD, RARE, UNMET)]
    assert known == [True, True, False, False]


def test_a_few_noisy_lessons_leave_what_the_start_knew(fitted):
    refitted = fit(lessons(300, lambda danger: 0 * danger, noise=2.0), fitted)
    assert worth_of_boldness(refitted, 0.0) > 0.5 > -0.5 > worth_of_boldness(refitted, 1.0)


def test_the_seed_alone_decides_the_network():
    taught = lessons(600, lambda danger: danger)
    assert fit(taught) == fit(taught) != fit(taught, seed=1)
