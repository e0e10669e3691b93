"""The steps by which Numba compiles a kernel, and an entry."""

from typing import Any

from numba.core import typed_passes, untyped_passes
from numba.core.compiler import Compiler
from numba.core.compiler_machinery import PassManager
from numba.core.cpu import CPUContext

from sim.engine.compiler.calls import KernelCalls
from sim.engine.compiler.linking import Piece, Program
from sim.engine.compiler.lowering import KernelLowering
from sim.engine.compiler.shortcuts import shortcuts

attributes: dict[object, tuple[str, ...]] = {}
"""By kernel, what LLVM is told of it."""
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
        piece.function = compiled.fndesc.mangled_name
        piece.attributes = attributes.get(function, ())
        return compiled


class EntryCompiler(Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Any) -> Any:
        self.state.library = Program(self.state.targetctx.codegen(), function.__qualname__)
        self.state.library.enable_object_caching()
        with shortcuts():
            return super().compile_extra(function)
