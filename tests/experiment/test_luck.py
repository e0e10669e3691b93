"""Taking luck off, on made-up games in which the luck is known."""

from dataclasses import replace

import numpy as np
import pytest

from sim.engine.streams import key_for
from sim.experiment.luck import less_luck, wins_less_luck
from sim.kit.bots.bot import Bot
from sim.kit.plays import Outcomes
from sim.runner.designs import Player, round_robin, same_fleet

PLAYERS = [Player(same_fleet([1]), Bot("any", "greedy"), side) for side in range(3)]
DESIGN = round_robin(key_for(0), PLAYERS, [[0], [1], [2]])


def played(plays, seed=0, strengths=(0.5, 0, -0.5)):
    """A score is strength, luck and as much noise again. The luck is skewed, as that of dice is."""
    batch, random = DESIGN.batch(range(plays)), np.random.default_rng(seed)
    luck = random.exponential(size=(plays, 3)) - 1
    score = 9 + np.array(strengths)[batch.sides] + luck + random.normal(size=luck.shape)
    wins = 1.0 * (score == score.max(axis=1, keepdims=True))
    lead = luck - luck.mean(axis=1, keepdims=True)
    return batch, Outcomes(
        {"rounds": 9 + score.sum(axis=1)},
        {"score": score, "win_share": wins},
        [],
        luck={"score": 7 * luck, "win_share": lead, "rounds": -luck.sum(axis=1)},
    )


def test_the_noise_that_luck_explains_goes_whatever_its_scale():
    batch, raw = played(1200, strengths=(0, 0, 0))
    steady = less_luck(batch, raw, "score", "rounds")
    assert steady.seats["score"].var() / raw.seats["score"].var() == pytest.approx(0.5, abs=0.04)
    assert steady.games["rounds"].var() / raw.games["rounds"].var() == pytest.approx(0.5, abs=0.05)
    assert steady.seats["win_share"] is raw.seats["win_share"]


def test_wins_still_add_up_to_one_in_every_game():
    batch, raw = played(600)
    wins = wins_less_luck(batch, raw)
    assert wins.var() < 0.8 * raw.seats["win_share"].var()
    assert wins.sum(axis=1) == pytest.approx(1, abs=1e-12)


def test_a_deals_own_games_have_no_say_in_its_slope():
    """This is why there is no bias, however few the games."""
    batch, raw = played(120)
    score = raw.seats["score"].copy()
    score[:6] *= 50
    shaken = replace(raw, seats=raw.seats | {"score": score})
    taken = [
        each.seats["score"] - less_luck(batch, each, "score").seats["score"]
        for each in (raw, shaken)
    ]
    assert np.abs(taken[0][:6]).min() > 0
    assert taken[1][:6] == pytest.approx(taken[0][:6])
    assert taken[1][6:] != pytest.approx(taken[0][6:])


@pytest.mark.parametrize("plays", [6, 12])
def test_a_few_games_stay_as_they_were(plays):
    batch, raw = played(plays)
    assert (wins_less_luck(batch, raw) == raw.seats["win_share"]).all()


def test_luck_that_explains_nothing_is_left():
    (batch, raw), (_, other) = played(1200), played(1200, seed=1)
    assert (wins_less_luck(batch, replace(raw, luck=other.luck)) == raw.seats["win_share"]).all()


def test_a_side_that_never_wins_is_not_given_the_others_luck():
    batch, raw = played(1200, strengths=(0, 0, -50))
    assert (wins_less_luck(batch, raw)[batch.sides == 2] == 0).all()


def test_a_rare_amount_stays_as_it_was_so_that_its_interval_stops_at_zero():
    batch, _ = played(600)
    hits = 1.0 * (np.random.default_rng(0).random((600, 3)) < 0.02)
    raw = Outcomes({}, {"hits": hits}, [], luck={"hits": hits - 0.02})
    assert (less_luck(batch, raw, "hits").seats["hits"] == hits).all()


def test_luck_is_taken_off_only_once():
    batch, raw = played(600)
    once = less_luck(batch, raw, "score")
    assert less_luck(batch, once, "score").seats["score"] is once.seats["score"]


def test_games_that_have_not_parted_keep_their_luck():
    (batch, first), (_, other) = played(1200), played(1200, seed=1)
    parts = (np.arange(1200) % 2 == 0)[:, None]
    second = replace(
        first,
        seats={"score": np.where(parts, other.seats["score"], first.seats["score"])},
        luck={"score": np.where(parts, other.luck["score"], first.luck["score"])},
    )
    gap = less_luck(batch, first, "score", since=second).seats["score"] - second.seats["score"]
    assert (gap[1::2] == 0).all()
    assert gap.var() < 0.6 * (first.seats["score"] - second.seats["score"]).var()
