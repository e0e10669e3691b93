"""What translated code calls. Each kernel is given the record that holds the cells."""

import struct
from collections.abc import Callable
from math import ceil, floor, log, sqrt
from typing import Any

from sim.engine.kernels import compiled_by, inlined_kernel

__all__ = ["ceil", "floor", "sqrt"]

HUGE = 2**53
"""Up to here whole numbers are exact as fractions too. Beyond it, Python plays the game."""


class GivesUp(Exception):
    """Compiled code cannot go on as Python would. Python is to play this game, or say its error."""


class OutOfRoom(GivesUp):
    pass


class EndlessLoop(Exception):
    """Its argument is the loop's place in the designer's code."""


def _as_other_type(function: Callable[..., Any], given: str, wanted: str) -> None:
    from numba import types
    from numba.extending import lower_builtin, type_callable

    def cast(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.bitcast(arguments[0], context.get_value_type(signature.return_type))

    type_callable(function)(lambda context: lambda number: getattr(types, wanted))
    lower_builtin(function, getattr(types, given))(cast)


def _compile_bits_of() -> None:
    _as_other_type(bits_of, "float64", "int64")


def _compile_fraction_of() -> None:
    _as_other_type(fraction_of, "int64", "float64")


@compiled_by(_compile_bits_of)
def bits_of(number: float) -> int:
    return int(struct.unpack("q", struct.pack("d", number))[0])


@compiled_by(_compile_fraction_of)
def fraction_of(number: int) -> float:
    return float(struct.unpack("d", struct.pack("q", number))[0])


@inlined_kernel
def item_at(m: Any, items: int, index: int, stride: int) -> int:
    """The address of a list's item. A negative index counts from the end."""
    if index < 0:
        index += m.cells[items]
    if index < 0 or index >= m.cells[items]:
        raise GivesUp
    return items + 2 + index * stride


@inlined_kernel
def new_item(m: Any, items: int, stride: int) -> int:
    count: int = m.cells[items]
    if count >= m.cells[items + 1]:
        raise OutOfRoom
    m.cells[items] = count + 1
    return items + 2 + count * stride


def copy_cells(m: Any, target: int, source: int, count: int) -> None:
    for place in range(count):
        m.cells[target + place] = m.cells[source + place]


def whole_power(base: int, exponent: int) -> int:
    if exponent < 0:
        raise GivesUp
    result = 1
    for _ in range(exponent):
        if abs(float(result) * base) >= HUGE:
            raise GivesUp
        result *= base
    return result


def power(base: float, exponent: float) -> float:
    """Where Python would fail, or give a complex number, it gives up."""
    if not (abs(base) < HUGE and abs(exponent) < HUGE):
        raise GivesUp
    if (base < 0 and exponent != floor(exponent)) or (base == 0 and exponent < 0):
        raise GivesUp
    if base != 0 and exponent * log(abs(base)) > 700:
        raise GivesUp
    result: float = base**exponent
    return result


def rounding(one: float, other: float) -> float:
    """What their sum loses, as Neumaier works it out."""
    total = one + other
    return (one - total) + other if abs(one) >= abs(other) else (other - total) + one
