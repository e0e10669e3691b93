"""Kernels: the plain Python functions that compiled code calls.

Any function of a game's is one if an `Entry` can reach it, and needs no mark. The decorators here
are for the few that are to be compiled in some other way. Each leaves its function as it is.
"""

from collections.abc import Callable, Iterator
from types import CodeType, FunctionType, ModuleType
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])

# Kernels allocate nothing, so they need no reference counts. No fastmath: compiled and
# interpreted games must agree to the last bit.
_OPTIONS = {"boundscheck": False, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
LINKING_TESTED_WITH = (0, 68)

_attributes: dict[object, tuple[str, ...]] = {}
_own_options: dict[object, dict[str, bool]] = {}
_replacements: dict[object, Callable[[], object]] = {}
_registered: set[object] = set()


def inlined_kernel(function: F) -> F:
    """A kernel that is copied into each caller, where a profile showed that the call costs most."""
    _own_options[function] = {"forceinline": True}
    return function


def separate_kernel(function: F) -> F:
    """A kernel that is never copied into a caller, where that would only make compiling slower.

    It also shields what it calls from an inlined caller, whose setting Numba would hand down.
    """
    _own_options[function], _attributes[function] = {"forceinline": False}, ("noinline",)
    return function


def rare_kernel(function: F) -> F:
    """A separate kernel that leads to code which most games never run. Usual paths stay small."""
    _attributes[separate_kernel(function)] += ("cold",)
    return function


def checked_kernel(function: F) -> F:
    """A kernel with bounds checks, for code that takes a new slot and so raises a count.

    All other code indexes below those counts, and checks there would only slow it.
    """
    _own_options[function] = {"boundscheck": True}
    return function


def compiled_by(register: Callable[[], object]) -> Callable[[F], F]:
    """For a function whose Python is not compiled: `register` tells Numba what to do instead."""

    def mark(function: F) -> F:
        _replacements[function] = register
        return function

    return mark


def interpreted_only(function: F) -> F:
    """Make calls to this function vanish from compiled code. Pass its arguments by position."""

    def register() -> None:
        from numba.extending import overload

        options = numba_options("KernelCompiler")
        overload(function, jit_options=options)(lambda *arguments: lambda *arguments: None)

    return compiled_by(register)(function)


def _compile_bit_length() -> None:
    from numba import boolean, int64
    from numba.extending import lower_builtin, type_callable

    def count(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        (number,) = arguments
        return builder.sub(number.type(64), builder.ctlz(number, context.get_constant(boolean, 0)))

    type_callable(bit_length)(lambda context: lambda number: int64)
    lower_builtin(bit_length, int64)(count)


@compiled_by(_compile_bit_length)
def bit_length(number: int) -> int:
    """Of a number from 0 up. Compiled, it is one instruction."""
    return int(number).bit_length()


def numba_options(compiler: str) -> dict[str, object]:
    """Under other releases of Numba, compiling takes longer and gives the same results."""
    import numba

    if numba.version_info.short != LINKING_TESTED_WITH:
        return dict(_OPTIONS)
    from sim.engine.compiler import pipelines

    pipelines.attributes |= _attributes
    return {**_OPTIONS, "pipeline_class": getattr(pipelines, compiler)}


def register_kernels(caller: Callable[..., Any]) -> None:
    """Tell Numba of every function that this one can reach. Only those called are compiled."""
    from numba.extending import register_jitable

    for function in _named_by(caller):
        if function in _registered:
            continue
        _registered.add(function)
        if function in _replacements:
            _replacements[function]()
        else:
            options = numba_options("KernelCompiler") | _own_options.get(function, {})
            register_jitable(**options)(function)
            register_kernels(function)


def _named_by(caller: Callable[..., Any]) -> list[FunctionType]:
    """Those that it closes over, and those of its package or ours that it names, as f or m.f."""
    ours = {name.partition(".")[0] for name in (__name__, caller.__globals__["__spec__"].name)}
    ours.add(caller.__module__)  # which is __main__, for a script
    names = list(_names_in(caller.__code__))
    named = [caller.__globals__.get(name) for name in names]
    named += [vars(each).get(n) for each in named if isinstance(each, ModuleType) for n in names]
    functions = (each for each in named if isinstance(each, FunctionType))
    closed_over = (cell.cell_contents for cell in caller.__closure__ or ())
    return [
        *(each for each in closed_over if isinstance(each, FunctionType)),
        *(each for each in functions if each.__module__.partition(".")[0] in ours),
    ]


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names_in(inner)
