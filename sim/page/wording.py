"""Numbers and lists as they read in a sentence."""

import math
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import TYPE_CHECKING, Any

from sim.page.sections import Concern, Finding, KeyFigure

if TYPE_CHECKING:
    import pandas as pd

Style = Callable[[float], str]
MORE_GAMES = "More games (-n) may settle this."
IN_100 = "games in 100"
"""The unit of a difference between shares of games. "Points" are only ever what things cost."""
NOISE = 1e-12
"""What adding up floats can leave of nothing."""


@dataclass(frozen=True)
class Rounding:
    """A way to write a figure."""

    decimals: int
    sign: str = "-"
    of_a_hundred: bool = False
    """Whether it is a share, or a difference of shares, to be written as so many in a hundred."""
    unit: str = ""

    def __call__(self, value: float, decimals: int | None = None, sign: str = "") -> str:
        decimals = self.decimals if decimals is None else decimals
        if self.of_a_hundred:
            value *= 100
            decimals = decimals_to_tell(value, (-100, 0, 100), decimals)
        return f"{value:{sign or self.sign}z,.{decimals}f}{self.unit}".replace("-", "−")


number, tenths, signed = Rounding(2), Rounding(1), Rounding(2, "+")
in_100, signed_in_100 = Rounding(1, "-", of_a_hundred=True), Rounding(1, "+", of_a_hundred=True)
percent, signed_percent = replace(in_100, unit="%"), replace(signed_in_100, unit="%")
whole_percent = replace(percent, decimals=0)


def decimals_to_tell(value: float, ends: Collection[float], decimals: int) -> int:
    """So many, or as many more as it takes to show that the value is at none of these ends."""
    while round(value, decimals) in ends and abs(value - round(value, decimals)) > NOISE:
        decimals += 1
    return decimals


def span(low: float, high: float, style: Style = number) -> str:
    """With the decimals that it takes to tell its ends apart."""
    if math.isnan(low):
        return "too few games for a margin of error"
    while isinstance(style, Rounding) and high - low > NOISE and style(low) == style(high):
        style = replace(style, decimals=style.decimals + 1)
    return f"{style(low)} to {style(high)}"


def finding_of(
    headline: str, detail: str, concern: Concern, figure: KeyFigure | None = None
) -> Finding:
    """One that is not settled ends by saying what may settle it."""
    more = MORE_GAMES if concern == Concern.OPEN else ""
    return Finding(headline, sentences(detail, more), concern, figure)


class Row(dict[str, Any]):
    """One row of a table, which can put any of its estimates into words."""

    def quoted(self, column: str, style: Style = number, unit: str = "") -> str:
        """An estimate and its interval."""
        return sentences(style(self[column]), unit, f"({span(*self.ends(column), style)})")

    def with_ends(self, column: str) -> tuple[float, float, float]:
        return self[column], *self.ends(column)

    def key_figure(self, measure: str, column: str) -> KeyFigure:
        cells = self.with_ends(column)
        return KeyFigure(measure, *(None if math.isnan(cell) else float(cell) for cell in cells))

    def ends(self, column: str) -> tuple[float, float]:
        """The one interval that a reader is shown: the corrected one, if a verdict rests on it."""
        if column == self.judged_column() and not math.isnan(self["corrected_from"]):
            return self["corrected_from"], self["corrected_to"]
        return self[f"{column}_low"], self[f"{column}_high"]

    def judged_column(self) -> str | None:
        """A table's corrected interval is that of the last measured estimate before it."""
        if "corrected_from" not in self:
            return None
        before = reversed([*takewhile(lambda name: name != "corrected_from", self)])
        return next((c for c in before if f"{c}_low" in self and not math.isnan(self[c])), None)


def rows(table: "pd.DataFrame") -> list[Row]:
    return [Row({str(name): x for name, x in row.items()}) for row in table.to_dict("records")]


def judged(table: Iterable[Row], *verdicts: str) -> list[Row]:
    """The rows with one of these verdicts."""
    return [row for row in table if row["verdict"] in verdicts]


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
    return f"{count:,.10g} {noun}{'s' if count != 1 else ''}"
