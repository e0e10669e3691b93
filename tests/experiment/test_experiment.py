from dataclasses import replace

import numpy as np
import pytest

from sim.experiment import experiment, outcome_cache
from sim.experiment.experiment import Contrast, Experiment
from sim.experiment.metrics import ROUNDS, Metric
from sim.experiment.outcome_cache import OutcomeCache
from sim.runner import Cancelled
from tests.toy_game import Toy, context


def longer(table):
    """A seventh of its games take two more rounds."""
    conditions = table.conditions_by_name({"usual": Toy(), "longer": Toy(extra_rounds=2)})
    return Experiment(conditions, [ROUNDS], [Contrast(ROUNDS, {"longer": 1, "usual": -1})])


def test_declaring_one_plays_nothing():
    table = context()
    longer(table).stages(table, 12_000)
    assert table.runner.games == 0


def test_its_estimates_sharpen_round_the_truth():
    table = context()
    found = [results.contrasts()[0] for results in longer(table).stages(table, 24_000)]
    widths = [each.half_width() for each in found]
    assert len(found) > 5
    assert widths == sorted(widths, reverse=True)
    assert all(
        each.interval(len(found)).low < 2 / 7 < each.interval(len(found)).high for each in found
    )


@pytest.mark.parametrize("precision", [None, 0.03])
def test_watching_it_changes_neither_its_games_nor_its_answer(precision):
    watched, alone = context(precision=precision), context(precision=precision)
    *_, last = longer(watched).stages(watched, 9000)
    whole = longer(alone).run(alone, 9000)
    assert watched.runner.samples == alone.runner.samples
    assert last.contrasts() == whole.contrasts()


def test_it_plays_no_further_than_it_is_read():
    table = context()
    first = next(longer(table).stages(table, 10**9))
    assert first.tally(ROUNDS).total((0, "games")) == 300


def test_it_can_be_cancelled_from_outside():
    table = context()
    stages = longer(table).stages(table, 10**9)
    next(stages)
    table.runner.cancel()
    with pytest.raises(Cancelled):
        next(stages)


def test_a_metric_can_be_a_ratio_of_two_totals():
    table, inverse = (
        context(),
        Metric("games", "", "", lambda o: 0 * ROUNDS.measure(o) + 1, over=ROUNDS.measure),
    )
    results = replace(longer(table), metrics=[ROUNDS, inverse]).run(table, 600)
    assert results.mean("longer", inverse).value == pytest.approx(
        1 / results.mean("longer", ROUNDS).value
    )


@pytest.mark.parametrize("at_once", [50, 10_000])
def test_conditions_may_play_unequal_numbers_of_deals(at_once, monkeypatch):
    monkeypatch.setattr(experiment, "DEALS_AT_ONCE", at_once)
    table, alone = context(), context()
    results = longer(table).run(table, lambda setup: 600 if setup.extra_rounds else 1800)
    assert [sample.games for sample in table.runner.samples] == [1800, 600]
    for name, plays in (("usual", 1800), ("longer", 600)):
        expected = longer(alone).run(alone, plays).mean(name, ROUNDS)
        assert results.mean(name, ROUNDS).interval() == pytest.approx(expected.interval(), rel=1e-4)


def test_an_interval_allows_for_the_deals_that_unequal_conditions_share():
    def contrast(table):
        return longer(table).run(table, lambda s: 480 if s.extra_rounds else 600).contrasts()[0]

    found = [contrast(replace(context(), seed=seed)) for seed in range(100)]
    spread = np.var([each.value for each in found])
    assert np.mean([each.variance for each in found]) == pytest.approx(spread, rel=0.3)


def test_a_cache_plays_each_game_once_and_changes_no_answer(monkeypatch):
    monkeypatch.setattr(outcome_cache, "rule_values", lambda toy: toy.extra_rounds)
    cached, plain, cache = context(), context(), OutcomeCache()
    for plays in (600, 1200, 300):
        (found,) = replace(longer(cached), cache=cache).run(cached, plays).contrasts()
        (expected,) = longer(plain).run(plain, plays).contrasts()
        assert found.interval() == pytest.approx(expected.interval())
    assert [sample.games for sample in cached.runner.samples] == [1200, 1200]
    reseeded = replace(cached, seed=1)
    replace(longer(reseeded), cache=cache).run(reseeded, 300)
    assert cached.runner.games == 2 * 1200 + 2 * 300
