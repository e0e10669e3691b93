"""The findings that `robustness` tries in any game of two sides."""

from dataclasses import replace

import pandas as pd

from sim.experiment.claims import Claim, Claims, Headline
from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext
from sim.experiment.metrics import ROUNDS, Metric
from sim.experiment.paired import play_conditions
from sim.stats.estimates import Estimate
from sim.studies.robustness.claims import FIRST_CHECK, length_claims
from sim.studies.seats.sides import EVEN, SIDE, WINS, side_balance


def metric_claims(claim: Claim, metric: Metric) -> Claims:
    """That the metric's mean lies in the claim's range."""

    def measure(under: StudyContext, condition: str, plays: int) -> list[Estimate]:
        study = {f"{condition}: {metric.name}": under.setup}
        paired = play_conditions(replace(under, metrics=[metric]), study, plays, label="robust")
        return [paired.mean(0, metric)]

    return Claims([claim], measure)


def balance_claims(sides: pd.DataFrame) -> Claims:
    """That the favoured side is favoured, or that the sides are even. If neither is sure, none."""
    low, high = EVEN - WIN_SHARE_THAT_MATTERS, EVEN + WIN_SHARE_THAT_MATTERS
    first, second = sides["side"]
    claims = {
        SIDE.over: Claim(f"The game favours {first}", "", low=high),
        SIDE.under: Claim(f"The game favours {second}", "", high=low),
        SIDE.within: Claim("The sides are even", "", low, high),
    }
    if (claim := claims.get(sides["verdict"].iloc[0])) is None:
        return Claims([], lambda *_: [])
    return metric_claims(replace(claim, measure=f"win share of {first}", is_share=True), WINS)


def _find_balance_and_length(context: StudyContext, plays: int) -> list[Claims]:
    tables = side_balance(context, FIRST_CHECK * plays)
    rounds = tables["summary"].set_index("metric")["mean"][ROUNDS.name]
    return [balance_claims(tables["sides"]), length_claims(rounds)]


SIDED_HEADLINES: tuple[Headline, ...] = (_find_balance_and_length,)
