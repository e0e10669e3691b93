from contextlib import contextmanager

import pytest

from sim.kit.fleets import legal_fleets
from sim.runner.progress import Progress
from tests.toy_game import Toy, context

PLAYS = 10_001


def run(reducer, setup=None, jobs=1, progress=None, plays=PLAYS):
    table = context(setup or Toy(seats=4), jobs=jobs)
    table.runner.progress = progress or Progress()
    design = table.named_fleets(legal_fleets(["7 darts", "7 moths"], table.setup))
    return table.runner.run(
        "test", design, range(plays), [table.setup], reducer
    ), table.runner.samples[0]


def test_batches_hold_whole_deals_and_come_in_order_whatever_the_workers():
    def describe(batch, played):
        return [(batch.plays, set(batch.schedule.deals.tolist()))]

    batches, sample = run(describe)
    assert len(batches) > 7
    assert [play for plays, _ in batches for play in plays] == list(range(PLAYS))
    deals = [deal for _, deals in batches for deal in sorted(deals)]
    assert deals == list(range(sample.deals))
    assert run(describe, jobs=7)[0] == batches


def test_capped_games_are_counted():
    capped, sample = run(lambda _, played: played[0].games["ending"].sum(), Toy(capped_one_in=10))
    assert (sample.games, sample.capped) == (PLAYS, capped)
    assert capped > 0


def test_progress_hears_of_every_game():
    heard = []

    class Listener(Progress):
        @contextmanager
        def playing(self, study, games):
            heard.append(-games)
            yield heard.append

    run(lambda *_: 0, progress=Listener())
    assert (heard[0], sum(heard)) == (-PLAYS, 0)


@pytest.mark.filterwarnings("error")
def test_ctrl_c_abandons_the_remaining_batches_quietly():
    started = []

    class Impatient(Progress):
        @contextmanager
        def playing(self, study, games):
            def interrupt(games):
                raise KeyboardInterrupt

            yield interrupt

    def note(batch, played):
        started.append(batch.plays)
        return 0

    with pytest.raises(KeyboardInterrupt):
        run(note, jobs=2, progress=Impatient(), plays=12_000_000)
    assert len(started) < 5000
