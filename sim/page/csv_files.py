"""Tables as CSV files that read back exactly.

Each column's type is kept beside the file. Guessing it would turn a ship named NA into a gap, and
one named 007 into a number. Text that a spreadsheet would run as a formula, or turn into a date,
gets an apostrophe.
"""

import json
import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.types import infer_dtype

from sim.inputs.text import FORMULAS, FORMULAS_AND_DATES, guarded, unguarded

TEXT, MIXED = "guarded text", "guarded mixed"
_STORED = {"text": TEXT, "mixed": MIXED}
"""The types in folders whose dates have no apostrophe. There, one before a date is the user's."""
_NEEDS_QUOTES = re.compile(r'[",\r\n]')


def column_types(table: pd.DataFrame) -> dict[str, str]:
    return {name: _type(table[name]) for name in table.columns}


def csv_header(table: pd.DataFrame) -> str:
    return ",".join(map(_text, table.columns)) + "\n"


def csv_rows(table: pd.DataFrame, types: Mapping[str, str]) -> str:
    """Several times as fast as pandas' writer, which would take as long as playing the games."""
    columns = [_cells(table[name], kind) for name, kind in types.items()]
    # A line of one empty cell would be read as no line.
    return "".join([(",".join(row) or '""') + "\n" for row in zip(*columns, strict=True)])


def _cells(column: "pd.Series[Any]", kind: str) -> list[str]:
    """Each distinct value is spelt once."""
    if kind == MIXED:
        return [_text(_encode(value)) for value in column]
    which, distinct = pd.factorize(column)
    spelt = map(_text if kind == TEXT else str, distinct.tolist())
    cells: list[str] = np.array([*spelt, ""], dtype=object)[which].tolist()  # a gap is at -1
    return cells


def _text(text: str) -> str:
    text = guarded(text)
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text


def read_csv(path: Path, types: Mapping[str, str], rows: int | None = None) -> pd.DataFrame:
    # Some versions of pandas' own parser lose the last digit of a float, so those are read as text.
    as_read = {
        guarded(name): kind if "int" in kind or kind == "bool" else "str"
        for name, kind in types.items()
    }
    table = pd.read_csv(path, dtype=as_read, keep_default_na=False, nrows=rows)
    table = table.rename(columns=unguarded)
    for name, kind in types.items():
        bare = partial(unguarded, against=FORMULAS if kind in _STORED else FORMULAS_AND_DATES)
        if _STORED.get(kind, kind) == TEXT:
            table[name] = table[name].map(bare).astype(table[name].dtype)
        elif _STORED.get(kind, kind) == MIXED:
            table[name] = pd.Series([_decode(bare(cell)) for cell in table[name]], dtype=object)
        elif kind.startswith("float"):
            table[name] = np.array([float(cell or "nan") for cell in table[name]], kind)
    return table


def _type(column: "pd.Series[Any]") -> str:
    if column.dtype.kind in "biuf":
        return str(column.dtype)
    return TEXT if infer_dtype(column, skipna=False) == "string" else MIXED


def _encode(value: object) -> str:
    """JSON, but without the quotes where a word cannot be mistaken for anything else."""
    return value if isinstance(value, str) and _decode(value) == value else json.dumps(value)


def _decode(text: str) -> object:
    try:
        return json.loads(text)
    except ValueError:
        return text
