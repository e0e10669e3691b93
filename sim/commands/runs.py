"""A run as one side of a diff, and what must be alike for the two sides to be compared."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from sim.experiment.context import Tables
from sim.experiment.metrics import Metric
from sim.inputs.settings import normal_key
from sim.kit.parts import Words
from sim.stats.estimates import LEAST_FREEDOM

if TYPE_CHECKING:
    from sim.commands.figures import Figure

Row = Mapping[str, Any]


@dataclass(frozen=True)
class Run:
    meta: Mapping[str, Any]
    tables: Tables
    metrics: Mapping[str, Metric]
    words: Words
    rulebook_ships: Collection[str]
    figures: Sequence["Figure"]

    @cached_property
    def rules(self) -> dict[str, Any]:
        return {rule["key"]: rule["value"] for rule in self.meta.get("rules", ())}

    @property
    def currency(self) -> float:
        """That of its values. A result that does not record it is in the rulebook's points."""
        return float(self.meta.get("currency", 1))

    @cached_property
    def freedom(self) -> int:
        """A table does not say which games it rests on, so each is taken to have had the fewest."""
        deals = self.column("samples", "deals")
        return max(LEAST_FREEDOM, int(min(deals, default=0)) - 1)

    def column(self, table: str, name: str) -> list[Any]:
        return list(self.tables[table].get(name, ())) if table in self.tables else []

    def pairs(self, table: str, first: str, second: str) -> set[tuple[Any, Any]]:
        """The rows where the second is known, and not zero."""
        both = zip(self.column(table, first), self.column(table, second), strict=True)
        return {(name, figure) for name, figure in both if abs(figure) > 0}


class Basis(NamedTuple):
    """Something that a figure was measured with or against."""

    otherwise: str
    read: Callable[[Run, Row], object]


def cell(column: str, otherwise: str) -> Basis:
    return Basis(otherwise, lambda _, row: row[column])


def named_in(table: str, column: str, otherwise: str) -> Basis:
    return Basis(otherwise, lambda run, _: set(map(normal_key, run.column(table, column))))


def _scale(run: Run, row: Row) -> object:
    """Values are scaled on the rulebook's ships that were in play."""
    if "change" in row:
        changes, names = (run.column("value_effects", each) for each in ("change", "name"))
        ships = {n for change, n in zip(changes, names, strict=True) if change == row["change"]}
    else:
        table = "values" if "values" in run.tables else "prices"
        ships = {name for name, _ in run.pairs(table, "name", "value")}
    return ships.intersection(run.rulebook_ships)


def _unlisted_scale(run: Run, row: Row) -> object:
    """Where no table names those ships, the rules that could bar one have to be alike."""
    is_value = "measure" not in row or row["measure"].startswith("value of")
    return is_value and [run.rules.get(key) for key in ("scenario", "points")]


TEAMS = Basis("teams on one side only", lambda run, _: run.rules.get("teams"))
PLAYERS = Basis(
    "another number of players or teams",
    lambda run, row: (run.meta["players"], TEAMS.read(run, row)),
)
RIVALS = named_in("fleets", "fleet", "other opponents")
SCALE = Basis("other {units} set the scale of values", _scale)
UNLISTED_SCALE = Basis("other {units} may set the scale of values", _unlisted_scale)
