"""A table in a file, as CSV or Parquet, written a part at a time."""

from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import IO, Any

import pandas as pd

from sim.inputs.errors import InputError, unknown
from sim.page.csv_files import column_types, csv_header, csv_rows, read_csv
from sim.page.manifest import damaged

CSV, PARQUET = FORMATS = "csv", "parquet"


def checked_format(typed: object) -> str:
    form = str(typed).strip().lower()
    if form not in FORMATS:
        raise unknown("format", str(typed), FORMATS)
    if form == PARQUET and not find_spec("pyarrow"):
        raise InputError(
            "Parquet needs pyarrow. Install blipsim with its parquet extra: "
            "pip install '.[parquet]'."
        )
    return form


class TableWriter:
    """A writer of one table in parts, which all have the columns and types of the first."""

    def __init__(self, file: IO[bytes], form: str) -> None:
        self.types: dict[str, str] = {}
        self._file, self._form = file, checked_format(form)
        self._parquet: Any = None

    def add(self, part: pd.DataFrame) -> None:
        if is_first := not self.types:
            self.types = column_types(part)
        if self._form == CSV:
            header = csv_header(part) if is_first else ""
            self._file.write((header + csv_rows(part, self.types)).encode())
            return
        import pyarrow
        import pyarrow.parquet

        columns = pyarrow.Table.from_pandas(part, preserve_index=False, nthreads=1)
        if is_first:
            self._parquet = pyarrow.parquet.ParquetWriter(self._file, columns.schema)
        self._parquet.write_table(columns)

    def finish(self) -> None:
        if self._parquet:
            self._parquet.close()


def write_table(table: pd.DataFrame, path: Path) -> dict[str, str]:
    """In the format that the file's name ends in. Returns the types that `read_table` needs."""
    with path.open("wb") as file:
        writer = TableWriter(file, path.suffix[1:])
        writer.add(table)
        writer.finish()
    return writer.types


def read_table(path: Path, types: Mapping[str, str], rows: int | None = None) -> pd.DataFrame:
    """All of it, or so many of its first rows."""
    read = _read_csv if checked_format(path.suffix[1:]) == CSV else _read_parquet
    try:
        table = read(path, types, rows)
    except InputError:
        raise
    # Parquet's reader raises OSError for a garbled file too.
    except (OSError, ValueError, KeyError, TypeError, OverflowError, StopIteration) as error:
        cause = getattr(error, "strerror", None) or "it cannot be read as the manifest's table"
        raise damaged(path, cause) from error
    if list(table.columns) != list(types):
        raise damaged(path, "its columns are not those of the manifest")
    return table


def _read_csv(path: Path, types: Mapping[str, str], rows: int | None) -> pd.DataFrame:
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - 1))
        if file.read() != b"\n":
            raise damaged(path, "it is cut short")
    return read_csv(path, types, rows)


def _read_parquet(path: Path, types: Mapping[str, str], rows: int | None) -> pd.DataFrame:
    import pyarrow.parquet

    with pyarrow.parquet.ParquetFile(path) as file:
        table: pd.DataFrame = (next(file.iter_batches(rows)) if rows else file.read()).to_pandas()
    return table
