"""Versions side by side: what differs in their rules, and in their figures."""

from typing import NamedTuple

from sim.api.serve.bench import Bench
from sim.api.serve.desk import Desk
from sim.api.serve.figures import Figure
from sim.api.serve.jobs import Card
from sim.api.serve.runs import Run, why
from sim.api.serve.shelf import DRAFT
from sim.api.serve.versions import Version
from sim.commands.game_studies import names_of
from sim.inputs.errors import InputError
from sim.page.cells import MISSING, as_typed
from sim.page.names import Names
from sim.page.wording import opening


class Shelved(NamedTuple):
    """One version's column."""

    name: str
    version: Version | None
    problem: str = ""
    card: Card | None = None
    run: Run | None = None


class SideBySide(NamedTuple):
    columns: list[Shelved]
    rules: dict[str, list[str]]
    figures: dict[str, dict[str, list[Figure | None]]]
    """By group, and by row."""


def side_by_side(bench: Bench, desk: Desk) -> SideBySide:
    columns = [_column(bench, desk, name) for name in (*bench.shelf.names(), DRAFT)]
    figures: dict[str, dict[str, list[Figure | None]]] = {}
    for place, column in enumerate(columns):
        for group in column.card.groups if column.card else ():
            for figure in group.figures:
                name = "Its wins" if group.table == "best" else figure.name
                row = figures.setdefault(group.title, {}).setdefault(name, [None] * len(columns))
                row[place] = figure
    return SideBySide(columns, _differing(columns, names_of(bench.shelf.game)), figures)


def _column(bench: Bench, desk: Desk, name: str) -> Shelved:
    try:
        version = bench.shelf.version(name)
    except (InputError, OSError) as error:
        return Shelved(name, None, why(error))
    return Shelved(name, version, "", desk.measured(version), desk.runs.get(desk.job_for(version)))


def _differing(columns: list[Shelved], names: Names) -> dict[str, list[str]]:
    """A unit or an effect that only some have is one row, and a whole gives way to its parts."""
    versions = [column.version for column in columns]
    every = [version.values for version in versions if version]
    keys = dict.fromkeys(key for values in every for key in values)
    wholes = {key.rpartition(".")[0] for key in keys}
    rows = {}
    for key in (key for key in keys if key not in wholes):
        cells = [as_typed(v.values[key]) if v and key in v.values else MISSING for v in versions]
        if len({cell for cell, version in zip(cells, versions, strict=True) if version}) < 2:
            continue
        if any(key not in values for values in every) and key.count(".") > 1:
            thing = ".".join(key.split(".")[:2])
            if len({cell for cell in cells if cell != MISSING}) == 1:
                rows[_words(thing)] = [cell if cell == MISSING else "has it" for cell in cells]
                continue
        rows[_words(key)] = [names.rules.get(key, {}).get(cell, cell) for cell in cells]
    return rows


def _words(key: str) -> str:
    return opening(key.replace("_", " ").replace(".", ": "))
