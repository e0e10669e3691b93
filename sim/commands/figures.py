"""Figures: estimates as `diff` knows them, each with its name and the change that matters."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from sim.commands.runs import Basis, Run
from sim.experiment.context import WIN_SHARE_THAT_MATTERS
from sim.experiment.effects import CHANGE_THAT_MATTERS, FAIR_WITHIN


class Band(NamedTuple):
    """The change that is near enough to none."""

    margin: float
    relative: bool = False
    is_share: bool = False
    in_points: bool = False
    """Whether the figure is in the designer's currency. A fixed margin is in the rulebook's."""


SHARE = Band(WIN_SHARE_THAT_MATTERS, is_share=True)
AMOUNT = Band(CHANGE_THAT_MATTERS, relative=True)
VALUE = Band(FAIR_WITHIN, relative=True, in_points=True)
RATIO = Band(0.10, is_share=True)
"""For a figure that is itself a relative change, and that its study judges by ±10%."""
EACH_METRIC = "*"
PICKED = "picked from many, so its size may be partly luck"


@dataclass(frozen=True)
class Figure:
    """One column of estimates. Of several for one column, the first that applies is used."""

    table: str
    column: str
    words: str
    """Its name in a sentence. The fields are the key columns, by which rows are matched."""
    band: Band | None = None
    """None if it goes by the row's metric."""
    same: Sequence[Basis] = ()
    verdict: str = ""
    """The column with the study's own verdict on it."""
    main: bool = False
    """Whether it tells of the game as it is played, and so leads."""
    of: str = ""
    """The column that a relative band is a share of, if not its own."""
    note: str = ""
    restated: str = ""
    """A column beside it that says the same in other units, and so is not compared."""
    applies: Callable[[Run], bool] = lambda run: True
    """For a game whose rules decide what a table of this name holds."""


def judged_figure(
    table: str,
    column: str,
    words: str,
    band: Band | None,
    *same: Basis,
    main: bool = False,
    of: str = "",
    note: str = "",
) -> Figure:
    return Figure(table, column, words, band, same, "verdict", main, of, note)


def win_share_figure(
    table: str, words: str, *same: Basis, main: bool = False, note: str = ""
) -> Figure:
    return judged_figure(
        table, "win_share", f"the win share of {words}", SHARE, *same, main=main, note=note
    )


def effect_figures(table: str, baseline: str, effect: str, main: bool = False) -> list[Figure]:
    return [
        Figure(table, "baseline", baseline, main=main),
        Figure(table, "difference", effect, verdict="verdict", of="baseline", restated="size"),
    ]


def marked_by(table: str, column: str, *figures: Figure) -> list[Figure]:
    """For the results of one method, whose tables have the names of another's."""
    return [
        replace(each, applies=lambda run: column in run.tables.get(table, ())) for each in figures
    ]
