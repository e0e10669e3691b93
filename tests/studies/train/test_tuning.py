"""Tuning finds planted weights, keeps to what a game declares, and leaves no trace."""

from dataclasses import astuple, dataclass, fields, replace
from types import SimpleNamespace

import numpy as np
import pytest

from sim.experiment.context import StudyContext
from sim.inputs.errors import InputError
from sim.kit.bots.bot import Bot
from sim.kit.bots.policies import MOST_WEIGHT
from sim.kit.catalogue import find_game
from sim.kit.tuning import Tuning
from sim.runner.batches import Runner
from sim.runner.resuming import Checkpoints
from sim.studies.train.trials import hold_trial
from sim.studies.train.tuning import tune_weights
from sim.studies.train.weight_space import WeightSpace
from tests.toy_game import Toy, context

ENGINES = {
    "crashers": ("star-crashers", {}),
    "blazers": ("star-blazers", {}),
    "race": ("space-race", {}),
    "boarding": ("space-crusade", {}),
    "skirmish": ("space-crusade", {"mode": "skirmish"}),
}
every_engine = pytest.mark.parametrize(("game", "rules"), ENGINES.values(), ids=ENGINES)


@dataclass
class Weights:
    aim: float = 1.0  # Best at 1.6
    capped: float = 1.0  # The more the better, as with the next
    barred: float = 1.0
    idle: float = 0.12345
    switch: float = -5.0  # Better above 0


START = Bot("start", "tuned", astuple(Weights()), origin={"file": "start.toml"})


def skill(bot):
    own = Weights(*bot.weights)
    return -3 * (own.aim - 1.6) ** 2 + own.capped + own.barred + (own.switch > 0)


class WeightedToy(Toy):
    bots = SimpleNamespace(files=SimpleNamespace(weights=Weights))
    tuning = Tuning(fixed=("barred",), limits={"capped": (0, 1.2)}, switches=("switch",))

    def bot(self, name):
        return START

    def play(self, schedule):
        bots = [replace(bot, weights=(skill(bot),)) for bot in schedule.bots]
        return super().play(replace(schedule, bots=bots))


def toy(seats=2, **options):
    return context(WeightedToy(seats=seats), **options)


def test_it_finds_the_planted_weights_within_what_is_declared_and_the_budget():
    table = toy()
    tuned = tune_weights(table, START, 12_000)
    found = Weights(*tuned.weights)
    assert found.aim == pytest.approx(1.6, abs=0.15)
    assert found.aim == round(found.aim, 3)
    assert 1 < found.capped <= 1.2
    assert (found.barred, found.idle, found.switch) == (1, 0.12345, 1)
    assert tuned.origin == {"weights": vars(found)}
    assert table.runner.games == pytest.approx(12_000, rel=0.05)


def test_the_seed_alone_decides_and_nothing_else_is_touched(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    before = str(np.random.get_state())
    one, again, other = (
        tune_weights(toy(seed=seed, jobs=jobs), START, 1000)
        for seed, jobs in ((0, 1), (0, 2), (1, 1))
    )
    assert one == again != other
    assert str(np.random.get_state()) == before
    assert (capfd.readouterr(), list(tmp_path.iterdir())) == (("", ""), [])


def test_a_resumed_run_plays_nothing_again_and_ends_the_same(monkeypatch):
    def run():
        table = toy()
        table.runner.finished = Checkpoints(lambda: "tuning")
        return tune_weights(table, START, 1000)

    first = run()
    monkeypatch.setattr(WeightedToy, "play", None)
    assert run() == first != START


def test_bots_on_trial_share_their_deals_at_both_sizes_of_table():
    table, better = toy(seats=3), replace(START, weights=astuple(Weights(aim=1.6)))
    trial = hold_trial(table, [START, better, START], START, 120, "trial")
    assert trial.differs_from_first() == [False, True, False]
    assert trial.wins[0] == pytest.approx([1 / 3, 1 / 2])
    assert trial.merits().argmax() == 1


def test_with_too_few_games_the_start_comes_back():
    assert tune_weights(toy(), START, 10) == START


def test_a_bot_without_weights_is_refused():
    with pytest.raises(InputError, match="'greedy' has no weights"):
        tune_weights(toy(), Bot("greedy", "greedy"), 1000)


def test_a_weight_stays_in_range_and_goes_no_further_beyond_its_limit():
    start = replace(START, weights=astuple(Weights(aim=900, capped=3)))
    moved = WeightSpace(WeightedToy(), start).bot_at([0, 1], np.array([1.0, 1.0]))
    assert moved.weights[:2] == (MOST_WEIGHT, 3)


@every_engine
def test_a_game_declares_only_its_own_weights_and_its_tactician_is_within_the_limits(game, rules):
    setup = find_game(game).configure(rules)
    tuning, tuned = setup.tuning, setup.bot("tactician").origin["weights"]
    names = {weight.name for weight in fields(setup.bots.files.weights)}
    assert set() < {*tuning.fixed, *tuning.limits, *tuning.switches} < names
    assert all(least <= tuned[name] <= most for name, (least, most) in tuning.limits.items())


@pytest.mark.compiles
@every_engine
def test_each_engine_ranks_its_tactician_above_a_random_bot(game, rules):
    setup = find_game(game).configure(rules)
    bots = [setup.bot("tactician"), setup.bot("random")]
    table = StudyContext(Runner(find_game(game), 1), setup, bots)
    tactician, random = hold_trial(table, bots, setup.bot("greedy"), 60, "trial").merits()
    assert tactician > random
