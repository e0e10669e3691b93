"""On a game where every fleet's true share can be worked out."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from sim.experiment.standings import Sides
from sim.kit.fleets import namer
from sim.stats.linear import centred
from sim.studies.fleets.matchups import matchup_tables
from sim.studies.fleets.ranking import rank_fleets, ranking_table
from sim.studies.fleets.strength_model import StrengthModel, terms_of
from tests.toy_game import UNITS, Toy, context, team_toy, unit

PLANTED = (1.0, 1.0, 2.9, 3.0)


def true_shares(setup, pool):
    fleets = pool.at(np.arange(pool.count))
    shares = setup.chances(list(product(fleets, repeat=setup.seats)))[:, 0]
    names = map(namer(setup.units), fleets.tolist())
    return dict(zip(names, shares.reshape(pool.count, -1).mean(axis=1), strict=True))


def test_every_fleet_is_ranked_and_the_intervals_cover_the_truth():
    setup, covered, of_finalists = Toy(worth=PLANTED, first_seat=0.0), [], []
    for seed in range(30):
        search = rank_fleets(context(setup, seed=seed), 3000)
        ranking, truth = ranking_table(search), true_shares(setup, search.pool)
        assert set(ranking["fleet"]) == set(truth)
        assert ranking["fleet"][0].startswith("3 Barges")
        assert ranking["finalist"][0]
        assert ranking["win_share"].is_monotonic_decreasing
        expected = ranking["fleet"].map(truth)
        is_covered = expected.between(ranking["win_share_low"], ranking["win_share_high"])
        covered += is_covered.tolist()
        of_finalists += is_covered[ranking["finalist"]].tolist()
    assert 0.92 < np.mean(of_finalists) < 0.98
    assert np.mean(covered) > 0.92  # those from a few games are on the wide side


def test_the_games_go_to_the_contenders():
    ranking = ranking_table(rank_fleets(context(Toy(worth=PLANTED, points=(12,))), 3600))
    assert ranking["deals"].iloc[0] > 5 * ranking["deals"].iloc[-1]


def test_among_too_many_to_list_the_search_finds_an_extreme_fleet():
    units = tuple(unit(f"Kind{letter}", 1) for letter in "ABCDEFGH")
    search = rank_fleets(context(Toy(units=units, worth=(1,) * 7 + (1.5,), points=(12,))), 3000)
    assert search.pool.count == 50_388
    assert len(search.entrants) < 1500
    assert int(ranking_table(search)["fleet"][0].split(", ")[-1].split()[0]) >= 11


@pytest.mark.parametrize("shared", [False, True])
def test_teams_are_ranked_against_a_half(shared):
    ranking = ranking_table(
        rank_fleets(context(team_toy(worth=PLANTED, shared_fleets=shared)), 2000)
    )
    assert ranking["fleet"][0].startswith("3 Barges")
    assert ranking["win_share"].mean() == pytest.approx(0.5, abs=0.02)


def test_a_dominant_fleet_has_no_counter_and_is_the_whole_equilibrium():
    tables = matchup_tables(rank_fleets(context(Toy(worth=(1.5, 1, 2, 3))), 6000), 6000)
    assert tables["counters"].iloc[0][["fleet", "verdict"]].tolist() == ["7 Darts", "loses"]
    assert tables["equilibrium"]["weight"][0] == pytest.approx(1)
    assert tables["challenger"].iloc[0][["fleet", "verdict"]].tolist() == ["6 Darts, Moth", "loses"]
    matrix = tables["matchups"].pivot(index="fleet", columns="rival", values="win_share")
    assert np.nanmax(np.abs(matrix + matrix.T - 1)) < 1e-12


def test_in_a_cycle_the_best_fleet_has_a_counter_and_the_equilibrium_is_a_mix():
    units = (*UNITS[:2], unit("Barge", 1))
    setup = Toy(units=units, worth=(1.1, 1, 1), seats=2, points=(2,), cycle=1.0)
    tables = matchup_tables(rank_fleets(context(setup), 8000), 8000)
    assert tables["counters"]["verdict"][0] == "beats it"
    assert (tables["equilibrium"]["weight"] > 0.05).sum() > 1
    assert tables["challenger"]["verdict"][0] != "beats it"


def test_form_gives_the_sum_of_the_terms_that_it_was_fitted_on():
    units = [replace(each, berths=n) for each, n in zip(UNITS, (-1, -1, 1, 0), strict=True)]
    search = rank_fleets(context(Toy(units=units, worth=PLANTED)), 300)
    fleets = search.pool.at(np.arange(search.pool.count))
    terms = terms_of(fleets, search.model.berths)
    assert terms[:, -1].max() == 2
    assert search.model.strength(fleets) == pytest.approx(terms @ search.model._weights)


@pytest.mark.parametrize("sides", [2, 4])
def test_the_models_sums_are_those_of_each_side_less_its_deals_mean(sides):
    random = np.random.default_rng(0)
    played = Sides(random.integers(4, size=(20, sides, 4)), *random.random((2, 20, sides)))
    model = StrengthModel.of(Toy(), played)
    rows = centred(terms_of(played.fleets, model.berths)).reshape(20 * sides, -1)
    assert model.products == pytest.approx(rows.T @ rows)
    assert model.with_wins == pytest.approx(rows.T @ played.wins.ravel())
    assert model.with_scores == pytest.approx(rows.T @ played.scores.ravel())


def test_the_best_of_thirty_kinds_is_found_among_too_many_fleets_to_list():
    units = tuple(unit(f"Hull {number}", 1 + number % 3) for number in range(30))
    worth = [each.size + (each.name == "Hull 9") for each in units]
    search = rank_fleets(context(Toy(units=units, worth=worth, points=(12,), seats=2)), 600)
    assert not search.lists_all
    assert int(ranking_table(search)["fleet"][0].partition(" Hull 9")[0].split()[-1]) >= 6
