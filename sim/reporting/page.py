"""A result as HTML that needs no other file and no network."""

import base64
import io
from typing import TYPE_CHECKING

from matplotlib.figure import Figure
from matplotlib.transforms import Bbox

from sim.reporting.cells import grid
from sim.reporting.charts import draw, title_height
from sim.reporting.charts.look import ALONE, NARROW, our_style
from sim.reporting.sections import by_concern
from sim.reporting.templating import TEMPLATES

if TYPE_CHECKING:
    from sim.reporting.result import Result


def render(template: str, result: "Result") -> str:
    tables = result.tables
    return TEMPLATES.get_template(template).render(
        meta=result.meta,
        sections=result.sections,
        files=result.files,
        findings=by_concern(result.sections),
        grid=lambda view: grid(view, tables[view.table]),
        wide=lambda chart: _untitled(result.figures[chart.name]),
        narrow=lambda chart: _image(draw(chart, tables[chart.table], NARROW)),
    )


def _untitled(figure: Figure) -> str:
    """The section's heading says the same. Cropping costs far less than drawing it again."""
    under_title = figure.get_figheight() - title_height(figure.get_suptitle())
    side = ALONE.edge - NARROW.edge
    return _image(figure, Bbox([[side, 0], [figure.get_figwidth() - side, under_title]]))


def _image(figure: Figure, part: Bbox | None = None) -> str:
    svg = io.BytesIO()
    with our_style():
        figure.savefig(svg, format="svg", metadata={"Date": None}, bbox_inches=part)
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.getvalue()).decode()}"
