import weakref

import numpy as np
import pandas as pd
import pytest

import sim
from sim.experiment import blocks
from sim.stats.estimates import Estimate
from sim.studies.values import regression
from sim.studies.values.tables import ship_values
from tests.toy_game import Toy, context


@pytest.fixture
def small_blocks(monkeypatch):
    return lambda games: monkeypatch.setattr(blocks, "BLOCK_GAMES", games)


def assert_alike(whole, parts, estimate):
    """Both are of the same games, so they differ by far less than their intervals."""
    reach = whole[f"{estimate}_high"] - whole[estimate]
    assert not whole[estimate].equals(parts[estimate])
    assert ((whole[estimate] - parts[estimate]).abs() <= 0.25 * reach + 1e-9).all()
    assert (parts[f"{estimate}_high"] - parts[estimate]).tolist() == pytest.approx(
        reach.tolist(), rel=0.1
    )


def test_blocks_are_whole_cycles_that_cover_the_plays():
    cut = blocks.blocks_of(range(24, 24 + 600_024), 24)
    assert [len(block) for block in cut] == [150_000, 150_000, 150_000, 150_024]
    assert [block.start for block in cut[1:]] == [block.stop for block in cut[:-1]]
    assert cut[0].start == 24


def test_estimates_are_weighted_by_the_games_of_the_blocks_that_have_them():
    first = {"both": Estimate(1, 16, 50), "rare": Estimate(7, 1, 50)}
    found = blocks.averaged([(100, first), (300, {"both": Estimate(5, 16, 150)})])
    assert found == {"both": Estimate(4, 10, 50), "rare": first["rare"]}


def test_values_in_blocks_are_those_of_one_fit(small_blocks):
    setup = Toy(worth=(1.4, 1.0, 2.2, 2.4), escort_bonus=0.5)
    whole = ship_values(context(setup), 60_000)
    small_blocks(12_000)
    parts = ship_values(context(setup), 60_000)
    assert_alike(whole["values"], parts["values"], "value")
    assert_alike(whole["values"], parts["values"], "by_credits")
    pairs = (each["pairs"].set_index(["name", "partner"]).sort_index() for each in (whole, parts))
    assert_alike(*pairs, "extra")


def test_precision_is_reached_across_blocks(small_blocks):
    small_blocks(6000)
    played = regression.play_for_values(context(Toy(), precision=0.04), 6000, main=True)
    assert len(played.earlier) > 1
    assert (
        0.03
        < max(
            each.half_width()
            for each in played.estimates(regression.ValueRegression.values).values()
        )
        < 0.04
    )


def test_the_rows_of_earlier_blocks_are_let_go(small_blocks, monkeypatch):
    small_blocks(6000)
    rows, held, reduce = [], [], regression._reduce

    def watched(*arguments):
        batches = reduce(*arguments)
        rows.append(weakref.ref(batches[0][0]))
        held.append(sum(len(contests.wins) for each in rows if (contests := each())))
        return batches

    monkeypatch.setattr(regression, "_reduce", watched)
    regression.play_for_values(context(Toy(), jobs=1), 60_000)
    assert 6000 < max(held) <= 12_000


@pytest.mark.slow
def test_blips_and_variants_in_blocks_are_those_of_one_fit(small_blocks):
    def play():
        cheap = {"bot": "greedy", "set": {"players": 2, "blip_count": 8}}
        kinds = sim.blips(plays=2000, **cheap).tables["blips"]
        moves = sim.variants("dice=sum", plays=9000, **cheap).tables["value_effects"]
        return kinds, moves

    kinds, moves = play()
    small_blocks(4500)
    kinds_again, moves_again = play()
    pd.testing.assert_series_equal(kinds["dealt"], kinds_again["dealt"])
    assert_alike(kinds, kinds_again, "minutes")
    assert_alike(moves, moves_again, "difference")
    assert np.allclose(kinds["credits"], kinds_again["credits"], rtol=0.01)
