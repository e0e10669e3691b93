"""The result that every command returns, and how it is saved and shown."""

import html
import json
from collections.abc import Callable, Iterator, Mapping, MutableMapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property, partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd
from pydantic import TypeAdapter

from sim.page.cells import Grid, grid
from sim.page.chart_worker import ChartWorker
from sim.page.folder import replacing, writing
from sim.page.input_files import encoded
from sim.page.long_tables import LazyTables, SavedTable, still_on_disk
from sim.page.manifest import MANIFEST, write_manifest
from sim.page.outline import Outline
from sim.page.paths import PathShortener
from sim.page.sections import (
    Advice,
    Chapter,
    Chart,
    Finding,
    KeyFigure,
    Section,
    Sureness,
    View,
    by_concern,
)
from sim.page.table_files import CSV, read_table, write_table
from sim.page.templating import TEMPLATES
from sim.page.workbook import MOST_ROWS, WORKBOOK, Sheet, workbook

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from sim.page.pictures import Pictures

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
    _chart_worker: ChartWorker = field(default_factory=ChartWorker)

    @cached_property
    def figures(self) -> dict[str, "Figure"]:
        """Drawn from the tables when first asked for."""
        from sim.page.charts import draw  # Matplotlib takes a second to import

        return {chart.name: draw(chart, table) for chart, table in self._charts()}

    def save(self, folder: str | PathLike[str]) -> Path:
        """Write the manifest, page, tables, workbook and figures, and return the folder."""
        return self.save_over(Path(folder).expanduser(), None)

    def save_over(self, folder: Path, found: str | None) -> Path:
        """For a run, which gives the state that it `found` the folder in when it began."""
        shown = self.without_paths()
        pictures, long = shown._pictures(), still_on_disk(self.tables)
        with replacing(folder, found) as new:
            types = shown._write(new, folder, pictures)
            saved: dict[str, Any] = {
                name: SavedTable(table_file(new, name, self.meta), types[name], table.rows)
                for name, table in long.items()
            }
        for name, table in saved.items():
            table.moved_to(table_file(folder, name, self.meta))
        self.tables.update(saved)
        self.folder = folder
        return folder

    def without_paths(self) -> "Result":
        """Itself, unless it was stored with whole paths, as release 0.1.0 stored them."""
        if not (short := PathShortener(self.meta)):
            return self
        long = still_on_disk(self.tables)
        tables = {name: long.get(name) or _mapped(self.tables[name], short) for name in self.tables}
        sections = short(_SECTIONS.dump_python(self.sections, mode="json"))
        return Result(
            short(self.meta),
            LazyTables(tables),
            _SECTIONS.validate_python(sections),
            self.folder,
            short(self.page),
            short(self.files),
        )

    def to_json(self) -> str:
        """What `--json` prints. A missing number is null."""
        meta = self.meta | ({"folder": str(self.folder)} if self.folder else {})
        if long := list(still_on_disk(self.tables)):
            meta["left_in_folder"] = long
        tables = {name: _records(self.tables[name]) for name in self.tables if name not in long}
        return json.dumps({"meta": meta, "tables": tables}, allow_nan=False)

    def __repr__(self) -> str:
        lines = [f"{self.meta['heading']} (tables: {', '.join(self.tables)})"]
        for file, read in self.meta.get("read", {}).items():
            lines += [f"Read from {file}", *(f"  {line}" for line in read)]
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
        """As HTML that needs no other file and no network."""
        return TEMPLATES.get_template(template).render(
            meta=self.meta,
            sections=self.sections,
            files=self.files,
            findings=by_concern(self.sections),
            outline=Outline(self.sections),
            surenesses=Sureness,
            grid=partial(grid_of, self),
            pictures=pictures,
        )

    def _write(
        self, new: Path, folder: Path, pictures: Mapping[str, "Pictures"]
    ) -> dict[str, dict[str, str]]:
        """Into `new`, on the way to `folder`. Returns the types of each table's columns."""

        @contextmanager
        def file(name: str | Path) -> Iterator[Path]:
            with writing(folder / name):
                (new / name).parent.mkdir(exist_ok=True)
                yield new / name

        long, types = still_on_disk(self.tables), {}
        for name in self.tables:
            with file(table_file(Path(), name, self.meta)) as path:
                table = long.get(name)
                types[name] = table.copy_to(path) if table else write_table(self.tables[name], path)
        with file(WORKBOOK) as path:
            path.write_bytes(workbook(self._sheet(name, new, types[name]) for name in self.tables))
        for name, drawn in pictures.items():
            with file(f"figures/{name}.png") as path:
                path.write_bytes(drawn.png)
        with file(PAGE) as path:
            path.write_text(self.page or self._render("page.html", pictures), encoding="utf-8")
        for name, text in self.files.items():
            with file(name) as path:
                path.write_bytes(encoded(name, text))
        layout = {
            "tables": types,
            "sections": _SECTIONS.dump_python(self.sections, mode="json"),
            "own_page": self.page is not None,
            "own_files": list(self.files),
            "long_tables": {name: table.rows for name, table in long.items()},
        }
        with file(MANIFEST):
            write_manifest(new, self.meta | layout)
        return types

    def _sheet(self, name: str, new: Path, types: Mapping[str, str]) -> Sheet:
        file = table_file(Path(), name, self.meta)
        if long := still_on_disk(self.tables).get(name):
            return Sheet(name, read_table(new / file, types, MOST_ROWS), long.rows, file.as_posix())
        table = self.tables[name]
        return Sheet(name, table.head(MOST_ROWS), len(table), file.as_posix())

    def _charts(self) -> list[tuple[Chart, pd.DataFrame]]:
        return [(c, self.tables[c.table]) for section in self.sections for c in section.charts]

    def _pictures(self) -> dict[str, "Pictures"]:
        if "figures" not in vars(self):
            return self._chart_worker.collect(self._charts())
        from sim.page.pictures import pictures_of

        # The user has had the figures in hand, and may have changed them.
        return {c.name: pictures_of(c, table, self.figures[c.name]) for c, table in self._charts()}


def grid_of(result: Result, view: View) -> Grid:
    if long := still_on_disk(result.tables).get(view.table):
        return grid(view, long.head, long.rows)
    return grid(view, result.tables[view.table])


def table_file(folder: Path, name: str, meta: Mapping[str, Any]) -> Path:
    return folder / "tables" / f"{name}.{meta.get('formats', {}).get(name, CSV)}"


def _mapped(table: pd.DataFrame, change: Callable[[Any], Any]) -> pd.DataFrame:
    texts = [name for name in table.columns if table[name].dtype.kind not in "biuf"]
    return table.assign(
        **{n: pd.Series([*map(change, table[n])], table.index, table[n].dtype) for n in texts}
    )


def _records(table: pd.DataFrame) -> object:
    return table.astype(object).where(table.notna(), None).to_dict("records")


def gather(
    meta: Mapping[str, Any], chapters: Sequence[Chapter], chart_worker: ChartWorker | None = None
) -> Result:
    sections = [chapter.section for chapter in chapters]
    tables = {name: table for chapter in chapters for name, table in chapter.tables.items()}
    if any(section.finding for section in sections):
        tables = {"findings": _findings_table(sections), **tables}
    files = {name: text for chapter in chapters for name, text in chapter.files.items()}
    return Result(
        dict(meta), tables, sections, files=files, _chart_worker=chart_worker or ChartWorker()
    )


def _findings_table(sections: Sequence[Section]) -> pd.DataFrame:
    found = by_concern(sections)
    table = pd.DataFrame(_finding_row(topic, finding) for topic, finding in found)
    table = table.astype(dict.fromkeys(["estimate", "estimate_low", "estimate_high"], float))
    if not any(finding.advice for _, finding in found):
        return table
    return table.join(pd.DataFrame(_advice_row(finding.advice) for _, finding in found))


def _advice_row(advice: Advice | None) -> dict[str, str]:
    advice = advice or Advice("", "", "")
    return {
        "verdict": advice.headline,
        "size": advice.size,
        "suggestion": advice.suggestion,
        "holds": advice.standing,
        "evidence": advice.evidence,
    }


def _finding_row(topic: str, finding: Finding) -> dict[str, object]:
    figure = finding.figure or KeyFigure("", None, None, None)
    return {
        "topic": topic,
        "finding": finding.headline,
        "detail": finding.detail,
        "status": finding.concern.label,
        "measure": figure.measure,
        "estimate": figure.estimate,
        "estimate_low": figure.low,
        "estimate_high": figure.high,
        "sureness": str(finding.sureness or ""),
    }
