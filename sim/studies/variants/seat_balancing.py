"""Which house rule best evens the seats?"""

from collections.abc import Mapping

import pandas as pd

from sim.experiment.context import StudyContext, Tables
from sim.experiment.effects import BASELINE
from sim.kit.contract import Setup
from sim.studies.seats.shares import seat_advantage

FINALISTS = 2
FINAL, CHECK = 3, 3
"""Fresh games for each finalist, and then for the chosen rule, as multiples of each rule's."""


def balance_seats(context: StudyContext, house_rules: Mapping[str, Setup], plays: int) -> Tables:
    """The best has the least between its best and worst seats. It is then measured again.

    Its figures are from that check alone, since the games that picked it would flatter it.
    """
    setups = {BASELINE: context.setup, **house_rules}

    def seats(name: str, times: int, study: str, label: str) -> pd.DataFrame:
        return seat_advantage(context.under(setups[name]), times * plays, study, label)["seats"]

    def spread(name: str) -> float:
        return float(tried[name]["win_share"].max() - tried[name]["win_share"].min())

    tried = {name: seats(name, 1, f"seats: {name}", "seats") for name in setups}
    finalists = sorted(tried, key=spread)[:FINALISTS]
    tried |= {name: seats(name, FINAL, f"seats: {name}", "seats: final") for name in finalists}
    best = min(finalists, key=spread)
    tried[best] = seats(best, CHECK, "seats: check", "seats: check")
    return {
        "house_rules": pd.concat([_named(*each) for each in tried.items()], ignore_index=True),
        "evenest": _named(best, tried[best]),
    }


def _named(name: str, seats: pd.DataFrame) -> pd.DataFrame:
    return seats.assign(change=name)[["change", *seats.columns]]
