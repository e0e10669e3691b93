"""What to say of a sweep."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pandas as pd

from sim.commands.game_studies import names_of
from sim.experiment.context import StudyContext, Tables
from sim.experiment.effects import size_that_matters
from sim.experiment.metrics import CAPPED_THAT_SHORTENS, SHARE, Metric
from sim.kit.plays import CAPPED
from sim.page.cells import as_typed
from sim.page.names import Names
from sim.page.players import who_is_seated
from sim.page.sections import Chapter, Chart, Concern, Finding, Section, View, chart_of
from sim.page.wording import Row, Style, listed, number, opening, percent, rows, sentences
from sim.studies.sweep.grid import Grid

MOST_SHOWN = 30
MOST_LINES = 7
BESIDE = ("rounds", "minutes", "credits")
"""The metrics that the printed table has room for, with the main one."""


def sweep_chapter(
    tables: Tables, grid: Grid, context: StudyContext, main: Metric, caveats: Sequence[str] = ()
) -> Chapter:
    table, keys, metrics = tables["sweep"], tuple(grid.columns), context.metrics
    setup = next(iter(grid.setups.values()))
    ship = "" if grid.ship is None else setup.units[grid.ship].name
    names = names_of(context.runner.game)
    finding = _finding(rows(table), keys, metrics, main, ship, names)
    finding = replace(finding, detail=sentences(finding.detail, *caveats))
    leading = [metric.name for metric in metrics if metric.leads]
    # Those that lead have taken the place of the game's first metric, which follows them.
    beside = [metric.name for metric in metrics[: len(leading) + 1]] if leading else BESIDE
    columns = dict.fromkeys((*keys, *(("value",) if ship else ()), main.name, *beside))
    view = View(
        "sweep",
        tuple(column for column in columns if column in table),
        styles={metric.name: "percent" for metric in metrics if metric.unit == SHARE},
        most_rows=MOST_SHOWN,
        headings=_titles(metrics, ship) | key_headings(keys),
    )
    table = with_joined_key(table, keys)
    occurred = [metric for metric in metrics if table[metric.name].any()]
    lines = len(table) // table[keys[0]].nunique()
    charts = [_heat(finding.headline, keys, main)] if len(keys) > 1 else []
    charts += [_lines(finding.headline, keys, occurred, ship)] if lines <= MOST_LINES else []
    method = (
        f"{who_is_seated(context.under(setup), names)} played the same deals with each setting. "
        "An option that follows from one of these moves with it, unless you have set it."
    )
    return Chapter(Section("Sweep", finding, method, tuple(charts), (view,)), {"sweep": table})


def key_headings(keys: Sequence[str]) -> dict[str, str]:
    """A dotted key may hold a name of the user's, and stays as typed."""
    return {key: key if "." in key else opening(key.replace("_", " ")) for key in keys}


def swept(keys: Sequence[str]) -> str:
    """The options, as a sentence names them."""
    return listed(key if "." in key else f"“{key.replace('_', ' ')}”" for key in keys)


def if_at(row: Row, keys: Sequence[str], names: Names) -> str:
    """The row's settings, as in "if 2 people play and 14 blips are laid"."""
    return f"if {listed(names.clause(f'{key}={as_typed(row[key])}') for key in keys)}"


def _titles(metrics: Sequence[Metric], ship: str) -> dict[str, str]:
    own = {"value": f"Worth of {ship}"} if ship else {}
    return own | {metric.name: opening(metric.words.removeprefix("the ")) for metric in metrics}


def with_joined_key(table: pd.DataFrame, keys: Sequence[str]) -> pd.DataFrame:
    """A chart has room for two keys, so any others are joined to the second."""
    if len(keys) <= 2:
        return table
    others = zip(*(table[key].map(as_typed) for key in keys[1:]), strict=True)
    return table.assign(**{joined_key(keys): [", ".join(cells) for cells in others]})


def joined_key(keys: Sequence[str]) -> str:
    return ", ".join(keys[1:])


def _heat(title: str, keys: Sequence[str], main: Metric) -> Chart:
    return chart_of(
        "heat",
        "sweep",
        keys[0],
        main.name,
        main.meaning,
        name="sweep_map",
        title=title,
        series=joined_key(keys),
        panels=key_headings((keys[0], joined_key(keys))),
        style="percent" if main.unit == SHARE else "number",
    )


def _lines(title: str, keys: Sequence[str], metrics: Sequence[Metric], ship: str) -> Chart:
    return chart_of(
        "lines",
        "sweep",
        keys[0],
        metrics[0].name,
        key_headings(keys)[keys[0]],
        title=title,
        series=joined_key(keys),
        panels=_titles(metrics, ship),
        shares=tuple(metric.name for metric in metrics if metric.unit == SHARE),
    )


def _finding(
    table: Sequence[Row],
    keys: Sequence[str],
    metrics: Sequence[Metric],
    main: Metric,
    ship: str,
    names: Names,
) -> Finding:
    """The ends are picked from many points, so a metric moves only if they are well apart."""
    moving = [metric for metric in metrics if _moves(table, metric)]
    leading = [metric for metric in metrics if metric.leads]
    if main in leading and main not in moving:
        main = next((metric for metric in leading if metric in moving), main)
    style = _style(main)
    low, high = _ends(table, main.name)
    capped = max(row.get(CAPPED, 0) for row in (low, high))
    is_cut_short = main.kind == "amount" and capped > CAPPED_THAT_SHORTENS
    values = [row["value"] for row in table if ship and not math.isnan(row["value"])]
    if values:
        ends = f"{number(min(values))} to {number(max(values))}"
        headline = f"{ship} is worth from {ends} points, depending on {swept(keys)}"
    elif main in moving and is_cut_short:
        headline = f"The effect of {swept(keys)} on {main.words} depends on where we cut games off"
    elif main in moving:
        ends = f"{style(low[main.name])} to {style(high[main.name])}"
        headline = f"Changing {swept(keys)} takes {main.words} from {ends}"
    elif len(_with_intervals(table, main)) < len(table):
        headline = f"The games were too few to judge the effect of {swept(keys)} on {main.words}"
    else:
        headline = f"Changing {swept(keys)} makes no clear difference to {main.words}"
    others = [metric.words for metric in moving if metric != main]
    at = partial(if_at, keys=keys, names=names)
    detail = sentences(
        *(
            _range(table, at, metric.name, f"For {metric.words}", _style(metric))
            for metric in dict.fromkeys([main, *leading])
        ),
        _range(table, at, "value", f"For the worth of {ship}", number) if ship else "",
        f"There is a clear change in {listed(others)}."
        if others
        else "Nothing else that we measured clearly changes.",
    )
    figure = high.key_figure(f"{main.name} at {_at(high, keys)}", main.name)
    return Finding(headline, detail, Concern.NOTE, None if is_cut_short else figure)


def _style(metric: Metric) -> Style:
    return percent if metric.unit == SHARE else number


def _ends(table: Sequence[Row], column: str) -> tuple[Row, Row]:
    ranked = sorted((row for row in table if not math.isnan(row[column])), key=lambda r: r[column])
    return ranked[0], ranked[-1]


def _with_intervals(table: Sequence[Row], metric: Metric) -> list[Row]:
    """A bigger table has fewer deals for the same games, and may have too few to be judged."""
    return [row for row in table if not math.isnan(row[f"{metric.name}_low"])]


def _moves(table: Sequence[Row], metric: Metric) -> bool:
    if not (measured := _with_intervals(table, metric)):
        return False
    low, high = _ends(measured, metric.name)
    least = size_that_matters(metric) * (abs(low[metric.name]) if metric.kind == "amount" else 1)
    return bool(high[f"{metric.name}_low"] - low[f"{metric.name}_high"] > least)


def _range(
    table: Sequence[Row], at: Callable[[Row], str], column: str, subject: str, style: Style
) -> str:
    if all(math.isnan(row[column]) for row in table):
        return f"{subject}, the games were too few."
    low, high = (f"{row.quoted(column, style)} {at(row)}" for row in _ends(table, column))
    return f"{subject}, the lowest figure is {low}, and the highest {high}."


def _at(row: Row, keys: Sequence[str]) -> str:
    return listed(f"{key}={as_typed(row[key])}" for key in keys)
