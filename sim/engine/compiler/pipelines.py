"""The steps by which Numba compiles a kernel, and an entry."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any
from unittest.mock import patch

from numba.core import typed_passes, types, untyped_passes
from numba.core.compiler import Compiler
from numba.core.compiler_machinery import PassManager
from numba.core.cpu import CPUContext
from numba.core.targetconfig import ConfigStack

from sim.engine.compiler.calls import KernelCalls
from sim.engine.compiler.linking import Piece, Program
from sim.engine.compiler.lowering import KernelLowering

rare: set[object] = set()
"""The kernels that are never copied into a caller."""
_KERNEL_PASSES = (
    untyped_passes.TranslateByteCode,
    untyped_passes.FixupArgs,
    untyped_passes.GenericRewrites,
    untyped_passes.ReconstructSSA,
    typed_passes.NopythonTypeInference,
    KernelLowering,
    typed_passes.NoPythonBackend,
)
"""Numba's others are for inner functions, arithmetic on arrays and freeing memory."""


class _KernelContext(CPUContext):  # type: ignore[misc]
    call_conv = property(KernelCalls)

    def get_executable(self, *_: object) -> object:
        """Python never calls a kernel's machine code. Numba needs only a key to file it under,
        which must be a built-in function that equals no other."""
        return object().__sizeof__


class KernelCompiler(Compiler):  # type: ignore[misc]
    def define_pipelines(self) -> list[Any]:
        pipeline = PassManager("nopython")
        for step in _KERNEL_PASSES:
            pipeline.add_pass(step)
        pipeline.finalize()
        return [pipeline]

    def compile_extra(self, function: Any) -> Any:
        context = self.state.targetctx
        self.state.library = piece = Piece(context.codegen(), function.__qualname__)
        self.state.targetctx = context.subtarget(__class__=_KernelContext)
        compiled = super().compile_extra(function)
        piece.function, piece.is_rare = compiled.fndesc.mangled_name, function in rare
        return compiled


class EntryCompiler(Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Any) -> Any:
        self.state.library = Program(self.state.targetctx.codegen(), function.__qualname__)
        self.state.library.enable_object_caching()
        calls = _remembering(types.BaseFunction.get_call_type)
        with (
            _without_collecting(),
            patch.object(types.BaseFunction, "get_call_type", calls),
            # Numba spells out a record's fields for each message that it might need.
            patch.object(types.Record, "__repr__", cache(types.Record.__repr__)),
        ):
            return super().compile_extra(function)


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
