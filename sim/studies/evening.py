"""Which house rule best evens the seats?"""

from collections.abc import Mapping

import pandas as pd

from sim.core.contract import Setup
from sim.studies.bench import Bench, Tables
from sim.studies.seats import seat_advantage
from sim.studies.variants import BASELINE

CHECK = 3
"""The chosen rule's fresh games, as a multiple of those that each rule gets."""


def even_the_seats(bench: Bench, house_rules: Mapping[str, Setup], plays: int) -> Tables:
    """The best has the least between its best and worst seats. It is then measured again."""
    setups = {BASELINE: bench.setup, **house_rules}
    tried = {
        name: seat_advantage(bench.under(setup), plays, f"seats: {name}")["seats"]
        for name, setup in setups.items()
    }
    best = min(
        tried, key=lambda name: tried[name]["win_share"].max() - tried[name]["win_share"].min()
    )
    check = seat_advantage(bench.under(setups[best]), CHECK * plays, "seats: check", "seats: check")
    return {
        "house_rules": pd.concat([_named(*each) for each in tried.items()], ignore_index=True),
        "evenest": _named(best, check["seats"]),
    }


def _named(name: str, seats: pd.DataFrame) -> pd.DataFrame:
    return seats.assign(change=name)[["change", *seats.columns]]
