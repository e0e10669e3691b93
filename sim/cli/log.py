"""A replay's events in the terminal, by round and turn."""

import re
import textwrap

import pandas as pd
from rich.console import Console
from rich.text import Text

from sim.page.story import ACTION, RESULT, TURN
from sim.page.wording import Row, rows

INDENTS = {TURN: 2, ACTION: 4, RESULT: 6}
HANGING = 4
DICE = re.compile(r"\[[1-6]( [1-6])*\]")


def show_log(console: Console, events: pd.DataFrame) -> None:
    lines, last_round = [], 0
    for event in rows(events):
        if event["level"] == TURN:
            lines.append(Text())
        if event["round"] != last_round:
            last_round = event["round"]
            lines.append(Text(f"Round {last_round}", "bold cyan"))
        lines.append(_line(event, console.width if console.is_terminal else None))
    console.print(Text("\n").join(lines), soft_wrap=True)


def _line(event: Row, width: int | None) -> Text:
    """In a file or a pipe it is never wrapped, so that it can be searched for."""
    indent = " " * INDENTS[event["level"]]
    words = indent + event["details"]
    if width:
        words = textwrap.fill(words, width, subsequent_indent=indent + " " * HANGING)
    style = "bold" if event["level"] == TURN else "green" if event["event"] == "credits" else ""
    line = Text(words, style)
    line.highlight_regex(DICE, "bold yellow")
    return line
