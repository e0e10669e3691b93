"""How does the game move with these numbers? Every combination of them is played."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product

import pandas as pd

from sim.experiment.context import StudyContext
from sim.inputs.errors import InputError
from sim.inputs.ranges import NUMBER, read_range
from sim.inputs.settings import key_and_value, name_meant
from sim.kit.contract import Setup
from sim.studies.values.regression import values_design

MOST_POINTS = 400
PARTS = 4
"""A range of fractions is cut into this many, unless it names a step."""

Point = tuple[str, ...]


@dataclass(frozen=True)
class Grid:
    columns: Sequence[str]
    """The keys, as the table heads them."""
    setups: Mapping[Point, Setup]
    ship: int | None
    """The first ship whose figures are swept, cost apart. Its value is measured too."""
    every_value: bool

    @property
    def has_values(self) -> bool:
        return self.every_value or self.ship is not None

    def name(self, point: Point) -> str:
        return ", ".join(map("{}={}".format, self.columns, point))


def read_grid(context: StudyContext, typed: Sequence[str], every_value: bool) -> Grid:
    if not typed:
        raise InputError("Name what to sweep, as in blip_count=12..24 or players=2,3,4.")
    axes: dict[str, list[str]] = {}
    for key, text in map(key_and_value, typed):
        if key in axes:
            raise InputError(f"'{key}' is swept twice. Put all of its values in one list.")
        axes[key] = _values(key, text)
    _check_size(math.prod(map(len, axes.values())))
    setups = {
        point: context.setup.changed(dict(zip(axes, point, strict=True)))
        for point in product(*axes.values())
    }
    _check_all_differ(setups)
    # Values are measured on random fleets, so with named ones they must be asked for.
    ship = _swept_ship(context.setup, list(axes)) if every_value or not context.fleets else None
    metrics = {metric.name for metric in context.metrics}
    grid = Grid(
        [f"{key}_rule" if key in metrics else key for key in axes], setups, ship, every_value
    )
    _check_playable(context, grid)
    return grid


def _check_playable(context: StudyContext, grid: Grid) -> None:
    """Rules that the fleets or the bots do not suit are refused before any game is played."""
    for point, setup in grid.setups.items():
        try:
            context.check_seating(setup)
            if grid.has_values:
                values_design(context.under(setup), "")
        except InputError as error:
            raise InputError(f"{grid.name(point)} cannot be played. {error}") from None


def _values(key: str, text: str) -> list[str]:
    """A value that holds commas needs semicolons round it."""
    parts = filter(None, map(str.strip, text.split(";" if ";" in text else ",")))
    values = [value for part in parts for value in (_range(key, part) if ".." in part else [part])]
    if not values:
        raise InputError(f"'{key}' has no values to sweep. Write {key}=2,3,4 or {key}=2..4.")
    return list(dict.fromkeys(values))


def _range(key: str, text: str) -> list[str]:
    span = read_range(key, text)
    step = span.step or (span.high - span.low) / PARTS
    _check_size(span.size(step))
    return [f"{value.normalize():f}" for value in span.values(step)]


def _check_all_differ(setups: Mapping[Point, Setup]) -> None:
    """Where two keys name one option, only the last would count."""
    seen: dict[str, Point] = {}
    for point, setup in setups.items():
        if (first := seen.setdefault(repr((setup.rules, setup.unit_table)), point)) != point:
            raise InputError(
                f"The points ({', '.join(first)}) and ({', '.join(point)}) of this sweep are the "
                "same rules. Sweep each option once, under one name, with values that differ."
            )


def _check_size(points: int) -> None:
    if points > MOST_POINTS:
        raise InputError(
            f"This sweep has {points:,} points, and the most is {MOST_POINTS}. List fewer values, "
            "or give a range a step, as in 12..48:6."
        )


def _swept_ship(setup: Setup, keys: Sequence[str]) -> int | None:
    names = [unit.name for unit in setup.units]
    for key in keys:
        word, _, column = key.removeprefix("ship.").rpartition(".")
        if key.startswith("ship.") and column != "points" and (name := name_meant(word, names)):
            return names.index(name)
    return None


def typed_column(column: "pd.Series[str]") -> "pd.Series[float] | pd.Series[bool] | pd.Series[str]":
    """Numbers and switches, where every value is one."""
    if column.str.fullmatch(NUMBER).all():
        return pd.to_numeric(column)
    if column.str.lower().isin(["true", "false"]).all():
        return column.str.lower() == "true"
    return column
