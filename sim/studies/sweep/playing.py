"""The games of a sweep. Every point has the same deals, so neighbours differ by little else."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

import pandas as pd

from sim.experiment.context import StudyContext, Tables, rule_values
from sim.experiment.experiment import Experiment
from sim.experiment.metrics import Metric
from sim.experiment.results import Results
from sim.experiment.side_wins import SideWins, side_wins
from sim.kit.contract import Setup
from sim.stats.estimates import Estimate
from sim.studies.sweep.grid import Grid, Point, typed_column
from sim.studies.values.regression import ValueRegression, fielded_units, play_for_values

VALUES = 3
"""Games for units' values, as a multiple of those for the metrics."""
Cells = dict[str, object]


def sweep_tables(context: StudyContext, grid: Grid, main: Metric, plays: int) -> Tables:
    means: dict[Point, Cells] = {}
    shares: dict[Point, list[Cells]] = {}
    values: dict[Point, list[Cells]] = {}
    for points, sides in _groups(context, grid):
        results = _experiment(context, grid, points, main, sides).run(context, plays)
        for point in points:
            means[point] = {**results.columns(point, context.metrics)}
            if sides:
                shares[point] = _shares(grid, results, sides, point)
            if grid.has_values:
                under = context.under(grid.setups[point])
                found = _values(under, VALUES * plays, grid.name(point))
                values[point] = [*_value_rows(under.setup, found, grid.name(point))]
                if grid.ship is not None:
                    means[point] |= found.get(grid.ship, Estimate()).columns("value")
    tables = {"sweep": _table(grid, {point: [row] for point, row in means.items()})}
    if shares:
        tables["sweep_fleets"] = _table(grid, shares)
    if grid.every_value:
        tables["sweep_values"] = _table(grid, values)
    return tables


def _groups(context: StudyContext, grid: Grid) -> Iterator[tuple[list[Point], SideWins | None]]:
    """Points that are tallied together, so that win shares can be paired between them.

    A share among more players is smaller for that alone, so each size of table has its own group.
    """
    by_table: dict[str, list[Point]] = {}
    for point, setup in grid.setups.items():
        by_table.setdefault(repr(setup.teams), []).append(point)
    for points in by_table.values():
        if sides := side_wins(context.under(grid.setups[points[0]])):
            yield points, sides
        else:
            yield from (([point], None) for point in points)


def _experiment(
    context: StudyContext, grid: Grid, points: Sequence[Point], main: Metric, sides: SideWins | None
) -> Experiment:
    """Its baseline is the point that is the rules in force, or failing that the first."""
    in_force = rule_values(context.setup)
    ordered = sorted(points, key=lambda point: rule_values(grid.setups[point]) != in_force)
    return Experiment(
        {p: context.under(grid.setups[p]).condition(grid.name(p)) for p in ordered},
        [*context.metrics, *([sides] if sides else [])],
        [partial(Results.mean, condition=point, metric=main) for point in points],
    )


def _shares(grid: Grid, results: Results, sides: SideWins, point: Point) -> list[Cells]:
    rows = sides.rows(results, point, results.baseline, max(1, len(grid.setups) - 1))
    return [row | {"at": grid.name(point), "against": grid.name(results.baseline)} for row in rows]


def _values(context: StudyContext, plays: int, name: str) -> dict[int, Estimate]:
    return play_for_values(context, plays, f"values: {name}").estimates(ValueRegression.values)


def _value_rows(setup: Setup, values: Mapping[int, Estimate], at: str) -> Iterator[Cells]:
    for number in fielded_units(setup):
        unit, value = setup.units[number], values.get(number, Estimate())
        cost = float("nan" if unit.cost is None else unit.cost)
        yield {"name": unit.name, **value.columns("value"), "cost": cost, "at": at}


def _table(grid: Grid, rows: Mapping[Point, Sequence[Cells]]) -> pd.DataFrame:
    """In the order of the grid, each row after the keys of its point."""
    table = pd.DataFrame(
        dict(zip(grid.columns, point, strict=True)) | row
        for point in grid.setups
        for row in rows.get(point, ())
    )
    return table.assign(**{key: typed_column(table[key]) for key in grid.columns})
