"""Sections: what a result says about its tables.

A section is plain data, kept in the manifest, so a saved result is shown again without its game.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum, StrEnum
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:  # a game's wording imports this, and a worker process must not wait for pandas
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
    "shifts",
]
Naming = Mapping[str, Mapping[str, str]]
"""By column, the words that a reader is shown in place of some of its cells."""


class Concern(IntEnum):
    """How much a finding asks of the designer. Findings are listed in this order."""

    ACT = 0
    OPEN = 1
    FINE = 2
    NOTE = 3

    @property
    def label(self) -> str:
        """Its `status` in the `findings` table."""
        return ("look at this", "not settled", "balanced", "good to know")[self]


class Sureness(StrEnum):
    """How far a finding can be trusted. Every page has this one scale."""

    SURE = "sure"
    LIKELY = "likely"
    UNSURE = "unsure"

    @property
    def meaning(self) -> str:
        return {
            Sureness.SURE: "Clear in our games. We also tried other styles of play, and other "
            "ways to read unclear rules: all agreed, and nearly all clearly. Or it is plain "
            "arithmetic.",
            Sureness.LIKELY: "Clear in our games, but less well confirmed for other styles of "
            "play, or other ways to read the rules. We name any exception that we found.",
            Sureness.UNSURE: "Too close to call, or most styles of play gave another answer.",
        }[self]


@dataclass(frozen=True)
class KeyFigure:
    """The one number that stands for a finding in the `findings` table."""

    measure: str
    estimate: float | None
    low: float | None
    high: float | None


@dataclass(frozen=True)
class Statement:
    """One thing that a report tells its reader, with how sure that is."""

    headline: str
    size: str
    concern: Concern
    sureness: Sureness | None
    exceptions: str = ""
    """A sentence that names the players and readings with which it is untrue, if any."""
    about: str = ""
    """The unit that it is about, if it is one of several."""


@dataclass(frozen=True)
class Advice:
    """A finding as a report's verdict gives it."""

    headline: str
    size: str
    suggestion: str
    standing: str = ""
    """In a word or two, whether it holds with other bots and readings."""
    evidence: str = ""
    statements: tuple[Statement, ...] = ()
    """What the top of the page says: one, or one for each unit."""
    watch: str = ""
    """What playtesters should look out for."""
    is_aside: bool = False
    """Whether it is about another way to play, say. It then comes last, and is in no brief."""


@dataclass(frozen=True)
class Finding:
    headline: str
    detail: str
    concern: Concern
    figure: KeyFigure | None = None
    advice: Advice | None = None
    is_exact: bool = False
    """Whether it was worked out, and rests on no games."""
    is_remark: bool = False
    """Whether it is about the study, and claims nothing of the game."""

    @property
    def statements(self) -> tuple[Statement, ...]:
        if self.advice and self.advice.statements:
            return self.advice.statements
        size = self.advice.size if self.advice else self.detail
        return (Statement(self.headline, size, self.concern, self._untried_sureness()),)

    @property
    def sureness(self) -> Sureness | None:
        """None for a remark, and where each unit has its own."""
        first, *others = self.statements
        if others:
            return Sureness.UNSURE if self.concern == Concern.OPEN else None
        return first.sureness

    def _untried_sureness(self) -> Sureness | None:
        if self.is_remark:
            return None
        if self.concern == Concern.OPEN:
            return Sureness.UNSURE
        return Sureness.SURE if self.is_exact else Sureness.LIKELY


@dataclass(frozen=True)
class Recommendation:
    """The one thing that a report tells its reader to do."""

    steps: tuple[str, ...]
    links: Mapping[str, str]
    """Those of the result's files that go with it, each with what it is for."""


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
    """Of the figures in a heat map, or of gaps."""
    names: Naming = field(default_factory=dict)

    def around(self, reference: float, margin: float, key: str = "") -> "Chart":
        """With a band round where an even result falls."""
        return replace(self, reference=reference, margin=margin, key=key)

    def around_no_gap(self, margin: float, key: str) -> "Chart":
        """For gaps between shares of games, which are given in games in 100."""
        return replace(self.around(0, margin, key), style="signed points")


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
    names: Naming = field(default_factory=dict)


@dataclass(frozen=True)
class Section:
    topic: str
    finding: Finding | None = None
    method: str = ""
    charts: tuple[Chart, ...] = ()
    views: tuple[View, ...] = ()
    pages: Mapping[str, str] = field(default_factory=dict)
    """Those of the result's files that it shows in frames, each with its caption."""
    recommendation: Recommendation | None = None

    def __post_init__(self) -> None:
        headline = self.finding.headline if self.finding else self.topic
        titled = tuple(replace(each, title=each.title or headline) for each in self.charts)
        object.__setattr__(self, "charts", titled)


@dataclass(frozen=True)
class Chapter:
    """A section with the tables that it speaks of."""

    section: Section
    tables: dict[str, "pd.DataFrame"]
    files: Mapping[str, str] = field(default_factory=dict)
    """What it writes beside the page, such as a ships file for --ships, by name."""


def by_concern(sections: Iterable[Section]) -> list[tuple[str, Finding]]:
    """Each finding with its topic, the verdict's first, and the most pressing first."""
    found = [(section.topic, section.finding) for section in sections if section.finding]
    return sorted(found, key=lambda pair: (pair[1].advice is None, pair[1].concern))
