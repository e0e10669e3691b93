"""A designer's units as a table, which --ships and --set can change like that of any game."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any

from sim.inputs.errors import InputError, unknown
from sim.inputs.rows import Row
from sim.inputs.unit_tables import Loaded, read_units
from sim.kit.domains import number
from sim.kit.parts import Unit
from sim.kit.unit_figures import Figure, FigureTable, columns_of
from sim.own_games.blueprint import MOST_UNITS, Blueprint
from sim.own_games.options import domain_of

LONGEST_NAME = 40
COST = number(0.01, 1000, 1, decimals=2, may_be_unset=True)


@dataclass(frozen=True)
class UnitType:
    """One row of the table."""

    name: str
    cost: Fraction | None
    figures: tuple[tuple[str, int | bool], ...]

    def as_row(self) -> dict[str, str]:
        cost = "" if self.cost is None else f"{float(self.cost):g}"
        cells = {n: ("no", "yes")[v] if isinstance(v, bool) else str(v) for n, v in self.figures}
        return {"name": self.name, "points": cost, **cells}


class UnitKinds:
    def __init__(self, blueprint: Blueprint) -> None:
        self._cls, noun = type(blueprint.cls.units[0]), blueprint.unit_name.replace(" ", "_")
        self.declared = self._cls._figures
        figures = {
            "name": Figure("What it is called", headings=(noun, "unit", "type")),
            "points": Figure("Its cost", COST, ("cost", "price", "pts"), unit="p(oin)?ts?"),
            **{name: Figure(f.meaning, domain_of(f)) for name, f in self.declared.items()},
        }
        example = f"{noun}.{blueprint.cls.units[0].name.lower().replace(' ', '_')}.points=2"
        self.table: FigureTable[UnitType] = FigureTable(
            noun,
            columns_of(figures, "points"),
            LONGEST_NAME,
            figures=figures,
            example_setting=example,
        )
        self.stock = [self.read(Row(f"{u.name}'s", self._cells(u))) for u in blueprint.cls.units]

    def read(self, row: Row) -> UnitType:
        figures = (
            (name, self.table.read(row, name) if row.text(name) else figure.default)
            for name, figure in self.declared.items()
        )
        name = row.name("name", LONGEST_NAME)
        return UnitType(name, self.table.read(row, "points"), tuple(figures))

    def load(self, path: Path | None) -> Loaded[UnitType]:
        if path is None:
            return Loaded(self.table, self.stock, self.stock)
        rows, unread = read_units(path, self.table, {u.name: u.as_row() for u in self.stock})
        units = {unit.name: unit for unit in self.stock}
        for row, before in rows:
            if before is None and row.cells.keys().isdisjoint(self.declared):
                problem = unknown(self.table.noun, row.text("name"), units)
                raise row.error("name", f"{problem} A new one needs columns for its figures.")
            units[before or row.text("name")] = self.read(row)
        if len(units) > MOST_UNITS:
            raise InputError(f"{path} makes {len(units)} units, and the most is {MOST_UNITS}.")
        return Loaded(self.table, self.stock, [*units.values()], unread)

    def for_studies(self, units: Sequence[UnitType]) -> list[Unit]:
        """A unit's size is its cost in the designer's file, or else the middling one of those."""
        printed = {unit.name: unit.cost for unit in self.stock}
        usual = sorted(filter(None, printed.values()))[len(printed) // 2]
        return [
            Unit(u.name, u.cost, printed.get(u.name), max(1, round(printed.get(u.name) or usual)))
            for u in units
        ]

    def for_the_game(self, units: Sequence[UnitType]) -> list[Any]:
        return [self._cls(u.name, float(u.cost or 0), **dict(u.figures)) for u in units]

    def _cells(self, unit: Any) -> dict[str, str]:
        return {name: str(getattr(unit, name)) for name in ("name", "points", *self.declared)}
