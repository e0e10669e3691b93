"""Finds every estimate that a page shows, and says which of them measure the same thing.

Each game's `QUANTITIES` says what its columns measure, without regard to how the studies are
written. So two studies that sample the same thing get the same name here.
"""

import math
from collections import defaultdict
from contextlib import contextmanager
from typing import NamedTuple
from unittest.mock import patch

from sim.experiment.effects import BASELINE
from sim.page.cells import as_typed
from sim.page.wording import Rounding, Row, rows

ANY_COLUMN = "*"


class Sighting(NamedTuple):
    table: str
    column: str
    row: Row
    place: str


@contextmanager
def figures_written():
    """Yields each number that is put into words meanwhile, with those words."""
    written, write = set(), Rounding.__call__

    def noting(style, value, *more, **named):
        text = write(style, value, *more, **named)
        written.add((value, text))
        return text

    with patch.object(Rounding, "__call__", noting):
        yield written


def prose_of(section):
    """All of its words that a reader can see, but for its tables' cells."""
    finding, texts = section.finding, [section.topic, section.method]
    if finding:
        texts += [finding.headline, finding.detail]
        texts += [text for s in finding.statements for text in (s.headline, s.size, s.exceptions)]
    if finding and finding.advice:
        texts += [finding.advice.suggestion, finding.advice.evidence, finding.advice.watch]
    texts += section.recommendation.steps if section.recommendation else ()
    texts += [text for c in section.charts for text in (c.title, c.axis, c.key, *c.beside.values())]
    texts += [text for view in section.views for text in (view.caption, *view.headings.values())]
    return "\n".join(filter(None, texts))


def sightings(result, written):
    for section in result.sections:
        for view in section.views:
            table = result.tables[view.table]
            table = table[table["verdict"].isin(view.verdicts)] if view.verdicts else table
            yield from _in(view, table, view.columns, "a table")
        for chart in (chart for chart in section.charts if chart.kind != "trials"):  # no figures
            columns = (chart.estimate, *chart.beside, *chart.panels)
            columns += ("before",) if chart.kind == "shifts" else ()
            yield from _in(chart, result.tables[chart.table], columns, "a figure")
    prose = "\n".join(map(prose_of, result.sections))
    # Whole numbers, such as no wins at all, are in many cells by chance.
    quoted = {abs(value) for value, text in written if text in prose and value * 1e4 % 1}
    for name, table in result.tables.items():
        for column in _estimates(table, table.columns) if name != "findings" else ():
            own = table[table[column].abs().isin(quoted)]
            yield from (Sighting(name, column, row, "the text") for row in rows(own))


def _in(part, table, columns, place):
    table = table[table[part.where]] if part.where else table
    for column in _estimates(table, columns):
        measured = (row for row in rows(table) if not math.isnan(row[column]))
        yield from (Sighting(part.table, column, row, place) for row in measured)


def _estimates(table, columns):
    return [column for column in columns if f"{column}_low" in table]


class Namer:
    """Names a quantity by its measure, and by how its games differed from the usual ones."""

    def __init__(self, result):
        self.result, self.bot = result, result.meta["bots"][0]
        self.rules = {rule["key"]: as_typed(rule["value"]) for rule in result.meta["rules"]}

    def __call__(self, *measure, under=BASELINE, **conditions):
        """`under` is a condition as the tables write it, such as dice=sum or bot=greedy."""
        key, is_setting, value = under.partition("=")
        conditions |= {key: value} if is_setting else {}
        usual = self.rules | {"bot": self.bot}
        typed = {key: as_typed(value) for key, value in conditions.items()}
        return (*measure, *sorted(each for each in typed.items() if each not in usual.items()))


def disagreements(result, written, quantities):
    """A line for each quantity with two figures or verdicts, and each column that has no meaning.

    `quantities` has a function for each table and column: from a namer, a row and the column.
    """
    name, seen, faults = Namer(result), defaultdict(list), set()
    for each in sightings(result, written):
        meaning = quantities.get(
            (each.table, each.column), quantities.get((each.table, ANY_COLUMN))
        )
        if meaning:
            seen[meaning(name, each.row, each.column)].append(each)
        else:
            faults.add(f"Say what {each.column} in {each.table} measures: it is in {each.place}.")
    for quantity, own in seen.items():
        if len({*map(_figures, own)}) > 1 or len({*filter(None, map(_verdict, own))}) > 1:
            told = {f"{_figures(s)} {_verdict(s)} from {s.table} in {s.place}" for s in own}
            faults.add(f"{quantity}: {'; '.join(sorted(told))}")
    return sorted(faults)


def _figures(sighting):
    return " ".join(f"{figure:.6f}" for figure in sighting.row.with_ends(sighting.column))


def _verdict(sighting):
    """That of `by_skill` is on a finding, and not on its figure."""
    is_judged = sighting.row.judged_column() == sighting.column and sighting.table != "by_skill"
    return sighting.row["verdict"] if is_judged else ""
