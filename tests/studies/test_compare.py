from itertools import combinations

import numpy as np
import pytest

from sim.kit.bots.bot import Bot
from sim.kit.fleets import legal_fleets
from sim.studies.compare.standings import compare_fleets
from sim.studies.simulate.plays import raw_plays
from tests.toy_game import Toy, context

FLEETS = ["3 darts", "7 moths", "2 titans", "barge, 3 darts"]


def compare(fleets, plays, setup=None, **options):
    table = context(setup, **options)
    return compare_fleets(table, legal_fleets(fleets, table.setup), plays)


def true_shares(fleets):
    counts = [fleet.counts for fleet in legal_fleets(fleets, Toy())]
    shares = np.zeros(len(fleets))
    for lineup in combinations(range(len(fleets)), 3):
        shares[list(lineup)] += Toy().chances([counts[player] for player in lineup])
    return shares / 3


def test_intervals_on_shares_and_gaps_cover_the_planted_truth():
    shares = true_shares(FLEETS)
    gaps = [shares[first] - shares[second] for first, second in combinations(range(4), 2)]
    covered = {"fleets": [], "gaps": []}
    for seed in range(200):
        tables = compare(FLEETS, 1200, seed=seed)
        for name, column, truth in (("fleets", "win_share", shares), ("gaps", "difference", gaps)):
            low, high = (tables[name][f"{column}_{end}"] for end in ("low", "high"))
            covered[name] += list((low <= truth) & (high >= truth))
    assert 0.925 < np.mean(covered["fleets"]) < 0.975
    assert 0.925 < np.mean(covered["gaps"]) < 0.975


def test_a_seats_advantage_goes_to_the_seat_and_not_to_a_fleet():
    tables = compare(["7 darts", "7 moths", "2 titans, dart"], 30_000, Toy(first_seat=0.7))
    assert tables["fleets"]["win_share"].tolist() == pytest.approx([1 / 3] * 3)
    assert tables["seats"]["verdict"].tolist() == ["favoured", "disadvantaged", "disadvantaged"]
    assert tables["seats"]["win_share"][0] == pytest.approx(0.5017, abs=0.02)


def test_the_comparison_is_of_the_games_that_simulate_gives():
    fleets = compare(FLEETS, 2400)["fleets"].set_index("fleet")
    plays = raw_plays(context(), legal_fleets(FLEETS, Toy()), 2400)["plays"]
    means = plays.groupby("fleet")[["win_share", "score"]].mean().loc[FLEETS]
    assert fleets[["win_share", "credits"]].to_numpy() == pytest.approx(means.to_numpy())


def test_repeated_fleets_are_told_apart():
    assert compare(["dart", "dart", "moth", "dart"], 1)["fleets"]["fleet"].tolist() == [
        *("dart", "dart #2", "moth", "dart #3")
    ]
    bots = [Bot("a", ""), Bot("b", ""), Bot("b", "")]
    names = compare(["dart", "dart", "moth"], 1, bots=bots)["fleets"]["fleet"].tolist()
    assert names == ["dart (a)", "dart (b)", "moth"]


def test_one_deal_settles_nothing():
    tables = compare(["dart", "7 moths", "moth"], 1)
    assert set(tables["gaps"]["verdict"]) == {"too close to call"}
    assert (tables["fleets"].eval("win_share_high - win_share_low") > 0.7).all()
    assert tables["fleets"]["credits_low"].isna().all()
