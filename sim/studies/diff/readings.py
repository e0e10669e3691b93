"""The estimates of one result, each under a name by which the other's can be found."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

import pandas as pd

from sim.commands.figures import AMOUNT, EACH_METRIC, SHARE, VALUE, Band, Figure
from sim.commands.runs import Row, Run
from sim.inputs.settings import normal_key
from sim.stats.differences import Quoted
from sim.studies.compare.standings import GAP

Key = tuple[str, str, str]
"""A table, a column and a name."""


@dataclass(frozen=True)
class Reading:
    figure: Figure
    name: str
    row: Row
    quoted: Quoted
    band: Band
    subject: str
    """Readings of one subject tell much the same story."""


def estimates_in(table: pd.DataFrame) -> list[str]:
    return [str(name) for name in table if f"{name}_low" in table and f"{name}_high" in table]


def readings(run: Run) -> dict[Key, Reading]:
    found: dict[Key, Reading] = {}
    figures: dict[tuple[str, str], Figure] = {}
    for figure in (each for each in run.figures if each.applies(run)):
        figures.setdefault((figure.table, figure.column), figure)
    for figure in figures.values():
        for column, row in _cells(run, figure):
            reading = _read(run, figure, column, row)
            name = normal_key(reading.name)
            # A baseline is repeated down its table. Names that differ only in case are not.
            while (first := found.setdefault((figure.table, column, name), reading)) is not reading:
                if first.name == reading.name:
                    break
                name += "#"
    return found


def _cells(run: Run, figure: Figure) -> Iterator[tuple[str, Row]]:
    if (table := run.tables.get(figure.table)) is None:
        return
    estimates, each_metric = estimates_in(table), figure.column == EACH_METRIC
    wanted = run.metrics if each_metric else [figure.column]
    labels = list(takewhile(lambda name: name not in estimates, table))
    for column in (name for name in estimates if name in wanted):
        for record in table.to_dict("records"):
            row = {str(name): cell for name, cell in record.items()}
            row["point"] = ", ".join(f"{key}={_typed(record[key])}" for key in labels)
            row |= {"metric": column} if each_metric else {}
            yield column, _in_order(row) if figure.table == "gaps" else row


def _typed(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).lower()
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)


def _in_order(gap: Row) -> Row:
    """So that the order in which the fleets were typed does not matter."""
    if normal_key(gap["fleet"]) <= normal_key(gap["rival"]):
        return gap
    return {
        "fleet": gap["rival"],
        "rival": gap["fleet"],
        "difference": -gap["difference"],
        "difference_low": -gap["difference_high"],
        "difference_high": -gap["difference_low"],
        "verdict": {GAP.over: GAP.under, GAP.under: GAP.over}.get(gap["verdict"], gap["verdict"]),
    }


def fields_of(run: Run, figure: Figure, row: Row) -> dict[str, str]:
    """What fills the gaps in a figure's words."""
    words = {key: _typed(cell) for key, cell in row.items()}
    words |= {key: words[key].replace("_", " ") for key in ("blip", "source") if key in row}
    if row.get("metric") in run.metrics:
        words["metric"] = run.metrics[row["metric"]].words
    if figure.table == "robustness" and not row["is_share"]:
        words["finding"] = row["measure"]  # which stays the same if the finding turns round
    return words | run.words.fields()


def _read(run: Run, figure: Figure, column: str, row: Row) -> Reading:
    words = fields_of(run, figure, row)
    name = figure.words.format_map(words)
    quoted = Quoted(row[column], row[f"{column}_low"], row[f"{column}_high"], run.freedom)
    subject = words["metric"] if figure.words.startswith("{metric}") else name
    return Reading(figure, name, row, quoted, figure.band or _band(run, row), subject)


def _band(run: Run, row: Row) -> Band:
    if "metric" in row:
        metric = run.metrics.get(row["metric"].partition(".")[0])  # less any percentile
        return SHARE if metric and metric.kind != "amount" else AMOUNT
    is_value = "measure" not in row or row["measure"].startswith("value of")
    return SHARE if row["is_share"] else VALUE if is_value else AMOUNT
