import pytest

from sim.experiment.experiment import Contrast, Experiment
from sim.experiment.metrics import ROUNDS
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
    assert last.contrasts()[0].interval() == pytest.approx(
        whole.contrasts()[0].interval(), rel=1e-12
    )


def test_it_plays_no_further_than_it_is_read():
    table = context()
    next(longer(table).stages(table, 10**9))
    assert table.runner.games == 2 * 300


def test_it_can_be_cancelled_from_outside():
    table = context()
    stages = longer(table).stages(table, 10**9)
    next(stages)
    table.runner.cancel()
    with pytest.raises(Cancelled):
        next(stages)
