"""Sections: what a result says about its tables.

A section is plain data, kept in the manifest, so a saved result is shown again without its game.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Any, Literal

import pandas as pd

StyleName = Literal[
    "percent", "points", "signed", "signed points", "whole points", "change", "number", "tenths"
]
Kind = Literal[
    "dots",
    "costs",
    "line",
    "lines",
    "panels",
    "steps",
    "series",
    "bars",
    "gaps",
    "moves",
    "heat",
    "trials",
    "ranges",
    "rungs",
]


class Concern(IntEnum):
    """How much a finding asks of the designer. Findings are listed in this order."""

    ACT = 0
    OPEN = 1
    FINE = 2
    NOTE = 3

    @property
    def label(self) -> str:
        return ("Look at this", "Not settled", "Balanced", "Good to know")[self]


@dataclass(frozen=True)
class KeyFigure:
    """The one number that stands for a finding in the `findings` table."""

    measure: str
    estimate: float | None
    low: float | None
    high: float | None


@dataclass(frozen=True)
class Advice:
    """A finding as a report's verdict gives it."""

    headline: str
    size: str
    suggestion: str
    standing: str = ""
    """In a word or two, whether it holds with other bots and readings."""
    evidence: str = ""


@dataclass(frozen=True)
class Finding:
    headline: str
    detail: str
    concern: Concern
    figure: KeyFigure | None = None
    advice: Advice | None = None


@dataclass(frozen=True)
class Chart:
    """How to draw one column of estimates with their intervals."""

    name: str
    kind: Kind
    title: str
    table: str
    labels: str
    """The column that names the rows."""
    estimate: str
    axis: str
    reference: float | None = None
    """Where an even result falls, or on a line, the row in force."""
    margin: float = 0
    """The half-width of the band that is near enough."""
    key: str = ""
    """What the band or the marked row means."""
    ranked: bool = False
    where: str = ""
    """A column of true and false that picks the rows to draw."""
    series: str = ""
    """The column whose values each get a marker of their own, or in a heat map a column."""
    beside: Mapping[str, str] = field(default_factory=dict)
    """Up to two other estimates of the same thing, each with its name in the key."""
    panels: Mapping[str, str] = field(default_factory=dict)
    """The columns of a chart that draws several, each with its title.

    For the kind `panels`, the one column whose values each get a panel.
    """
    shares: tuple[str, ...] = ()
    """Those of them that are shown as percentages."""
    style: StyleName = "number"
    """Of the figures in a heat map."""

    def around(self, reference: float, margin: float, key: str = "") -> "Chart":
        """With a band round where an even result falls."""
        return replace(self, reference=reference, margin=margin, key=key)


def chart_of(kind: Kind, table: str, labels: str, estimate: str, axis: str, **more: Any) -> Chart:
    """Unless `more` says otherwise, it has its table's name, and its section's headline."""
    name, title = more.pop("name", table), more.pop("title", "")
    return Chart(name, kind, title, table, labels, estimate, axis, **more)


@dataclass(frozen=True)
class View:
    """The columns of a table that a reader is shown. An estimate brings its interval."""

    table: str
    columns: tuple[str, ...]
    caption: str = ""
    styles: Mapping[str, StyleName] = field(default_factory=lambda: {"win_share": "percent"})
    most_rows: int | None = None
    where: str = ""
    """A column of true and false that picks the rows to show."""
    across: str = ""
    """A column whose values become headings, over the figures of the last of `columns`."""
    verdicts: tuple[str, ...] = ()
    """If any are given, only the rows with one of them are shown."""
    headings: Mapping[str, str] = field(default_factory=dict)
    """For columns whose own names will not do."""


@dataclass(frozen=True)
class Section:
    topic: str
    finding: Finding | None = None
    method: str = ""
    charts: tuple[Chart, ...] = ()
    views: tuple[View, ...] = ()
    pages: Mapping[str, str] = field(default_factory=dict)
    """Those of the result's files that it shows in frames, each with its caption."""

    def __post_init__(self) -> None:
        headline = self.finding.headline if self.finding else self.topic
        titled = tuple(replace(each, title=each.title or headline) for each in self.charts)
        object.__setattr__(self, "charts", titled)


@dataclass(frozen=True)
class Chapter:
    """A section with the tables that it speaks of."""

    section: Section
    tables: dict[str, pd.DataFrame]
    files: Mapping[str, str] = field(default_factory=dict)
    """What it writes beside the page, such as a ships file for --ships, by name."""


def by_concern(sections: Iterable[Section]) -> list[tuple[str, Finding]]:
    """Each finding with its topic, the verdict's first, and the most pressing first."""
    found = [(section.topic, section.finding) for section in sections if section.finding]
    return sorted(found, key=lambda pair: (pair[1].advice is None, pair[1].concern))
