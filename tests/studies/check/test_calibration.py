"""Many logs whose truth is known. They are `simulate`'s games, which `check` never plays.

With -s, the rates that docs/benchmarks.md quotes are printed.
"""

from dataclasses import replace
from functools import cache

import numpy as np
import pandas as pd
import pytest

import sim
from sim.commands.request import Given, Request
from sim.experiment.metrics import MINUTES
from sim.games.star_crashers.studies.metrics import CREDITS
from sim.kit.fleets import legal_fleets
from sim.kit.plays import Outcomes
from sim.studies.check.log.seating import Lineup, LoggedGame
from sim.studies.check.log.timers import doubtful_times
from sim.studies.check.means import compare_means
from sim.studies.check.places import count_strays, percentiles_table
from sim.studies.check.playing import METRICS, play_matches

LINEUPS = (
    ("carrier, 4 fighters", "3 cruisers, scout"),
    ("7 fighters", "3 cruisers, scout", "carrier, 3 fighters, bomber"),
)
LOGS, PLAYS = 300, 3000


@cache
def unlogged_match(fleets):
    context = Request("check", Given(jobs=1), fleets).context()
    counts = tuple(fleet.counts for fleet in legal_fleets(fleets, context.setup))
    unknown = {"rounds": np.array([np.nan]), "minutes": np.array([np.nan])}
    outcome = Outcomes(unknown, {"score": np.full((1, len(fleets)), np.nan)}, ())
    game = LoggedGame("", Lineup(len(fleets), counts, context.setup), outcome)
    return play_matches(context, [game], PLAYS)[0]


@cache
def real_games(fleets, change=None):
    """Their figures are worked out here, apart from the code under test."""
    plays = sim.simulate(*fleets, set=change, fixed_seats=True, plays=PLAYS, seed=1, jobs=1)
    rounds, scores, actions = (
        plays.tables["plays"][name].to_numpy().reshape(PLAYS, -1)
        for name in ("rounds", "score", "actions")
    )
    margin = np.diff(np.sort(scores))[:, -1]
    return np.column_stack([rounds[:, 0], scores.mean(1), margin, actions.sum(1) * 7 / 60])


def logs(games, change=None, pace=1.0, scatter=0.0):
    """The line-ups take turns. Each game's pace is `pace` on average, with a log-normal scatter."""
    random = np.random.default_rng(games)
    for _ in range(LOGS):
        log = []
        for fleets in (LINEUPS * games)[:games]:
            figures = random.choice(real_games(fleets, change)).copy()
            figures[-1] *= pace * random.lognormal(-(scatter**2) / 2, scatter)
            log.append(replace(unlogged_match(fleets), logged=figures))
        yield log


def only(metric, each_log, plus=0.0):
    """The logs with that figure alone, which is quicker."""
    added = np.where([each is metric for each in METRICS], plus, np.nan)
    return ([replace(match, logged=match.logged + added) for match in log] for log in each_log)


def checked(each_log):
    """The rows of every log's `check` table, corrected for all four figures."""
    return pd.DataFrame(
        {"log": number, "would_catch": each.gap.smallest_caught(4)} | each.columns(4)
        for number, log in enumerate(each_log)
        for each in compare_means(log, 0)
    )


def mean_credits():
    return np.mean([real_games(fleets)[:, 1].mean() for fleets in LINEUPS])


def rate(what, happened):
    print(f"\n{what}: {np.mean(happened):.1%}", end="")
    return np.mean(happened)


@pytest.mark.parametrize("games", [1, 3, 8])
@pytest.mark.slow
def test_simulated_logs_are_rarely_flagged(games):
    table = checked(logs(games))
    table["called"] = table["verdict"].isin(["lower", "higher"])
    by_log = table.groupby("log")[["called", "beyond_luck"]].any()
    assert rate(f"{games} games, any verdict of lower or higher", by_log["called"]) <= 0.02
    assert rate(f"{games} games, any figure beyond luck", by_log["beyond_luck"]) <= 0.05
    inside = table["logged"].between(table["simulated_low"], table["simulated_high"])
    assert 0.93 <= rate(f"{games} games, mean in the simulated range", inside) <= 0.985


def test_single_games_stray_as_often_as_we_say():
    strays = [count_strays(log, METRICS[:-1]) for log in logs(8)]
    assert rate("8 games, too many outside", [each.beyond_luck for each in strays]) <= 0.03
    outside, expected = np.mean([(each.outside, each.expected) for each in strays], axis=0)
    assert outside == pytest.approx(expected, rel=0.25)


def test_a_long_log_is_not_flagged_for_the_luck_of_a_few_simulated_games():
    random, match, flagged = np.random.default_rng(0), unlogged_match(LINEUPS[0]), []
    for _ in range(60):
        few = replace(match, simulated=random.choice(match.simulated, 100))
        log = [replace(few, logged=each) for each in random.choice(real_games(LINEUPS[0]), 400)]
        flagged.append(count_strays(log, [MINUTES]).beyond_luck)
    assert np.mean(flagged) <= 0.05


def test_percentiles_are_spread_evenly():
    places = percentiles_table([log[0] for log in logs(1)] + [log[1] for log in logs(2)])
    for _, percentiles in places.groupby("metric")["percentile"]:
        assert percentiles.mean() == pytest.approx(50, abs=3.5)
        assert percentiles.std() == pytest.approx(100 / 12**0.5, abs=2.5)


def test_a_game_with_other_rules_is_flagged():
    table = checked(only(CREDITS, logs(8, "blip_count=30")))
    assert rate("30 blips, credits higher", table["verdict"] == "higher") >= 0.95


def test_a_difference_just_over_the_band_seldom_agrees():
    table = checked(only(CREDITS, logs(20), plus=0.11 * mean_credits()))
    assert rate("20 games, 11% more credits, agrees", table["verdict"] == "agrees") <= 0.02


def test_a_difference_of_the_size_that_we_would_catch_is_caught():
    size = checked(only(CREDITS, logs(8)))["would_catch"].median()
    caught = checked(only(CREDITS, logs(8), plus=size * mean_credits()))["beyond_luck"]
    assert 0.7 <= rate(f"8 games, {size:.0%} more credits caught", caught) <= 0.9


@pytest.mark.parametrize(("games", "scatter"), [(3, 0.25), (8, 0.0), (20, 0.25)])
def test_the_interval_covers_a_known_pace(games, scatter):
    table = checked(only(MINUTES, logs(games, pace=12 / 7, scatter=scatter)))
    low, fit, high = (7 * (1 + table[f"difference{end}"]) for end in ("_low", "", "_high"))
    covered = (low <= 12) & (high >= 12)
    assert 0.92 <= rate(f"{games} games, scatter {scatter}, pace covered", covered) <= 0.995
    assert fit.mean() == pytest.approx(12, rel=0.03)


def believed(log):
    """Without its doubtful times. It gives no rounds, which could explain one."""
    minutes, seats = np.array([(m.logged[-1], m.game.lineup.seats) for m in log]).T
    doubts = doubtful_times(minutes, seats, np.full(len(log), np.nan))
    return [match for match, doubt in zip(log, doubts, strict=True) if not doubt]


@pytest.mark.parametrize("times", [1, 10])
def test_the_interval_covers_the_pace_with_or_without_a_forgotten_timer(times):
    timed = only(MINUTES, logs(8, pace=12 / 7, scatter=0.25))
    kept = [believed([replace(one, logged=one.logged * times), *rest]) for one, *rest in timed]
    table = checked(kept)
    low, high = (7 * (1 + table[f"difference_{end}"]) for end in ("low", "high"))
    assert rate(f"a time {times} times over, pace covered", (low <= 12) & (high >= 12)) >= 0.92
    doubted = rate("and some time doubted", [len(log) < 8 for log in kept])
    assert doubted >= 0.95 if times > 1 else doubted <= 0.1
