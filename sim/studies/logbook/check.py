"""The tables of `check`."""

import shlex
from collections.abc import Sequence

import pandas as pd

from sim.core.contract import Setup
from sim.studies.bench import Tables, rule_value
from sim.studies.logbook.limits import limits_table
from sim.studies.logbook.means import compare_means
from sim.studies.logbook.pace import PACE, pace_table
from sim.studies.logbook.places import percentiles_table
from sim.studies.logbook.playing import METRICS, Match
from sim.studies.metrics import MINUTES


def check_tables(matches: Sequence[Match], setup: Setup, seed: int) -> Tables:
    comparisons = compare_means(matches, seed)
    judged = [each.columns(len(comparisons)) for each in comparisons]
    tables = {
        "check": pd.DataFrame(judged),
        "percentiles": percentiles_table(matches),
        "limits": limits_table(matches, comparisons),
    }
    for each, row in zip(comparisons, judged, strict=True):
        if each.metric is MINUTES and rule_value(setup, PACE):
            tables["pace"] = pace_table(each, setup, str(row["verdict"]))
    return tables


def logged_table(matches: Sequence[Match], flags: Sequence[str]) -> pd.DataFrame:
    """The log as we read it. `flags` are those that `replay` needs for these rules and seed."""
    return pd.DataFrame(_logged(match, flags) for match in matches)


def _logged(match: Match, flags: Sequence[str]) -> dict[str, object]:
    scores = match.figures[len(METRICS) :]
    play, flown = match.pool.most_like(match.figures)
    return {
        "game": match.name,
        "players": flown.seats,
        "fleets": " | ".join(match.pool.lineup.typed()),
        "scores": " | ".join(f"{score:g}".replace("nan", "?") for score in scores),
        **{metric.name: figure for metric, figure in zip(METRICS, match.figures, strict=False)},
        "replay": shlex.join(["blipsim", "replay", str(play), *flown.typed(), *flags]),
    }
