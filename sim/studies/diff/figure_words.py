"""A figure's name as a reader is told it. Its stored name keeps the keys and bots as typed."""

import re

from sim.commands.runs import Run
from sim.experiment.effects import BASELINE
from sim.page.names import BOT_COLUMNS, RULE_COLUMNS, Names
from sim.page.wording import listed, opening
from sim.studies.diff.readings import Reading, fields_of, readings

_SETTINGS = (*RULE_COLUMNS, "point", "at")
_NEXT_SETTING = re.compile(r", (?=[\w.]+=)")
_PLAINER = {"win share": "share of wins", "the value of": "the worth of"}


def figure_words(run: Run, names: Names) -> dict[str, str]:
    """By the name that the tables give it."""
    return {opening(each.name): _told(run, each, names) for each in readings(run).values()}


def _told(run: Run, reading: Reading, names: Names) -> str:
    words, fields = reading.figure.words, fields_of(run, reading.figure, reading.row)
    for ours, plain in _PLAINER.items():
        words = words.replace(ours, plain)
    fields |= {key: names.player(fields[key]) for key in BOT_COLUMNS if key in fields}
    for key in (key for key in _SETTINGS if key in fields):
        when = _when(fields[key], names)
        words = re.sub(rf"\b(under|at) {{{key}}}", f"{{when_{key}}}", words)
        fields[f"when_{key}"] = when or f"under {fields[key]}"
        if when.startswith("if "):
            fields[key] = f"the rule that {when.removeprefix('if ')}"
    return words.format_map(fields)


def _when(cell: str, names: Names) -> str:
    """Nothing for a cell that is words already, or the name of a file."""
    first, *others = _NEXT_SETTING.split(cell)
    if cell != BASELINE and not re.match(r"[\w.]+=", first):
        return ""
    return listed([names.condition(first), *map(names.clause, others)])
