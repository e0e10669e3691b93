"""Drawing a report's charts in another process while its games are played.

Matplotlib holds the GIL, and takes as long over them as a quick report takes over its games.
"""

from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future
from contextlib import closing, contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import pandas as pd

from sim.page.sections import Chapter, Chart
from sim.runner.processes import helper_process
from sim.runner.workers import Submit

if TYPE_CHECKING:
    from sim.page.pictures import Pictures


class _Order(NamedTuple):
    chart: Chart
    table: pd.DataFrame
    drawing: "Future[Pictures]"

    def is_of(self, chart: Chart, table: pd.DataFrame) -> bool:
        """Columns may have been added since."""
        return chart == self.chart and table.filter(self.table.columns).equals(self.table)


class ChartWorker:
    """A queue of charts for a helper process. Without one, each is drawn when it is collected."""

    def __init__(self, helper: Submit | None = None) -> None:
        self._helper = helper
        self._orders: dict[str, _Order] = {}

    def order(self, chapters: Sequence[Chapter]) -> None:
        tables = {name: table for each in chapters for name, table in each.tables.items()}
        for chart in (chart for each in chapters for chart in each.section.charts):
            if self._helper and (table := tables.get(chart.table)) is not None:
                drawing = self._helper(partial(_draw, chart, table))
                self._orders[chart.name] = _Order(chart, table, drawing)

    def collect(self, wanted: Sequence[tuple[Chart, pd.DataFrame]]) -> dict[str, "Pictures"]:
        """Last ordered first, so that this process draws those that the helper has not reached."""
        place = {name: place for place, name in enumerate(self._orders)}
        by_turn = sorted(wanted, key=lambda each: -place.get(each[0].name, len(place)))
        return {chart.name: self._collect(chart, table) for chart, table in by_turn}

    def close(self) -> None:
        self._helper, self._orders = None, {}

    def _collect(self, chart: Chart, table: pd.DataFrame) -> "Pictures":
        order = self._orders.pop(chart.name, None)
        if order and not order.drawing.cancel() and order.is_of(chart, table):
            with suppress(BrokenExecutor):
                return order.drawing.result()
        return _draw(chart, table)


@contextmanager
def open_chart_worker(cores: int) -> Iterator[ChartWorker]:
    if cores == 1:
        yield ChartWorker()
        return
    with helper_process(_warm_up) as helper, closing(ChartWorker(helper)) as chart_worker:
        yield chart_worker


def _warm_up() -> None:
    import sim.page.pictures  # noqa: F401


def _draw(chart: Chart, table: pd.DataFrame) -> "Pictures":
    from sim.page.pictures import pictures_of  # Matplotlib takes a second to import

    return pictures_of(chart, table)
