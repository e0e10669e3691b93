"""Tables as CSV files that read back exactly.

Each column's type is kept beside the file. Guessing it would turn a ship named NA into a gap, and
one named 007 into a number. Text that a spreadsheet would run as a formula gets an apostrophe.
"""

import csv
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.types import infer_dtype

from sim.core.text import guarded, unguarded

TEXT, MIXED = "text", "mixed"


def write_csv(table: pd.DataFrame, path: Path) -> dict[str, str]:
    """Write the table, and return the types that `read_csv` needs."""
    types = {name: _type(table[name]) for name in table.columns}
    mixed = {name: table[name].map(_encode) for name, kind in types.items() if kind == MIXED}
    written = table.assign(**mixed)
    texts = [name for name, kind in types.items() if kind in (TEXT, MIXED)]
    for name in texts:
        written[name] = written[name].map(guarded, na_action="ignore")
    # Left to itself, the writer puts no quotes round a lone carriage return.
    returns = any("\r" in str(cell) for name in texts for cell in written[name].unique())
    written.rename(columns=guarded).to_csv(
        path,
        index=False,
        lineterminator="\n",
        quoting=csv.QUOTE_NONNUMERIC if returns else csv.QUOTE_MINIMAL,
    )
    return types


def read_csv(path: Path, types: Mapping[str, str]) -> pd.DataFrame:
    # Some versions of pandas' own parser lose the last digit of a float, so those are read as text.
    as_read = {
        guarded(name): kind if "int" in kind or kind == "bool" else "str"
        for name, kind in types.items()
    }
    table = pd.read_csv(path, dtype=as_read, keep_default_na=False).rename(columns=unguarded)
    for name, kind in types.items():
        if kind == TEXT:
            table[name] = table[name].map(unguarded).astype(table[name].dtype)
        elif kind == MIXED:
            table[name] = pd.Series([_decode(unguarded(c)) for c in table[name]], dtype=object)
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
