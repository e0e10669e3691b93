"""Looks: what one part of a glance has found so far."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

import pandas as pd

from sim.experiment.context import Tables
from sim.stats.estimates import Estimate
from sim.stats.verdicts import Verdicts

NOW, PINNED = "glance", "glance: the other version"
MOVE = Verdicts(under="falls", within="the same", over="rises")
"""Against no band, since a designer who has just made a change wants to see even a small effect."""


@dataclass(frozen=True)
class Look:
    tables: Tables
    moves: Mapping[str, Mapping[str, Estimate]] = field(default_factory=dict)
    """By table, and then by the name of a row: its figure less that of the other version."""

    def __or__(self, later: "Look") -> "Look":
        return Look(self.tables | later.tables, {**self.moves, **later.moves})

    def with_differences(self) -> Tables:
        """The intervals of one table's differences hold together."""
        rows = [
            {"table": table, "name": name, **move.columns("difference")}
            | MOVE.columns(move, 0, 0, len(moves))
            for table, moves in sorted(self.moves.items(), reverse=True)
            for name, move in moves.items()
        ]
        return self.tables | ({"differences": pd.DataFrame(rows)} if rows else {})


Looks = Iterator[Look]
