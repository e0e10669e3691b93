"""What beats the best fleets, and what should a player field against one rival?"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np
import pandas as pd

from sim.engine.streams import random_for
from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext, Tables
from sim.kit.fleets import namer
from sim.runner.designs import Ints
from sim.stats.equilibrium import equilibrium, how_often_used
from sim.stats.estimates import Share
from sim.stats.verdicts import Verdicts
from sim.studies.fleets.elimination_search import EliminationSearch, counts_of
from sim.studies.fleets.ranking import finalists
from sim.studies.fleets.tournament_round import Listed, Opposite, play_round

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


def matchup_tables(ranked: EliminationSearch, plays: int) -> Tables:
    context = ranked.context.under(ranked.context.setup.head_to_head())
    fleets = _shortlist(context, ranked, plays)
    names = [*map(namer(context.setup.units), fleets.tolist())]
    pairs = list(combinations(range(len(fleets)), 2))
    matrix = _play_pairs(context, "matchups", fleets, pairs, plays * PAIR)
    mix, counters = _mix_table(context, matrix, names), _counters(context, fleets, matrix, plays)
    checked = {
        (names[counter], names[fleet]): share for (counter, fleet), share in counters.items()
    }
    return {
        "matchups": pd.DataFrame(
            {"fleet": names[row], "rival": names[column]} | _result(share, len(matrix) // 2)
            for (row, column), share in sorted(matrix.items())
        ),
        "counters": pd.DataFrame(
            {"fleet": fleet, "counter": counter, "pair": f"“{counter}” v “{fleet}”"}
            | _result(share, len(fleets))
            for (counter, fleet), share in checked.items()
        ),
        "equilibrium": mix,
        "challenger": _challenger_table(context, fleets, mix["weight"].tolist(), plays, checked),
    }


def _shortlist(context: StudyContext, ranked: EliminationSearch, plays: int) -> Ints:
    """The best against the field, at this table and at one for two, and what beats the first."""
    best, *others = finalists(ranked)
    searches = [
        EliminationSearch(
            context, "counters", ranked.pool, Listed(counts_of([best])), barred={best.counts}
        )
    ]
    if context.setup.seats != ranked.context.setup.seats:
        searches.append(EliminationSearch(context, "two players", ranked.pool))
    found = []
    for search in searches:
        search.strongest(plays * SEARCH)
        found += search.best(FROM_SEARCHES)
    wanted = dict.fromkeys(entrant.counts for entrant in (best, *found, *others))
    return np.array([*wanted][:SHORTLIST], np.int64)


def _play_pairs(
    context: StudyContext, study: str, fleets: Ints, pairs: Sequence[tuple[int, int]], games: float
) -> Matrix:
    rows, columns = np.array(pairs).T
    played = play_round(context, study, fleets[rows], Opposite(fleets[columns]), games)
    matrix = {}
    for row, column, share in zip(rows.tolist(), columns.tolist(), played.shares(), strict=True):
        matrix[row, column], matrix[column, row] = share, replace(share, value=1 - share.value)
    return matrix


def _counters(context: StudyContext, fleets: Ints, matrix: Matrix, plays: int) -> Matrix:
    """Each fleet's worst matchup, played again: the worst of several is partly luck."""
    places = range(len(fleets))
    worst = [
        (max((row for row in places if row != own), key=lambda row: matrix[row, own].value), own)
        for own in places
    ]
    # Two fleets may be each other's worst, and their games must give one figure.
    pairs = sorted({(min(pair), max(pair)) for pair in worst})
    again = _play_pairs(context, "counters: check", fleets, pairs, plays * CHECK)
    return {pair: again[pair] for pair in worst}


def _mix_table(context: StudyContext, matrix: Matrix, names: Sequence[str]) -> pd.DataFrame:
    shares, errors = np.full((len(names),) * 2, 0.5), np.zeros((len(names),) * 2)
    for cell, share in matrix.items():
        shares[cell], errors[cell] = share.value, share.half_width() / 2
    weights = equilibrium(shares)
    in_mix = how_often_used(shares, errors, random_for(context.seed, "equilibrium"))
    return pd.DataFrame({"fleet": names, "weight": weights, "in_mix": in_mix})


def _challenger_table(
    context: StudyContext,
    fleets: Ints,
    weights: Sequence[float],
    plays: int,
    checked: Mapping[tuple[str, str], Share],
) -> pd.DataFrame:
    """The mix is of the shortlist alone, so all fleets are searched for one that beats it."""
    mix = Listed(np.repeat(fleets, [round(PERCENT * weight) for weight in weights], axis=0))
    # The mix's own fleets hold a half against it by construction, which would prove nothing.
    own = set(map(tuple, mix.fleets.tolist()))
    best = EliminationSearch(
        context, "challengers", context.full_fleets(), mix, barred=own
    ).strongest(plays * SEARCH)
    name, *rivals = map(namer(context.setup.units), (best.counts, *own))
    if len(rivals) == 1 and (share := checked.get((name, rivals[0]))):  # it has a figure already
        return pd.DataFrame([{"fleet": name} | _result(share, len(fleets))])
    (share,) = play_round(context, "challengers: check", counts_of([best]), mix, plays).shares()
    return pd.DataFrame([{"fleet": name} | _result(share, 1)])


def _result(share: Share, comparisons: int) -> dict[str, object]:
    verdict = DUEL.columns(share, 0.5, WIN_SHARE_THAT_MATTERS, comparisons)
    return {**share.columns("win_share"), **verdict}
