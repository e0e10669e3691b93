"""Compiling an entry and all its kernels as one program.

Left to itself, Numba optimizes each function together with everything below it, and makes machine
code of the lot, at every level of calls. Here a kernel only keeps its LLVM code, and the entry
links and optimizes it all once. That compiles sooner, and LLVM can then inline across files.

This reaches into Numba, so `kernels.py` imports it only under the release it was tested with.
"""

import gc
import operator
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from typing import Any

from llvmlite import binding as llvm
from numba import types
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.typed_passes import InlineOverloads, NopythonRewrites
from numba.core.untyped_passes import InlineClosureLikes

rare: set[object] = set()
"""The kernels that are never copied into a caller."""
_rare_names: set[str] = set()
_NEEDLESS_PASSES = (InlineClosureLikes, InlineOverloads, NopythonRewrites)
"""They are for inner functions and arithmetic on arrays, and no kernel has either."""


class _Piece(JITCodeLibrary):  # type: ignore[misc]
    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def finalize(self) -> None:
        self._finalized = True


class _Program(JITCodeLibrary):  # type: ignore[misc]
    def finalize(self) -> None:
        # Callers go first, since the linker leaves out what nothing calls yet.
        self._linking_libraries = list(_callees_first(self, set()))[::-1]
        super().finalize()

    def _optimize_final_module(self) -> None:
        # LLVM may change how a private function is called, and drop it once it is inlined.
        for function in self._final_module.functions:
            if function.linkage == llvm.Linkage.linkonce_odr:
                function.linkage = llvm.Linkage.internal
            if function.name in _rare_names:
                function.add_function_attribute("noinline")
                function.add_function_attribute("cold")
        tuning = llvm.create_pipeline_tuning_options(speed_level=3)
        # A game's loops are short: widened or unrolled ones would mostly run their remainders.
        tuning.loop_vectorization = True
        tuning.loop_interleaving = tuning.loop_unrolling = False
        builder = llvm.create_pass_builder(self._codegen._tm, tuning)
        builder.getModulePassManager().run(self._final_module, builder)


def _callees_first(library: Any, seen: set[object]) -> Iterator[object]:
    for callee in library._linking_libraries:
        if callee not in seen:
            seen.add(callee)
            if isinstance(callee, _Piece):
                yield from _callees_first(callee, seen)
            yield callee


def _without_negative_slots(find: Callable[..., Any], operation: Any, call: Any, **how: Any) -> Any:
    """No kernel counts slots from the end, and allowing for it costs a twentieth of the speed."""
    key = getattr(operation, "typing_key", operation)
    if key in (operator.getitem, operator.setitem):
        slots, index, *value = call.args
        if isinstance(slots, types.NestedArray) and index == types.intp:
            return find(key, call.replace(args=(slots, types.uintp, *value)), **how)
    return find(operation, call, **how)


class KernelCompiler(Compiler):  # type: ignore[misc]
    def define_pipelines(self) -> Any:
        (pipeline,) = super().define_pipelines()
        pipeline.passes = [each for each in pipeline.passes if each[0] not in _NEEDLESS_PASSES]
        pipeline.finalize()
        return [pipeline]

    def compile_extra(self, function: Any) -> Any:
        context = self.state.targetctx
        self.state.library = _Piece(context.codegen(), function.__qualname__)
        # Python never calls a kernel's machine code. Numba needs only a key to file it under,
        # which must be a built-in function that equals no other.
        self.state.targetctx = own = context.subtarget(
            get_executable=lambda *_: object().__sizeof__
        )
        own.get_function = partial(_without_negative_slots, own.get_function)
        compiled = super().compile_extra(function)
        if function in rare:
            _rare_names.add(compiled.fndesc.mangled_name)
        return compiled


@contextmanager
def _briskly() -> Iterator[None]:
    """Numba spells out a record's fields for each message that it might need, and leaves little
    garbage for the collector's many passes. The two took a third of the time."""
    spell, was_collecting = types.Record.__repr__, gc.isenabled()
    types.Record.__repr__ = cache(spell)
    gc.disable()
    try:
        yield
    finally:
        types.Record.__repr__ = spell
        if was_collecting:
            gc.enable()


class EntryCompiler(Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Any) -> Any:
        self.state.library = _Program(self.state.targetctx.codegen(), function.__qualname__)
        self.state.library.enable_object_caching()
        with _briskly():
            return super().compile_extra(function)
