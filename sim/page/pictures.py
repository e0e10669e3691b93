"""A chart as a saved result holds it: a PNG file, and two SVG images for the page."""

import base64
import io
from typing import Any, NamedTuple

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.transforms import Bbox

from sim.page.charts import draw, title_height
from sim.page.charts.look import ALONE, NARROW, our_style
from sim.page.sections import Chart


class Pictures(NamedTuple):
    png: bytes
    wide: str
    narrow: str
    """Both as data addresses."""


def pictures_of(chart: Chart, table: pd.DataFrame, figure: Figure | None = None) -> Pictures:
    figure = figure or draw(chart, table)
    png = _saved(figure, format="png")
    return Pictures(png, _untitled(figure), _svg(draw(chart, table, NARROW)))


def _untitled(figure: Figure) -> str:
    """The section's heading says the same. Cropping costs far less than drawing it again."""
    under_title = figure.get_figheight() - title_height(figure.get_suptitle())
    side = ALONE.edge - NARROW.edge
    return _svg(figure, Bbox([[side, 0], [figure.get_figwidth() - side, under_title]]))


def _svg(figure: Figure, part: Bbox | None = None) -> str:
    svg = _saved(figure, format="svg", metadata={"Date": None}, bbox_inches=part)
    return f"data:image/svg+xml;base64,{base64.b64encode(svg).decode()}"


def _saved(figure: Figure, **how: Any) -> bytes:
    file = io.BytesIO()
    with our_style():
        figure.savefig(file, **how)
    return file.getvalue()
