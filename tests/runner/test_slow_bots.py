import os

import pytest

from sim.commands.terminal import estimate
from sim.kit.bots.bot import Bot
from sim.kit.fleets import legal_fleets
from sim.runner.batch_sizes import default_plays
from sim.runner.progress import Progress
from tests.toy_game import Toy, context

FAST = Bot("fast", "plain")
SLOW = Bot("slow", "plain", seconds=0.05, function=max)
SLOWER = Bot("slower", "plain", seconds=2.0)


def batches(bots, jobs=1, progress=None, setups=1):
    table = context(Toy(seats=2), jobs=jobs, bots=bots)
    table.runner.progress = progress or Progress()
    design = table.named_fleets(legal_fleets(["7 darts", "7 moths"], table.setup))
    return table.runner.run(
        "test",
        design,
        range(24),
        [table.setup] * setups,
        lambda batch, _: [(batch.plays, os.getpid())],
    )


def test_python_bots_play_in_other_processes_in_small_batches_that_ignore_the_workers():
    alone, shared = batches([FAST, SLOW]), batches([FAST, SLOW], jobs=2)
    assert [plays for plays, _ in alone] == [plays for plays, _ in shared]
    assert len(alone) == 4
    assert os.getpid() not in {process for _, process in shared}
    assert batches([FAST], jobs=2) == [(range(24), os.getpid())]


def test_a_new_runner_has_new_processes():
    first, second = ({process for _, process in batches([SLOW], jobs=2)} for _ in range(2))
    assert not first & second


def test_a_batch_is_never_less_than_a_deal():
    assert [len(plays) for plays, _ in batches([SLOWER], setups=5)] == [2] * 12


def test_only_slow_bots_bring_an_estimate():
    heard = []

    class Listener(Progress):
        def expect(self, *arguments):
            heard.append(estimate(*arguments))

    batches([FAST], progress=Listener())
    batches([FAST, SLOWER], progress=Listener(), setups=5)
    (line,) = heard
    assert "120 games on 1 core, roughly 4 minutes" in line


@pytest.mark.parametrize(
    ("bots", "usual", "plays"),
    [
        ([FAST], 30_000, 30_000),
        ([FAST, SLOW], 30_000, 1200),
        ([SLOWER], 30_000, 100),
        ([SLOW], 7, 7),
    ],
)
def test_slow_bots_get_fewer_plays_by_default(bots, usual, plays):
    assert default_plays(bots, usual) == plays
