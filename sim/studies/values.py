"""What is each ship really worth?"""

import math
from dataclasses import replace

import pandas as pd

from sim.core.contract import Unit
from sim.runner.single import Plan
from sim.stats.estimates import Estimate
from sim.stats.verdicts import Verdicts
from sim.studies.bench import Bench, Tables
from sim.studies.company import company_tables, extras
from sim.studies.trial import Trial, Trials, play_trial, trial_design

PRICE = Verdicts(under="overpriced", within="fair", over="underpriced")
METHODS = Verdicts(under="disagree", within="agree", over="disagree")
UNPRICED = "unpriced"
NOT_MEASURED = "not measured"
TOO_BIG = "its rulebook cost is beyond these budgets"
FAIR_WITHIN = 0.10


def ship_values(bench: Bench, plays: int) -> Tables:
    return checked_values(bench, play_values(bench, plays), plays)


def play_values(bench: Bench, plays: int) -> Trials:
    checks = (Trial.values_by_credits, Trial.gaps_between_methods, extras)
    return play_trial(bench, plays, main=True, also=checks)


def checked_values(bench: Bench, trial: Trials, plays: int) -> Tables:
    """The trial's values, beside a second method's, and another bot's from this many games."""
    values = values_table(trial).join(_second_method(trial))
    for study, other in _second_opinions(bench).items():
        again = play_trial(other, plays, study, main=True)
        theirs = values_table(again)[["value", "value_low", "value_high", "verdict"]]
        values = values.assign(other_bot=other.bots[0].name).join(theirs.add_prefix("other_"))
        measured = values["value"].notna() & values["other_value"].notna()
        differ = (values["verdict"] != values["other_verdict"]) | _far_apart(values)
        values["bots_differ"] = measured & differ
    return {"values": values, **company_tables(trial)}


def _far_apart(values: pd.DataFrame) -> "pd.Series[bool]":
    """A ship with no cost has no verdict to differ in, so its two values are compared."""
    gap = values.filter(like="value_low").max(axis=1) - values.filter(like="value_high").min(axis=1)
    return (values["verdict"] == UNPRICED) & (gap > FAIR_WITHIN * values["value"].abs())


def values_plans(bench: Bench) -> list[Plan]:
    """Everything that `ship_values` plays."""
    benches = {"values": bench, **_second_opinions(bench)}
    return [Plan(study, trial_design(b, "values"), [b.setup]) for study, b in benches.items()]


def values_table(trial: Trials) -> pd.DataFrame:
    values, latest = trial.estimates(Trial.values), trial.latest
    failure = "" if values else latest.why_no_values()
    return pd.DataFrame(
        _row(unit, values[u], len(values))
        if u in values
        else _unmeasured(unit, failure if u in latest.fielded else unit.banned or TOO_BIG)
        for u, unit in enumerate(latest.setup.units)
    )


def _second_method(trial: Trials) -> pd.DataFrame:
    """The two agree if they are surely within a fair price's band of each other."""
    by_wins, by_credits = trial.estimates(Trial.values), trial.estimates(Trial.values_by_credits)
    gaps = trial.estimates(Trial.gaps_between_methods)

    def agreement(unit: int) -> object:
        if unit not in gaps:
            return NOT_MEASURED
        near = FAIR_WITHIN * abs(by_wins[unit].value)
        return METHODS.columns(gaps[unit], 0, near, len(gaps))["verdict"]

    return pd.DataFrame(
        by_credits.get(unit, Estimate()).columns("by_credits") | {"methods": agreement(unit)}
        for unit in range(len(trial.latest.setup.units))
    )


def _second_opinions(bench: Bench) -> dict[str, Bench]:
    """The beginner after the default bot, and the default after another. A slow bot plays too
    few games to be compared, and several bots have no one verdict.
    """
    if len(set(bench.bots)) > 1 or bench.bots[0].seconds:
        return {}
    default, beginner = map(bench.setup.bot, bench.runner.game.ladder[:2])
    other = beginner if bench.bots[0] == default else default
    return {f"values: {other.name}": replace(bench, bots=[other])}


def _row(unit: Unit, value: Estimate, comparisons: int) -> dict[str, object]:
    printed = math.nan if unit.cost is None else float(unit.cost)
    verdict = PRICE.columns(value, printed, FAIR_WITHIN * printed, comparisons)
    if unit.cost is None:
        verdict["verdict"] = UNPRICED
    return {"name": unit.name, "printed": printed, **value.columns("value"), **verdict, "note": ""}


def _unmeasured(unit: Unit, why: str) -> dict[str, object]:
    return _row(unit, Estimate(), 1) | {"verdict": NOT_MEASURED, "note": why}
