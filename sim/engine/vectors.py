"""Vectors: `WIDTH` single-precision numbers that are worked on at once.

Interpreted, one is a NumPy array. Compiled, it stays in the processor's registers. Both do the same
sums in the same order, so they agree to the last bit on any machine.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.engine.kernels import F, compiled_by

WIDTH = 32
VECTOR_BYTES = 4 * WIDTH
Vector = NDArray[np.float32]


@cache
def _vector_type() -> Any:
    """Numba's name for a vector."""
    from llvmlite import ir
    from numba import types
    from numba.extending import models, register_model

    def model(manager: Any, kind: Any) -> Any:
        return models.PrimitiveModel(manager, kind, ir.VectorType(ir.FloatType(), WIDTH))

    kind = type("Vector", (types.Type,), {})
    register_model(kind)(model)
    return kind("vector")


def _built_by(build: Callable[..., Any], gives_number: bool = False) -> Callable[[F], F]:
    """`build` writes the function's LLVM code, given a builder and the arguments."""

    def mark(function: F) -> F:
        def register() -> None:
            from numba import types
            from numba.extending import lower_builtin, type_callable

            result = types.float64 if gives_number else _vector_type()
            type_callable(function)(lambda context: _typer(function, result))
            lower = lower_builtin(function, types.VarArg(types.Any))
            lower(lambda context, builder, signature, values: build(builder, *values))

        return compiled_by(register)(function)

    return mark


def _typer(function: Callable[..., Any], result: Any) -> Callable[..., Any]:
    def typer(*kinds: Any) -> Any:
        return result

    typer.__wrapped__ = function  # type: ignore[attr-defined]
    return typer


def _load(builder: Any, table: Any, row: Any) -> Any:
    from llvmlite import ir

    vector = ir.VectorType(ir.FloatType(), WIDTH)
    start = builder.extract_value(table, 4)  # where Numba's array has its address
    address = builder.gep(start, [builder.mul(row, row.type(VECTOR_BYTES))])
    return builder.load(builder.bitcast(address, vector.as_pointer()), align=1)


@_built_by(_load)
def row_of(table: bytes, row: int) -> Vector:
    """Of a record's `byte_table` that holds vectors."""
    return np.frombuffer(table, np.float32, WIDTH, row * VECTOR_BYTES)


def _lanes(builder: Any, vector: Any, lanes: Any) -> Any:
    from llvmlite import ir

    numbers = ir.Constant(ir.VectorType(ir.IntType(32), len(lanes)), list(lanes))
    return builder.shuffle_vector(vector, vector, numbers)


def _add_scaled(builder: Any, total: Any, vector: Any, scale: Any) -> Any:
    single = builder.fptrunc(scale, vector.type.element)
    first = builder.insert_element(vector, single, _first_lane())
    return builder.fadd(total, builder.fmul(vector, _lanes(builder, first, [0] * WIDTH)))


def _first_lane() -> Any:
    from llvmlite import ir

    return ir.IntType(32)(0)


@_built_by(_add_scaled)
def add_scaled(total: Vector, vector: Vector, scale: float) -> Vector:
    return total + vector * np.float32(scale)


def _rectify(builder: Any, vector: Any) -> Any:
    zero = vector.type(None)
    return builder.select(builder.fcmp_ordered(">", vector, zero), vector, zero)


@_built_by(_rectify)
def rectified(vector: Vector) -> Vector:
    """With 0 in place of each negative number."""
    return np.where(vector > 0, vector, np.float32(0))


def _dot(builder: Any, a: Any, b: Any) -> Any:
    from llvmlite import ir

    sums = builder.fmul(a, b)
    while half := sums.type.count // 2:
        low, high = (_lanes(builder, sums, range(n, n + half)) for n in (0, half))
        sums = builder.fadd(low, high)
    return builder.fpext(builder.extract_element(sums, _first_lane()), ir.DoubleType())


@_built_by(_dot, gives_number=True)
def dot(a: Vector, b: Vector) -> float:
    """Added up by halves, which is how the processor does it fastest."""
    sums = a * b
    while half := len(sums) // 2:
        sums = sums[:half] + sums[half:]
    return float(sums[0])
