"""Tables as CSV files that read back exactly.

Each column's type is kept beside the file. Guessing it would turn a ship named NA into a gap, and
one named 007 into a number.
"""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.types import infer_dtype

TEXT, MIXED = "text", "mixed"


def write_csv(table: pd.DataFrame, path: Path) -> dict[str, str]:
    """Write the table, and return the types that `read_csv` needs."""
    types = {name: _type(table[name]) for name in table.columns}
    mixed = {name: table[name].map(_encode) for name, kind in types.items() if kind == MIXED}
    table.assign(**mixed).to_csv(path, index=False, lineterminator="\n")
    return types


def read_csv(path: Path, types: Mapping[str, str]) -> pd.DataFrame:
    # Some versions of pandas' own parser lose the last digit of a float, so those are read as text.
    as_read = {
        name: kind if "int" in kind or kind == "bool" else "str" for name, kind in types.items()
    }
    table = pd.read_csv(path, dtype=as_read, keep_default_na=False)
    for name, kind in types.items():
        if kind == MIXED:
            table[name] = pd.Series([_decode(cell) for cell in table[name]], dtype=object)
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
