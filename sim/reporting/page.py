"""A result as HTML that needs no other file and no network."""

import base64
import io
from collections.abc import Mapping, Sequence
from typing import Any

import matplotlib
import pandas as pd

from sim.reporting.cells import grid
from sim.reporting.charts import draw
from sim.reporting.charts.look import NARROW, WIDE, Frame
from sim.reporting.sections import Chart, Section, by_concern
from sim.reporting.templating import TEMPLATES


def render(
    template: str,
    meta: Mapping[str, Any],
    sections: Sequence[Section],
    tables: Mapping[str, pd.DataFrame],
) -> str:
    return TEMPLATES.get_template(template).render(
        meta=meta,
        sections=sections,
        findings=by_concern(sections),
        grid=lambda view: grid(view, tables[view.table]),
        wide=lambda chart: _image(chart, tables[chart.table], WIDE),
        narrow=lambda chart: _image(chart, tables[chart.table], NARROW),
    )


def _image(chart: Chart, table: pd.DataFrame, frame: Frame) -> str:
    svg = io.BytesIO()
    # Without a salt and with a date, the same result would give a different page each time.
    with matplotlib.rc_context({"svg.hashsalt": chart.name}):
        draw(chart, table, frame).savefig(svg, format="svg", metadata={"Date": None})
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.getvalue()).decode()}"
