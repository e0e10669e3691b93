"""Numbers and lists as they read in a sentence."""

import math
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import pandas as pd

from sim.reporting.sections import KeyFigure

Row = Mapping[str, Any]
Style = Callable[[float], str]
MORE_GAMES = "More games (-n) may settle this."


def rows(table: pd.DataFrame) -> list[Row]:
    return [{str(name): cell for name, cell in row.items()} for row in table.to_dict("records")]


def number(value: float, decimals: int = 2, sign: str = "-") -> str:
    return f"{value:{sign}z,.{decimals}f}".replace("-", "−")


def tenths(value: float) -> str:
    return number(value, 1)


def signed(value: float) -> str:
    return number(value, sign="+")


def percent(share: float) -> str:
    return f"{tenths(100 * share)}%"


def signed_percent(share: float) -> str:
    return f"{number(100 * share, 1, '+')}%"


def points(share: float) -> str:
    """A difference of shares, in percentage points."""
    return tenths(100 * share)


def signed_points(share: float) -> str:
    return number(100 * share, 1, "+")


def span(low: float, high: float, style: Style = number) -> str:
    return "too few games for an interval" if math.isnan(low) else f"{style(low)} to {style(high)}"


def uncorrected(row: Row) -> Row:
    """For quoting a figure other than the one that the row's verdict is about."""
    return {name: cell for name, cell in row.items() if not name.startswith("corrected_")}


def quoted(row: Row, column: str, style: Style = number, unit: str = "") -> str:
    """An estimate and its interval: the corrected one, where a verdict rests on that."""
    return f"{style(row[column])}{' ' * bool(unit)}{unit} ({span(*ends(row, column), style)})"


def key_figure(measure: str, row: Row, column: str) -> KeyFigure:
    cells = (row[column], *ends(row, column))
    return KeyFigure(measure, *(None if math.isnan(cell) else float(cell) for cell in cells))


def listed(words: Iterable[str]) -> str:
    *first, last = words
    return f"{', '.join(first)} and {last}" if first else last


def some_of(words: Iterable[str], most: int = 4) -> str:
    """A list that stays short."""
    named = list(words)
    return listed(
        named if len(named) <= most else [*named[: most - 1], f"{len(named) - most + 1} more"]
    )


def sentences(*each: str) -> str:
    """A paragraph of those that are not empty."""
    return " ".join(filter(None, each))


def opening(words: str) -> str:
    """As they begin a sentence. Unlike `capitalize`, it leaves a name's capitals alone."""
    return words[:1].upper() + words[1:]


def counted(count: float, noun: str) -> str:
    return f"{count:,.10g} {noun}{'s' * (count != 1)}"


def ends(row: Row, column: str) -> tuple[float, float]:
    if "corrected_from" in row:
        return row["corrected_from"], row["corrected_to"]
    return row[f"{column}_low"], row[f"{column}_high"]
