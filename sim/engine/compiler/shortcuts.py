"""Shortcuts: work that Numba does for every function, and that no kernel needs."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any
from unittest.mock import patch

from numba.core import interpreter, transforms, types
from numba.core.postproc import PostProcessor, VariableLifetime
from numba.core.targetconfig import ConfigStack


@contextmanager
def shortcuts() -> Iterator[None]:
    calls = _remembering(types.BaseFunction.get_call_type)
    with (
        _without_collecting(),
        patch.object(types.BaseFunction, "get_call_type", calls),
        # Numba spells out a record's fields for each message that it might need.
        patch.object(types.Record, "__repr__", cache(types.Record.__repr__)),
        patch.object(PostProcessor, "run", _without_lifetimes(PostProcessor.run)),
        # No kernel has a `with` or a dict.
        patch.object(interpreter, "peep_hole_delete_with_exit", _unchanged),
        patch.object(interpreter, "peep_hole_fuse_dict_add_updates", _unchanged),
    ):
        yield


def _unchanged(code: Any) -> Any:
    return code


def _without_lifetimes(run: Callable[..., None]) -> Callable[..., None]:
    """After each step, Numba works out where every variable dies. Only freeing them needs that."""

    def tidy(processor: Any, emit_dels: bool = False, extend_lifetimes: bool = False) -> None:
        code = processor.func_ir
        if emit_dels or code.is_generator:
            run(processor, emit_dels, extend_lifetimes)
        else:
            code.blocks = transforms.canonicalize_cfg(code.blocks)
            code.variable_lifetime, code.generator_info = VariableLifetime(code.blocks), None

    return tidy


def _remembering(type_call: Callable[..., Any]) -> Callable[..., Any]:
    """Numba would work out the types of the same call, such as int + int, thousands of times."""
    known: dict[object, tuple[Any, object]] = {}

    def remembered(function: Any, context: Any, arguments: Any, keywords: Any) -> Any:
        handed_down = ConfigStack().top()
        key = (function, *arguments, *keywords.items())
        key += (handed_down.forceinline, handed_down.boundscheck)
        if key not in known:
            signature = type_call(function, context, arguments, keywords)
            known[key] = signature, function.get_impl_key(signature)
        signature, code = known[key]
        function._impl_keys[signature.args] = code
        return signature

    return remembered


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Compiling makes millions of objects and little garbage, so collecting is wasted work."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        # This counts them all as old, which spares two passes over them straight away.
        gc.freeze()
        gc.unfreeze()
        if was_collecting:
            gc.enable()
