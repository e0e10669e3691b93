"""State declared once as dataclasses, and mirrored as NumPy records for compiled code.

Fields are `int`, `float`, `bool`, an `IntEnum`, another record, or a list of those with a fixed
capacity (`slots`); or, for a large table that never changes, `bytes`.

Never assign one record to another: that aliases when interpreted, and does not compile. Use
`copy_into`.
"""

import dataclasses
import hashlib
import typing
from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from functools import cache, cached_property
from operator import attrgetter
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from sim.engine.kernels import compiled_by

T = TypeVar("T")


def slots(make: Callable[[], T], capacity: int) -> list[T]:
    """A list field of fixed length, so that indices mean the same compiled and interpreted."""

    def filled() -> list[T]:
        first = make()
        return [make() for _ in range(capacity)] if is_dataclass(first) else [first] * capacity

    return dataclasses.field(default_factory=filled, metadata={"capacity": capacity})


def byte_table(capacity: int) -> bytes:
    """Add 0 to what is read from it, or compiled code keeps it as a byte."""
    return dataclasses.field(default=bytes(capacity), repr=False, metadata={"capacity": capacity})


def part(make: Callable[[], T]) -> T:
    """A field that is itself a record."""
    return dataclasses.field(default_factory=make)


def python_only() -> Any:
    """A field that compiled code does not have. It starts as None."""
    return dataclasses.field(default=None, compare=False, metadata={"python_only": True})


def compiled_only() -> Any:
    """A record that is too large to build for interpreted games, which have None in its place.

    Compiled, it starts as all zeros. Declare it last, so that `Blanks` need not copy it.
    """
    return dataclasses.field(default=None, compare=False, repr=False)


@cache
def record_type(cls: type) -> np.dtype[np.void]:
    """The NumPy record type with the same fields as a dataclass."""
    hints = typing.get_type_hints(cls)
    layout: list[tuple[Any, ...]] = []
    for field in dataclasses.fields(cls):
        if field.metadata.get("python_only"):
            continue
        if field.name in dir(np.record):
            raise TypeError(f"{cls.__name__}.{field.name} would hide an attribute of NumPy's")
        if hints[field.name] is bytes:
            layout.append((field.name, np.uint8, (field.metadata["capacity"],)))
        elif "capacity" in field.metadata:
            (item,) = typing.get_args(hints[field.name])
            layout.append((field.name, _field_type(item), (field.metadata["capacity"],)))
        else:
            layout.append((field.name, _field_type(hints[field.name])))
    return np.dtype(layout, align=True)


def _field_type(hint: type) -> np.dtype[Any]:
    if is_dataclass(hint):
        return record_type(hint)
    # One width for all whole numbers: Numba compiles a kernel again for each new width.
    for python, numpy in ((bool, np.bool_), (int, np.int64), (float, np.float64)):
        if issubclass(hint, python):
            return np.dtype(numpy)
    raise TypeError(f"A record cannot hold a {hint}")


@cache
def _assigned_and_filled(cls: type) -> tuple[list[str], list[str]]:
    """The names of the fields that a copy assigns, and of the records and lists that it fills."""
    declared = dataclasses.fields(cls)
    filled = [field.name for field in declared if callable(field.default_factory)]
    return [field.name for field in declared if field.name not in filled], filled


def to_records(cls: type, values: list[Any]) -> NDArray[np.void]:
    """Dataclasses as an array of records. Equal ones have equal bytes, between the fields too."""
    records = np.zeros(len(values), record_type(cls))
    for place, value in enumerate(values):
        records[place] = _as_tuples(value)
    return records


def as_bytes(records: NDArray[np.void]) -> NDArray[np.uint8]:
    """A view with a row for each. NumPy would copy records field by field."""
    return records.view(np.uint8).reshape(len(records), records.itemsize)


def copies(record: NDArray[np.void], count: int) -> NDArray[np.void]:
    """Of an array of one record."""
    return as_bytes(record).repeat(count, axis=0).view(record.dtype)[:, 0]


class Blanks:
    """A source of arrays that each hold one dataclass, as a record."""

    def __init__(self, blank: object) -> None:
        record = to_records(type(blank), [blank])
        self._type, whole = record.dtype, record.tobytes()
        self._start = np.frombuffer(whole.rstrip(b"\0"), np.uint8)

    @cached_property
    def digest(self) -> bytes:
        return hashlib.sha256(self._start.data).digest()

    def fresh(self) -> NDArray[np.void]:
        """Zeros cost next to nothing until they are used, so the last of them are not copied."""
        whole = np.zeros(self._type.itemsize, np.uint8)
        whole[: len(self._start)] = self._start
        return whole.view(self._type)


def write_record(record: Any, value: object, used: Mapping[str, int]) -> None:
    """Write a dataclass into a record. Of the lists of records in `used`, only so many slots."""
    for name in record.dtype.names:
        field = getattr(value, name)
        if is_dataclass(field):
            write_record(record[name], field, used)
        elif isinstance(field, list) and is_dataclass(field[0]):
            rows = _as_tuples(field[: used.get(name)])
            record[name][: len(rows)] = rows
        else:
            record[name] = _as_tuples(field)


def _as_tuples(value: object) -> Any:
    if isinstance(value, list):
        return value if value and isinstance(value[0], int | float) else [*map(_as_tuples, value)]
    if isinstance(value, int | float):
        return value
    if isinstance(value, bytes):
        return np.frombuffer(value, np.uint8)
    cls: type = type(value)
    read, nested = _reader(cls)
    fields = list(read(value))
    for place, kind in nested:
        fields[place] = np.zeros((), kind) if fields[place] is None else _as_tuples(fields[place])
    return tuple(fields)


@cache
def _reader(cls: type) -> tuple[Callable[[object], tuple[Any, ...]], list[tuple[int, Any]]]:
    """What reads all of its fields at once, and the place and type of each that is no number."""
    layout = record_type(cls)
    names = layout.names or ()
    nested = [(place, layout[name]) for place, name in enumerate(names) if layout[name].kind == "V"]
    read = attrgetter(*names)
    return (read if len(names) > 1 else lambda value: (read(value),)), nested


def _compile_copy_into() -> None:
    from numba import types as nb
    from numba.extending import lower_builtin, type_callable

    def same_records(target: Any, source: Any) -> Any:
        return nb.none if isinstance(target, nb.Record) and target == source else None

    def copy_bytes(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        from numba.core import cgutils

        size = context.get_constant(nb.intp, signature.args[0].size)
        cgutils.raw_memmove(builder, *arguments, size, 1)
        return context.get_dummy_value()

    type_callable(copy_into)(lambda context: same_records)
    lower_builtin(copy_into, nb.Record, nb.Record)(copy_bytes)


@compiled_by(_compile_copy_into)
def copy_into(target: T, source: T) -> None:
    """Give every field of `target` the value that it has in `source`."""
    cls: type = type(source)
    assigned, filled = _assigned_and_filled(cls)
    for name in assigned:
        setattr(target, name, getattr(source, name))
    for name in filled:
        value = getattr(source, name)
        if not isinstance(value, list):
            copy_into(getattr(target, name), value)
        elif isinstance(value[0], int | float):
            getattr(target, name)[:] = value
        else:
            for into, item in zip(getattr(target, name), value, strict=True):
                copy_into(into, item)
