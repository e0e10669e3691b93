"""The one style of every figure."""

import re
import textwrap
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager

from sim.page.cells import as_typed
from sim.page.wording import opening

INK, FAINT, RULE, BAND = "#1c2430", "#566070", "#e3e6ea", "#d9e2ea"
# Okabe and Ito's colours, each with a shape of its own, so that colour is never the only cue.
OVER: dict[str, Any] = {"color": "#c25200", "marker": "^"}
UNDER: dict[str, Any] = {"color": "#0072b2", "marker": "v"}
WITHIN: dict[str, Any] = {"color": INK, "marker": "o"}
UNSURE: dict[str, Any] = {"color": FAINT, "marker": "o", "markerfacecolor": "white"}
SERIES = ("#0072b2", "#c25200", "#009e73", "#cc79a7", INK, "#e69f00", "#56b4e9")
SHAPES = "os^Dv"
TEXT = 10
WIDE_FONTS = ("Noto Sans CJK JP", "Arial Unicode MS", "Microsoft YaHei", "Segoe UI Symbol")
"""For the letters that Matplotlib's own font lacks, if the machine has one of them."""
INTERVAL_KEY = "95% interval, if wider than its dot"


class Frame(NamedTuple):
    inches: float
    label_letters: int
    titled: bool
    edge: float = 0.03


ALONE = Frame(7.6, 30, titled=True, edge=0.18)
NARROW = Frame(3.9, 20, titled=False)


@contextmanager
def our_style() -> Iterator[None]:
    """For drawing and saving. No setting of the user's shows, and no name is read as maths."""
    installed = {font.name for font in fontManager.ttflist}
    with matplotlib.rc_context(), warnings.catch_warnings():
        matplotlib.rcdefaults()
        matplotlib.rcParams["text.parse_math"] = False
        matplotlib.rcParams["font.family"] = [
            "sans-serif",
            *(f for f in WIDE_FONTS if f in installed),
        ]
        # As text, a page is smaller, and the browser finds a font for any name.
        matplotlib.rcParams["svg.fonttype"] = "none"
        # Without a salt, the same result would give a different page each time.
        matplotlib.rcParams["svg.hashsalt"] = "blipsim"
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        yield


def plain_axes(figure: Figure) -> Axes:
    axes = figure.subplots()
    quieten(axes)
    return axes


def quieten(axes: Axes) -> None:
    axes.spines[["top", "right", "left"]].set_visible(False)
    axes.spines["bottom"].set_color(FAINT)
    axes.tick_params(length=0, pad=6, labelsize=TEXT, labelcolor=INK)
    axes.set_axisbelow(True)


def percent_tick(share: float, _position: float) -> str:
    return f"{round(100 * share, 6):zg}%".replace("-", "−")


BREAK = "\u200b"
"""Marks a space that is there only so that a line may break. No name holds one."""


def wrap(label: str, letters: int) -> str:
    """A count stays on the same line as its ship, and a long setting breaks after its key."""
    label = label.replace("=", f"={BREAK} ") if len(label) > letters else label
    glued = re.sub(rf"(^|, |& )(\S+)(?<!{BREAK}) (?!&)", "\\1\\2\xa0", label)
    lines = textwrap.fill(glued, letters, max_lines=4, placeholder="…")
    return re.sub(f"{BREAK} ?", "", lines).replace("\xa0", " ")


def heading(column: str, cell: object) -> str:
    """A cell as a label. Our own words get a capital; a user's names and settings stay as typed."""
    if column in ("seat", "seats"):
        return f"{column.capitalize()} {cell}"
    if column in ("metric", "ability", "source", "blip", "prices", ""):
        return opening(str(cell).replace("_", " "))
    return as_typed(cell)
