"""Estimates near an end of their range, or from deals that all but agree."""

import numpy as np
import pytest

from sim.stats.differences import Quoted, difference, relative_change
from sim.stats.estimates import Share, apart, average
from sim.stats.tally import Tally

DEALS = 300
ONES = np.ones(DEALS)


def share_of(wins, games=1):
    return Tally.of({"wins": wins, "games": games * ONES}).share("wins", "games")


def gain(before, after, games=1):
    tally = Tally.of({"before": before, "after": after, "games": games * ONES})
    return tally.difference(("after", "games"), ("before", "games"))


def in_a_mirror_match(rare, random):
    return share_of(1 + rare, games=2).scaled(2, -1)


def in_whole_deals(rare, random):
    return gain(0 * ONES, 6 * rare, games=6)


def beside_a_common_event(rare, random):
    before = (random.random(DEALS) < 0.5) * (1 - rare)
    return gain(before, before + rare)


def as_a_count(rare, random):
    return Tally.of({"count": rare, "games": ONES}).mean("count", "games")


def on_separate_deals(rare, random):
    return apart(share_of(rare), share_of(0 * ONES))


@pytest.mark.parametrize("expected", [1, 2, 3, 5, 8, 30])
@pytest.mark.parametrize(
    "measure",
    [in_a_mirror_match, in_whole_deals, beside_a_common_event, as_a_count, on_separate_deals],
)
def test_the_rate_of_a_rare_event_is_covered(measure, expected):
    random, rate = np.random.default_rng(expected), expected / DEALS
    ends = [measure(1.0 * (random.random(DEALS) < rate), random).interval() for _ in range(400)]
    assert np.mean([low <= rate <= high for low, high in ends]) >= 0.93
    assert np.mean([high - low for low, high in ends]) < 5 * np.sqrt(expected + 3) / DEALS * 1.5


def test_a_count_is_never_negative_but_a_score_may_be():
    once = np.eye(DEALS)[0]
    tally = Tally.of({"hits": once, "score": 2 * once - once[::-1], "games": ONES})
    assert tally.mean("hits", "games").interval().low == 0
    assert tally.mean("score", "games").interval().low < 0


def test_what_is_made_of_shares_stays_in_their_bounds():
    never, always = Share(0.0, 0.0, 49, 50), Share(1.0, 0.0, 49, 50)
    for estimate, end in (
        (apart(always, never), 1),
        (average([always, always], [1, 3]), 1),
        (always.scaled(5), 5),
        (never.scaled(-1, 0.5), 0.5),
    ):
        low, high = estimate.interval(comparisons=10)
        assert 0.7 * end < low < high == end


def test_wins_in_thirds_add_up_to_all_of_them():
    tally = Tally.of({"wins": ONES * (0.1 + 0.2 + 0.7) - 1e-16, "games": ONES})
    assert tally.share("wins", "games").value == 1


def test_a_change_between_two_results_stays_in_bounds():
    lost, won = Quoted(0.01, 0.002, 0.05, 99), Quoted(0.99, 0.95, 0.998, 99)
    assert difference(lost, won, as_percent=True).interval(1000).high == 1
    assert relative_change(won, lost).interval(1000).low == -1
