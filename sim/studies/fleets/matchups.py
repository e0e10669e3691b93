"""What beats the best fleets, and what should a player field against one rival?"""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from sim.core.fleets import namer
from sim.core.streams import random_for
from sim.runner.designs import Ints
from sim.stats.equilibrium import equilibrium, how_often_used
from sim.stats.estimates import Share
from sim.stats.verdicts import Verdicts
from sim.studies.bench import WIN_SHARE_THAT_MATTERS, Bench, Tables
from sim.studies.fleets.heats import Listed, Opposite, play_heat
from sim.studies.fleets.race import Race, counts_of
from sim.studies.fleets.ranking import finalists

DUEL = Verdicts(under="loses", within="level", over="beats it")
SHORTLIST = 8
FROM_SEARCHES = 2
"""The fleets that each search of two-sided games adds to the shortlist."""
SEARCH, PAIR, CHECK = 4, 1 / 4, 1 / 2
"""Games for a search, a pair and a fresh check, as multiples of a finalist's."""
GAMES = 3 * SEARCH + math.comb(SHORTLIST, 2) * PAIR + SHORTLIST * CHECK + 1
"""Likewise, the most that is played in all."""
PERCENT = 100
Matrix = dict[tuple[int, int], Share]


def matchup_tables(ranked: Race, plays: int) -> Tables:
    bench = ranked.bench.under(ranked.bench.setup.head_to_head())
    fleets = _shortlist(bench, ranked, plays)
    names = [*map(namer(bench.setup.units), fleets.tolist())]
    matrix = _play_pairs(bench, fleets, plays * PAIR)
    mix = _mix_table(bench, matrix, names)
    return {
        "matchups": pd.DataFrame(
            {"fleet": names[row], "rival": names[column]} | _result(share, len(matrix) // 2)
            for (row, column), share in sorted(matrix.items())
        ),
        "counters": _counters_table(bench, fleets, matrix, names, plays * CHECK),
        "equilibrium": mix,
        "challenger": _challenger_table(bench, fleets, mix["weight"].tolist(), plays),
    }


def _shortlist(bench: Bench, ranked: Race, plays: int) -> Ints:
    """The best against the field, at this table and at one for two, and what beats the first."""
    best, *others = finalists(ranked)
    searches = [
        Race(bench, "counters", ranked.pool, Listed(counts_of([best])), barred={best.counts})
    ]
    if bench.setup.seats != ranked.bench.setup.seats:
        searches.append(Race(bench, "two players", ranked.pool))
    found = []
    for search in searches:
        search.strongest(plays * SEARCH)
        found += search.best(FROM_SEARCHES)
    wanted = dict.fromkeys(entrant.counts for entrant in (best, *found, *others))
    return np.array([*wanted][:SHORTLIST], np.int64)


def _play_pairs(bench: Bench, fleets: Ints, games: float) -> Matrix:
    rows, columns = np.triu_indices(len(fleets), 1)
    heat = play_heat(bench, "matchups", fleets[rows], Opposite(fleets[columns]), games)
    matrix = {}
    for row, column, share in zip(rows.tolist(), columns.tolist(), heat.shares(), strict=True):
        matrix[row, column], matrix[column, row] = share, replace(share, value=1 - share.value)
    return matrix


def _counters_table(
    bench: Bench, fleets: Ints, matrix: Matrix, names: Sequence[str], games: float
) -> pd.DataFrame:
    """Each fleet's worst matchup, played again: the worst of several is partly luck."""
    places = range(len(fleets))
    worst = [
        max((row for row in places if row != column), key=lambda row: matrix[row, column].value)
        for column in places
    ]
    heat = play_heat(bench, "counters: check", fleets[worst], Opposite(fleets), games)
    return pd.DataFrame(
        {"fleet": names[place], "counter": names[worst[place]]} | _result(share, len(fleets))
        for place, share in enumerate(heat.shares())
    )


def _mix_table(bench: Bench, matrix: Matrix, names: Sequence[str]) -> pd.DataFrame:
    shares, errors = np.full((len(names),) * 2, 0.5), np.zeros((len(names),) * 2)
    for cell, share in matrix.items():
        shares[cell], errors[cell] = share.value, share.reach() / 2
    weights = equilibrium(shares)
    in_mix = how_often_used(shares, errors, random_for(bench.seed, "equilibrium"))
    return pd.DataFrame({"fleet": names, "weight": weights, "in_mix": in_mix})


def _challenger_table(
    bench: Bench, fleets: Ints, weights: Sequence[float], plays: int
) -> pd.DataFrame:
    """The mix is of the shortlist alone, so all fleets are searched for one that beats it."""
    mix = Listed(np.repeat(fleets, [round(PERCENT * weight) for weight in weights], axis=0))
    # The mix's own fleets hold a half against it by construction, which would prove nothing.
    own = set(map(tuple, mix.fleets.tolist()))
    best = Race(bench, "challengers", bench.full_fleets(), mix, barred=own).strongest(
        plays * SEARCH
    )
    (share,) = play_heat(bench, "challengers: check", counts_of([best]), mix, plays).shares()
    return pd.DataFrame([{"fleet": namer(bench.setup.units)(best.counts)} | _result(share, 1)])


def _result(share: Share, comparisons: int) -> dict[str, object]:
    verdict = DUEL.columns(share, 0.5, WIN_SHARE_THAT_MATTERS, comparisons)
    return {**share.columns("win_share"), **verdict}
