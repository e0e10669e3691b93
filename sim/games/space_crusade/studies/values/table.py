"""The `values` table: every figure against the points that it has now."""

from collections.abc import Sequence

import pandas as pd

from sim.experiment.effects import FAIR_WITHIN
from sim.stats.estimates import Estimate
from sim.stats.verdicts import NOT_MEASURED, TOO_CLOSE
from sim.studies.values.tables import PRICE

from ...kinds import COMMANDERS
from ...profiles import Profile
from .aliens import Harm
from .marines import Worth

COMMANDER, TROOPER, ALIEN = "commander", "trooper", "alien"
DEPENDS, NO_BOUNTY = "depends on its company", "pays nothing"
NEVER_MET = "no squad met one"


def values_table(worths: Sequence[Worth], harms: Sequence[Harm]) -> pd.DataFrame:
    count = len(worths) + len(harms)
    return pd.DataFrame([*(_marine(w, count) for w in worths), *(_alien(h, count) for h in harms)])


def _marine(worth: Worth, comparisons: int) -> dict[str, object]:
    group = COMMANDER if worth.profile.like in COMMANDERS else TROOPER
    row = _row(worth.profile, group, worth.value, comparisons, worth.note)
    return row | worth.earns.columns("earns")


def _alien(harm: Harm, comparisons: int) -> dict[str, object]:
    """A verdict is withdrawn if the usual ship surely gives another."""
    row, check = (
        _row(harm.profile, ALIEN, value, comparisons, NEVER_MET)
        for value in (harm.value, harm.mixed)
    )
    verdicts = {row["verdict"], check["verdict"]}
    if len(verdicts - {TOO_CLOSE, NOT_MEASURED}) > 1:
        row["verdict"] = DEPENDS
    if not harm.profile.points and row["verdict"] != NOT_MEASURED:
        row["verdict"] = NO_BOUNTY
    return row | harm.lives.columns("hits") | harm.mixed.columns("mixed")


def _row(
    profile: Profile, group: str, value: Estimate, comparisons: int, why_not: str
) -> dict[str, object]:
    printed = float(profile.points)
    row: dict[str, object] = {"name": profile.name, "group": group, "printed": printed}
    row |= value.columns("value")
    row |= PRICE.columns(value, printed, FAIR_WITHIN * printed, comparisons)
    return row | (
        {"verdict": NOT_MEASURED, "note": why_not} if pd.isna(value.value) else {"note": ""}
    )
