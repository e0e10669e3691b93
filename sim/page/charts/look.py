"""The one style of every figure, and the parts that several kinds of chart have."""

import re
import textwrap
import threading
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.font_manager import fontManager
from matplotlib.ticker import MaxNLocator

from sim.page.cells import as_typed
from sim.page.wording import Row, opening

INK, FAINT, RULE, BAND = "#1c2430", "#566070", "#e3e6ea", "#d9e2ea"
# Okabe and Ito's colours, each with a shape of its own, so that colour is never the only cue.
OVER: dict[str, Any] = {"color": "#c25200", "marker": "^"}
UNDER: dict[str, Any] = {"color": "#0072b2", "marker": "v"}
WITHIN: dict[str, Any] = {"color": INK, "marker": "o"}
UNSURE: dict[str, Any] = {"color": FAINT, "marker": "o", "markerfacecolor": "white"}
SERIES = ("#0072b2", "#c25200", "#009e73", "#cc79a7", INK, "#e69f00", "#56b4e9")
SHAPES = "os^Dv"
TEXT = 10
"""In points. It is Matplotlib's own size too."""
WIDE_FONTS = ("Noto Sans CJK JP", "Arial Unicode MS", "Microsoft YaHei", "Segoe UI Symbol")
"""For the letters that Matplotlib's own font lacks, if the machine has one of them."""
INTERVAL_KEY = "Measured, with its margin of error"
ERROR_KEY = "Margin of error"
STYLE: dict[Any, Any] = {
    "axes.axisbelow": True,
    "axes.edgecolor": FAINT,
    "axes.labelcolor": FAINT,
    **{f"axes.spines.{side}": False for side in ("top", "right", "left")},
    "axes.titlecolor": INK,
    "axes.titlelocation": "left",
    "axes.titlesize": TEXT,
    "grid.color": RULE,
    "svg.fonttype": "none",  # as text, a page is smaller, and the browser finds a font for any name
    "svg.hashsalt": "blipsim",  # or the same result would give a different page each time
    "text.parse_math": False,
    **{f"{axis}tick.labelcolor": INK for axis in "xy"},
    **{f"{axis}tick.major.pad": 6 for axis in "xy"},
    **{f"{axis}tick.major.size": 0 for axis in "xy"},
}


class Frame(NamedTuple):
    """The room that a chart has: on a wide page or alone, or on a phone."""

    inches: float
    label_letters: int
    titled: bool
    edge: float = 0.03


ALONE = Frame(7.6, 30, titled=True, edge=0.18)
NARROW = Frame(3.9, 20, titled=False)


_drawing = threading.RLock()
"""Matplotlib has one lot of settings, whatever the threads."""


@contextmanager
def our_style() -> Iterator[None]:
    """For drawing and saving. No setting of the user's shows, and no name is read as maths."""
    installed = {font.name for font in fontManager.ttflist}
    fonts = ["sans-serif", *(font for font in WIDE_FONTS if font in installed)]
    ours = style.context(["default", STYLE | {"font.family": fonts}])
    with _drawing, ours, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        yield


def name_rows(axes: Axes, names: Sequence[str], frame: Frame) -> int:
    """From the top down. Returns the lines that the longest name takes."""
    labels = [wrap(name, frame.label_letters) for name in names]
    axes.set_yticks(range(len(labels)), labels)
    axes.set_ylim(max(1, len(labels)) - 0.5, -0.5)
    return max((len(label.splitlines()) for label in labels), default=1)


def write_at_right(axes: Axes, y: int, text: str, colour: str = INK, size: float = TEXT) -> None:
    place = ("axes fraction", "data")
    axes.annotate(text, (1, y), (6, 0), place, "offset points", va="center", c=colour, size=size)


def round_ticks(most: int, integer: bool = False) -> MaxNLocator:
    return MaxNLocator(most, steps=[1, 2, 5, 10], integer=integer)


def with_intervals(rows: Sequence[Row], column: str) -> list[list[float]]:
    """The column's estimates, their low ends and their high ends."""
    ends = [row.ends(column) for row in rows]
    return [[row[column] for row in rows], [low for low, _ in ends], [high for _, high in ends]]


def distinct(rows: Iterable[Row], column: str) -> list[Any]:
    return list(dict.fromkeys(row[column] for row in rows))


def percent_tick(share: float, _position: float) -> str:
    return f"{round(100 * share, 6):zg}%".replace("-", "−")


BREAK = "\u200b"
"""Marks a space that is there only so that a line may break. No name holds one."""


def wrap(label: str, letters: int) -> str:
    """A count stays on the same line as its ship, and a long setting breaks after its key."""
    label = label.replace("=", f"={BREAK} ") if len(label) > letters else label
    glued = re.sub(r"(^|, |& |“)(\d+) ", "\\1\\2\xa0", label)
    lines = textwrap.fill(glued, letters, max_lines=4, placeholder="…")
    return re.sub(f"{BREAK} ?", "", lines).replace("\xa0", " ")


def heading(column: str, cell: object) -> str:
    """A cell as a label. Our own words get a capital; a user's names and settings stay as typed."""
    if column in ("seat", "seats"):
        return f"{column.capitalize()} {cell}"
    if column in ("metric", "ability", "source", "blip", "prices", ""):
        return opening(str(cell).replace("_", " "))
    return as_typed(cell)
