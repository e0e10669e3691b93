"""The seconds an action that would make the simulated games last as long as the real ones."""

import pandas as pd

from sim.core.contract import Setup
from sim.core.errors import InputError
from sim.studies.bench import rule_value
from sim.studies.logbook.means import Comparison

PACE = "seconds_per_action"


def pace_table(minutes: Comparison, setup: Setup, verdict: str) -> pd.DataFrame:
    """Simulated minutes are in proportion to the pace, so the fit needs no more games."""
    in_force = rule_value(setup, PACE)
    fitted = {name: in_force * (1 + gap) for name, gap in minutes.gap.columns(PACE).items()}
    row = {"games": minutes.games, "in_force": in_force, **fitted, "verdict": verdict}
    return pd.DataFrame([row | {"set": _setting(fitted[PACE], setup)}])


def _setting(seconds: float, setup: Setup) -> str:
    """What follows --set, or nothing if the game allows no such pace."""
    typed = f"{float(f'{seconds:.3g}'):g}"
    try:
        setup.changed({PACE: typed})
    except InputError:
        return ""
    return f"{PACE}={typed}"
