"""The tables of `check`."""

from collections.abc import Sequence

import pandas as pd

from sim.experiment.context import Tables, rule_value
from sim.experiment.metrics import MINUTES
from sim.inputs.errors import InputError
from sim.kit.contract import Setup
from sim.studies.check.limits import limits_table
from sim.studies.check.log.cells import FORGOTTEN
from sim.studies.check.means import compare_means
from sim.studies.check.places import percentiles_table
from sim.studies.check.playing import METRICS, Match

PACE = "seconds_per_action"


def check_tables(matches: Sequence[Match], setup: Setup, seed: int) -> Tables:
    comparisons = compare_means(matches, seed)
    check = pd.DataFrame(each.columns(len(comparisons)) for each in comparisons)
    percentiles = percentiles_table(matches)
    tables = {
        "check": check,
        "percentiles": percentiles,
        "limits": limits_table(matches, comparisons),
        "logged": _logged_table(matches, percentiles),
    }
    minutes = check[check["metric"] == MINUTES.name]
    return tables | {"pace": _pace_table(minutes, setup)} if len(minutes) else tables


def _pace_table(minutes: pd.DataFrame, setup: Setup) -> pd.DataFrame:
    """Simulated minutes are in proportion to the pace, so the fit needs no more games."""
    in_force = rule_value(setup, PACE)
    gaps = ["difference", "difference_low", "difference_high", "corrected_from", "corrected_to"]
    fit = in_force * (1 + minutes[gaps].rename(columns=lambda name: name.replace(gaps[0], PACE)))
    pace = minutes[["games"]].assign(in_force=in_force).join(fit).join(minutes["verdict"])
    return pace.assign(set=_setting(fit[PACE].item(), setup)).reset_index(drop=True)


def _setting(seconds: float, setup: Setup) -> str:
    """What follows --set, or nothing if the game allows no such pace."""
    typed = f"{seconds:.3g}"
    try:
        setup.changed({PACE: typed})
    except InputError:
        return ""
    return f"{PACE}={typed}"


def _logged_table(matches: Sequence[Match], percentiles: pd.DataFrame) -> pd.DataFrame:
    """The log as we read it, with each game's percentiles in its row."""
    places = percentiles.pivot(index="game", columns="metric", values="percentile")
    places = places[[each.name for each in METRICS if each.name in places]]
    return pd.DataFrame(map(_logged, matches)).join(
        places.round(1).add_suffix("_percentile"), on="game"
    )


def _logged(match: Match) -> dict[str, object]:
    lineup, outcome = match.game.lineup, match.game.outcome
    scores = (f"{score:g}".replace("nan", FORGOTTEN) for score in outcome.seats["score"][0])
    return {
        "game": match.game.name,
        "players": lineup.seats,
        "fleets": " | ".join(lineup.named()),
        "credits": " | ".join(scores),
        **{name: figure[0] for name, figure in outcome.games.items()},
    }
