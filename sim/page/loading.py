"""Reading a results folder back. It may be damaged, or someone else's, so nothing is assumed."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Annotated, Any

import pandas as pd
from pydantic import BaseModel, StringConstraints, ValidationError

from sim.inputs.errors import InputError
from sim.inputs.files import read_text
from sim.kit.parameters import Origin
from sim.page.folder import holding
from sim.page.long_tables import LazyTables, SavedTable
from sim.page.manifest import MANIFEST, Manifest, damaged, read_manifest
from sim.page.result import PAGE, Result, table_file
from sim.page.sections import Section
from sim.page.table_files import read_table

Name = Annotated[str, StringConstraints(pattern=r"^[^/\\:.\x00][^/\\:\x00]*$")]
"""It becomes part of a file's name, and must not lead out of the folder."""


class _Layout(BaseModel):
    tables: dict[Name, dict[str, str]]
    sections: list[Section]
    own_page: bool = False
    own_files: list[Name] = []
    long_tables: dict[str, int] = {}


class _Input(BaseModel):
    settings: dict[str, Any]
    rules: str | None = None
    ships: str | None = None


class _Meta(BaseModel):
    """The part of a manifest that every reader of a result relies on."""

    command: str
    heading: str
    reproduce: str
    version: str
    engine: str
    credit: str
    plays: int
    input: _Input
    formats: dict[str, Name] = {}
    read: dict[str, list[str]] = {}
    premise: str = ""
    bot_names: dict[str, str] = {}
    clauses: dict[str, str] = {}
    terms: dict[str, str] = {}


class _PlayedInput(_Input):
    fleets: list[str]
    bot: list[str]
    fixed_seats: bool


class _Rule(BaseModel):
    key: str
    value: object
    default: object
    allowed: str
    meaning: str
    source: Origin
    group: str


class _PlayedMeta(_Meta):
    """That part, for a result that played games."""

    input: _PlayedInput
    game: str
    seed: int
    players: int
    table_sizes: list[int]
    capped: int
    bots: list[str]
    bot_details: dict[str, dict[str, Any]]
    rules: list[_Rule]
    ships: list[dict[str, Any]]


class _Figures(BaseModel):
    charts: list[Name]


class _Links(BaseModel):
    links: list[Name]


def load(folder: str | PathLike[str]) -> Result:
    """Read back a folder that `--out` or `Result.save` wrote."""
    source = Path(folder).expanduser()
    with holding(source):
        return _read(read_manifest(source))


def _read(manifest: Manifest) -> Result:
    source, layout = manifest.folder, _layout(manifest)
    meta = {k: v for k, v in manifest.contents.items() if k not in _Layout.model_fields}
    tables: dict[str, Any] = {}
    for name, types in layout.tables.items():
        with _reading(file := table_file(source, name, meta), source):
            if manifest.differs(file.relative_to(source).as_posix()):
                raise damaged(file, "it is not as blipsim wrote it")
            rows = layout.long_tables.get(name)
            tables[name] = SavedTable(file, types, rows) if rows else read_table(file, types)
    if not manifest.vouches_for_all and (short := _cut_short(tables, layout, meta)):
        raise damaged(table_file(source, short, meta), "its rows are not those of the manifest")
    files, page = {}, None
    for name in layout.own_files:
        with _reading(source / name, source):
            files[name] = read_text(source / name)
    if layout.own_page:
        with _reading(source / PAGE, source):
            page = (source / PAGE).read_text(encoding="utf-8")
    held = LazyTables(tables) if layout.long_tables else tables
    return Result(meta, held, layout.sections, source, page, files)


def _layout(manifest: Manifest) -> _Layout:
    try:
        (_PlayedMeta if manifest.contents.get("plays") else _Meta).model_validate(manifest.contents)
        layout = _Layout.model_validate(manifest.contents)
        _Figures(charts=[chart.name for each in layout.sections for chart in each.charts])
        advised = filter(None, (each.recommendation for each in layout.sections))
        _Links(links=[name for each in advised for name in each.links])
    except ValidationError as error:
        key = error.errors()[0]["loc"][0]
        raise damaged(manifest.folder / MANIFEST, f"its '{key}' cannot be read") from None
    return layout


@contextmanager
def _reading(file: Path, folder: Path) -> Iterator[None]:
    try:
        # Or saving the result again, to send it back, would copy a file of the user's into it.
        if not file.resolve().is_relative_to(folder.resolve()):
            raise damaged(file, "it is a link to somewhere outside the results")
        if not file.is_file():
            raise damaged(file, "it is missing")
        yield
    except UnicodeDecodeError:
        raise damaged(file, "it is not text") from None
    except OSError as error:
        raise InputError(f"Cannot read '{file}': {error.strerror}.") from None


def _cut_short(tables: Mapping[str, Any], layout: _Layout, meta: Mapping[str, Any]) -> str | None:
    """A table that lacks rows, of those whose rows the manifest counts in some way."""
    held = {name: table for name, table in tables.items() if isinstance(table, pd.DataFrame)}
    findings = sum(section.finding is not None for section in layout.sections)
    if "findings" in held and len(held["findings"]) != findings:
        return "findings"
    if "games" in held.get("samples", ()) and held["samples"]["games"].sum() != meta["plays"]:
        return "samples"
    if "plays" in held and len(held["plays"]) != meta["plays"] * meta.get("players", 0):
        return "plays"
    return None
