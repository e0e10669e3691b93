"""What every command returns."""

import html
import json
from collections.abc import Mapping, MutableMapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd
from pydantic import TypeAdapter

from sim.core.errors import InputError
from sim.core.files import read_text
from sim.reporting.cells import Grid, grid
from sim.reporting.folder import holding, read_manifest, replacing, write_manifest
from sim.reporting.long_tables import LazyTables, SavedTable, still_on_disk
from sim.reporting.sections import (
    Advice,
    Chapter,
    Chart,
    Finding,
    KeyFigure,
    Section,
    View,
    by_concern,
)
from sim.reporting.studio import Studio
from sim.reporting.table_files import CSV, read_table, write_table

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from sim.reporting.pictures import Pictures

PAGE = "index.html"
_SECTIONS = TypeAdapter(list[Section])


@dataclass(eq=False, repr=False)
class Result:
    """Tables and figures, with the input that made them."""

    meta: dict[str, Any]
    tables: MutableMapping[str, pd.DataFrame]
    sections: list[Section]
    folder: Path | None = None
    """Where it was last saved or loaded from."""
    page: str | None = None
    """A finished page, for a result that its sections cannot show, such as a replay."""
    files: dict[str, str] = field(default_factory=dict)
    """The text of what it writes beside the page, such as ships.csv."""
    _studio: Studio = field(default_factory=Studio)

    @cached_property
    def figures(self) -> dict[str, "Figure"]:
        """Drawn from the tables when first asked for."""
        from sim.reporting.charts import draw  # Matplotlib takes a second to import

        return {chart.name: draw(chart, table) for chart, table in self._charts()}

    def save(self, folder: str | PathLike[str]) -> Path:
        """Write the manifest, the page, the tables and the figures, and return the folder."""
        target, pictures = Path(folder).expanduser(), self._pictures()
        saved: dict[str, Any] = {}
        with replacing(target) as new:
            (new / "tables").mkdir()
            types = {
                name: self._write_table(name, _table_file(new, name, self.meta))
                for name in self.tables
            }
            for name, drawn in pictures.items():
                (new / "figures").mkdir(exist_ok=True)
                (new / "figures" / f"{name}.png").write_bytes(drawn.png)
            page = self.page or self._render("page.html", pictures)
            (new / PAGE).write_text(page, encoding="utf-8")
            for name, text in self.files.items():
                # Without the mark, Excel would garble a ship's accents, and save them so.
                marked = name.endswith(".csv") and not text.isascii()
                (new / name).write_text(text, "utf-8-sig" if marked else "utf-8", newline="\n")
            sections = _SECTIONS.dump_python(self.sections, mode="json")
            layout = {"tables": types, "sections": sections, "own_page": self.page is not None}
            long = {name: table.rows for name, table in still_on_disk(self.tables).items()}
            layout |= {"own_files": list(self.files), "long_tables": long}
            write_manifest(new, self.meta | layout)
            for name, rows in long.items():
                saved[name] = SavedTable(_table_file(new, name, self.meta), types[name], rows)
        for name, table in saved.items():
            table.moved_to(_table_file(target, name, self.meta))
        self.tables.update(saved)
        self.folder = target
        return target

    def to_json(self) -> str:
        """What `--json` prints. A missing number is null."""
        meta = self.meta | ({"folder": str(self.folder)} if self.folder else {})
        if long := list(still_on_disk(self.tables)):
            meta["left_in_folder"] = long
        tables = {name: _records(self.tables[name]) for name in self.tables if name not in long}
        return json.dumps({"meta": meta, "tables": tables}, allow_nan=False)

    def __repr__(self) -> str:
        lines = [f"{self.meta['heading']} (tables: {', '.join(self.tables)})"]
        lines += [f"- {finding.headline}." for _, finding in by_concern(self.sections)]
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        if self.page is None:
            return self._render("result.html", self._pictures())
        # In a frame, so that its script and keys are kept apart from the notebook's.
        page, title = html.escape(self.page), html.escape(self.meta["heading"])
        return (
            f'<iframe srcdoc="{page}" sandbox="allow-scripts" title="{title}" '
            'style="width: 100%; height: 760px; border: 0"></iframe>'
        )

    def _render(self, template: str, pictures: Mapping[str, "Pictures"]) -> str:
        from sim.reporting.page import render

        return render(template, self, pictures)

    def _write_table(self, name: str, path: Path) -> dict[str, str]:
        long = still_on_disk(self.tables).get(name)
        return long.copy_to(path) if long else write_table(self.tables[name], path)

    def _charts(self) -> list[tuple[Chart, pd.DataFrame]]:
        return [(c, self.tables[c.table]) for section in self.sections for c in section.charts]

    def _pictures(self) -> dict[str, "Pictures"]:
        if "figures" not in vars(self):
            return self._studio.collect(self._charts())
        from sim.reporting.pictures import pictures_of

        # The user has had the figures in hand, and may have changed them.
        return {c.name: pictures_of(c, table, self.figures[c.name]) for c, table in self._charts()}


def grid_of(result: Result, view: View) -> Grid:
    if long := still_on_disk(result.tables).get(view.table):
        return grid(view, long.head, long.rows)
    return grid(view, result.tables[view.table])


def _table_file(folder: Path, name: str, meta: Mapping[str, Any]) -> Path:
    return folder / "tables" / f"{name}.{meta.get('formats', {}).get(name, CSV)}"


def _records(table: pd.DataFrame) -> object:
    return table.astype(object).where(table.notna(), None).to_dict("records")


def gather(
    meta: Mapping[str, Any], chapters: Sequence[Chapter], studio: Studio | None = None
) -> Result:
    sections = [chapter.section for chapter in chapters]
    tables = {name: table for chapter in chapters for name, table in chapter.tables.items()}
    if any(section.finding for section in sections):
        tables = {"findings": _findings_table(sections), **tables}
    files = {name: text for chapter in chapters for name, text in chapter.files.items()}
    return Result(dict(meta), tables, sections, files=files, _studio=studio or Studio())


def load(folder: str | PathLike[str]) -> Result:
    """Read back a folder that `--out` or `Result.save` wrote."""
    source = Path(folder).expanduser()
    with holding(source):
        return _read(source)


def _read(source: Path) -> Result:
    meta = read_manifest(source)
    try:
        del meta["files"], meta["checksums"]
        sections = _SECTIONS.validate_python(meta.pop("sections"))
        long, tables = meta.pop("long_tables", {}), dict[str, Any]()
        for name, types in meta.pop("tables").items():
            file = _table_file(source, name, meta)
            tables[name] = (
                SavedTable(file, types, long[name]) if name in long else read_table(file, types)
            )
        page = (source / PAGE).read_text(encoding="utf-8") if meta.pop("own_page", False) else None
        names = (Path(name).name for name in meta.pop("own_files", ()))
        files = {name: read_text(source / name) for name in names}
    except InputError:
        raise
    except (OSError, ValueError, KeyError) as error:
        cause = str(error).splitlines()[0]
        raise InputError(
            f"The results in '{source}' are damaged ({cause}). Run their command again."
        ) from error
    return Result(meta, LazyTables(tables) if long else tables, sections, source, page, files)


def _findings_table(sections: Sequence[Section]) -> pd.DataFrame:
    found = by_concern(sections)
    table = pd.DataFrame(_finding_row(topic, finding) for topic, finding in found)
    table = table.astype(dict.fromkeys(["estimate", "estimate_low", "estimate_high"], float))
    if not any(finding.advice for _, finding in found):
        return table
    advice = pd.DataFrame(asdict(finding.advice or Advice("", "", "")) for _, finding in found)
    return table.join(advice.rename(columns={"headline": "verdict", "standing": "holds"}))


def _finding_row(topic: str, finding: Finding) -> dict[str, object]:
    figure = finding.figure or KeyFigure("", None, None, None)
    return {
        "topic": topic,
        "finding": finding.headline,
        "detail": finding.detail,
        "status": finding.concern.label.lower(),
        "measure": figure.measure,
        "estimate": figure.estimate,
        "estimate_low": figure.low,
        "estimate_high": figure.high,
    }
