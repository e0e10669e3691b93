"""Several results side by side, each set against the first."""

from collections.abc import Mapping

import pandas as pd

from sim.experiment.context import Tables
from sim.inputs.settings import normal_key
from sim.page.wording import rows

ENDS = ("", "_low", "_high")
_KEPT = ("table", "column", "beyond_noise", "is_share", "is_amount")


def version_column(number: int) -> str:
    """From 1, which is the baseline. A folder's own name could be that of another column."""
    return f"version_{number}"


def stacked(by_version: Mapping[str, Tables]) -> Tables:
    """Each table of every pair in one, after a column that names the version."""
    names = next(iter(by_version.values()))
    return {name: _stacked({v: own[name] for v, own in by_version.items()}) for name in names}


def _stacked(tables: Mapping[str, pd.DataFrame]) -> pd.DataFrame:
    named = [table.assign(version=v)[["version", *table.columns]] for v, table in tables.items()]
    return pd.concat([table for table in named if len(table)] or named[:1], ignore_index=True)


def side_by_side(differences: pd.DataFrame) -> pd.DataFrame:
    """A row for each figure, in the order of its highest rank in any version.

    A version's cells are empty where its figure cannot be compared with the baseline's.
    """
    numbers = {name: n for n, name in enumerate(differences["version"].unique(), 2)}
    ranked = differences.assign(rank=differences.groupby("version").cumcount())
    ranked = ranked.sort_values(["beyond_noise", "rank"], ascending=[False, True], kind="stable")
    figures: dict[object, dict[str, object]] = {}
    for row in rows(ranked):
        # Names are matched in any letter case, so the baseline's figure tells namesakes apart.
        key = row["table"], row["column"], normal_key(row["figure"]), row["old"]
        cells = figures.setdefault(key, {name: row[name] for name in ("figure", *_KEPT)})
        for side, number in (("old", 1), ("new", numbers[row["version"]])):
            cells |= {version_column(number) + end: row[side + end] for end in ENDS}
    estimates = [version_column(n) + end for n in (1, *numbers.values()) for end in ENDS]
    return pd.DataFrame(list(figures.values()), columns=["figure", *estimates, *_KEPT])
